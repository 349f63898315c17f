#pragma once

#include "coach/trainer/rd-model.h"

G_BEGIN_DECLS

/* Writes the file that the coach loads. @weights_3x3 may be NULL. */
gboolean rd_model_export (const RdModel *model, const float *weights_3x3, const char *path, GError **error);

G_END_DECLS
