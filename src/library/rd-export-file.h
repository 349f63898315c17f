#pragma once

#include <gio/gio.h>

#include "library/rd-open-game.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

#define RD_EXPORT_SUFFIX ".redouble"

/* The contents of one game file, gathered from memory and from the store. */
typedef struct _RdExportFile RdExportFile;

/* Takes the game of each RdOpenGame as it is now, so these need no database. */
RdExportFile *rd_export_file_new (const GPtrArray *open_games);
void rd_export_file_free (RdExportFile *self);

gboolean rd_export_file_add_stored_game (RdExportFile *self,
                                         RdConnection *connection,
                                         gint64 id,
                                         GError **error);
/* Adds every other game, the scores without one, and the training. What cannot be read is passed over, and
 * the first such thing sets @omission. */
gboolean rd_export_file_add_all_stored (RdExportFile *self,
                                        RdConnection *connection,
                                        GError **omission,
                                        GError **error);
/* Leaves out again what came from the store. */
void rd_export_file_drop_stored (RdExportFile *self);
/* Frees @self. */
GBytes *rd_export_file_free_to_bytes (RdExportFile *self);

/* Leaves either the old file or the whole new one. */
gboolean rd_export_write (GFile *file, GBytes *bytes, int mode, GError **error);

G_END_DECLS
