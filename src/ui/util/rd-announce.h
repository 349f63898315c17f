#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has a screen reader say @text in @widget's window. Everything announced in one turn of the main loop
 * is joined, because each announcement cuts off the one before it. */
void rd_announce (GtkWidget *widget, const char *text);

G_END_DECLS
