#pragma once

#include <gtk/gtk.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Adds export, export-game (x id), export-all, export-replay and save-picture. Each asks where to, in a
 * dialog over the application's window, and writes the file in the background. */
void rd_exporter_add_actions (GActionMap *map, RdLibrary *library);
/* The same for @ids, which holds gint64. */
void rd_exporter_save_games (GtkWindow *window, RdLibrary *library, GArray *ids);
/* The same for every game that has unsaved changes. Once they are safe in a file, it destroys @window. */
void rd_exporter_save_unsaved_and_close (GtkWindow *window, RdLibrary *library);

G_END_DECLS
