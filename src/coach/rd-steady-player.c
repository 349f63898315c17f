#include "coach/rd-steady-player.h"

#include <math.h>

#include "coach/rd-searcher.h"

struct _RdSteadyPlayer
{
  RdVariant variant;
  const RdSteadyTable *table; /* only on 4x4 */
  RdSearcher *searcher;
  const char *notice;
};

RdSteadyPlayer *
rd_steady_player_new (RdCoach *coach, RdRules rules)
{
  RdSteadyPlayer *self = g_new0 (RdSteadyPlayer, 1);

  self->variant = rules.variant;
  self->searcher = rd_searcher_new (coach, rules, (RdEffort){ RD_EFFORT_BOARDS, 0 }, NULL);
  if (rules.rows == 4 && rules.columns == 4)
    self->table = rd_coach_get_steady_table (coach, &self->notice);
  return self;
}

void
rd_steady_player_free (RdSteadyPlayer *self)
{
  rd_searcher_free (self->searcher);
  g_free (self);
}

const char *
rd_steady_player_get_notice (const RdSteadyPlayer *self)
{
  return self->notice != NULL ? self->notice : rd_searcher_get_notice (self->searcher);
}

static gboolean
pack (const RdSteadyPlayer *self, const RdBoard *board, RdBitboard *packed)
{
  return self->table != NULL && rd_bitboard_pack (board, packed);
}

gboolean
rd_steady_player_choose (RdSteadyPlayer *self, const RdBoard *board, RdDirection *direction)
{
  RdBitboard packed;

  if (pack (self, board, &packed))
    return rd_steady_table_choose (self->table, packed, self->variant, direction);
  return rd_searcher_choose_without_search (self->searcher, board, direction);
}

gboolean
rd_steady_player_is_fast (const RdSteadyPlayer *self, const RdBoard *board)
{
  RdBitboard packed;

  return pack (self, board, &packed);
}

static guint
play_out_slowly (RdSteadyPlayer *self, const RdBoard *slid, guint n_moves, RdDice *dice)
{
  guint32 seed = rd_dice_roll (dice, G_MAXUINT32);
  RdSlide slide = { .board = *slid };

  /* A move fills at most one cell, so a board with more room than moves left is safe. */
  for (guint made = 0; made + rd_board_count_empty (&slide.board) <= n_moves; made++)
    {
      RdBoard board = slide.board;
      RdTile tile = rd_random_tile (seed, made, &board, self->variant);
      RdDirection direction;

      board.cells[tile.cell] = tile.exponent;
      if (!rd_steady_player_choose (self, &board, &direction))
        return made;
      rd_board_slide (&board, self->variant, direction, &slide);
    }

  return n_moves;
}

void
rd_steady_player_play_out (RdSteadyPlayer *self,
                           const RdBoard *slid,
                           guint n_moves,
                           RdDice *dice,
                           guint *lengths,
                           guint n_trials)
{
  RdBitboard packed;
  gboolean is_packed = pack (self, slid, &packed);

  for (guint trial = 0; trial < n_trials; trial++)
    lengths[trial] = is_packed ? rd_steady_table_play_out (self->table, packed, self->variant, n_moves, dice)
                               : play_out_slowly (self, slid, n_moves, dice);
}

double
rd_steady_player_forecast (const RdSteadyPlayer *self, const RdBoard *slid)
{
  RdBitboard packed;

  return pack (self, slid, &packed) ? rd_steady_table_forecast (self->table, packed) : NAN;
}
