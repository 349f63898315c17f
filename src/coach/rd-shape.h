#pragma once

#include "coach/rd-bitboard.h"

G_BEGIN_DECLS

/* The boards that are packed into a word, each with a network of its own. 3x4 leaves the last row of the
 * word empty, and 4x3 is packed as 3x4 on its side. */
typedef enum
{
  RD_SHAPE_4X4,
  RD_SHAPE_3X4,
} RdShape;

#define RD_N_SHAPES 2

/* Returns FALSE for a size that is not packed. */
gboolean rd_shape_from_rules (RdRules rules, RdShape *shape);
/* Packs a board of this shape with its tiles below the goal, or fails: see rd_bitboard_pack_below(). */
gboolean rd_shape_pack (RdShape shape, const RdBoard *board, RdBitboard *packed);
/* The slide of the packed board that matches a slide of @board. */
RdDirection rd_shape_pack_direction (const RdBoard *board, RdDirection direction);

static inline guint
rd_shape_get_n_cells (RdShape shape)
{
  return shape == RD_SHAPE_4X4 ? 16 : 12;
}

/* The tile that the network learns to make. Larger ones are halved before it sees them. */
static inline guint
rd_shape_get_goal_exponent (RdShape shape)
{
  return shape == RD_SHAPE_4X4 ? RD_BITBOARD_TOP_EXPONENT : 12;
}

/* The lowest bit of each empty cell. */
static inline guint64
rd_shape_get_empty (RdShape shape, RdBitboard board)
{
  return rd_bitboard_get_empty (board) & (shape == RD_SHAPE_4X4 ? G_MAXUINT64 : G_MAXUINT64 >> 16);
}

/* Slides in each direction. A blocked one gives @board back. */
static inline void
rd_shape_slide (RdShape shape, RdBitboard board, const RdRowTable *table, RdBitboard slid[RD_N_DIRECTIONS])
{
  rd_bitboard_slide (board, table, slid);
  if (shape == RD_SHAPE_3X4)
    slid[RD_DIRECTION_DOWN] >>= 16;
}

G_END_DECLS
