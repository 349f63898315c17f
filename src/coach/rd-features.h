#pragma once

#include <math.h>

#include "coach/rd-bitboard.h"

G_BEGIN_DECLS

/* Which weights of the network a board selects. The trainer and the weights file depend on all of this.
 *
 * A pattern is a group of cells, read in all eight views, with a weight for everything it can hold.
 * Four wide patterns of six cells serve the whole game. Four narrow ones of four cells learn faster,
 * and have a set of weights for each stage. */

#define RD_N_WIDE_FEATURES (4 * RD_N_VIEWS)
/* The wide ones, then the narrow ones. */
#define RD_N_FEATURES (2 * RD_N_WIDE_FEATURES)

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

/* RD_N_LEGS or more once 32768 is made. */
static inline guint
rd_leg_from_sum (guint sum)
{
  return sum < RD_LEG_OFFSET ? 0 : (sum - RD_LEG_OFFSET) / RD_LEG_SUM;
}

/* Stages go by how many tiles of 1024 or more take up room: up to two, three, four or five. */
static inline guint
rd_stage_from_sum (guint sum)
{
  guint n_large = __builtin_popcount (MIN (rd_leg_from_sum (sum), RD_N_LEGS - 1) / 4);

  return MAX (n_large, 2) - 2;
}

/* The weight that every board with about this sum shares. */
static inline guint32
rd_bias_from_sum (guint sum)
{
  return RD_BIAS_START + MIN (sum, RD_N_LEGS * RD_LEG_SUM) / 64;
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

static inline void
rd_features_find (RdBitboard board, guint stage, guint32 features[RD_N_FEATURES])
{
  RdBitboard views[RD_N_VIEWS];
  guint32 narrow = RD_NARROW_START + stage * 4 * RD_NARROW_SIZE;

  rd_bitboard_get_views (board, views);
  for (guint i = 0; i < RD_N_VIEWS; i++)
    {
      /* The first two rows, and the middle two. */
      guint32 outer = views[i];
      guint32 inner = views[i] >> 16;

      /* A row and half of the next; two rows of three. */
      features[i] = rd_wide_index (outer & 0xffffff);
      features[i + 8] = rd_wide_index (inner & 0xffffff) + RD_WIDE_SIZE;
      features[i + 16] = rd_wide_index ((outer & 0xfff) | (outer >> 4 & 0xfff000)) + 2 * RD_WIDE_SIZE;
      features[i + 24] = rd_wide_index ((inner & 0xfff) | (inner >> 4 & 0xfff000)) + 3 * RD_WIDE_SIZE;

      /* A row; a square in the corner; a square on the edge. */
      features[i + 32] = rd_narrow_index (outer & 0xffff) + narrow;
      features[i + 40] = rd_narrow_index (inner & 0xffff) + narrow + RD_NARROW_SIZE;
      features[i + 48] =
          rd_narrow_index ((outer & 0xff) | (outer >> 8 & 0xff00)) + narrow + 2 * RD_NARROW_SIZE;
      features[i + 56] =
          rd_narrow_index ((outer >> 4 & 0xff) | (outer >> 12 & 0xff00)) + narrow + 3 * RD_NARROW_SIZE;
    }
}

G_END_DECLS
