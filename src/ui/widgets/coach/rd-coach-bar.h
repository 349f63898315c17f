#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds a card with @text, @button (which may be NULL) and a close button to @holder. */
GtkWidget *rd_coach_bar_add (GtkBox *holder, const char *text, GtkWidget *button);
/* Puts @line under the text. */
void rd_coach_bar_append (GtkWidget *bar, GtkWidget *line);
/* Removes the card that a weak pointer holds, unless the player has closed it, and clears the pointer. */
void rd_coach_bar_clear (GtkWidget **bar);

/* Adds a card for the notice that came with a result, unless it is NULL or has been shown before. */
void rd_coach_bar_add_notice (GtkBox *holder, const char *notice);

G_END_DECLS
