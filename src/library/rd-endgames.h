#pragma once

#include "coach/practice/rd-endgame-run.h"
#include "core/rd-progress-func.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* The endgames that a player can choose from, their tables and their tallies. */

typedef struct
{
  RdEndgameStart start;
  char *title; /* translated plain text */
  gboolean is_own;
  guint n_free_cells;
  guint64 table_size; /* an estimate, in bytes */

  RdTally tally;
} RdEndgameInfo;

/* RdEndgameInfo: the built-in ones, and then the player's own, newest first. The array frees the titles. */
GArray *rd_library_list_endgames (RdLibrary *self, GError **error);
/* Keeps a position as one of the player's endgames, unless it is listed already, and sets @start. Fails with
 * RD_ERROR_INVALID and the reason if it fits none. */
gboolean rd_library_add_endgame (RdLibrary *self,
                                 const RdBoard *board,
                                 RdVariant variant,
                                 RdEndgameStart *start,
                                 GError **error);
/* Removes one of the player's own, with its tally. */
gboolean rd_library_remove_endgame (RdLibrary *self, const RdEndgameStart *start, GError **error);
/* Adds a run that has ended to its tally. Call it once. */
gboolean rd_library_keep_run (RdLibrary *self, const RdEndgameRun *run, GError **error);

gboolean rd_endgames_has_table (const RdEndgameStart *start);

/* Starts a run with fresh tiles, after making its table if that is not there. @progress may be NULL, and is
 * called on the caller's thread only while a table is being made, and never once the work is cancelled. Both
 * functions get @user_data. */
void rd_endgames_start_run (const RdEndgameStart *start,
                            GCancellable *cancellable,
                            RdProgressFunc progress,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
/* Fails with G_IO_ERROR_CANCELLED, or as rd_table_cache_make() does. */
RdEndgameRun *rd_endgames_start_run_finish (GAsyncResult *result, GError **error);

G_END_DECLS
