#pragma once

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* The largest tile in a set or imported position. Play can go past it. */
#define RD_MAX_SET_EXPONENT 40
/* The largest tile that 81 of those can merge into. */
#define RD_MAX_EXPONENT 46

/* Cells hold exponents, with 0 for empty, row by row: cells[row * columns + column]. */
typedef struct
{
  guint8 rows;
  guint8 columns;
  guint8 cells[RD_MAX_CELLS];
} RdBoard;

/* A tile that appears on an empty cell. */
typedef struct
{
  guint8 cell;
  guint8 exponent;
} RdTile;

/* What a slide does, before the new tile appears. */
typedef struct
{
  RdBoard board;
  guint64 points;
  /* For each cell that held a tile, the cell where it ended. Tiles that merged share one. */
  guint8 destinations[RD_MAX_CELLS];
} RdSlide;

static inline guint
rd_board_get_n_cells (const RdBoard *board)
{
  return (guint) board->rows * board->columns;
}

/* The face value of a cell: 0 if it is empty. */
static inline guint64
rd_exponent_to_value (guint exponent)
{
  return exponent == 0 ? 0 : G_GUINT64_CONSTANT (1) << exponent;
}

RdBoard rd_board_empty (guint rows, guint columns);
gboolean rd_board_equal (const RdBoard *a, const RdBoard *b);
guint rd_board_count_empty (const RdBoard *board);
guint rd_board_get_top_exponent (const RdBoard *board);

/* Fills @slide, and returns whether anything moved. @board may not be @slide's own. */
gboolean rd_board_slide (const RdBoard *board, RdVariant variant, RdDirection direction, RdSlide *slide);
/* Whether a slide would change the board, which is the same in every variant. */
gboolean rd_board_can_slide (const RdBoard *board, RdDirection direction);
gboolean rd_board_is_over (const RdBoard *board);

G_END_DECLS
