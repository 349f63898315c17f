#include "config.h"

#include "coach/rd-flat-weights.h"

#include <glib/gi18n.h>

#include "coach/rd-weights-file.h"
#include "core/rd-error.h"

GBytes *
rd_flat_weights_load (const char *path, gsize size, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autofree char *name = g_filename_display_name (path);
  const guint8 *bytes;

  if (file == NULL)
    return NULL;

  bytes = (const guint8 *) g_mapped_file_get_contents (file);
  if (g_mapped_file_get_length (file) == size + sizeof (guint64) &&
      rd_weights_checksum (bytes, size) == rd_weights_read_word (bytes + size))
    return g_mapped_file_get_bytes (file);

  g_set_error (error, RD_ERROR, RD_ERROR_DAMAGED, _ ("The file “%s” is damaged"), name);
  return NULL;
}

gboolean
rd_flat_weights_save (const char *path, const void *weights, gsize size, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  guint64 checksum = GUINT64_TO_LE (rd_weights_checksum (weights, size));

  g_byte_array_append (file, weights, size);
  g_byte_array_append (file, (const guint8 *) &checksum, sizeof checksum);
  return g_file_set_contents (path, (const char *) file->data, file->len, error);
}
