/* Usage: redouble-train-steady FILE
 * Learns the steady player's table by temporal differences. Every run gives the same player. */

#include <stdlib.h>

#include "coach/rd-flat-weights.h"
#include "coach/rd-steady-table.h"
#include "coach/trainer/rd-coherence.h"

#define N_GAMES 200000
#define N_LINES 8
#define RATE (0.5f / N_LINES)
#define FOUR_PERCENT 10

static float worths[RD_STEADY_N_WORTHS];
static RdErrors errors[RD_STEADY_N_WORTHS];
static RdDice dice;

/* A line and its mirror image share a worth, so that the player has no favourite side. */
static guint
find_index (guint line, gboolean is_inner)
{
  return MIN (line, rd_bitboard_mirror (line)) + (is_inner ? RD_N_ROWS : 0);
}

static float
get_worth (RdBitboard board, guint indices[N_LINES])
{
  RdBitboard columns = rd_bitboard_transpose (board);
  float worth = 0;

  for (guint i = 0; i < N_LINES; i++)
    {
      indices[i] = find_index ((i < 4 ? board : columns) >> i % 4 * 16 & 0xffff, i % 4 == 1 || i % 4 == 2);
      worth += worths[indices[i]];
    }
  return worth;
}

static void
learn (RdBitboard slid, float target)
{
  guint indices[N_LINES];
  float error = target - get_worth (slid, indices);

  for (guint i = 0; i < N_LINES; i++)
    worths[indices[i]] += RATE * error * rd_errors_add (&errors[indices[i]], error);
}

/* One game in four begins with large tiles along an edge, which it would seldom reach by itself. */
static RdBitboard
make_opening (void)
{
  RdBitboard board = 0;
  guint n_tiles = 0;

  if (rd_dice_roll (&dice, 4) == 0)
    for (guint exponent = RD_BITBOARD_TOP_EXPONENT - 1; exponent > 8 && n_tiles < 4; exponent--)
      if (rd_dice_roll (&dice, 3) == 0)
        board |= (RdBitboard) exponent << 4 * n_tiles++;

  return board != 0 ? board : (RdBitboard) 1 << 4 * rd_dice_roll (&dice, RD_BITBOARD_CELLS);
}

/* It slips now and then, so that it also learns to recover, but it learns as if it had not. */
static void
play_game (const RdRowTable *rows, guint slips_per_thousand)
{
  for (RdBitboard slid = make_opening ();;)
    {
      RdBitboard board = rd_dice_add_tile (&dice, slid, FOUR_PERCENT);
      RdBitboard next[RD_N_DIRECTIONS];
      RdBitboard best = 0;
      RdBitboard stray;
      guint indices[N_LINES];
      float best_worth = rd_steady_table_count_points (board);

      rd_bitboard_slide (board, rows, next);
      for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
        {
          float worth = get_worth (next[direction], indices);

          if (next[direction] != board && (best == 0 || worth > best_worth))
            {
              best = next[direction];
              best_worth = worth;
            }
        }

      /* A new 4 scores nothing. */
      learn (slid, best_worth - rd_steady_table_count_points (board ^ slid));
      if (best == 0)
        return;

      stray = next[rd_dice_roll (&dice, RD_N_DIRECTIONS)];
      slid = rd_dice_roll (&dice, 1000) < slips_per_thousand && stray != board ? stray : best;
    }
}

int
main (int argc, char **argv)
{
  static const guint slips[] = { 0, 15, 0, 80 };
  static gint32 table[RD_STEADY_N_WORTHS];
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (argc == 2, EXIT_FAILURE);

  for (guint i = 0; i < RD_STEADY_N_WORTHS; i++)
    worths[i] = rd_steady_table_count_points (i % RD_N_ROWS) / 2.0f;
  for (guint game = 0; game < N_GAMES; game++)
    play_game (rd_row_table_get (RD_VARIANT_CLASSIC), slips[game % G_N_ELEMENTS (slips)]);

  for (guint i = 0; i < RD_STEADY_N_WORTHS; i++)
    table[i] = GINT32_TO_LE (lroundf (worths[find_index (i % RD_N_ROWS, i >= RD_N_ROWS)]));
  if (rd_flat_weights_save (argv[1], table, sizeof table, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
