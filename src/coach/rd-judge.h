#pragma once

#include "coach/rd-bitboard.h"

G_BEGIN_DECLS

/* The network for people's 4x4 boards. It learned from untidy ones, and only what came of them: the chance
 * that good play lasts the next hundred moves or so. It never changes once loaded. */
typedef struct _RdJudge RdJudge;

/* It knows boards whose tiles add up to less than this. */
#define RD_JUDGE_MAX_SUM 16384

/* Four patterns of five cells in each view, and a weight for the sum of the tiles. */
#define RD_JUDGE_N_FEATURES (4 * RD_N_VIEWS + 1)
#define RD_JUDGE_PATTERN_SIZE (1u << 20)
#define RD_JUDGE_SUM_STEP 32
#define RD_JUDGE_N_WEIGHTS (4 * RD_JUDGE_PATTERN_SIZE + RD_JUDGE_MAX_SUM / RD_JUDGE_SUM_STEP)

RdJudge *rd_judge_load (const char *path, GError **error);
void rd_judge_free (RdJudge *self);

/* The logarithm of the odds of lasting, for a board that has just slid. @sum is the sum of its tiles. */
float rd_judge_get_log_odds (const RdJudge *self, RdBitboard slid, guint sum);
/* The health of a position's best move, or 0 if it has none. */
double rd_judge_get_health (const RdJudge *self, RdBitboard board, RdVariant variant);
/* A truer logarithm of the odds, for telling moves apart. */
double rd_judge_weigh_slide (const RdJudge *self, RdBitboard slid, RdVariant variant);

static inline void
rd_judge_find_features (RdBitboard board, guint sum, guint32 features[RD_JUDGE_N_FEATURES])
{
  RdBitboard views[RD_N_VIEWS];

  rd_bitboard_get_views (board, views);
  for (guint i = 0; i < RD_N_VIEWS; i++)
    {
      guint32 outer = views[i];
      guint32 inner = views[i] >> 16;

      /* A row and the first cell of the next; three cells of a row and two of the next. */
      features[i] = outer & 0xfffff;
      features[i + 8] = (inner & 0xfffff) + RD_JUDGE_PATTERN_SIZE;
      features[i + 16] = ((outer & 0xfff) | (outer >> 4 & 0xff000)) + 2 * RD_JUDGE_PATTERN_SIZE;
      features[i + 24] = ((inner & 0xfff) | (inner >> 4 & 0xff000)) + 3 * RD_JUDGE_PATTERN_SIZE;
    }

  features[RD_JUDGE_N_FEATURES - 1] =
      4 * RD_JUDGE_PATTERN_SIZE + MIN (sum, RD_JUDGE_MAX_SUM - 1) / RD_JUDGE_SUM_STEP;
}

G_END_DECLS
