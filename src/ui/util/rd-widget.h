#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWindow *rd_widget_get_window (gpointer widget);

void rd_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set);

void rd_widget_remove_children (GtkWidget *parent);

/* Scrolls the viewport around @widget to it. A viewport follows the focus by itself, but not to a widget that
 * has yet to be laid out. */
void rd_widget_scroll_into_view (GtkWidget *widget);

G_END_DECLS
