#pragma once

#include "core/rd-game-filter.h"
#include "core/rd-game.h"
#include "store/rd-entries.h"
#include "store/rd-lock.h"
#include "store/rd-saved.h"
#include "store/rd-transaction.h"

G_BEGIN_DECLS

/* Reading: rd-games-read.c */

/* RdSummary, last played first, without abandoned sprints. */
GArray *rd_store_list_games (RdConnection *connection, GError **error);
/* Appends an RdBrief for each game that passes @filter, with a score only if @with_scores. Without
 * @is_checked it is far faster, but checks no seal, and lets abandoned sprints through. */
gboolean rd_store_list_briefs (RdConnection *connection,
                               const RdGameFilter *filter,
                               gboolean with_scores,
                               gboolean is_checked,
                               GArray *briefs,
                               GError **error);
/* Sets the RD_SIZE_BIT of each size that a game has. */
gboolean rd_store_get_sizes (RdConnection *connection, guint64 *sizes, GError **error);
/* A number, never 0, that stays the same for as long as nothing is written through any connection. */
gboolean rd_store_get_revision (RdConnection *connection, guint64 *revision, GError **error);
/* gint64, in order. */
GArray *rd_store_list_game_ids (RdConnection *connection, GError **error);
/* Whether such an array, which may be NULL, has @id. */
gboolean rd_ids_contain (const GArray *ids, gint64 id);
gboolean rd_store_get_summary (RdConnection *connection, gint64 id, RdSummary *summary, GError **error);
/* Fails with RD_ERROR_NOT_FOUND for a disposable sprint that nobody has open, as a kill leaves one. */
gboolean rd_store_check_not_abandoned (RdConnection *connection, gint64 id, GError **error);
/* Sets @id to 0 if there is no such game. */
gboolean rd_store_find_game (RdConnection *connection, const RdUuid *uuid, gint64 *id, GError **error);
/* Replays the game, and fails with RD_ERROR_DAMAGED unless it comes out exactly as saved.
 * It works in or outside a transaction. @saved may be NULL. */
RdGame *rd_store_load_game (RdConnection *connection, gint64 id, RdSaved *saved, GError **error);
/* The slow part of that, which another connection can do beforehand. */
RdHistory *rd_store_load_history (RdConnection *connection, gint64 id, GError **error);
/* Takes @known, which may be NULL, and uses it in place of a replay if it is the game's history still. */
RdGame *rd_store_load_game_with (RdConnection *connection,
                                 gint64 id,
                                 RdHistory *known,
                                 RdSaved *saved,
                                 GError **error);

/* The game that the window last had open, else the one last played, else 0. It is no disposable sprint. */
gboolean rd_store_get_game_to_resume (RdConnection *connection, gint64 *id, GError **error);

/* Writing, inside a transaction: rd-games-write.c */

/* Writes what @saved lacks, with the game's entries, and brings @saved up to date: keep the old one
 * until the transaction commits. The caller holds the game's lock, if it has an id.
 *
 * If the stored game is not what @saved says, as after a recovery, the whole game is written again. Should
 * that lose a stored move, @game becomes a copy instead. Either way its id may change. */
gboolean rd_store_save_game (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error);
/* Writes a whole game under the id in @saved, in place of whatever has that id. */
gboolean rd_store_put_game (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error);
/* Its entries stay. */
gboolean rd_store_delete_game (RdConnection *connection, gint64 id, GError **error);
/* The entries that are listed with game @id, which is about to be deleted. */
gboolean rd_store_remove_entries_of_game (RdConnection *connection, gint64 id, GError **error);
/* Only an entry that is listed without a game. */
gboolean rd_store_remove_entry (RdConnection *connection, gint64 id, GError **error);

/* Reads no history. The caller holds the game's lock, and does not have it open. */
gboolean rd_store_rename_game (RdConnection *connection, gint64 id, const char *name, GError **error);
/* Fails with RD_ERROR_OPEN_ELSEWHERE while a window has deleted the game and can still undo that. */
gboolean rd_store_check_not_being_deleted (RdConnection *connection, gint64 id, GError **error);

gboolean rd_store_get_last_open (RdConnection *connection, gint64 *id, GError **error);
gboolean rd_store_set_last_open (RdConnection *connection, gint64 id, GError **error);
/* Whether the window made game @id, and it has no name and is only a random opening or an attempt at a
 * sprint. */
gboolean rd_store_is_disposable (RdConnection *connection, gint64 id, gboolean *disposable, GError **error);

G_END_DECLS
