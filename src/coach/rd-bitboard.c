#include "coach/rd-bitboard.h"

/* Tiles below this take part in the next few merges, so they are never halved. */
#define LOWEST_GAP 5

static guint16
slide_row_left (guint row, RdVariant variant)
{
  RdBoard board = rd_board_empty (2, 4);
  RdSlide slide;
  guint slid = 0;

  /* Tiles that cannot grow are made unlike each other, so that they do not merge. */
  for (guint i = 0; i < 4; i++)
    {
      guint exponent = rd_bitboard_get_cell (row, i);

      board.cells[i] = exponent == RD_BITBOARD_TOP_EXPONENT ? exponent + 2 + i : exponent;
    }

  rd_board_slide (&board, variant, RD_DIRECTION_LEFT, &slide);
  for (guint i = 0; i < 4; i++)
    slid |= MIN (slide.board.cells[i], RD_BITBOARD_TOP_EXPONENT) << (4 * i);
  return slid;
}

const RdRowTable *
rd_row_table_get (RdVariant variant)
{
  static RdRowTable tables[2];
  static gsize built[2];
  guint kind = rd_variant_cascades (variant) ? 1 : 0;
  RdRowTable *table = &tables[kind];

  if (g_once_init_enter (&built[kind]))
    {
      for (guint row = 0; row < RD_N_ROWS; row++)
        {
          table->left[row] = slide_row_left (row, variant);
          table->right[rd_bitboard_mirror (row)] = rd_bitboard_mirror (table->left[row]);
        }
      g_once_init_leave (&built[kind], 1);
    }

  return table;
}

guint
rd_bitboard_get_sum (RdBitboard board)
{
  guint sum = 0;

  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    sum += rd_exponent_to_value (rd_bitboard_get_cell (board, cell));
  return sum;
}

/* Halves the tiles above the highest value that is missing. */
static gboolean
close_gap (RdBoard *board)
{
  guint64 present = 0;
  guint gap = rd_board_get_top_exponent (board);

  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    present |= rd_exponent_to_value (board->cells[cell]);
  while (present & rd_exponent_to_value (gap))
    gap--;
  if (gap < LOWEST_GAP)
    return FALSE;

  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    if (board->cells[cell] > gap)
      board->cells[cell]--;
  return TRUE;
}

gboolean
rd_bitboard_pack_below (const RdBoard *board, guint exponent, RdBitboard *packed)
{
  RdBoard lowered = *board;

  while (rd_board_get_top_exponent (&lowered) >= exponent)
    if (!close_gap (&lowered))
      return FALSE;

  *packed = 0;
  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    *packed |= (RdBitboard) lowered.cells[cell] << (4 * cell);
  return TRUE;
}

gboolean
rd_bitboard_pack (const RdBoard *board, RdBitboard *packed)
{
  return rd_bitboard_pack_below (board, RD_BITBOARD_TOP_EXPONENT, packed);
}
