#pragma once

#include "coach/rd-features.h"

G_BEGIN_DECLS

/* The network's part for 3x3: a corner's square, and that with two more cells, in all eight views. */

#define RD_3X3_CELLS 9
#define RD_3X3_TOP_EXPONENT 10
#define RD_3X3_N_FEATURES (2 * RD_N_VIEWS)
#define RD_3X3_BASE (RD_3X3_TOP_EXPONENT + 1)
#define RD_3X3_N_SQUARES (RD_3X3_BASE * RD_3X3_BASE * RD_3X3_BASE * RD_3X3_BASE)
/* Room for both patterns, rounded up. */
#define RD_3X3_N_WEIGHTS (7 << 18)
/* How many moves ahead survival counts: more than a game lasts, so health goes with the moves left. */
#define RD_3X3_HORIZON 1000

G_STATIC_ASSERT (RD_3X3_N_SQUARES *(1 + RD_3X3_BASE * RD_3X3_BASE) <= RD_3X3_N_WEIGHTS);

static inline void
rd_3x3_features_find (const guint8 cells[RD_3X3_CELLS], guint32 features[RD_3X3_N_FEATURES])
{
  static const guint8 patterns[RD_N_VIEWS][6] = {
    { 0, 1, 3, 4, 2, 5 }, { 0, 3, 1, 4, 6, 7 }, { 2, 1, 5, 4, 0, 3 }, { 2, 5, 1, 4, 8, 7 },
    { 6, 7, 3, 4, 8, 5 }, { 6, 3, 7, 4, 0, 1 }, { 8, 7, 5, 4, 6, 3 }, { 8, 5, 7, 4, 2, 1 },
  };
  guint digits[RD_3X3_CELLS];

  for (guint cell = 0; cell < RD_3X3_CELLS; cell++)
    digits[cell] = MIN (cells[cell], RD_3X3_TOP_EXPONENT);

  for (guint view = 0; view < RD_N_VIEWS; view++)
    {
      const guint8 *pattern = patterns[view];
      guint32 square = digits[pattern[0]] * RD_3X3_BASE + digits[pattern[1]];

      square = (square * RD_3X3_BASE + digits[pattern[2]]) * RD_3X3_BASE + digits[pattern[3]];
      features[view] = square;
      features[RD_N_VIEWS + view] =
          RD_3X3_N_SQUARES + (square * RD_3X3_BASE + digits[pattern[4]]) * RD_3X3_BASE + digits[pattern[5]];
    }
}

G_END_DECLS
