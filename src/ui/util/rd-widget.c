#include "config.h"

#include "ui/util/rd-widget.h"

#define SCROLL_MARGIN 16

static gboolean
scroll (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t box;

  /* This ends a glide that is under way, which would carry the widget out of sight again. */
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    gtk_adjustment_clamp_page (adjustment, box.origin.y, box.origin.y + box.size.height + SCROLL_MARGIN);
  return G_SOURCE_REMOVE;
}

/* A frame's ticks come before its layout. */
static gboolean
scroll_in_next_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_add_tick_callback (widget, scroll, NULL, NULL);
  return G_SOURCE_REMOVE;
}

GtkWindow *
rd_widget_get_window (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

void
rd_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
rd_widget_remove_children (GtkWidget *parent)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (parent)) != NULL)
    if (GTK_IS_LIST_BOX (parent))
      gtk_list_box_remove (GTK_LIST_BOX (parent), child);
    else
      gtk_widget_unparent (child);
}

void
rd_widget_scroll_into_view (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, scroll_in_next_frame, NULL, NULL);
}
