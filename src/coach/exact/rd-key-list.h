#pragma once

#include "coach/exact/rd-layout.h"

G_BEGIN_DECLS

/* Sorted keys are stored as the steps from each to the next, seven bits to a byte. The top bit of a byte
 * says that another follows. Most steps take one byte. */

#define RD_MAX_STEP_SIZE 10

/* Both return the place after the step. */
static inline guint8 *
rd_key_list_write_step (guint8 *bytes, RdKey step)
{
  for (; step >= 0x80; step >>= 7)
    *bytes++ = step | 0x80;
  *bytes++ = step;
  return bytes;
}

static inline const guint8 *
rd_key_list_add_step (const guint8 *bytes, RdKey *key)
{
  guint shift = 0;

  for (; *bytes >= 0x80; shift += 7)
    *key += (RdKey) (*bytes++ & 0x7f) << shift;
  *key += (RdKey) *bytes++ << shift;
  return bytes;
}

G_END_DECLS
