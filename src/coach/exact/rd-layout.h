#pragma once

#include "coach/exact/rd-endgame.h"

G_BEGIN_DECLS

/* The free cells of a board in one word, the first cell lowest. No position has the key 0. */
typedef guint64 RdKey;

#define RD_KEY_BITS 64
/* A cell takes two bits at least. */
#define RD_MAX_FREE_CELLS (RD_KEY_BITS / 2)

/* How the positions of an endgame become keys. It never changes, so threads can share it. */
typedef struct
{
  RdEndgame endgame;
  guint cell_bits;
  guint n_free;
  guint8 free_cells[RD_MAX_FREE_CELLS];

  /* For each byte of a key and each of its values, what it becomes in each reflection that leaves the
   * endgame as it is. There are 1, 2, 4 or 8 of those. */
  guint n_images;
  guint n_bytes;
  RdKey *images;
} RdLayout;

/* How many bits hold any tile that can follow @board. */
guint rd_layout_count_cell_bits (const RdEndgame *endgame, const RdBoard *board);

/* Returns NULL if the cells do not fit in a key. */
RdLayout *rd_layout_new (const RdEndgame *endgame, guint cell_bits);
void rd_layout_free (RdLayout *self);

RdKey rd_layout_pack (const RdLayout *self, const RdBoard *board);
RdBoard rd_layout_unpack (const RdLayout *self, RdKey key);
/* The sum of the tiles, which names the position's layer. */
guint64 rd_layout_get_sum (const RdLayout *self, RdKey key);

G_ALWAYS_INLINE static inline RdKey
rd_layout_find_least_image (const RdLayout *self, RdKey key, guint n_images)
{
  RdKey images[RD_N_REFLECTIONS] = { 0 };
  RdKey least = key;

  for (gsize byte = 0; byte < self->n_bytes; byte++, key >>= 8)
    {
      const RdKey *parts = &self->images[(byte << 8 | (key & 0xff)) * n_images];

#pragma GCC unroll 8
      for (guint i = 0; i < n_images; i++)
        images[i] |= parts[i];
    }

#pragma GCC unroll 8
  for (guint i = 1; i < n_images; i++)
    least = MIN (least, images[i]);
  return least;
}

/* The key that a position shares with its reflections. */
static inline RdKey
rd_layout_normalize (const RdLayout *self, RdKey key)
{
  /* With a constant count, the images stay in registers. */
  switch (self->n_images)
    {
    case 1:
      return key;
    case 2:
      return rd_layout_find_least_image (self, key, 2);
    case 4:
      return rd_layout_find_least_image (self, key, 4);
    default:
      return rd_layout_find_least_image (self, key, RD_N_REFLECTIONS);
    }
}

G_END_DECLS
