#pragma once

#include "coach/exact/rd-layout.h"

G_BEGIN_DECLS

/* The positions of one layer, with or without their values, in a hash table that threads fill together. */
typedef struct
{
  RdKey *keys;
  double *values;
  guint bits;
} RdKeyMap;

/* An insertion that has to look further than this finds the table too full. */
#define RD_KEY_MAP_MAX_PROBES 256

/* Empties it, and sizes it for at least @n_slots. A zeroed map may be reset. */
void rd_key_map_reset (RdKeyMap *self, gsize n_slots, gboolean has_values);
/* Makes it at least this large, and keeps its keys. It must have no values. */
void rd_key_map_grow (RdKeyMap *self, gsize n_slots);
/* Returns the keys in rising order, and leaves the map in need of a reset. They are the map's own. */
const RdKey *rd_key_map_sort (RdKeyMap *self, gsize *n_keys);
void rd_key_map_clear (RdKeyMap *self);

static inline gsize
rd_key_map_get_size (const RdKeyMap *self)
{
  return (gsize) 1 << self->bits;
}

static inline gsize
rd_key_map_find_home (const RdKeyMap *self, RdKey key)
{
  return (key ^ key >> 19) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - self->bits);
}

/* Returns the key's slot, or -1 if there is none within @max_probes of @home. */
static inline gssize
rd_key_map_insert (RdKeyMap *self, RdKey key, gsize home, gsize max_probes)
{
  for (gsize slot = home; max_probes-- > 0; slot = (slot + 1) & (rd_key_map_get_size (self) - 1))
    {
      RdKey found = __atomic_load_n (&self->keys[slot], __ATOMIC_RELAXED);

      if (G_LIKELY (found == key))
        return (gssize) slot;
      if (found == 0 && (__atomic_compare_exchange_n (&self->keys[slot], &found, key, FALSE, __ATOMIC_RELAXED,
                                                      __ATOMIC_RELAXED) ||
                         found == key))
        return (gssize) slot;
    }

  return -1;
}

/* The key must be there. */
static inline double
rd_key_map_get_value (const RdKeyMap *self, RdKey key, gsize home)
{
  while (G_UNLIKELY (self->keys[home] != key))
    {
      g_assert (self->keys[home] != 0);
      home = (home + 1) & (rd_key_map_get_size (self) - 1);
    }
  return self->values[home];
}

G_END_DECLS
