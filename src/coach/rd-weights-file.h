#pragma once

#include <string.h>

#include "coach/rd-features-3x3.h"
#include "core/rd-random.h"

G_BEGIN_DECLS

/* The file of trained weights. Numbers are little-endian.
 *
 *   the magic                 8 bytes
 *   usual health              16 bits for each leg, in 65535ths
 *   blocks that are stored    a bit for each block of 64 weights
 *   each of those blocks      64 bits that mark its weights other than 0, then a byte for each
 *   zeros                     up to a multiple of 8 bytes
 *   the checksum              64 bits */

#define RD_WEIGHTS_MAGIC "RDCOACH1"
#define RD_BLOCK_SIZE 64
/* The weights for 3x3 follow those for 4x4. */
#define RD_N_STORED_WEIGHTS (RD_N_WEIGHTS + RD_3X3_N_WEIGHTS)
#define RD_N_BLOCKS (RD_N_STORED_WEIGHTS / RD_BLOCK_SIZE)
#define RD_HEALTH_OFFSET 8
#define RD_BLOCK_MAP_OFFSET (RD_HEALTH_OFFSET + 2 * RD_N_LEGS)
#define RD_BLOCKS_OFFSET (RD_BLOCK_MAP_OFFSET + RD_N_BLOCKS / 8)
#define RD_MAX_WEIGHT_CODE 127

/* What a signed byte stands for. The steps are finest near 0, where most weights are. */
static inline float
rd_weight_from_code (int code)
{
  float share = (float) code / RD_MAX_WEIGHT_CODE;

  return 0.75f * share + 7.25f * share * share * share;
}

/* The nearest code. */
static inline gint8
rd_weight_to_code (float weight)
{
  int code = 0;

  while (code < RD_MAX_WEIGHT_CODE &&
         2 * fabsf (weight) > rd_weight_from_code (code) + rd_weight_from_code (code + 1))
    code++;
  return weight < 0 ? -code : code;
}

static inline guint64
rd_weights_read_word (const guint8 *bytes)
{
  guint64 word;

  memcpy (&word, bytes, sizeof word);
  return GUINT64_FROM_LE (word);
}

/* @length is a multiple of 8. */
static inline guint64
rd_weights_checksum (const guint8 *bytes, gsize length)
{
  guint64 checksum = length;

  for (gsize i = 0; i < length; i += 8)
    checksum = rd_hash_word (checksum, rd_weights_read_word (bytes + i));
  return checksum;
}

G_END_DECLS
