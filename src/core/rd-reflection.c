#include "core/rd-reflection.h"

#include <string.h>

enum
{
  MIRROR_COLUMNS = 1 << 0,
  MIRROR_ROWS = 1 << 1,
  TRANSPOSE = RD_REFLECTION_TRANSPOSE,
};

RdRules
rd_rules_reflect (RdRules rules, guint reflection)
{
  return reflection & TRANSPOSE ? (RdRules){ rules.columns, rules.rows, rules.variant } : rules;
}

guint
rd_cell_reflect (guint cell, guint rows, guint columns, guint reflection)
{
  guint row = reflection & MIRROR_ROWS ? rows - 1 - cell / columns : cell / columns;
  guint column = reflection & MIRROR_COLUMNS ? columns - 1 - cell % columns : cell % columns;

  return reflection & TRANSPOSE ? column * rows + row : row * columns + column;
}

RdBoard
rd_board_reflect (const RdBoard *board, guint reflection)
{
  RdBoard reflected = reflection & TRANSPOSE ? rd_board_empty (board->columns, board->rows) : *board;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    reflected.cells[rd_cell_reflect (cell, board->rows, board->columns, reflection)] = board->cells[cell];
  return reflected;
}

RdDirection
rd_direction_reflect (RdDirection direction, guint reflection)
{
  gboolean is_across = direction == RD_DIRECTION_LEFT || direction == RD_DIRECTION_RIGHT;
  gboolean is_forward = direction == RD_DIRECTION_RIGHT || direction == RD_DIRECTION_DOWN;

  if (reflection & (is_across ? MIRROR_COLUMNS : MIRROR_ROWS))
    is_forward = !is_forward;
  if (reflection & TRANSPOSE)
    is_across = !is_across;

  if (is_across)
    return is_forward ? RD_DIRECTION_RIGHT : RD_DIRECTION_LEFT;
  return is_forward ? RD_DIRECTION_DOWN : RD_DIRECTION_UP;
}

RdBoard
rd_board_normalize (const RdBoard *board)
{
  RdBoard first = *board;

  for (guint reflection = 1; reflection < RD_N_REFLECTIONS; reflection++)
    {
      RdBoard other = rd_board_reflect (board, reflection);

      if (other.rows != first.rows ? other.rows < first.rows
                                   : memcmp (other.cells, first.cells, rd_board_get_n_cells (board)) < 0)
        first = other;
    }

  return first;
}
