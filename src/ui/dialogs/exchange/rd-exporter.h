#pragma once

#include <gtk/gtk.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Adds export, export-game (x id), export-all, export-replay and save-picture. Each asks where to, in a
 * dialog over the application's window, and writes the file in the background. */
void rd_exporter_add_actions (GActionMap *map, RdLibrary *library);
/* The same for @ids, which holds gint64. */
void rd_exporter_save_games (GtkWindow *window, RdLibrary *library, GArray *ids);

/* Asks where to, and writes every game that has unsaved changes. A failure is shown to the player. */
void rd_export_unsaved_async (GtkWindow *window,
                              RdLibrary *library,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
/* Whether they are now safe in a file. */
gboolean rd_export_unsaved_finish (GAsyncResult *result);

G_END_DECLS
