#include "coach/rd-shape.h"

#include "core/rd-reflection.h"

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
  RdBoard wide = board->rows > board->columns ? rd_board_reflect (board, RD_REFLECTION_TRANSPOSE) : *board;
  RdBoard square = rd_board_empty (4, 4);

  memcpy (square.cells, wide.cells, rd_shape_get_n_cells (shape));
  return rd_bitboard_pack_below (&square, rd_shape_get_goal_exponent (shape), packed);
}

RdDirection
rd_shape_pack_direction (const RdBoard *board, RdDirection direction)
{
  return rd_direction_reflect (direction, board->rows > board->columns ? RD_REFLECTION_TRANSPOSE : 0);
}
