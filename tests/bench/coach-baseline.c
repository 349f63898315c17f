#include "coach-baseline.h"

#define SNAKE_DECAY 0.5

static double search_slid (RdBoard *slid, RdVariant variant, guint n_moves);

static double
weigh (const RdBoard *board)
{
  double total = 0;
  double weight = 1;

  for (guint row = 0; row < board->rows; row++)
    for (guint step = 0; step < board->columns; step++)
      {
        guint column = row % 2 == 0 ? step : board->columns - 1 - step;

        total += weight * rd_exponent_to_value (board->cells[row * board->columns + column]);
        weight *= SNAKE_DECAY;
      }

  return total;
}

/* 0 if there is no move. */
static double
search_position (const RdBoard *board, RdVariant variant, guint n_moves, RdDirection *best_direction)
{
  double best = -1;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdSlide slide;
      double value;

      if (!rd_board_slide (board, variant, direction, &slide))
        continue;

      value = n_moves > 1 ? search_slid (&slide.board, variant, n_moves - 1) : weigh (&slide.board);
      if (value > best)
        {
          best = value;
          *best_direction = direction;
        }
    }

  return MAX (best, 0);
}

static double
search_slid (RdBoard *slid, RdVariant variant, guint n_moves)
{
  double fours = rd_variant_get_four_percent (variant) / 100.0;
  double total = 0;
  RdDirection direction;

  for (guint cell = 0; cell < rd_board_get_n_cells (slid); cell++)
    if (slid->cells[cell] == 0)
      {
        slid->cells[cell] = 1;
        total += (1 - fours) * search_position (slid, variant, n_moves, &direction);
        slid->cells[cell] = 2;
        total += fours * search_position (slid, variant, n_moves, &direction);
        slid->cells[cell] = 0;
      }

  return total / rd_board_count_empty (slid);
}

gboolean
baseline_choose (const RdBoard *board, RdVariant variant, guint n_moves, RdDirection *direction)
{
  search_position (board, variant, n_moves, direction);
  return !rd_board_is_over (board);
}
