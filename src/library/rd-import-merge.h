#pragma once

#include "formats/rd-contents.h"
#include "library/rd-import-report.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* The games and scores of one file, on their way into the store. It belongs to one thread at a time. */
typedef struct _RdMerge RdMerge;

/* It borrows @folder, which is the data folder, and @cancellable, which may be NULL. */
RdMerge *rd_merge_new (const char *folder, GCancellable *cancellable);
void rd_merge_free (RdMerge *self);

/* Merging may change @game. */
void rd_merge_add_game (RdMerge *self, RdGame *game);
/* Adds all that @contents keeps, once, and takes its training. With @is_practice, every game is someone
 * else's, and scores and training are left out. A game that is stored already then becomes practice. */
void rd_merge_add_contents (RdMerge *self, RdContents *contents, gboolean is_practice);

/* Makes practice of only the strangers that rd_merge_compare() has counted. */
void rd_merge_disown_strangers (RdMerge *self);

/* Sets aside the games that would change nothing. It needs no write lock. @n_strangers, which may be NULL,
 * is set to how many games would bring a score and have never been here, so may be someone else's. */
gboolean rd_merge_compare (RdMerge *self, RdConnection *connection, guint *n_strangers, GError **error);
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
