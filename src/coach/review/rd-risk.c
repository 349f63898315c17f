#include "coach/review/rd-risk.h"

#include <math.h>

#define BATCH 8
/* With this many empty cells there is a whole 4x4 board of room, on which nobody steady loses so soon. */
#define AMPLE_ROOM 16

typedef struct
{
  guint n_if_safe; /* after which it stops if none was lost */
  guint n_for_chart;
  guint n_for_verdict;
} Quota;

guint
rd_risk_get_span (RdRules rules)
{
  guint n_cells = rules.rows * rules.columns;

  if (n_cells <= 6)
    return RD_DANGER_MOVES;
  if (n_cells <= 10)
    return 25;
  return n_cells < 16 ? 50 : 100;
}

static Quota
get_quota (RdSteadyPlayer *player, const RdBoard *board)
{
  if (rd_steady_player_is_fast (player, board))
    return (Quota){ 128, 320, 2400 };
  return rd_board_get_n_cells (board) < 16 ? (Quota){ 24, 48, 480 } : (Quota){ BATCH, 24, 160 };
}

static void
run_batch (RdTrials *self, RdSteadyPlayer *player, const RdBoard *board, RdVariant variant)
{
  guint span = rd_risk_get_span ((RdRules){ board->rows, board->columns });
  RdDice dice = { rd_hash_bytes (self->n_trials, board->cells, rd_board_get_n_cells (board)) };

  self->n_trials += BATCH;
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      guint lengths[BATCH];
      RdSlide slide;

      if (!rd_board_slide (board, variant, direction, &slide) ||
          rd_board_count_empty (&slide.board) >= AMPLE_ROOM)
        continue;

      rd_steady_player_play_out (player, &slide.board, span, &dice, lengths, BATCH);
      for (guint trial = 0; trial < BATCH; trial++)
        {
          self->n_lost[direction] += lengths[trial] < span;
          self->n_lost_soon[direction] += lengths[trial] < RD_DANGER_MOVES;
        }
    }
}

void
rd_trials_run (RdTrials *self,
               RdSteadyPlayer *player,
               const RdBoard *board,
               RdVariant variant,
               gboolean is_thorough)
{
  Quota quota = get_quota (player, board);
  guint n_if_safe = is_thorough ? quota.n_for_chart : quota.n_if_safe;

  while (self->n_trials < (is_thorough ? quota.n_for_verdict : quota.n_for_chart) &&
         (self->n_trials < n_if_safe ||
          self->n_lost[0] + self->n_lost[1] + self->n_lost[2] + self->n_lost[3] > 0))
    run_batch (self, player, board, variant);
}

static double
get_share (const RdTrials *self, guint count)
{
  return self->n_trials > 0 ? round (1000.0 * count / self->n_trials) / 1000 : NAN;
}

double
rd_trials_get_risk (const RdTrials *self, RdDirection direction)
{
  return get_share (self, self->n_lost[direction]);
}

double
rd_trials_get_danger (const RdTrials *self, RdDirection direction)
{
  return get_share (self, self->n_lost_soon[direction]);
}

double
rd_trials_get_error (const RdTrials *self, RdDirection first, RdDirection second)
{
  double a = rd_trials_get_risk (self, first);
  double b = rd_trials_get_risk (self, second);

  return sqrt ((a * (1 - a) + b * (1 - b)) / self->n_trials);
}
