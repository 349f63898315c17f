#include "coach/exact/rd-value-table.h"

#include <string.h>
#include <zlib.h>

#include "coach/exact/rd-key-list.h"

/* "RdTable1" on a little-endian machine. A table from another kind is taken for a damaged one. */
#define MAGIC G_GUINT64_CONSTANT (0x31656c6261546452)
#define BLOCK_KEYS 128
#define MAX_BLOCK_SIZE (BLOCK_KEYS * (sizeof (double) + RD_MAX_STEP_SIZE))

/* A block has its values, and then the steps to its keys after the first. */
typedef struct
{
  guint64 sum;
  RdKey first_key;
  guint64 offset;
  guint16 n_keys;
  guint16 size;
  /* Of the table's identity, the fields above and the block, so that no block passes for another. */
  guint32 checksum;
} IndexEntry;

typedef struct
{
  guint64 magic;
  guint8 rows;
  guint8 columns;
  guint8 variant;
  guint8 target_exponent;
  guint8 cell_bits;
  guint8 value_size;
  guint8 is_fixed[RD_MAX_CELLS];
  guint8 unused;
} Identity;

typedef struct
{
  Identity identity;
  guint64 n_positions;
  guint64 n_blocks;
  guint64 index_offset;
  guint64 checksum;
} Trailer;

G_STATIC_ASSERT (sizeof (IndexEntry) == 32 && sizeof (Trailer) == 128);

struct _RdTableWriter
{
  GOutputStream *stream;
  Trailer trailer;
  guint32 identity_checksum;
  GArray *index;
  GByteArray *blocks;
};

/* The small boards' values are exact to the last digit shown. The others have to be small. */
static guint
get_value_size (const RdLayout *layout)
{
  return rd_endgame_is_solved_on_demand (&layout->endgame) ? sizeof (double) : sizeof (float);
}

static guint32
sum_identity (const Trailer *trailer)
{
  return crc32 (0, (const guint8 *) &trailer->identity, sizeof (Identity));
}

static guint32
sum_trailer (const Trailer *trailer)
{
  return crc32 (0, (const guint8 *) trailer, G_STRUCT_OFFSET (Trailer, checksum));
}

static guint32
sum_block (guint32 identity_checksum, const IndexEntry *entry, const guint8 *block)
{
  return crc32 (crc32 (identity_checksum, (const guint8 *) entry, G_STRUCT_OFFSET (IndexEntry, checksum)),
                block, entry->size);
}

static IndexEntry
read_entry (const RdValueTable *self, guint64 block)
{
  IndexEntry entry;

  memcpy (&entry, self->data + self->index_offset + block * sizeof entry, sizeof entry);
  return entry;
}

static gboolean
is_block_intact (const RdValueTable *self, const IndexEntry *entry)
{
  return entry->offset <= self->index_offset && entry->size <= self->index_offset - entry->offset &&
         entry->checksum == sum_block (self->identity_checksum, entry, self->data + entry->offset);
}

static double
read_value (const RdValueTable *self, const guint8 *block, gsize i)
{
  double wide;
  float narrow;

  if (self->value_size == sizeof wide)
    return *(double *) memcpy (&wide, block + i * sizeof wide, sizeof wide);
  return *(float *) memcpy (&narrow, block + i * sizeof narrow, sizeof narrow);
}

static gboolean
is_trailer_sound (const Trailer *trailer, gsize trailer_offset)
{
  const Identity *identity = &trailer->identity;

  return identity->magic == MAGIC && trailer->checksum == sum_trailer (trailer) &&
         trailer->index_offset + trailer->n_blocks * sizeof (IndexEntry) == trailer_offset &&
         rd_size_check (identity->rows, identity->columns, NULL) && identity->variant < RD_N_VARIANTS;
}

RdValueTable *
rd_value_table_new (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Trailer trailer;
  const Identity *identity = &trailer.identity;
  RdValueTable *self;

  if (size < sizeof trailer)
    return NULL;
  memcpy (&trailer, data + size - sizeof trailer, sizeof trailer);
  if (!is_trailer_sound (&trailer, size - sizeof trailer))
    return NULL;

  self = g_new (RdValueTable, 1);
  *self = (RdValueTable){
    .endgame = { { identity->rows, identity->columns, identity->variant }, identity->target_exponent },
    .cell_bits = identity->cell_bits,
    .n_positions = trailer.n_positions,
    .size = size,
    .bytes = g_bytes_ref (bytes),
    .data = data,
    .value_size = identity->value_size,
    .n_blocks = trailer.n_blocks,
    .index_offset = trailer.index_offset,
    .identity_checksum = sum_identity (&trailer),
  };
  for (guint cell = 0; cell < RD_MAX_CELLS; cell++)
    self->endgame.is_fixed[cell] = identity->is_fixed[cell];
  return self;
}

void
rd_value_table_free (RdValueTable *self)
{
  g_bytes_unref (self->bytes);
  g_free (self);
}

RdValueTableAnswer
rd_value_table_look_up (const RdValueTable *self, guint64 sum, RdKey key, double *value)
{
  guint64 low = 0;
  guint64 high = self->n_blocks;
  const guint8 *steps;
  IndexEntry entry;
  RdKey found;
  guint i = 0;

  if (high == 0)
    return RD_VALUE_ABSENT;

  /* Entries are not checked on the way. A damaged one can lead to the wrong block, which lacks the key. */
  while (high - low > 1)
    {
      guint64 middle = low + (high - low) / 2;

      entry = read_entry (self, middle);
      if (entry.sum > sum || (entry.sum == sum && entry.first_key <= key))
        low = middle;
      else
        high = middle;
    }

  entry = read_entry (self, low);
  if (entry.sum != sum)
    return RD_VALUE_ABSENT;
  if (!is_block_intact (self, &entry))
    return RD_VALUE_DAMAGED;

  steps = self->data + entry.offset + (gsize) entry.n_keys * self->value_size;
  for (found = entry.first_key; found < key && i + 1 < entry.n_keys; i++)
    steps = rd_key_list_add_step (steps, &found);
  if (found != key)
    return RD_VALUE_ABSENT;

  *value = read_value (self, self->data + entry.offset, i);
  return RD_VALUE_FOUND;
}

gboolean
rd_value_table_is_intact (const RdValueTable *self)
{
  guint64 offset = 0;

  for (guint64 block = 0; block < self->n_blocks; block++)
    {
      IndexEntry entry = read_entry (self, block);

      if (entry.offset != offset || !is_block_intact (self, &entry))
        return FALSE;
      offset += entry.size;
    }

  return TRUE;
}

guint64
rd_value_table_measure_layer (const RdLayout *layout, gsize n_keys, gsize steps_size)
{
  return (guint64) n_keys * get_value_size (layout) + steps_size +
         (n_keys / BLOCK_KEYS + 1) * sizeof (IndexEntry) + sizeof (Trailer);
}

RdValueTableWriter *
rd_value_table_writer_new (const RdLayout *layout, GOutputStream *stream)
{
  RdValueTableWriter *self = g_new0 (RdValueTableWriter, 1);
  const RdEndgame *endgame = &layout->endgame;

  self->stream = g_object_ref (stream);
  self->index = g_array_new (FALSE, FALSE, sizeof (IndexEntry));
  self->blocks = g_byte_array_new ();

  self->trailer.identity = (Identity){
    .magic = MAGIC,
    .rows = endgame->rules.rows,
    .columns = endgame->rules.columns,
    .variant = endgame->rules.variant,
    .target_exponent = endgame->target_exponent,
    .cell_bits = layout->cell_bits,
    .value_size = get_value_size (layout),
  };
  for (guint cell = 0; cell < RD_MAX_CELLS; cell++)
    self->trailer.identity.is_fixed[cell] = endgame->is_fixed[cell];
  self->identity_checksum = sum_identity (&self->trailer);
  return self;
}

void
rd_value_table_writer_free (RdValueTableWriter *self)
{
  g_object_unref (self->stream);
  g_array_unref (self->index);
  g_byte_array_unref (self->blocks);
  g_free (self);
}

static void
add_block (RdValueTableWriter *self, guint64 sum, const RdKey *keys, const double *values, guint n_keys)
{
  IndexEntry entry = { sum, keys[0], self->trailer.index_offset, n_keys };
  gsize value_size = self->trailer.identity.value_size;
  union
  {
    guint8 bytes[MAX_BLOCK_SIZE];
    float narrow[BLOCK_KEYS];
  } block;
  guint8 *end = block.bytes + n_keys * value_size;

  if (value_size == sizeof (double))
    memcpy (block.bytes, values, n_keys * value_size);
  else
    for (guint i = 0; i < n_keys; i++)
      block.narrow[i] = (float) values[i];
  for (guint i = 1; i < n_keys; i++)
    end = rd_key_list_write_step (end, keys[i] - keys[i - 1]);

  entry.size = end - block.bytes;
  entry.checksum = sum_block (self->identity_checksum, &entry, block.bytes);
  g_array_append_val (self->index, entry);
  g_byte_array_append (self->blocks, block.bytes, entry.size);
  self->trailer.index_offset += entry.size;
}

gboolean
rd_value_table_writer_add_layer (RdValueTableWriter *self,
                                 guint64 sum,
                                 const RdKey *keys,
                                 const double *values,
                                 gsize n_keys,
                                 GError **error)
{
  if (n_keys == 0)
    return TRUE;

  g_byte_array_set_size (self->blocks, 0);
  for (gsize first = 0; first < n_keys; first += BLOCK_KEYS)
    add_block (self, sum, keys + first, values + first, MIN (n_keys - first, BLOCK_KEYS));

  self->trailer.n_positions += n_keys;
  return g_output_stream_write_all (self->stream, self->blocks->data, self->blocks->len, NULL, NULL, error);
}

gboolean
rd_value_table_writer_finish (RdValueTableWriter *self, GError **error)
{
  self->trailer.n_blocks = self->index->len;
  self->trailer.checksum = sum_trailer (&self->trailer);

  return g_output_stream_write_all (self->stream, self->index->data, self->index->len * sizeof (IndexEntry),
                                    NULL, NULL, error) &&
         g_output_stream_write_all (self->stream, &self->trailer, sizeof (Trailer), NULL, NULL, error) &&
         g_output_stream_close (self->stream, NULL, error);
}
