#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks whether @n_games from the file @name, which may be NULL, are the player's own. The dialog's responses
 * are "count", "practice" and "close". */
GtkWidget *rd_import_question_new (GtkWindow *parent, const char *name, guint n_games);

G_END_DECLS
