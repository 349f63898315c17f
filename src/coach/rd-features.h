#pragma once

#include <math.h>

#include "coach/rd-shape.h"

G_BEGIN_DECLS

/* Which weights of the network a board selects. The trainer and the weights file depend on all of this.
 *
 * A pattern is a group of cells, read in every view, with a weight for everything it can hold.
 * Four wide patterns of six cells serve the whole game. Four narrow ones of four cells learn faster,
 * and have a set of weights for each stage. */

#define RD_N_PATTERNS 8
#define RD_3X4_N_VIEWS 4
#define RD_MAX_FEATURES (RD_N_PATTERNS * RD_N_VIEWS)

/* A leg is the part of a game in which the sum of the tiles grows by 256. Legs begin a little after a
 * round sum, when the chain of merges that it brings is done. */
#define RD_LEG_SUM 256
#define RD_LEG_OFFSET 64
#define RD_N_LEGS 128
#define RD_N_STAGES 4

#define RD_WIDE_SIZE (1u << 24)
#define RD_NARROW_SIZE (1u << 16)
#define RD_NARROW_START (4 * RD_WIDE_SIZE)
#define RD_BIAS_START (RD_NARROW_START + RD_N_STAGES * 4 * RD_NARROW_SIZE)
#define RD_N_BIASES 1024
#define RD_N_WEIGHTS (RD_BIAS_START + RD_N_BIASES)

/* Turns a sum of weights into a health. */
static inline float
rd_squash (float logit)
{
  return 1 / (1 + expf (-logit));
}

/* The logarithm of a health's odds. A board that is lost for certain counts as lasting once in a thousand. */
static inline double
rd_unsquash (double health)
{
  health = CLAMP (health, 0.001, 1 - 1e-7);
  return log (health / (1 - health));
}

static inline guint
rd_shape_get_n_features (RdShape shape)
{
  return RD_N_PATTERNS * (shape == RD_SHAPE_4X4 ? RD_N_VIEWS : RD_3X4_N_VIEWS);
}

/* How many legs lead to the goal: RD_N_LEGS at most. */
static inline guint
rd_shape_get_n_legs (RdShape shape)
{
  return (1u << rd_shape_get_goal_exponent (shape)) / RD_LEG_SUM;
}

static inline guint
rd_leg_from_sum (guint sum)
{
  return sum < RD_LEG_OFFSET ? 0 : (sum - RD_LEG_OFFSET) / RD_LEG_SUM;
}

/* Stages go by how many large tiles take up room: on 4x4 up to two, three, four or five of 1024 or more,
 * and on 3x4 up to one, two, three or four of 256 or more. */
static inline guint
rd_stage_from_sum (RdShape shape, guint sum)
{
  guint leg = MIN (rd_leg_from_sum (sum), rd_shape_get_n_legs (shape) - 1);

  if (shape == RD_SHAPE_4X4)
    return MAX (__builtin_popcount (leg / 4), 2) - 2;
  return MAX (__builtin_popcount (leg), 1) - 1;
}

/* The weight that every board with about this sum shares. */
static inline guint32
rd_bias_from_sum (RdShape shape, guint sum)
{
  return RD_BIAS_START + MIN (sum, rd_shape_get_n_legs (shape) * RD_LEG_SUM) / 64;
}

static inline guint32
rd_swap_bits (guint32 word, guint32 mask, guint distance)
{
  guint32 swapped = (word ^ word >> distance) & mask;

  return word ^ swapped ^ swapped << distance;
}

/* Moves the low bits of every cell to the low end, so that like boards share pages and cache lines. */
static inline guint32
rd_wide_index (guint32 cells)
{
  return rd_swap_bits (rd_swap_bits (cells, 0xccc, 10), 0x2a, 5);
}

static inline guint32
rd_narrow_index (guint32 cells)
{
  return rd_swap_bits (cells, 0xcc, 6);
}

/* Finds the features of one view. They are @n_views apart in @features. */
static inline void
rd_view_find_features (RdBitboard view, guint32 last_pattern, guint stage, gsize n_views, guint32 *features)
{
  guint32 narrow = RD_NARROW_START + stage * 4 * RD_NARROW_SIZE;
  /* The first two rows, and the second and third. */
  guint32 outer = view;
  guint32 inner = view >> 16;

  /* A row and half of the next; two rows of three. */
  features[0] = rd_wide_index (outer & 0xffffff);
  features[n_views] = rd_wide_index (inner & 0xffffff) + RD_WIDE_SIZE;
  features[2 * n_views] = rd_wide_index ((outer & 0xfff) | (outer >> 4 & 0xfff000)) + 2 * RD_WIDE_SIZE;
  features[3 * n_views] = rd_wide_index (last_pattern) + 3 * RD_WIDE_SIZE;

  /* A row; a square in the corner; a square on the edge. */
  features[4 * n_views] = rd_narrow_index (outer & 0xffff) + narrow;
  features[5 * n_views] = rd_narrow_index (inner & 0xffff) + narrow + RD_NARROW_SIZE;
  features[6 * n_views] =
      rd_narrow_index ((outer & 0xff) | (outer >> 8 & 0xff00)) + narrow + 2 * RD_NARROW_SIZE;
  features[7 * n_views] =
      rd_narrow_index ((outer >> 4 & 0xff) | (outer >> 12 & 0xff00)) + narrow + 3 * RD_NARROW_SIZE;
}

/* Fills the first rd_shape_get_n_features() of @features: the wide ones, then as many narrow ones. */
static inline void
rd_features_find (RdShape shape, RdBitboard board, guint stage, guint32 features[RD_MAX_FEATURES])
{
  RdBitboard views[RD_N_VIEWS];

  if (shape == RD_SHAPE_4X4)
    {
      rd_bitboard_get_views (board, views);
      for (guint i = 0; i < RD_N_VIEWS; i++)
        {
          guint32 inner = views[i] >> 16;

          rd_view_find_features (views[i], (inner & 0xfff) | (inner >> 4 & 0xfff000), stage, RD_N_VIEWS,
                                 &features[i]);
        }
      return;
    }

  views[0] = board;
  views[1] = rd_bitboard_mirror (board);
  views[2] = rd_bitboard_flip (views[0]) >> 16;
  views[3] = rd_bitboard_flip (views[1]) >> 16;
  for (guint i = 0; i < RD_3X4_N_VIEWS; i++)
    {
      guint32 outer = views[i];
      guint32 inner = views[i] >> 16;

      /* Three rows have no middle pair, so the last wide pattern is the first two columns. */
      rd_view_find_features (views[i], (outer & 0xff) | (outer >> 8 & 0xff00) | (inner & 0xff0000), stage,
                             RD_3X4_N_VIEWS, &features[i]);
    }
}

G_END_DECLS
