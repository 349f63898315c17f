#pragma once

#include "coach/exact/rd-table-cache.h"
#include "coach/review/rd-grade.h"
#include "core/rd-history.h"
#include "core/rd-training.h"

G_BEGIN_DECLS

/* One try at an endgame, with every move graded exactly. It is no game, and saves nothing by itself. */
typedef struct _RdEndgameRun RdEndgameRun;

typedef enum
{
  RD_RUN_PLAYING,
  RD_RUN_WON,
  RD_RUN_LOST, /* no move is allowed, or none can still win */
} RdRunState;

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
void rd_endgame_run_free (RdEndgameRun *self);

RdRunState rd_endgame_run_get_state (const RdEndgameRun *self);
/* These are valid until the next move. The board has the real large tiles. */
const RdBoard *rd_endgame_run_get_board (const RdEndgameRun *self);
/* The four chances from the current board. None is allowed once the run has ended. */
const RdExactMoves *rd_endgame_run_get_chances (const RdEndgameRun *self);
/* The figures so far, with no date. */
RdRunResult rd_endgame_run_get_result (const RdEndgameRun *self);

/* Tells a move that changes nothing from one that would shift a large tile. */
RdEndgameMove rd_endgame_run_check (const RdEndgameRun *self, RdDirection direction);
/* Makes an allowed move, and fills @move. It fails, with RD_ERROR_NOT_FOUND and nothing changed, only if the
 * table has gone. */
gboolean rd_endgame_run_move (RdEndgameRun *self, RdDirection direction, RdRunMove *move, GError **error);

/* These are translated plain text: what a move did to the chance, and what a run's fit and luck mean. */
char *rd_run_move_explain (const RdRunMove *move);
char *rd_run_result_explain (const RdRunResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdEndgameRun, rd_endgame_run_free)

G_END_DECLS
