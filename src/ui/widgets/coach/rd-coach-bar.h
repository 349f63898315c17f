#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds a card with @text, @button (which may be NULL) and a close button to @holder. */
GtkWidget *rd_coach_bar_add (GtkBox *holder, const char *text, GtkWidget *button);
void rd_coach_bar_remove (GtkWidget *bar);

/* Adds a card for the notice that came with a result, unless it is NULL or has been shown before. */
void rd_coach_bar_add_notice (GtkBox *holder, const char *notice);

G_END_DECLS
