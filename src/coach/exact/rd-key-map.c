#include "coach/exact/rd-key-map.h"

#include <sys/mman.h>

#define HUGE_PAGE_SIZE (2 << 20)
#define MIN_BITS 8
#define DIGIT_BITS 11
#define DIGIT_MASK ((1 << DIGIT_BITS) - 1)

static guint
count_bits (gsize n_slots)
{
  return MAX (g_bit_storage (MAX (n_slots, 1) - 1), MIN_BITS);
}

/* One pass of a radix sort, which is several times as fast as qsort() here. */
static void
sort_by_digit (const RdKey *from, RdKey *to, gsize n_keys, guint shift)
{
  gsize places[DIGIT_MASK + 2] = { 0 };

  for (gsize i = 0; i < n_keys; i++)
    places[(from[i] >> shift & DIGIT_MASK) + 1]++;
  for (guint digit = 1; digit <= DIGIT_MASK; digit++)
    places[digit] += places[digit - 1];
  for (gsize i = 0; i < n_keys; i++)
    to[places[from[i] >> shift & DIGIT_MASK]++] = from[i];
}

void
rd_key_map_reset (RdKeyMap *self, gsize n_slots, gboolean has_values)
{
  gsize size;

  self->bits = count_bits (n_slots);
  self->slot_words = has_values ? 2 : 1;
  size = rd_key_map_get_size (self) * self->slot_words * sizeof (guint64);

  /* Fresh memory costs the system far more to clear than it costs us, so it is kept from layer to layer. */
  if (self->words == NULL || size > self->capacity)
    {
      g_aligned_free (self->words);
      self->words = g_aligned_alloc (size, 1, MIN (size, HUGE_PAGE_SIZE));
      self->capacity = size;
      if (size >= HUGE_PAGE_SIZE)
        madvise (self->words, size, MADV_HUGEPAGE);
    }

  memset (self->words, 0, size);
}

void
rd_key_map_grow (RdKeyMap *self, gsize n_slots)
{
  RdKeyMap grown = { 0 };

  if (count_bits (n_slots) <= self->bits)
    return;

  rd_key_map_reset (&grown, n_slots, FALSE);
  for (gsize slot = 0; slot < rd_key_map_get_size (self); slot++)
    if (self->words[slot] != 0)
      rd_key_map_insert (&grown, self->words[slot], rd_key_map_find_home (&grown, self->words[slot]),
                         G_MAXSIZE);

  rd_key_map_clear (self);
  *self = grown;
}

const RdKey *
rd_key_map_sort (RdKeyMap *self, gsize *n_keys)
{
  gsize size = rd_key_map_get_size (self);
  g_autofree RdKey *spare = NULL;
  RdKey *keys = self->words;
  RdKey used_bits = 0;
  gsize n = 0;

  for (gsize slot = 0; slot < size; slot++)
    {
      RdKey key = keys[slot];

      keys[n] = key;
      n += key != 0;
      used_bits |= key;
    }

  spare = g_new (RdKey, n);
  for (guint shift = 0; shift < RD_KEY_BITS && used_bits >> shift != 0; shift += 2 * DIGIT_BITS)
    {
      sort_by_digit (keys, spare, n, shift);
      sort_by_digit (spare, keys, n, shift + DIGIT_BITS);
    }

  *n_keys = n;
  return keys;
}

void
rd_key_map_clear (RdKeyMap *self)
{
  g_aligned_free (self->words);
  *self = (RdKeyMap){ 0 };
}
