#pragma once

#include "formats/rd-formats.h"
#include "library/rd-import-report.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* The games and scores of one file, on their way into the store. It belongs to one thread at a time. */
typedef struct _RdMerge RdMerge;

/* It borrows @folder, which is the data folder, and @cancellable, which may be NULL. */
RdMerge *rd_merge_new (const char *folder, GCancellable *cancellable);
void rd_merge_free (RdMerge *self);

/* Reads and checks a whole file, once. */
gboolean rd_merge_read (RdMerge *self, GInputStream *stream, const RdReadOptions *options, GError **error);

/* Sets aside the games that would change nothing. It needs no write lock. */
gboolean rd_merge_compare (RdMerge *self, RdConnection *connection, GError **error);
/* Whether there is nothing left to write. */
gboolean rd_merge_is_done (const RdMerge *self);
/* Stores all the rest or none of it, but for games with one of the gint64 @open_ids, which may be NULL.
 * This process has those open, so they wait for rd_merge_into_open_game(). */
gboolean rd_merge_write (RdMerge *self, RdConnection *connection, const GArray *open_ids, GError **error);
/* Gives @game what waits for game @id. Whatever has gone another way is left for the next write. */
void rd_merge_into_open_game (RdMerge *self, gint64 id, RdGame *game);

/* Adds what was done to @report. */
void rd_merge_report (const RdMerge *self, RdImportReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdMerge, rd_merge_free)

G_END_DECLS
