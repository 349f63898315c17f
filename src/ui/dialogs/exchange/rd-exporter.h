#pragma once

#include <gtk/gtk.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Each asks where to, in a dialog over @window, and writes the file in the background. */
void rd_exporter_save_current (GtkWindow *window, RdLibrary *library);
void rd_exporter_save_game (GtkWindow *window, RdLibrary *library, gint64 id);
/* @ids holds gint64. */
void rd_exporter_save_games (GtkWindow *window, RdLibrary *library, GArray *ids);
void rd_exporter_save_all (GtkWindow *window, RdLibrary *library);
void rd_exporter_save_replay (GtkWindow *window, RdLibrary *library);
void rd_exporter_save_picture (GtkWindow *window, RdLibrary *library);

/* Asks where to, and writes every game that has unsaved changes. A failure is shown to the player. */
void rd_export_unsaved_async (GtkWindow *window,
                              RdLibrary *library,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
/* Whether they are now safe in a file. */
gboolean rd_export_unsaved_finish (GAsyncResult *result);

G_END_DECLS
