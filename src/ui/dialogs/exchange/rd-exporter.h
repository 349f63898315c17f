#pragma once

#include "ui/app/rd-window.h"

G_BEGIN_DECLS

/* Adds win.export, win.export-game, win.export-all and win.save-picture. */
void rd_exporter_add_actions (RdWindow *window);

/* Asks where to, and writes every game that has unsaved changes. A failure is shown to the player. */
void rd_export_unsaved_async (RdWindow *window, GAsyncReadyCallback callback, gpointer user_data);
/* Whether they are now safe in a file. */
gboolean rd_export_unsaved_finish (GAsyncResult *result);

G_END_DECLS
