#include "formats/rd-charset.h"

#include <string.h>

#define PARTIAL_CHARACTER ((gunichar) -2)

static GInputStream *
open_converted (GInputStream *stream, const char *charset, gboolean spells_out_unknown_bytes)
{
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", charset, NULL);

  g_charset_converter_set_use_fallback (converter, spells_out_unknown_bytes);
  return g_converter_input_stream_new (stream, G_CONVERTER (converter));
}

GInputStream *
rd_charset_open (GInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GBufferedInputStream) buffered =
      g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "close-base-stream", FALSE, NULL);
  guint8 start[2] = "  ";

  while (g_buffered_input_stream_peek (buffered, start, 0, sizeof start) < sizeof start &&
         g_buffered_input_stream_fill (buffered, -1, cancellable, NULL) > 0)
    continue;

  /* Every format starts with ASCII, whose zero half shows UTF-16 that has no byte-order mark. */
  if (start[1] == 0 || (start[0] == 0xff && start[1] == 0xfe))
    return open_converted (G_INPUT_STREAM (buffered), "UTF-16LE", FALSE);
  if (start[0] == 0 || (start[0] == 0xfe && start[1] == 0xff))
    return open_converted (G_INPUT_STREAM (buffered), "UTF-16BE", FALSE);

  return G_INPUT_STREAM (g_steal_pointer (&buffered));
}

GString *
rd_charset_convert (GString *bytes, const char *charset, GError **error)
{
  g_autoptr (GInputStream) memory = NULL;
  g_autoptr (GInputStream) converted = NULL;
  GString *text;
  const char *end;
  char block[4096];
  gboolean is_cut;

  if (g_utf8_validate_len (bytes->str, bytes->len, &end))
    return bytes;

  /* What has shown itself to be UTF-8 is damaged, and not in another character set. */
  is_cut = g_utf8_get_char_validated (end, bytes->str + bytes->len - end) == PARTIAL_CHARACTER &&
           *end != '\0' && g_utf8_strlen (bytes->str, end - bytes->str) < end - bytes->str;
  if (is_cut || strlen (bytes->str) < bytes->len || g_str_has_prefix (bytes->str, "\ufeff"))
    {
      g_set_error_literal (error, G_IO_ERROR, is_cut ? G_IO_ERROR_PARTIAL_INPUT : G_IO_ERROR_INVALID_DATA,
                           "");
      return g_string_truncate (bytes, end - bytes->str);
    }

  text = g_string_sized_new (bytes->len);
  memory = g_memory_input_stream_new_from_data (bytes->str, (gssize) bytes->len, NULL);
  converted = open_converted (memory, charset != NULL ? charset : "WINDOWS-1252", TRUE);
  for (gssize n; (n = g_input_stream_read (converted, block, sizeof block, NULL, error)) > 0;)
    g_string_append_len (text, block, n);

  g_string_free (bytes, TRUE);
  return text;
}
