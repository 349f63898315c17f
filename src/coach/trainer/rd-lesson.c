#include "coach/trainer/rd-lesson.h"

#include <string.h>

#include "coach/rd-dice.h"

/* Games take turns, so that one's weights are fetched from memory while another moves. */
#define N_GAMES 4
#define FETCH_AHEAD 3
/* One leg is played this many times running, while its weights are in the cache. */
#define BURST 32
/* More than any leg takes, unless the last one goes on waiting for its merge. */
#define MAX_LEG_MOVES 256
/* How much of a move's target comes from what followed, instead of from the next estimate. */
#define TRACE 0.5f
#define GOAL_BONUS 100
#define BIAS_RATE 0.002f
#define SMALLEST_ORDERED 9
#define MOVES_PER_STRAY 10
#define MAX_SWAPS 6
#define REPORT_MOVES 20000000
#define DICE_SIDES (1 << 24)

/* Where the tiles belong, largest first. A network keeps to the style that it begins with, and on 3x4 it
 * plays far better along the short edge than along the long one. */
static const guint8 tidy_cells[RD_N_SHAPES][8] = {
  [RD_SHAPE_4X4] = { 0, 1, 2, 3, 7, 6, 5, 4 },
  [RD_SHAPE_3X4] = { 0, 4, 8, 1, 5 },
};

typedef struct
{
  const RdLesson *lesson;
  RdModel *model;
  const RdRowTable *rows;
  RdShape shape;
  guint n_legs;

  /* Guards the rest, and the model's starts. */
  GMutex mutex;
  guint n_threads_begun;
  guint n_legs_begun;
  guint leg;
  gint64 n_moves;
  guint n_played[RD_N_LEGS];
  guint n_lost[RD_N_LEGS];
  double shares[RD_N_LEGS];
} Class;

/* One leg in play. */
typedef struct
{
  guint32 features[RD_N_DIRECTIONS][RD_MAX_FEATURES];
  RdBitboard choices[RD_N_DIRECTIONS];
  guint n_choices;
  RdBitboard board;
  guint sum;
  guint leg;
  gboolean is_sloppy;
  guint moves_per_stray;
  guint n_moves;
  RdBitboard slid[MAX_LEG_MOVES];
  guint sums[MAX_LEG_MOVES];
  /* Where a move was random, the health of the one that looked best; elsewhere 0. */
  float forgone[MAX_LEG_MOVES];
} Game;

static guint
count_tiles (RdBitboard board, guint exponent)
{
  return __builtin_popcountll (rd_bitboard_get_empty (board ^ exponent * RD_BITBOARD_LOW_BITS));
}

static gboolean
has_goal (const Class *class, RdBitboard board)
{
  return count_tiles (board, rd_shape_get_goal_exponent (class->shape)) > 0;
}

static RdBitboard
keep_large_tiles (RdBitboard board)
{
  return board & (board >> 3 & RD_BITBOARD_LOW_BITS) * 0xf;
}

/* How many of the four largest tiles are not in order along an edge. The smaller ones count for less,
 * as they soon merge. */
static float
count_disorder (RdBitboard board)
{
  RdBitboard views[RD_N_VIEWS];
  guint largest[4];
  guint n_largest = 0;
  float least = G_N_ELEMENTS (largest);

  for (guint exponent = RD_BITBOARD_TOP_EXPONENT; exponent >= SMALLEST_ORDERED; exponent--)
    {
      guint n = count_tiles (board, exponent);

      for (; n > 0 && n_largest < G_N_ELEMENTS (largest); n--)
        largest[n_largest++] = exponent;
    }

  rd_bitboard_get_views (board, views);
  for (guint view = 0; view < RD_N_VIEWS; view++)
    {
      float disorder = 0;

      for (guint i = 0; i < n_largest; i++)
        if (rd_bitboard_get_cell (views[view], i) != largest[i])
          disorder += MIN (0.4f + 0.3f * (largest[i] - SMALLEST_ORDERED), 1);
      least = MIN (least, disorder);
    }

  return least;
}

/* Moves a board's estimate towards @target, and returns the new estimate. */
static float
adjust (const Class *class, const guint32 *features, guint sum, float target)
{
  RdModel *model = class->model;
  guint n_features = rd_shape_get_n_features (class->shape);
  float *bias = &model->weights[rd_bias_from_sum (class->shape, sum)];
  float logit = rd_model_add_weights (model, features) + *bias;
  float error = target - rd_squash (logit);
  float step = class->lesson->rate * error / n_features;
  RdErrors errors[RD_MAX_FEATURES];
  float changes[RD_MAX_FEATURES];

  for (guint i = 0; i < n_features; i++)
    errors[i] = model->errors[features[i]];
  for (guint i = 0; i < n_features; i++)
    {
      changes[i] = step * (fabsf (errors[i].sum) + 1e-9f) / (errors[i].magnitude + 1e-9f);
      logit += changes[i];
      errors[i].sum += error;
      errors[i].magnitude += fabsf (error);
    }
  for (guint i = 0; i < n_features; i++)
    {
      model->weights[features[i]] += changes[i];
      model->errors[features[i]] = errors[i];
    }

  *bias += BIAS_RATE * error;
  return rd_squash (logit);
}

/* Learns from a finished leg, last move first. @outcome is the worth of where it ended. */
static void
learn (const Class *class, const Game *game, float outcome)
{
  guint32 features[FETCH_AHEAD + 1][RD_MAX_FEATURES];
  guint stage = rd_stage_from_sum (class->shape, game->sums[0]);
  float share = 1 / class->lesson->horizon;
  float target = outcome;
  RdBitboard large_tiles = 0;
  float reward = 1;

  for (int move = game->n_moves - 1 + FETCH_AHEAD; move >= 0; move--)
    {
      float estimate;

      if (move >= FETCH_AHEAD)
        {
          guint32 *ahead = features[(move - FETCH_AHEAD) % G_N_ELEMENTS (features)];

          rd_features_find (class->shape, game->slid[move - FETCH_AHEAD], stage, ahead);
          for (guint i = 0; i < rd_shape_get_n_features (class->shape) / 2; i++)
            {
              __builtin_prefetch (&class->model->errors[ahead[i]]);
              __builtin_prefetch (&class->model->weights[ahead[i]]);
            }
        }
      if (move >= (int) game->n_moves)
        continue;

      if (class->lesson->disorder_cost > 0 && keep_large_tiles (game->slid[move]) != large_tiles)
        {
          large_tiles = keep_large_tiles (game->slid[move]);
          reward = 1 - class->lesson->disorder_cost * count_disorder (large_tiles);
        }

      estimate = adjust (class, features[move % G_N_ELEMENTS (features)], game->sums[move], target);
      /* What followed a random move says nothing of the board before it. */
      target = game->forgone[move] > 0 ? game->forgone[move] : TRACE * target + (1 - TRACE) * estimate;
      target = share * reward + (1 - share) * target;
    }
}

static void
add_tile (const Class *class, Game *game, RdDice *dice)
{
  guint64 empty = rd_shape_get_empty (class->shape, game->board);
  guint roll = rd_dice_roll (dice, 10 * __builtin_popcountll (empty));
  guint exponent = roll % 10 == 0 ? 2 : 1;

  for (guint skipped = roll / 10; skipped > 0; skipped--)
    empty &= empty - 1;
  game->board |= (empty & -empty) * exponent;
  game->sum += 1 << exponent;
}

/* The tiles that a leg begins with, each in its place. */
static RdBitboard
make_tidy_board (RdShape shape, guint leg)
{
  guint sum = leg == 0 ? 0 : leg * RD_LEG_SUM + RD_LEG_OFFSET;
  RdBitboard board = 0;
  guint n_tiles = 0;

  for (guint exponent = RD_BITBOARD_TOP_EXPONENT; exponent > 0; exponent--)
    if (sum >> exponent & 1)
      board |= (RdBitboard) exponent << (4 * tidy_cells[shape][n_tiles++]);
  return board;
}

/* Half of the sloppy legs have random moves, and most begin with some tiles out of place. */
static void
make_sloppy (const Class *class, Game *game, RdDice *dice)
{
  game->moves_per_stray = rd_dice_roll (dice, 2) * MOVES_PER_STRAY;
  game->board = rd_dice_swap_cells (dice, game->board, rd_shape_get_n_cells (class->shape),
                                    rd_dice_roll (dice, MAX_SWAPS + 1));
}

static void
begin_leg (Class *class, Game *game, RdDice *dice)
{
  double roll = (double) rd_dice_roll (dice, DICE_SIDES) / DICE_SIDES;
  const RdStarts *starts;
  gboolean tidy;

  if (class->n_legs_begun++ % BURST == 0)
    for (class->leg = 0; class->leg < class->n_legs - 1 && roll >= class->shares[class->leg]; class->leg++)
      roll -= class->shares[class->leg];

  game->leg = class->leg;
  starts = &class->model->starts[game->leg];
  tidy = starts->n_seen == 0 || rd_dice_roll (dice, DICE_SIDES) < class->lesson->tidy_share * DICE_SIDES;
  game->board = tidy ? make_tidy_board (class->shape, game->leg)
                     : starts->boards[rd_dice_roll (dice, MIN (starts->n_seen, RD_STARTS_PER_LEG))];
  game->sum = rd_bitboard_get_sum (game->board);
  game->n_moves = 0;
  if (tidy)
    {
      add_tile (class, game, dice);
      add_tile (class, game, dice);
    }

  game->moves_per_stray = 0;
  game->is_sloppy = class->lesson->sloppy_share > 0 &&
                    rd_dice_roll (dice, DICE_SIDES) < class->lesson->sloppy_share * DICE_SIDES;
  if (game->is_sloppy)
    make_sloppy (class, game, dice);
}

/* The chances of passing each leg multiply into those of a whole game with no search. */
static void
report (Class *class)
{
  double chance = 1;

  g_print ("%5d million moves:", (int) (class->n_moves / 1000000));
  for (guint leg = 0; leg < class->n_legs; leg++)
    {
      guint tile = (leg + 1) * RD_LEG_SUM;

      chance *= 1 - (double) class->n_lost[leg] / MAX (class->n_played[leg], 1);
      if (4 * (leg + 1) >= class->n_legs && (tile & (tile - 1)) == 0)
        g_print ("  %u in %.1f%%", tile, 100 * chance);
    }
  g_print (";  last leg lost in %.1f%%\n",
           100.0 * class->n_lost[class->n_legs - 1] / MAX (class->n_played[class->n_legs - 1], 1));

  memset (class->n_played, 0, sizeof class->n_played);
  memset (class->n_lost, 0, sizeof class->n_lost);
}

static void
record_leg (Class *class, const Game *game)
{
  class->n_played[game->leg]++;
  if (game->n_choices == 0)
    class->n_lost[game->leg]++;
  else if (game->leg + 1 < class->n_legs)
    {
      RdStarts *starts = &class->model->starts[game->leg + 1];

      starts->boards[starts->n_seen++ % RD_STARTS_PER_LEG] = game->board;
    }
}

/* Records a finished leg and begins another. Returns whether the lesson goes on. */
static gboolean
change_leg (Class *class, Game *game, RdDice *dice)
{
  gboolean goes_on;

  g_mutex_lock (&class->mutex);
  if (!game->is_sloppy)
    record_leg (class, game);

  class->n_moves += game->n_moves;
  if (class->n_moves % REPORT_MOVES < game->n_moves)
    report (class);

  begin_leg (class, game, dice);
  goes_on = class->n_moves / 1000000 < class->lesson->million_moves;
  g_mutex_unlock (&class->mutex);
  return goes_on;
}

static void
find_choices (const Class *class, Game *game)
{
  RdBitboard slid[RD_N_DIRECTIONS];
  guint stage = rd_stage_from_sum (class->shape, game->sum);

  rd_shape_slide (class->shape, game->board, class->rows, slid);
  game->n_choices = 0;
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      game->choices[game->n_choices] = slid[direction];
      game->n_choices += slid[direction] != game->board;
    }

  for (guint choice = 0; choice < game->n_choices; choice++)
    {
      rd_features_find (class->shape, game->choices[choice], stage, game->features[choice]);
      for (guint i = 0; i < rd_shape_get_n_features (class->shape) / 2; i++)
        __builtin_prefetch (&class->model->weights[game->features[choice][i]]);
    }
}

/* Makes the move that looks best. If the leg is over, learns from it instead and returns FALSE. */
static gboolean
play_choice (const Class *class, Game *game, RdDice *dice)
{
  float best_logit = -INFINITY;
  float bias = class->model->weights[rd_bias_from_sum (class->shape, game->sum)];
  RdBitboard best = 0;
  guint leg = rd_leg_from_sum (game->sum);
  gboolean is_short = leg >= class->n_legs && class->lesson->must_merge && !has_goal (class, game->board);

  for (guint choice = 0; choice < game->n_choices; choice++)
    {
      float logit = rd_model_add_weights (class->model, game->features[choice]);

      /* Left to itself, the network shuns the goal tile for as long as it has not seen it. */
      if (has_goal (class, game->choices[choice]) && !has_goal (class, game->board))
        logit += GOAL_BONUS;

      best = logit > best_logit ? game->choices[choice] : best;
      best_logit = MAX (logit, best_logit);
    }

  if (game->n_choices == 0 || (leg != game->leg && !is_short) || game->n_moves == MAX_LEG_MOVES)
    {
      float outcome = rd_squash (best_logit + bias);

      learn (class, game, game->n_choices > 0 && leg >= class->n_legs && !is_short ? 1 : outcome);
      return FALSE;
    }

  game->forgone[game->n_moves] = 0;
  if (game->moves_per_stray > 0 && rd_dice_roll (dice, game->moves_per_stray) == 0)
    {
      game->forgone[game->n_moves] = rd_squash (best_logit + bias);
      best = game->choices[rd_dice_roll (dice, game->n_choices)];
    }

  game->slid[game->n_moves] = best;
  game->sums[game->n_moves++] = game->sum;
  game->board = best;
  add_tile (class, game, dice);
  return TRUE;
}

static gpointer
study (gpointer data)
{
  Class *class = data;
  g_autofree Game *games = g_new0 (Game, N_GAMES);
  RdDice dice;

  g_mutex_lock (&class->mutex);
  dice.state = rd_hash_word (class->lesson->seed, class->n_threads_begun++);
  for (guint i = 0; i < N_GAMES; i++)
    begin_leg (class, &games[i], &dice);
  g_mutex_unlock (&class->mutex);

  for (;;)
    {
      for (guint i = 0; i < N_GAMES; i++)
        find_choices (class, &games[i]);
      for (guint i = 0; i < N_GAMES; i++)
        if (!play_choice (class, &games[i], &dice) && !change_leg (class, &games[i], &dice))
          return NULL;
    }
}

void
rd_lesson_teach (const RdLesson *lesson, RdModel *model)
{
  Class class = {
    .lesson = lesson,
    .model = model,
    .rows = rd_row_table_get (RD_VARIANT_CLASSIC),
    .shape = model->shape,
    .n_legs = rd_shape_get_n_legs (model->shape),
  };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  double total = 0;

  for (guint leg = 0; leg < class.n_legs; leg++)
    total += class.shares[leg] = pow (lesson->focus, __builtin_popcount (leg));
  for (guint leg = 0; leg < class.n_legs; leg++)
    class.shares[leg] /= total;

  g_mutex_init (&class.mutex);
  for (int i = 0; i < lesson->n_threads; i++)
    g_ptr_array_add (threads, g_thread_new ("study", study, &class));
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&class.mutex);
}
