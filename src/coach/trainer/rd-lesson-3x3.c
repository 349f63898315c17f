#include "coach/trainer/rd-lesson.h"

#include "coach/rd-dice.h"
#include "coach/rd-features-3x3.h"

/* The rate falls from this to 0. */
#define FIRST_RATE 0.15f
#define TRACE 0.5f
/* Now and then a move is random, since searches and people reach boards that the best moves never do. */
#define MOVES_PER_STRAY 40
/* Nine cells cannot hold a greater sum than this many moves bring. */
#define MAX_MOVES 1024

/* A board that has just slid. */
typedef struct
{
  guint32 features[RD_3X3_N_FEATURES];
  RdBoard board;
  /* Whether the move was a random one, and if so the health of the one that looked best. */
  gboolean is_stray;
  float best_health;
} Step;

static float
add_weights (const float *weights, const Step *step)
{
  float logit = 0;

  for (guint i = 0; i < RD_3X3_N_FEATURES; i++)
    logit += weights[step->features[i]];
  return logit;
}

/* Returns FALSE if there is no move. */
static gboolean
choose (const float *weights, const RdBoard *board, RdDice *dice, Step *chosen)
{
  Step steps[RD_N_DIRECTIONS];
  float best_logit = -INFINITY;
  guint n_steps = 0;
  guint best = 0;
  guint taken;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdSlide slide;
      float logit;

      if (!rd_board_slide (board, RD_VARIANT_CLASSIC, direction, &slide))
        continue;

      steps[n_steps].board = slide.board;
      rd_3x3_features_find (slide.board.cells, steps[n_steps].features);
      logit = add_weights (weights, &steps[n_steps]);
      best = logit > best_logit ? n_steps : best;
      best_logit = MAX (logit, best_logit);
      n_steps++;
    }

  if (n_steps == 0)
    return FALSE;

  taken = rd_dice_roll (dice, MOVES_PER_STRAY) == 0 ? rd_dice_roll (dice, n_steps) : best;
  *chosen = steps[taken];
  chosen->is_stray = taken != best;
  chosen->best_health = rd_squash (best_logit);
  return TRUE;
}

/* Returns the number of moves. */
static guint
play (const float *weights, guint64 seed, Step *line)
{
  RdBoard board = rd_random_opening (seed, (RdRules){ 3, 3, RD_VARIANT_CLASSIC });
  RdDice dice = { seed };
  guint n_moves = 0;

  while (choose (weights, &board, &dice, &line[n_moves]))
    {
      RdTile tile;

      board = line[n_moves++].board;
      tile = rd_random_tile (seed, n_moves, &board, RD_VARIANT_CLASSIC);
      board.cells[tile.cell] = tile.exponent;
    }

  return n_moves;
}

static void
learn (float *weights, const Step *line, guint n_moves, float rate)
{
  const float share = 1.0f / RD_3X3_HORIZON;
  float target = 0;

  while (n_moves-- > 0)
    {
      const Step *step = &line[n_moves];
      float logit = add_weights (weights, step);
      float change = rate * (target - rd_squash (logit));
      float estimate = rd_squash (logit + RD_3X3_N_FEATURES * change);

      for (guint i = 0; i < RD_3X3_N_FEATURES; i++)
        weights[step->features[i]] += change;

      /* What followed a stray move says nothing of the board before it. */
      target = step->is_stray ? step->best_health : TRACE * target + (1 - TRACE) * estimate;
      target = share + (1 - share) * target;
    }
}

float *
rd_lesson_teach_3x3 (guint64 seed, guint n_games)
{
  float *weights = g_new0 (float, RD_3X3_N_WEIGHTS);
  g_autofree Step *line = g_new (Step, MAX_MOVES);

  for (guint game = 0; game < n_games; game++)
    learn (weights, line, play (weights, rd_hash_word (seed, game), line),
           FIRST_RATE * (n_games - game) / n_games);
  return weights;
}
