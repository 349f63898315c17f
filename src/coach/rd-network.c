#include "config.h"

#include "coach/rd-network.h"

#include <glib/gi18n.h>

#include "coach/rd-memory.h"
#include "coach/rd-weights-file.h"
#include "core/rd-error.h"

#define N_WIDE_BLOCKS (RD_NARROW_START / RD_BLOCK_SIZE)

struct _RdNetwork
{
  RdShape shape;
  float code_weights[256];
  double usual_health[RD_N_LEGS];

  /* Wide weights are mostly 0, so they are kept by the block, and empty blocks share the first. */
  guint32 block_offsets[N_WIDE_BLOCKS];
  guint8 *wide_codes;
  guint8 other_codes[RD_N_STORED_WEIGHTS - RD_NARROW_START];
};

static gboolean
is_intact (const guint8 *bytes, gsize length)
{
  return length >= RD_BLOCKS_OFFSET + 8 && length % 8 == 0 &&
         memcmp (bytes, RD_WEIGHTS_MAGIC, strlen (RD_WEIGHTS_MAGIC)) == 0 &&
         rd_weights_checksum (bytes, length - 8) == rd_weights_read_word (bytes + length - 8);
}

static gboolean
is_stored (const guint8 *bytes, guint block)
{
  return bytes[RD_BLOCK_MAP_OFFSET + block / 8] >> block % 8 & 1;
}

static gboolean
read_blocks (RdNetwork *self, const guint8 *bytes, gsize length)
{
  gsize position = RD_BLOCKS_OFFSET;
  guint n_wide = 1;

  for (guint block = 0; block < N_WIDE_BLOCKS; block++)
    if (is_stored (bytes, block))
      self->block_offsets[block] = RD_BLOCK_SIZE * n_wide++;
  self->wide_codes = rd_table_alloc0 ((gsize) n_wide * RD_BLOCK_SIZE);

  for (guint block = 0; block < RD_N_BLOCKS; block++)
    {
      guint8 *codes;
      guint64 marks;

      if (!is_stored (bytes, block))
        continue;
      if (length - position < 8)
        return FALSE;

      marks = rd_weights_read_word (bytes + position);
      position += 8;
      if (length - position < (gsize) __builtin_popcountll (marks))
        return FALSE;

      codes = block < N_WIDE_BLOCKS ? self->wide_codes + self->block_offsets[block]
                                    : self->other_codes + (gsize) (block - N_WIDE_BLOCKS) * RD_BLOCK_SIZE;
      for (; marks != 0; marks &= marks - 1)
        codes[__builtin_ctzll (marks)] = bytes[position++];
    }

  return TRUE;
}

RdNetwork *
rd_network_load (const char *path, RdShape shape, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (RdNetwork) self = NULL;
  const guint8 *bytes;
  gsize length;

  if (file == NULL)
    return NULL;

  self = rd_table_alloc0 (sizeof (RdNetwork));
  self->shape = shape;
  bytes = (const guint8 *) g_mapped_file_get_contents (file);
  length = g_mapped_file_get_length (file);
  if (!is_intact (bytes, length) || !read_blocks (self, bytes, length))
    {
      g_autofree char *name = g_filename_display_name (path);

      g_set_error (error, RD_ERROR, RD_ERROR_DAMAGED, _ ("The file “%s” is damaged"), name);
      return NULL;
    }

  for (guint code = 0; code < G_N_ELEMENTS (self->code_weights); code++)
    self->code_weights[code] = rd_weight_from_code ((gint8) code);
  for (gsize leg = 0; leg < RD_N_LEGS; leg++)
    {
      guint16 health = rd_weights_read_word (bytes + RD_HEALTH_OFFSET + 2 * leg);

      self->usual_health[leg] = (double) MAX (health, 1) / G_MAXUINT16;
    }

  return g_steal_pointer (&self);
}

void
rd_network_free (RdNetwork *self)
{
  g_aligned_free (self->wide_codes);
  g_aligned_free (self);
}

RdShape
rd_network_get_shape (const RdNetwork *self)
{
  return self->shape;
}

/* Inlined for each shape, so that its loops have a known length. */
G_ALWAYS_INLINE static inline float
judge (const RdNetwork *self, RdShape shape, RdBitboard slid, guint sum)
{
  guint n_wide = rd_shape_get_n_features (shape) / 2;
  guint32 features[RD_MAX_FEATURES];
  float wide = self->code_weights[self->other_codes[rd_bias_from_sum (shape, sum) - RD_NARROW_START]];
  float narrow = 0;

  rd_features_find (shape, slid, rd_stage_from_sum (shape, sum), features);

  /* Two passes, so that all the waits for memory in each overlap. */
  for (guint i = 0; i < n_wide; i++)
    {
      features[i] = self->block_offsets[features[i] / RD_BLOCK_SIZE] + features[i] % RD_BLOCK_SIZE;
      __builtin_prefetch (&self->wide_codes[features[i]]);
    }
  for (guint i = 0; i < n_wide; i++)
    {
      narrow += self->code_weights[self->other_codes[features[n_wide + i] - RD_NARROW_START]];
      wide += self->code_weights[self->wide_codes[features[i]]];
    }

  return rd_squash (wide + narrow);
}

float
rd_network_judge (const RdNetwork *self, RdBitboard slid, guint sum)
{
  return self->shape == RD_SHAPE_4X4 ? judge (self, RD_SHAPE_4X4, slid, sum)
                                     : judge (self, RD_SHAPE_3X4, slid, sum);
}

float
rd_network_judge_3x3 (const RdNetwork *self, const guint8 *slid)
{
  const guint8 *codes = &self->other_codes[RD_N_WEIGHTS - RD_NARROW_START];
  guint32 features[RD_3X3_N_FEATURES];
  float logit = 0;

  rd_3x3_features_find (slid, features);
  for (guint i = 0; i < RD_3X3_N_FEATURES; i++)
    logit += self->code_weights[codes[features[i]]];
  return rd_squash (logit);
}

double
rd_network_get_usual_health (const RdNetwork *self, guint leg)
{
  return self->usual_health[MIN (leg, rd_shape_get_n_legs (self->shape) - 1)];
}
