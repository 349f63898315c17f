#include "config.h"

#include "ui/app/rd-page-switcher.h"

struct _RdPageSwitcher
{
  GtkWidget parent_instance;

  GtkWidget *wide;
  GtkWidget *narrow;
  GtkWidget *icons;
};

G_DEFINE_FINAL_TYPE (RdPageSwitcher, rd_page_switcher, GTK_TYPE_WIDGET)

static void
set_shown (GtkWidget *switcher, gboolean is_shown)
{
  gtk_widget_set_child_visible (switcher, is_shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (switcher), GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown, -1);
}

static gboolean
has_cut_label (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child) && has_cut_label (child))
      return TRUE;

  return FALSE;
}

/* A switcher's natural width is more than its labels need, so only trying it tells. */
static gboolean
try_allocate (GtkWidget *switcher, int width, int height, int baseline)
{
  int minimum;

  gtk_widget_measure (switcher, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  if (width < minimum)
    return FALSE;

  gtk_widget_allocate (switcher, width, height, baseline, NULL);
  return !has_cut_label (switcher);
}

static GtkWidget *
create_icon_button (AdwViewStackPage *page)
{
  const char *title = adw_view_stack_page_get_title (page);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", adw_view_stack_page_get_icon_name (page),
                    "tooltip-text", title, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", adw_view_stack_page_get_name (page));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.page");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return button;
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

  gtk_widget_measure (orientation == GTK_ORIENTATION_HORIZONTAL ? self->icons : self->narrow, orientation, -1,
                      minimum, NULL, NULL, NULL);
  gtk_widget_measure (self->wide, orientation, -1, NULL, natural, NULL, NULL);
  *natural = MAX (*natural, *minimum);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural;
}

static void
rd_page_switcher_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdPageSwitcher *self = RD_PAGE_SWITCHER (widget);
  GtkWidget *shown = self->icons;

  if (try_allocate (self->wide, width, height, baseline))
    shown = self->wide;
  else if (try_allocate (self->narrow, width, height, baseline))
    shown = self->narrow;
  else
    try_allocate (self->icons, width, height, baseline);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    set_shown (child, child == shown);
}

static void
rd_page_switcher_dispose (GObject *object)
{
  RdPageSwitcher *self = RD_PAGE_SWITCHER (object);

  g_clear_pointer (&self->wide, gtk_widget_unparent);
  g_clear_pointer (&self->narrow, gtk_widget_unparent);
  g_clear_pointer (&self->icons, gtk_widget_unparent);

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
  self->icons = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_set_parent (self->wide, GTK_WIDGET (self));
  gtk_widget_set_parent (self->narrow, GTK_WIDGET (self));
  gtk_widget_set_parent (self->icons, GTK_WIDGET (self));
}

void
rd_page_switcher_set_stack (RdPageSwitcher *self, AdwViewStack *stack)
{
  g_autoptr (GtkSelectionModel) pages = adw_view_stack_get_pages (stack);

  adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->wide), stack);
  adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->narrow), stack);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (pages)); i++)
    {
      g_autoptr (AdwViewStackPage) page = g_list_model_get_item (G_LIST_MODEL (pages), i);

      gtk_box_append (GTK_BOX (self->icons), create_icon_button (page));
    }
}
