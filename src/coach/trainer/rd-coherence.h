#pragma once

#include <glib.h>
#include <math.h>

G_BEGIN_DECLS

/* The errors that a weight has met. While they agree in sign it learns fast; once they cancel, it rests. */
typedef struct
{
  float sum;
  float magnitude;
} RdErrors;

/* Notes @error, and returns the share of it that the weight should learn. */
static inline float
rd_errors_add (RdErrors *errors, float error)
{
  float coherence = errors->magnitude > 0 ? fabsf (errors->sum) / errors->magnitude : 1;

  errors->sum += error;
  errors->magnitude += fabsf (error);
  return coherence;
}

G_END_DECLS
