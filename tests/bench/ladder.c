#include "bench/ladder.h"

#include <math.h>

#include "coach/rd-bitboard.h"
#include "coach/rd-dice.h"

#define LOST (-1e12f)
#define UNLIKELY 0.002f

/* What a style thinks of a line of four exponents, which is row or column number @place. */
typedef float (*LineFunc) (const int cells[4], guint place, gboolean is_row);

typedef enum
{
  STYLE_RANDOM,
  STYLE_HABIT,
  STYLE_CYCLE,
  STYLE_SWING,
  STYLE_NEVER_UP,
  STYLE_ROLLOUTS,
  STYLE_ROOM,
  STYLE_SMOOTH,
  STYLE_SNAKE,
  STYLE_SLOPE,
  STYLE_ORDER,
  STYLE_PAIRS,
  STYLE_EDGES,
  STYLE_POINTS,
  STYLE_WALL,
  STYLE_RIM,
  STYLE_CALM,
  STYLE_STAIRS,
  N_STYLES,
} Style;

struct _Rung
{
  const char *name;
  Style style;
  guint effort;    /* new tiles to look past, or random games to try after each move */
  guint slip_rate; /* random moves in a thousand */
  gboolean is_held_out;
};

static const Rung rungs[] = {
  { "random", STYLE_RANDOM },
  { "habit", STYLE_HABIT },
  { "room-0", STYLE_ROOM },
  { "snake-0", STYLE_SNAKE },
  { "order-1-sloppy", STYLE_ORDER, 1, 150 },
  { "smooth-0", STYLE_SMOOTH },
  { "slope-0", STYLE_SLOPE },
  { "order-0", STYLE_ORDER },
  { "room-1", STYLE_ROOM, 1 },
  { "slope-1-slips", STYLE_SLOPE, 1, 20 },
  { "smooth-1", STYLE_SMOOTH, 1 },
  { "rollouts", STYLE_ROLLOUTS, 8 },
  { "snake-1", STYLE_SNAKE, 1 },
  { "slope-1", STYLE_SLOPE, 1 },
  { "order-1", STYLE_ORDER, 1 },
  { "smooth-2", STYLE_SMOOTH, 2 },
  { "slope-2", STYLE_SLOPE, 2 },
  { "order-2", STYLE_ORDER, 2 },
  { "order-3", STYLE_ORDER, 3 },
  { "pairs-0-sloppy", STYLE_PAIRS, 0, 400 },
  { "edges-0", STYLE_EDGES },
  { "pairs-0", STYLE_PAIRS },
  { "edges-1-slips", STYLE_EDGES, 1, 60 },
  { "pairs-1", STYLE_PAIRS, 1 },
  { "edges-1", STYLE_EDGES, 1 },
  { "cycle", STYLE_CYCLE },
  { "points-0", STYLE_POINTS },
  { "points-1", STYLE_POINTS, 1 },
  { "points-2", STYLE_POINTS, 2 },
  { "rollouts-30", STYLE_ROLLOUTS, 30 },
  { "order-2-slips", STYLE_ORDER, 2, 30 },
  { "snake-2", STYLE_SNAKE, 2 },
  { "never-up", STYLE_NEVER_UP, .is_held_out = TRUE },
  { "swing", STYLE_SWING, .is_held_out = TRUE },
  { "calm-1-sloppy", STYLE_CALM, 1, 500, TRUE },
  { "wall-0", STYLE_WALL, 0, 0, TRUE },
  { "rim-0", STYLE_RIM, 0, 0, TRUE },
  { "calm-0", STYLE_CALM, 0, 0, TRUE },
  { "stairs-0", STYLE_STAIRS, 0, 0, TRUE },
  { "stairs-1-slips", STYLE_STAIRS, 1, 50, TRUE },
  { "wall-1", STYLE_WALL, 1, 0, TRUE },
  { "rim-1", STYLE_RIM, 1, 0, TRUE },
  { "calm-1", STYLE_CALM, 1, 0, TRUE },
  { "stairs-1", STYLE_STAIRS, 1, 0, TRUE },
  { "wall-2-slips", STYLE_WALL, 2, 10, TRUE },
  { "rim-2", STYLE_RIM, 2, 0, TRUE },
  { "calm-2", STYLE_CALM, 2, 0, TRUE },
};

static float
like_room (const int cells[4], guint place, gboolean is_row)
{
  return (cells[0] == 0) + (cells[1] == 0) + (cells[2] == 0) + (cells[3] == 0);
}

/* Keeps no corner. */
static float
like_smoothness (const int cells[4], guint place, gboolean is_row)
{
  float worth = 2 * like_room (cells, place, is_row);
  int last = 0;

  for (guint i = 0; i < 4; i++)
    if (cells[i] != 0)
      {
        worth -= last != 0 ? ABS (last - cells[i]) : 0;
        last = cells[i];
      }
  return worth;
}

static float
like_snake (const int cells[4], guint place, gboolean is_row)
{
  float worth = 0;

  for (guint i = 0; is_row && i < 4; i++)
    worth += rd_exponent_to_value (cells[i]) * powf (0.5f, 4 * place + (place % 2 ? 3 - i : i));
  return worth;
}

/* Leans everything towards one corner, and dislikes steps. */
static float
like_slope (const int cells[4], guint place, gboolean is_row)
{
  float worth = 0;

  for (guint i = 0; i < 4; i++)
    {
      float value = rd_exponent_to_value (cells[i]);

      worth += value * powf (place + i, 2) / 8;
      worth -= i > 0 ? fabsf (value - rd_exponent_to_value (cells[i - 1])) : 0;
    }
  return worth + 8 * like_room (cells, place, is_row);
}

/* Wants every line to rise or fall, in any corner. */
static float
like_order (const int cells[4], guint place, gboolean is_row)
{
  float worth = 20 * like_room (cells, place, is_row);
  float rises = 0;
  float falls = 0;

  for (guint i = 0; i < 4; i++)
    {
      float step = i > 0 ? powf (cells[i], 3) - powf (cells[i - 1], 3) : 0;

      rises += MAX (step, 0);
      falls += MAX (-step, 0);
      worth += (i > 0 && cells[i] != 0 && step == 0 ? 40 : 0) - powf (cells[i], 3) / 3;
    }
  return worth - 2 * MIN (rises, falls);
}

/* Wants large tiles made, and equal ones side by side, anywhere. */
static float
like_pairs (const int cells[4], guint place, gboolean is_row)
{
  float worth = 6 * like_room (cells, place, is_row);

  for (guint i = 1; i < 4; i++)
    if (cells[i] != 0 && ABS (cells[i] - cells[i - 1]) <= 1)
      worth += cells[i] == cells[i - 1] ? cells[i] : cells[i] / 2.0f;
  return worth;
}

/* Wants the largest tile of every line at one of its ends. */
static float
like_edges (const int cells[4], guint place, gboolean is_row)
{
  int end = MAX (cells[0], cells[3]);

  return like_pairs (cells, place, is_row) + (end >= MAX (cells[1], cells[2]) ? end * end / 2.0f : 0);
}

/* Wants nothing but the score. */
static float
like_points (const int cells[4], guint place, gboolean is_row)
{
  float worth = 0;

  for (guint i = 0; i < 4; i++)
    worth += (cells[i] - 1.0f) * rd_exponent_to_value (cells[i]);
  return worth;
}

/* Piles the large tiles against the bottom edge, in any order. */
static float
like_wall (const int cells[4], guint place, gboolean is_row)
{
  float worth = 12 * like_room (cells, place, is_row);

  for (guint i = 0; is_row && i < 4; i++)
    worth += (float) rd_exponent_to_value (cells[i]) * place * place / 4;
  return worth;
}

/* Keeps large tiles out of the middle, and away from small ones. */
static float
like_rim (const int cells[4], guint place, gboolean is_row)
{
  float worth = -(float) (rd_exponent_to_value (cells[1]) + rd_exponent_to_value (cells[2]));

  for (guint i = 1; i < 4; i++)
    worth -= fabsf ((float) rd_exponent_to_value (cells[i]) - rd_exponent_to_value (cells[i - 1]));
  return worth;
}

/* Dislikes every tile, and every peak and dip in a line. */
static float
like_calm (const int cells[4], guint place, gboolean is_row)
{
  float worth = -(cells[0] + cells[1] + cells[2] + cells[3]);

  for (guint i = 1; i < 3; i++)
    if ((cells[i] - cells[i - 1]) * (cells[i + 1] - cells[i]) < 0)
      worth -= MIN (ABS (cells[i] - cells[i - 1]), ABS (cells[i + 1] - cells[i]));
  return worth;
}

/* Wants every line to fall away from the top left corner. */
static float
like_stairs (const int cells[4], guint place, gboolean is_row)
{
  float worth = 8 * like_room (cells, place, is_row);

  for (guint i = 1; i < 4; i++)
    worth -= MAX (cells[i] * cells[i] - cells[i - 1] * cells[i - 1], 0);
  return worth;
}

/* For each row and then each column, the worth of everything that it can hold. */
static const float *
get_worths (Style style)
{
  static const LineFunc funcs[N_STYLES] = { [STYLE_ROOM] = like_room,
                                            like_smoothness,
                                            like_snake,
                                            like_slope,
                                            like_order,
                                            like_pairs,
                                            like_edges,
                                            like_points,
                                            like_wall,
                                            like_rim,
                                            like_calm,
                                            like_stairs };
  static float *worths[N_STYLES];

  if (g_once_init_enter (&worths[style]))
    {
      float *table = g_new (float, 8 * (gsize) RD_N_ROWS);

      for (guint i = 0; i < 8 * RD_N_ROWS; i++)
        table[i] = funcs[style]((int[]){ i & 15, i >> 4 & 15, i >> 8 & 15, i >> 12 & 15 }, i >> 16 & 3,
                                i < 4 * RD_N_ROWS);
      g_once_init_leave (&worths[style], table);
    }

  return worths[style];
}

typedef struct
{
  const Rung *rung;
  const RdRowTable *rows;
  const float *worths;
  RdDice dice;
  RdDirection last;
} Mind;

static inline float
get_worth (const Mind *mind, RdBitboard slid)
{
  RdBitboard columns = rd_bitboard_transpose (slid);
  float total = 0;

#pragma GCC unroll 4
  for (guint i = 0; i < 4; i++)
    total += mind->worths[i << 16 | (slid >> 16 * i & 0xffff)] +
             mind->worths[(4 + i) << 16 | (columns >> 16 * i & 0xffff)];
  return total;
}

static float
look_ahead (const Mind *mind, RdBitboard slid, guint depth, float chance)
{
  guint64 empty = rd_bitboard_get_empty (slid);
  guint n_empty = rd_bitboard_count (empty);
  float total = 0;

  if (depth == 0 || chance < UNLIKELY)
    return get_worth (mind, slid);

  for (; empty != 0; empty &= empty - 1)
    for (guint tile = 0; tile < 2; tile++)
      {
        RdBitboard board = slid | (empty & -empty) << tile;
        RdBitboard next[RD_N_DIRECTIONS];
        float share = (tile == 0 ? 0.9f : 0.1f) / n_empty;
        float best = LOST;

        rd_bitboard_slide (board, mind->rows, next);
        for (guint i = 0; i < RD_N_DIRECTIONS; i++)
          if (next[i] != board)
            {
              float worth = depth == 1 ? get_worth (mind, next[i])
                                       : look_ahead (mind, next[i], depth - 1, chance * share);

              best = MAX (best, worth);
            }
        total += share * best;
      }

  return total;
}

static guint survive (Mind *mind, RdBitboard slid, guint n_moves);

static float
rate_move (Mind *mind, RdBitboard slid, RdDirection direction, gboolean slips)
{
  static const float habit[RD_N_DIRECTIONS] = { 2, 1, 0, 3 };
  static const guint clockwise[RD_N_DIRECTIONS] = { 3, 1, 0, 2 };
  Mind fool = { &rungs[0], mind->rows, NULL, { rd_dice_roll (&mind->dice, G_MAXUINT32) } };
  float total = 0;

  if (slips || mind->rung->style == STYLE_RANDOM)
    return fool.dice.state;
  if (mind->rung->style == STYLE_HABIT)
    return habit[direction];
  if (mind->rung->style == STYLE_CYCLE)
    return (clockwise[mind->last] - clockwise[direction]) % RD_N_DIRECTIONS;
  if (mind->rung->style == STYLE_SWING)
    return habit[direction] - (direction == mind->last ? 1.5f : 0);
  if (mind->rung->style == STYLE_NEVER_UP)
    return direction == RD_DIRECTION_UP ? -1.0f : fool.dice.state;
  if (mind->rung->style != STYLE_ROLLOUTS)
    return look_ahead (mind, slid, mind->rung->effort, 1);

  for (guint i = 0; i < mind->rung->effort; i++)
    total += survive (&fool, slid, 40);
  return total;
}

/* Returns RD_N_DIRECTIONS if there is no move. */
static guint
choose (Mind *mind, RdBitboard board, RdBitboard slid[RD_N_DIRECTIONS])
{
  gboolean slips = rd_dice_roll (&mind->dice, 1000) < mind->rung->slip_rate;
  guint choice = RD_N_DIRECTIONS;
  float best = -INFINITY;

  rd_bitboard_slide (board, mind->rows, slid);
  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    {
      float rating = slid[i] != board ? rate_move (mind, slid[i], i, slips) : -INFINITY;

      if (rating > best)
        {
          best = rating;
          choice = i;
        }
    }

  mind->last = choice % RD_N_DIRECTIONS;
  return choice;
}

/* How many of @n_moves it makes. */
static guint
survive (Mind *mind, RdBitboard slid, guint n_moves)
{
  for (guint made = 0; made < n_moves; made++)
    {
      guint64 empty = rd_bitboard_get_empty (slid);
      guint roll = rd_dice_roll (&mind->dice, 10 * rd_bitboard_count (empty));
      RdBitboard next[RD_N_DIRECTIONS];
      guint choice;

      for (guint skipped = roll / 10; skipped > 0; skipped--)
        empty &= empty - 1;
      choice = choose (mind, slid | (empty & -empty) << (roll % 10 == 0), next);
      if (choice == RD_N_DIRECTIONS)
        return made;
      slid = next[choice];
    }

  return n_moves;
}

static Mind
make_mind (const Rung *rung, guint64 seed)
{
  return (Mind){ rung,
                 rd_row_table_get (RD_VARIANT_CLASSIC),
                 rung->style >= STYLE_ROOM ? get_worths (rung->style) : NULL,
                 { rd_mix (seed) } };
}

static RdBitboard
pack (const RdBoard *board)
{
  RdBitboard packed = 0;

  g_assert_true (rd_bitboard_pack (board, &packed));
  return packed;
}

guint
ladder_count (void)
{
  return G_N_ELEMENTS (rungs);
}

const Rung *
ladder_get (guint index)
{
  return &rungs[index];
}

const Rung *
ladder_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (rungs); i++)
    if (g_str_equal (rungs[i].name, name))
      return &rungs[i];
  g_return_val_if_reached (NULL);
}

const char *
rung_get_name (const Rung *rung)
{
  return rung->name;
}

gboolean
rung_is_held_out (const Rung *rung)
{
  return rung->is_held_out;
}

RdHistory *
rung_play (const Rung *rung, guint64 seed)
{
  RdBoard board = rd_random_opening (seed, RD_RULES_DEFAULT);
  RdHistory *history = rd_history_new (&board, 0, RD_VARIANT_CLASSIC, NULL);
  Mind mind = make_mind (rung, seed);
  RdBitboard slid[RD_N_DIRECTIONS];
  guint choice;

  for (guint node = RD_OPENING; (choice = choose (&mind, pack (&board), slid)) < RD_N_DIRECTIONS; node++)
    {
      RdSlide slide;
      RdMove move = { node, choice };

      rd_board_slide (&board, RD_VARIANT_CLASSIC, choice, &slide);
      move.tile = rd_random_tile (seed, node + 1, &slide.board, RD_VARIANT_CLASSIC);
      board = slide.board;
      board.cells[move.tile.cell] = move.tile.exponent;
      g_assert_true (rd_history_add (history, &move, NULL));
      rd_history_go_to (history, node + 1);
    }

  return history;
}

double
rung_find_risk (const Rung *rung, const RdBoard *slid, guint n_moves, guint n_trials, guint64 seed)
{
  Mind mind = make_mind (rung, seed);
  guint n_lost = 0;

  for (guint trial = 0; trial < n_trials; trial++)
    n_lost += survive (&mind, pack (slid), n_moves) < n_moves;
  return (double) n_lost / n_trials;
}
