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
