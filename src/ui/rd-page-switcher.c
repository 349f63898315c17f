#include "config.h"

#include "ui/rd-page-switcher.h"

struct _RdPageSwitcher
{
  GtkWidget parent_instance;

  GtkWidget *wide;
  GtkWidget *narrow;
};

G_DEFINE_FINAL_TYPE (RdPageSwitcher, rd_page_switcher, GTK_TYPE_WIDGET)

static void
set_shown (GtkWidget *switcher, gboolean is_shown)
{
  gtk_widget_set_child_visible (switcher, is_shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (switcher), GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown, -1);
}

static void
rd_page_switcher_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  RdPageSwitcher *self = RD_PAGE_SWITCHER (widget);

  gtk_widget_measure (self->narrow, orientation, -1, minimum, NULL, NULL, NULL);
  gtk_widget_measure (self->wide, orientation, -1, NULL, natural, NULL, NULL);
  *natural = MAX (*natural, *minimum);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural;
}

static void
rd_page_switcher_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdPageSwitcher *self = RD_PAGE_SWITCHER (widget);
  int wide_width;

  gtk_widget_measure (self->wide, GTK_ORIENTATION_HORIZONTAL, -1, &wide_width, NULL, NULL, NULL);
  set_shown (self->wide, width >= wide_width);
  set_shown (self->narrow, width < wide_width);
  gtk_widget_allocate (width >= wide_width ? self->wide : self->narrow, width, height, baseline, NULL);
}

static void
rd_page_switcher_dispose (GObject *object)
{
  RdPageSwitcher *self = RD_PAGE_SWITCHER (object);

  g_clear_pointer (&self->wide, gtk_widget_unparent);
  g_clear_pointer (&self->narrow, gtk_widget_unparent);

  G_OBJECT_CLASS (rd_page_switcher_parent_class)->dispose (object);
}

static void
rd_page_switcher_class_init (RdPageSwitcherClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_page_switcher_dispose;
  widget_class->measure = rd_page_switcher_measure;
  widget_class->size_allocate = rd_page_switcher_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "pageswitcher");
}

static void
rd_page_switcher_init (RdPageSwitcher *self)
{
  self->wide = g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy", ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  self->narrow = g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy", ADW_VIEW_SWITCHER_POLICY_NARROW, NULL);
  gtk_widget_set_parent (self->wide, GTK_WIDGET (self));
  gtk_widget_set_parent (self->narrow, GTK_WIDGET (self));
}

void
rd_page_switcher_set_stack (RdPageSwitcher *self, AdwViewStack *stack)
{
  adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->wide), stack);
  adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->narrow), stack);
}
