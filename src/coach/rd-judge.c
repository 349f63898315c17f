#include "coach/rd-judge.h"

#include "coach/rd-flat-weights.h"
#include "coach/rd-weights-file.h"

struct _RdJudge
{
  GBytes *file;
  const guint8 *codes;
  float code_weights[256];
};

RdJudge *
rd_judge_load (const char *path, GError **error)
{
  GBytes *file = rd_flat_weights_load (path, RD_JUDGE_N_WEIGHTS, error);
  RdJudge *self;

  if (file == NULL)
    return NULL;

  self = g_new (RdJudge, 1);
  self->file = file;
  self->codes = g_bytes_get_data (file, NULL);
  for (guint code = 0; code < G_N_ELEMENTS (self->code_weights); code++)
    self->code_weights[code] = rd_weight_from_code ((gint8) code);
  return self;
}

void
rd_judge_free (RdJudge *self)
{
  g_bytes_unref (self->file);
  g_free (self);
}

float
rd_judge_get_log_odds (const RdJudge *self, RdBitboard slid, guint sum)
{
  guint32 features[RD_JUDGE_N_FEATURES];
  float sums[2] = { 0 };

  rd_judge_find_features (slid, sum, features);
  for (guint i = 0; i < RD_JUDGE_N_FEATURES; i++)
    sums[i % 2] += self->code_weights[self->codes[features[i]]];
  return sums[0] + sums[1];
}

double
rd_judge_get_health (const RdJudge *self, RdBitboard board, RdVariant variant)
{
  guint sum = rd_bitboard_get_sum (board);
  RdBitboard slid[RD_N_DIRECTIONS];
  float best = -INFINITY;

  rd_bitboard_slide (board, rd_row_table_get (variant), slid);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (slid[direction] != board)
      best = fmaxf (best, rd_judge_get_log_odds (self, slid[direction], sum));
  return rd_squash (best);
}

/* It errs differently at first sight and after the new tile, so the mean of the two errs less. */
double
rd_judge_weigh_slide (const RdJudge *self, RdBitboard slid, RdVariant variant)
{
  double fours = rd_variant_get_four_percent (variant) / 100.0;
  guint64 empty = rd_bitboard_get_empty (slid);
  guint n_empty = rd_bitboard_count (empty);
  double total = 0;

  for (; empty != 0; empty &= empty - 1)
    total += (1 - fours) * rd_judge_get_health (self, slid | (empty & -empty), variant) +
             fours * rd_judge_get_health (self, slid | (empty & -empty) << 1, variant);
  return (rd_judge_get_log_odds (self, slid, rd_bitboard_get_sum (slid)) + rd_unsquash (total / n_empty)) / 2;
}
