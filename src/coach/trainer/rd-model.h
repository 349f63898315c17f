#pragma once

#include "coach/rd-features.h"
#include "coach/trainer/rd-coherence.h"

G_BEGIN_DECLS

#define RD_STARTS_PER_LEG 128

/* The latest boards on which play entered a leg. */
typedef struct
{
  guint64 n_seen;
  RdBitboard boards[RD_STARTS_PER_LEG];
} RdStarts;

/* A network in training. A checkpoint is this, byte for byte. */
typedef struct
{
  float weights[RD_N_WEIGHTS];
  RdErrors errors[RD_N_WEIGHTS];
  RdStarts starts[RD_N_LEGS];
  RdShape shape;
} RdModel;

static inline float
rd_model_add_weights (const RdModel *model, const guint32 *features)
{
  float sums[4] = { 0 };

  for (guint i = 0; i < rd_shape_get_n_features (model->shape); i += 4)
    for (guint lane = 0; lane < 4; lane++)
      sums[lane] += model->weights[features[i + lane]];
  return sums[0] + sums[1] + sums[2] + sums[3];
}

/* Reads a checkpoint. If there is none at @path, the model is new. */
RdModel *rd_model_open (const char *path, RdShape shape, GError **error);
gboolean rd_model_save (const RdModel *model, const char *path, GError **error);
/* Writes the file that the coach loads. @weights_3x3 may be NULL. */
gboolean rd_model_export (const RdModel *model, const float *weights_3x3, const char *path, GError **error);

/* Fades the errors met so far, so that weights at rest can follow a new goal. */
void rd_model_wake (RdModel *model);

/* Keeps about the @n_kept wide weights that matter most. The others become 0, and learn no more. */
void rd_model_prune (RdModel *model, guint n_kept);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdModel, g_aligned_free)

G_END_DECLS
