#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* A 4x4 board in one word: four bits a cell, the first cell lowest. Two 32768 tiles do not merge. */
typedef guint64 RdBitboard;

#define RD_BITBOARD_CELLS 16
#define RD_BITBOARD_TOP_EXPONENT 15
#define RD_BITBOARD_LOW_BITS G_GUINT64_CONSTANT (0x1111111111111111)
#define RD_N_ROWS (1 << 16)
#define RD_N_VIEWS 8

/* Where each possible row ends up. */
typedef struct
{
  guint16 left[RD_N_ROWS];
  guint16 right[RD_N_ROWS];
} RdRowTable;

/* Built on first use, and kept. */
const RdRowTable *rd_row_table_get (RdVariant variant);

/* The sum of the tiles, which only new tiles change. */
guint rd_bitboard_get_sum (RdBitboard board);

/* Packs a 4x4 board so that every tile is below @exponent, by halving the tiles above a value that the
 * board lacks: what can merge soon stays the same. Fails if there is no such value. */
gboolean rd_bitboard_pack_below (const RdBoard *board, guint exponent, RdBitboard *packed);
/* The same for tiles below 32768. */
gboolean rd_bitboard_pack (const RdBoard *board, RdBitboard *packed);

static inline guint
rd_bitboard_get_cell (RdBitboard board, guint cell)
{
  return board >> (4 * cell) & 0xf;
}

static inline RdBitboard
rd_bitboard_transpose (RdBitboard board)
{
  RdBitboard swapped = (board ^ board >> 12) & 0x0000f0f00000f0f0;

  board ^= swapped ^ swapped << 12;
  swapped = (board ^ board >> 24) & 0x00000000ff00ff00;
  return board ^ swapped ^ swapped << 24;
}

/* Swaps left and right. */
static inline RdBitboard
rd_bitboard_mirror (RdBitboard board)
{
  board = (board & 0x0f0f0f0f0f0f0f0f) << 4 | (board >> 4 & 0x0f0f0f0f0f0f0f0f);
  return (board & 0x00ff00ff00ff00ff) << 8 | (board >> 8 & 0x00ff00ff00ff00ff);
}

/* Swaps top and bottom. */
static inline RdBitboard
rd_bitboard_flip (RdBitboard board)
{
  board = board << 32 | board >> 32;
  return (board & 0x0000ffff0000ffff) << 16 | (board >> 16 & 0x0000ffff0000ffff);
}

/* The board in every rotation and reflection. */
static inline void
rd_bitboard_get_views (RdBitboard board, RdBitboard views[RD_N_VIEWS])
{
  views[0] = board;
  views[1] = rd_bitboard_transpose (board);
  for (guint i = 0; i < 2; i++)
    views[2 + i] = rd_bitboard_mirror (views[i]);
  for (guint i = 0; i < 4; i++)
    views[4 + i] = rd_bitboard_flip (views[i]);
}

/* The lowest bit of each empty cell. */
static inline guint64
rd_bitboard_get_empty (RdBitboard board)
{
  board |= board >> 2;
  return ~(board | board >> 1) & RD_BITBOARD_LOW_BITS;
}

/* Counts what rd_bitboard_get_empty() returns for a board with at least one tile. */
static inline guint
rd_bitboard_count (guint64 empty)
{
  return empty * RD_BITBOARD_LOW_BITS >> 60;
}

static inline RdBitboard
rd_bitboard_slide_rows (RdBitboard board, const guint16 *rows)
{
  return (RdBitboard) rows[board & 0xffff] | (RdBitboard) rows[board >> 16 & 0xffff] << 16 |
         (RdBitboard) rows[board >> 32 & 0xffff] << 32 | (RdBitboard) rows[board >> 48] << 48;
}

/* Slides in each direction. A blocked one gives @board back. */
static inline void
rd_bitboard_slide (RdBitboard board, const RdRowTable *table, RdBitboard slid[RD_N_DIRECTIONS])
{
  RdBitboard columns = rd_bitboard_transpose (board);

  slid[RD_DIRECTION_LEFT] = rd_bitboard_slide_rows (board, table->left);
  slid[RD_DIRECTION_RIGHT] = rd_bitboard_slide_rows (board, table->right);
  slid[RD_DIRECTION_UP] = rd_bitboard_transpose (rd_bitboard_slide_rows (columns, table->left));
  slid[RD_DIRECTION_DOWN] = rd_bitboard_transpose (rd_bitboard_slide_rows (columns, table->right));
}

G_END_DECLS
