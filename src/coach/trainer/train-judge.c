/* Usage: redouble-train-judge FILE
 * Learns the judge of people's boards by temporal differences, and writes it after every round. */

#include <stdlib.h>

#include "coach/rd-dice.h"
#include "coach/rd-features.h"
#include "coach/rd-flat-weights.h"
#include "coach/rd-judge.h"
#include "coach/rd-weights-file.h"
#include "coach/trainer/rd-coherence.h"

#define N_ROUNDS 6
#define MOVES_PER_ROUND 100000000
#define MOVES_PER_STRETCH 200
/* Each move made counts as this share of lasting for good. */
#define STEP (1.0f / 100)
#define RATE 0.01f
#define LAMBDA 0.5f
/* Errors are scaled up on boards that are nearly safe or nearly lost, but by no more than this allows. */
#define MIN_SLOPE 0.03f
#define FOUR_PERCENT 10

#define SUM_PER_SHELF 256
#define N_SHELVES (RD_JUDGE_MAX_SUM / SUM_PER_SHELF)
#define SHELF_SIZE 256

/* The latest boards on which play passed a multiple of SUM_PER_SHELF. */
typedef struct
{
  guint n_seen;
  RdBitboard boards[SHELF_SIZE];
} Shelf;

typedef struct
{
  guint32 features[RD_JUDGE_N_FEATURES];
  float target;         /* by the best move after the new tile */
  gboolean was_slipped; /* a random move was made instead */
} Turn;

static float weights[RD_JUDGE_N_WEIGHTS];
static RdErrors errors[RD_JUDGE_N_WEIGHTS];
static Shelf shelves[N_SHELVES];
static RdDice dice;

static float
add_weights (const guint32 *features)
{
  float log_odds = 0;

  for (guint i = 0; i < RD_JUDGE_N_FEATURES; i++)
    log_odds += weights[features[i]];
  return log_odds;
}

static void
learn (const Turn *turns, guint n_turns)
{
  float limit = rd_weight_from_code (RD_MAX_WEIGHT_CODE);
  float outcome = 0;

  for (guint left = n_turns; left > 0; left--)
    {
      const Turn *turn = &turns[left - 1];
      float health = rd_squash (add_weights (turn->features));
      float lambda = left == n_turns || turn->was_slipped ? 0 : LAMBDA;
      float error;

      outcome = (1 - lambda) * turn->target + lambda * (STEP + (1 - STEP) * outcome);
      error = (outcome - health) / (health * (1 - health) + MIN_SLOPE);
      for (guint i = 0; i < RD_JUDGE_N_FEATURES; i++)
        {
          guint32 index = turn->features[i];
          float weight = weights[index] + RATE * error * rd_errors_add (&errors[index], error);

          weights[index] = CLAMP (weight, -limit, limit);
        }
    }
}

/* Small sums are drawn most, as people's games have them. Swapped cells put large tiles anywhere. */
static RdBitboard
draw_start (guint n_swaps)
{
  const Shelf *shelf = &shelves[rd_dice_roll (&dice, N_SHELVES >> rd_dice_roll (&dice, 4))];
  RdBitboard board =
      shelf->n_seen > 0 ? shelf->boards[rd_dice_roll (&dice, MIN (shelf->n_seen, SHELF_SIZE))] : 1;

  return rd_dice_swap_cells (&dice, board, RD_BITBOARD_CELLS, n_swaps);
}

/* Returns how many moves it learned from. */
static guint
play_stretch (const RdRowTable *rows, guint n_swaps, guint slips_per_thousand)
{
  static Turn turns[MOVES_PER_STRETCH];
  RdBitboard slid = draw_start (n_swaps);
  guint sum = rd_bitboard_get_sum (slid);
  guint n_turns = 0;

  while (slid != 0 && n_turns < MOVES_PER_STRETCH && sum < RD_JUDGE_MAX_SUM - SUM_PER_SHELF)
    {
      Turn *turn = &turns[n_turns++];
      RdBitboard board = rd_dice_add_tile (&dice, slid, FOUR_PERCENT);
      RdBitboard next[RD_N_DIRECTIONS];
      guint32 features[RD_N_DIRECTIONS][RD_JUDGE_N_FEATURES];
      guint stray = rd_dice_roll (&dice, RD_N_DIRECTIONS);
      guint shelf = sum / SUM_PER_SHELF;
      float best = -INFINITY;

      rd_judge_find_features (slid, sum, turn->features);
      sum += (board ^ slid) & RD_BITBOARD_LOW_BITS ? 2 : 4;
      slid = 0;

      rd_bitboard_slide (board, rows, next);
      for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
        rd_judge_find_features (next[direction], sum, features[direction]);
      for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
        {
          float log_odds = next[direction] != board ? add_weights (features[direction]) : -INFINITY;

          if (log_odds > best)
            {
              best = log_odds;
              slid = next[direction];
            }
        }

      turn->target = slid != 0 ? STEP + (1 - STEP) * rd_squash (best) : 0;
      turn->was_slipped = rd_dice_roll (&dice, 1000) < slips_per_thousand && next[stray] != board;
      if (turn->was_slipped)
        slid = next[stray];
      if (slid != 0 && sum / SUM_PER_SHELF != shelf && slips_per_thousand < 100)
        shelves[shelf + 1].boards[shelves[shelf + 1].n_seen++ % SHELF_SIZE] = slid;
    }

  learn (turns, n_turns);
  return n_turns;
}

static gboolean
save (const char *path, GError **error)
{
  static gint8 codes[RD_JUDGE_N_WEIGHTS];

  for (guint i = 0; i < RD_JUDGE_N_WEIGHTS; i++)
    codes[i] = rd_weight_to_code (weights[i]);
  return rd_flat_weights_save (path, codes, sizeof codes, error);
}

int
main (int argc, char **argv)
{
  /* The kinds of play that it takes turns with: swaps at the start, and slips in a thousand moves. */
  static const guint kinds[][2] = { { 0, 0 },   { 0, 0 }, { 0, 15 }, { 0, 40 }, { 0, 130 },
                                    { 0, 400 }, { 2, 0 }, { 3, 40 }, { 8, 0 } };
  const RdRowTable *rows = rd_row_table_get (RD_VARIANT_CLASSIC);
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (argc == 2, EXIT_FAILURE);

  for (guint round = 1; round <= N_ROUNDS; round++)
    {
      for (guint n_moves = 0, kind = 0; n_moves < MOVES_PER_ROUND; kind = (kind + 1) % G_N_ELEMENTS (kinds))
        n_moves += play_stretch (rows, kinds[kind][0], kinds[kind][1]);

      if (!save (argv[1], &error))
        {
          g_printerr ("%s\n", error->message);
          return EXIT_FAILURE;
        }
      g_print ("Round %u of %u\n", round, N_ROUNDS);
    }

  return EXIT_SUCCESS;
}
