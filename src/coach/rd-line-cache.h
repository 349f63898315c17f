#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* A row or column of any board in one word: six bits a cell, the first cell lowest. */
typedef guint64 RdLine;

#define RD_LINE_CELL_BITS 6
#define RD_LINE_CACHE_BITS 12

/* All that a search needs to know of a line. Slides are towards its first cell, and towards its last. */
typedef struct
{
  guint64 key;
  RdLine slid[2];
  /* How hard the line is to live with, by rules of thumb: 0 or more. */
  float strain;
} RdLineFacts;

/* The row table for every size and tile: there are too many lines to list, so it fills as they turn up.
 * Start with its variant and all else zero. */
typedef struct
{
  RdVariant variant;
  RdLineFacts facts[1 << RD_LINE_CACHE_BITS];
} RdLineCache;

/* How hard a line of exponents is to live with. If it @must_fall, the large tiles belong at its start. */
double rd_line_find_strain (const guint8 *cells, guint length, gboolean must_fall);

void rd_line_cache_fill (const RdLineCache *self, RdLineFacts *facts, RdLine line, guint length);

static inline guint
rd_line_get_cell (RdLine line, guint cell)
{
  return line >> (RD_LINE_CELL_BITS * cell) & ((1 << RD_LINE_CELL_BITS) - 1);
}

/* A line that has only this tile. */
static inline RdLine
rd_line_from_cell (guint cell, guint exponent)
{
  return (RdLine) exponent << (RD_LINE_CELL_BITS * cell);
}

/* Valid until the next look-up. */
static inline const RdLineFacts *
rd_line_cache_look_up (RdLineCache *self, RdLine line, guint length)
{
  guint64 key = line << 4 | length;
  RdLineFacts *facts =
      &self->facts[key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - RD_LINE_CACHE_BITS)];

  if (facts->key != key)
    {
      rd_line_cache_fill (self, facts, line, length);
      facts->key = key;
    }

  return facts;
}

G_END_DECLS
