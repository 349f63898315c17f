#pragma once

#include "formats/rd-game-file.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* One export. Games that are open are taken from memory as it is made, so they need no database.
 * The others are read in a thread when it is run. */
typedef struct _RdExport RdExport;

RdExport *rd_export_new_for_open_game (RdOpenGame *open_game);
RdExport *rd_export_new_for_games (RdLibrary *library, const gint64 *ids, guint n_ids);
RdExport *rd_export_new_for_unsaved (RdLibrary *library);
RdExport *rd_export_new_for_all (RdLibrary *library);
/* Any other bytes, such as a picture, to be written in the same way. */
RdExport *rd_export_new_for_bytes (GBytes *bytes);

/* Takes @self. With a @file, it leaves either the old file or the whole new one. */
void rd_export_run_async (RdExport *self, GFile *file, GAsyncReadyCallback callback, gpointer user_data);
/* The file's bytes, or NULL if there is no file. What cannot be read does not keep the rest from being
 * exported, so there may be both bytes and an @error, which then says what they lack. */
GBytes *rd_export_run_finish (GAsyncResult *result, GError **error);

G_END_DECLS
