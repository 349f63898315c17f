#pragma once

#include "coach/exact/rd-table-job.h"

G_BEGIN_DECLS

#define RD_DEFAULT_TABLES_LIMIT G_GUINT64_CONSTANT (1000000000)

/* Exact answers, from tables that it makes and keeps. A value is the chance of winning an endgame, or the
 * points still to come in a whole game, under perfect play. Endgames and boards may be in any reflection.
 * Threads can share it. */
typedef struct _RdTableCache RdTableCache;

typedef struct
{
  gboolean has_move;
  RdDirection best;
  gboolean allowed[RD_N_DIRECTIONS];
  /* With the move's own points. A move that wins has 1, and one that is not allowed has 0. */
  double values[RD_N_DIRECTIONS];
} RdExactMoves;

/* Keeps at most @limit bytes in @folder, which is made when it is first needed. */
RdTableCache *rd_table_cache_new (const char *folder, guint64 limit);
/* The player's own: in the cache folder, and under the limit of REDOUBLE_TABLES_LIMIT_MB if that is set. */
RdTableCache *rd_table_cache_new_default (void);
void rd_table_cache_free (RdTableCache *self);

/* Makes sure that an intact table is kept which answers for @board and all that can follow it. Without a
 * board, that is for play from the start. It blocks, for minutes perhaps. Fails with RD_ERROR_LIMIT,
 * RD_ERROR_STORAGE or RD_ERROR_CANCELLED. */
gboolean rd_table_cache_make (RdTableCache *self,
                              const RdEndgame *endgame,
                              const RdBoard *board,
                              RdProgressFunc progress,
                              gpointer progress_data,
                              GCancellable *cancellable,
                              GError **error);

/* Whether the look-ups can be expected to answer: a table is kept, or the board is solved on demand. */
gboolean rd_table_cache_has (RdTableCache *self, const RdEndgame *endgame);

/* The look-ups take a few microseconds, and fail if no kept table answers. Only whole games of up to
 * RD_MAX_ON_DEMAND_CELLS cells are solved on demand, which can take a second, and fail if cancelled. */

/* The moves of a board whose player is to move. The board's own value is that of the best one. */
gboolean rd_table_cache_get_moves (RdTableCache *self,
                                   const RdEndgame *endgame,
                                   const RdBoard *board,
                                   RdExactMoves *moves,
                                   GCancellable *cancellable);
/* The value of a board that has slid without winning, before the new tile. Luck is the board's value
 * after the tile, less this. */
gboolean rd_table_cache_get_slid_value (RdTableCache *self,
                                        const RdEndgame *endgame,
                                        const RdBoard *slid,
                                        double *value);
/* The final score of perfect play, averaged over the openings. */
gboolean rd_table_cache_get_expected_score (RdTableCache *self, RdRules rules, double *score);

/* Finds an endgame that a real board fits and that a kept table answers, with the highest target. */
gboolean rd_table_cache_find_kept_endgame (RdTableCache *self,
                                           const RdBoard *board,
                                           RdVariant variant,
                                           RdEndgame *endgame);
/* The same, or else the one with the highest target that is within reach and whose table would fit.
 * Fails with RD_ERROR_INVALID if there is none. */
gboolean rd_table_cache_choose_endgame (RdTableCache *self,
                                        const RdBoard *board,
                                        RdVariant variant,
                                        RdEndgame *endgame,
                                        GError **error);

/* Returns RdTableInfos, the last used first. */
GPtrArray *rd_table_cache_list (RdTableCache *self);
/* Both in bytes. */
guint64 rd_table_cache_get_size (RdTableCache *self);
guint64 rd_table_cache_get_limit (RdTableCache *self);
gboolean rd_table_cache_clear (RdTableCache *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTableCache, rd_table_cache_free)

G_END_DECLS
