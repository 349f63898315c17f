#pragma once

#include <string.h>

#include "coach/exact/rd-layout.h"

G_BEGIN_DECLS

/* The positions of one layer, with or without their values, in a hash table that threads fill together. */
typedef struct
{
  /* A slot is a key, and then the bits of its value if the map has values. */
  guint64 *words;
  guint slot_words;
  guint bits;
  gsize capacity;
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

static inline RdKey *
rd_key_map_get_slot (const RdKeyMap *self, gsize slot)
{
  return &self->words[slot * self->slot_words];
}

static inline void
rd_key_map_prefetch (const RdKeyMap *self, gsize home)
{
  __builtin_prefetch (rd_key_map_get_slot (self, home));
}

/* Returns the key's slot, or -1 if there is none within @max_probes of @home. */
static inline gssize
rd_key_map_insert (RdKeyMap *self, RdKey key, gsize home, gsize max_probes)
{
  for (gsize slot = home; max_probes-- > 0; slot = (slot + 1) & (rd_key_map_get_size (self) - 1))
    {
      RdKey found = __atomic_load_n (rd_key_map_get_slot (self, slot), __ATOMIC_RELAXED);

      if (G_LIKELY (found == key))
        return (gssize) slot;
      if (found == 0 && (__atomic_compare_exchange_n (rd_key_map_get_slot (self, slot), &found, key, FALSE,
                                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED) ||
                         found == key))
        return (gssize) slot;
    }

  return -1;
}

static inline void
rd_key_map_set_value (RdKeyMap *self, RdKey key, double value)
{
  gssize slot = rd_key_map_insert (self, key, rd_key_map_find_home (self, key), G_MAXSIZE);

  memcpy (rd_key_map_get_slot (self, slot) + 1, &value, sizeof value);
}

/* The key must be there. */
static inline double
rd_key_map_get_value (const RdKeyMap *self, RdKey key, gsize home)
{
  double value;

  while (G_UNLIKELY (*rd_key_map_get_slot (self, home) != key))
    {
      g_assert (*rd_key_map_get_slot (self, home) != 0);
      home = (home + 1) & (rd_key_map_get_size (self) - 1);
    }

  memcpy (&value, rd_key_map_get_slot (self, home) + 1, sizeof value);
  return value;
}

G_END_DECLS
