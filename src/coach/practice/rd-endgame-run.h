#pragma once

#include "coach/exact/rd-table-cache.h"
#include "coach/review/rd-grade.h"
#include "core/rd-history.h"
#include "core/rd-training.h"

G_BEGIN_DECLS

typedef enum
{
  RD_RUN_PLAYING,
  RD_RUN_WON,
  RD_RUN_LOST, /* no move is allowed, or none can still win */
} RdRunState;

/* One try at an endgame, with every move graded exactly. It is no game, and saves nothing by itself. Only
 * rd_endgame_run_move() changes it. */
typedef struct
{
  RdTableCache *tables;
  RdEndgame endgame;
  guint64 seed;

  RdRunState state;
  RdBoard board;        /* with the real large tiles */
  RdExactMoves chances; /* from that board. No move is allowed once the run has ended. */
  RdRunResult result;   /* so far, with no date */
} RdEndgameRun;

typedef struct
{
  RdStep step; /* a winning move gets a new tile too, so that it is drawn like any other */
  RdGrade grade;
  RdDirection best; /* the played move if none is better */
  /* Of winning with perfect play, after the played move and after the best one. */
  double chance;
  double best_chance;
  double luck; /* what the new tile added to the chance */
} RdRunMove;

/* @tables must outlive it. The tiles follow from @seed: rd_random_seed() gives fresh ones. Fails with
 * RD_ERROR_NOT_FOUND if the table has not been made. */
RdEndgameRun *rd_endgame_run_new (RdTableCache *tables,
                                  const RdEndgameStart *start,
                                  guint64 seed,
                                  GError **error);

/* Tells a move that changes nothing from one that would shift a large tile. */
RdEndgameMove rd_endgame_run_check (const RdEndgameRun *self, RdDirection direction);
/* Makes an allowed move, and fills @move. It fails, with RD_ERROR_NOT_FOUND and nothing changed, only if the
 * table has gone. */
gboolean rd_endgame_run_move (RdEndgameRun *self, RdDirection direction, RdRunMove *move, GError **error);

/* These are translated plain text: what a move did to the chance, and what a run's fit and luck mean. */
char *rd_run_move_explain (const RdRunMove *move);
char *rd_run_result_explain (const RdRunResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdEndgameRun, g_free)

G_END_DECLS
