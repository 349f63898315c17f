#pragma once

#include <gio/gio.h>

#include "library/rd-open-game.h"

G_BEGIN_DECLS

typedef enum
{
  /* For the window. It never waits long, looks after the database from a thread, and when saving fails
   * it keeps what is missing and tries again from the main loop. */
  RD_LIBRARY_INTERACTIVE,
  /* For the command line. It waits for locks, and rd_library_flush() reports a failed save. */
  RD_LIBRARY_BATCH,
} RdLibraryMode;

/* The player's games and scores. It belongs to the main thread.
 *
 * Properties:
 *   "problem": why saving fails, as a sentence, or NULL. It is set before the unsaved move is drawn.
 *   "current": the RdOpenGame that the window has open, or NULL.
 * Signals:
 *   "changed" (): a game or entry was added, renamed, deleted or recovered. Not for moves, nor for
 *     what other processes do, so a page reads again whenever it is shown.
 *   "recovered" (const char *report): the database was damaged and has been rebuilt. The report says
 *     what was saved and where the old file is. */
#define RD_TYPE_LIBRARY (rd_library_get_type ())
G_DECLARE_FINAL_TYPE (RdLibrary, rd_library, RD, LIBRARY, GObject)

/* @folder is NULL for $XDG_DATA_HOME/redouble. Nothing is touched until the library is first used,
 * so there is time to connect to its signals. */
RdLibrary *rd_library_new (const char *folder, RdLibraryMode mode);
const char *rd_library_get_folder (RdLibrary *self);
/* A sentence that says why the folder is no safe place, or NULL. Ask once the library has been used. */
char *rd_library_describe_risk (RdLibrary *self);

const char *rd_library_get_problem (RdLibrary *self);
/* Writes whatever is missing, now. */
gboolean rd_library_flush (RdLibrary *self, GError **error);
/* The RdOpenGame of each game with changes that are not saved, oldest first. */
GPtrArray *rd_library_list_unsaved (RdLibrary *self);

/* For a batch that is about to end: makes the day's backup if it is due. */
void rd_library_finish (RdLibrary *self);
/* For the window's exit, when widgets may still hold references: the same, and the log is moved into the
 * file. Games that are still unsaved are left in a rescue file, which the next launch takes back. */
void rd_library_close (RdLibrary *self);

/* These return a new reference. An interactive library starts a game even if it cannot save it yet,
 * and opens one that is open elsewhere as a picture: see rd_open_game_check_writable(). */
RdOpenGame *rd_library_start_game (RdLibrary *self, const RdSetup *setup, GError **error);
RdOpenGame *rd_library_open_game (RdLibrary *self, gint64 id, GError **error);
/* Starts a game and makes it current. If that drops one with no move, it takes over its id, and so its name.
 */
RdOpenGame *rd_library_start_current_game (RdLibrary *self, const RdSetup *setup, GError **error);
/* The game that the window last had open, else the game last played, else a new one with @rules.
 * It always gives a game. */
RdOpenGame *rd_library_resume (RdLibrary *self, RdRules rules);

/* The window's game, which the next launch resumes. The one before it is dropped if it is only a random
 * opening that the window made, with no move and no name, or its sprint that has not made the target. */
RdOpenGame *rd_library_get_current (RdLibrary *self);
void rd_library_set_current (RdLibrary *self, RdOpenGame *open_game);

/* What was read at one revision is still right while that stays. It is 0 if the games cannot be read. */
guint64 rd_library_get_revision (RdLibrary *self);

/* RdSummary, last played first. No history is read. */
GArray *rd_library_list_games (RdLibrary *self, GError **error);
gboolean rd_library_get_summary (RdLibrary *self, gint64 id, RdSummary *summary, GError **error);

/* A copy of a stored game, to look at. It takes no lock, and what is done to it is not saved. */
RdGame *rd_library_read_game (RdLibrary *self, gint64 id, GError **error);

/* None of these reads a history. */
gboolean rd_library_check_not_open_elsewhere (RdLibrary *self, gint64 id, GError **error);
gboolean rd_library_rename_game (RdLibrary *self, gint64 id, const char *name, GError **error);
/* For as long as a deletion can be undone, these keep moves and imports off the game, since they would go
 * with it. End it once the game is deleted or kept. */
gboolean rd_library_begin_deletion (RdLibrary *self, gint64 id, GError **error);
void rd_library_end_deletion (RdLibrary *self, gint64 id);
/* Its entries stay, unless @with_scores. If it is the current game, make another one current first. */
gboolean rd_library_delete_game (RdLibrary *self, gint64 id, gboolean with_scores, GError **error);

/* RdEntry, best first, and of equal scores the earlier first. */
GArray *rd_library_list_entries (RdLibrary *self, RdRules rules, RdTable table, GError **error);
/* The same for the sprints to a target, fastest first. A target of 0 gives the scores. */
GArray *rd_library_list_times (RdLibrary *self,
                               RdRules rules,
                               guint target_exponent,
                               RdTable table,
                               GError **error);
gboolean rd_library_get_entry (RdLibrary *self, gint64 id, RdEntry *entry, GError **error);
/* Only an entry whose game is gone. */
gboolean rd_library_remove_entry (RdLibrary *self, gint64 id, GError **error);

/* Where a game stands in the best table that it is ranked in, or in All for practice. A sprint is
 * ranked by time, and has no best score. */
typedef struct
{
  RdTable table;
  guint rank; /* from 1, or 0 if it has no entry */
  guint n_entries;
  guint64 best;  /* the top score, its own included */
  guint64 usual; /* the mean of the other finished games, or 0 if there is none */
} RdRanking;

/* Reads the whole table, so ask only when a game ends. */
RdRanking rd_library_get_ranking (RdLibrary *self, RdOpenGame *open_game);
/* The top score of the other entries in that table: passing it is a new record. 0 if there is none. */
guint64 rd_library_get_score_to_beat (RdLibrary *self, RdGame *game);
/* Whether @game's newest move made a bigger tile than any ranked game of its rules has had, this one
 * included. It reads a whole table too. */
gboolean rd_library_is_first_tile (RdLibrary *self, RdGame *game);

G_END_DECLS
