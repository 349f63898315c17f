#include "coach/rd-shape.h"

gboolean
rd_shape_from_rules (RdRules rules, RdShape *shape)
{
  if (MAX (rules.rows, rules.columns) != 4 || MIN (rules.rows, rules.columns) < 3)
    return FALSE;

  *shape = rules.rows == rules.columns ? RD_SHAPE_4X4 : RD_SHAPE_3X4;
  return TRUE;
}

gboolean
rd_shape_pack (RdShape shape, const RdBoard *board, RdBitboard *packed)
{
  RdBoard square = rd_board_empty (4, 4);
  gboolean is_upright = board->rows > board->columns;

  for (guint row = 0; row < board->rows; row++)
    for (guint column = 0; column < board->columns; column++)
      square.cells[is_upright ? 4 * column + row : 4 * row + column] =
          board->cells[row * board->columns + column];

  return rd_bitboard_pack_below (&square, rd_shape_get_goal_exponent (shape), packed);
}

RdDirection
rd_shape_pack_direction (const RdBoard *board, RdDirection direction)
{
  static const RdDirection transposed[RD_N_DIRECTIONS] = {
    [RD_DIRECTION_LEFT] = RD_DIRECTION_UP,
    [RD_DIRECTION_UP] = RD_DIRECTION_LEFT,
    [RD_DIRECTION_RIGHT] = RD_DIRECTION_DOWN,
    [RD_DIRECTION_DOWN] = RD_DIRECTION_RIGHT,
  };

  return board->rows > board->columns ? transposed[direction] : direction;
}
