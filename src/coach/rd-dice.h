#pragma once

#include "coach/rd-bitboard.h"
#include "core/rd-random.h"

G_BEGIN_DECLS

/* Random numbers for the games that the coach imagines. They have nothing to do with a real game's seed. */
typedef struct
{
  guint64 state;
} RdDice;

/* A number from 0 to @sides − 1. */
static inline guint32
rd_dice_roll (RdDice *dice, guint32 sides)
{
  dice->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return (rd_mix (dice->state) >> 32) * sides >> 32;
}

/* Deals a new tile to a 4x4 board that has both a tile and an empty cell. */
static inline RdBitboard
rd_dice_add_tile (RdDice *dice, RdBitboard slid, guint four_percent)
{
  guint64 empty = rd_bitboard_get_empty (slid);
  guint roll = rd_dice_roll (dice, 100 * rd_bitboard_count (empty));
  /* The product numbers the empty cells from 1, and the chosen number becomes 0. */
  guint64 ranks = empty * RD_BITBOARD_LOW_BITS ^ (roll / 100 + 1) * RD_BITBOARD_LOW_BITS;

  return slid | (rd_bitboard_get_empty (ranks) & empty) << (roll % 100 < four_percent);
}

/* Swaps pairs among the first @n_cells, which makes a board as untidy as a person's. */
static inline RdBitboard
rd_dice_swap_cells (RdDice *dice, RdBitboard board, guint n_cells, guint n_swaps)
{
  for (; n_swaps > 0; n_swaps--)
    {
      guint first = 4 * rd_dice_roll (dice, n_cells);
      guint second = 4 * rd_dice_roll (dice, n_cells);
      RdBitboard difference = (board >> first ^ board >> second) & 0xf;

      board ^= difference << first ^ difference << second;
    }

  return board;
}

G_END_DECLS
