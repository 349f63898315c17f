#include "formats/rd-charset.h"

#include <string.h>

#define PARTIAL_CHARACTER ((gunichar) -2)
/* In UTF-8, of a character that is one byte in Latin-1 or Windows-1252. */
#define MAX_CHARACTER_LENGTH 3

GInputStream *
rd_charset_open (GInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GBufferedInputStream) buffered =
      g_object_new (G_TYPE_BUFFERED_INPUT_STREAM, "base-stream", stream, "close-base-stream", FALSE, NULL);
  g_autoptr (GCharsetConverter) converter = NULL;
  guint8 start[2] = "  ";

  while (g_buffered_input_stream_peek (buffered, start, 0, sizeof start) < sizeof start &&
         g_buffered_input_stream_fill (buffered, -1, cancellable, NULL) > 0)
    continue;

  /* Every format starts with ASCII, whose zero half shows UTF-16 that has no byte-order mark. */
  if (start[1] == 0 || (start[0] == 0xff && start[1] == 0xfe))
    converter = g_charset_converter_new ("UTF-8", "UTF-16LE", NULL);
  else if (start[0] == 0 || (start[0] == 0xfe && start[1] == 0xff))
    converter = g_charset_converter_new ("UTF-8", "UTF-16BE", NULL);
  else
    return G_INPUT_STREAM (g_steal_pointer (&buffered));

  return g_converter_input_stream_new (G_INPUT_STREAM (buffered), G_CONVERTER (converter));
}

/* Windows takes its five unassigned bytes for the controls of Latin-1, where iconv refuses them. A player's
 * name is part of a score's identity, so a file must always give the same one. */
static GString *
convert (GString *bytes, const char *charset)
{
  GIConv converter = g_iconv_open ("UTF-8", charset);
  GString *text = g_string_sized_new (bytes->len * MAX_CHARACTER_LENGTH);
  char *in = bytes->str;
  char *out = text->str;
  gsize n_left = bytes->len;

  while (n_left > 0 &&
         g_iconv (converter, &in, &n_left, &out, &(gsize){ n_left * MAX_CHARACTER_LENGTH }) == (gsize) -1)
    {
      out += g_unichar_to_utf8 ((guchar) *in++, out);
      n_left--;
    }

  g_iconv_close (converter);
  g_string_free (bytes, TRUE);
  return g_string_set_size (text, out - text->str);
}

GString *
rd_charset_convert (GString *bytes, const char *charset, GError **error)
{
  const char *end;
  gboolean is_cut;

  if (g_utf8_validate_len (bytes->str, bytes->len, &end))
    return bytes;

  /* What has shown itself to be UTF-8 is damaged, and not in another character set. */
  is_cut = g_utf8_get_char_validated (end, bytes->str + bytes->len - end) == PARTIAL_CHARACTER &&
           *end != '\0' && g_utf8_strlen (bytes->str, end - bytes->str) < end - bytes->str;
  if (!is_cut && strlen (bytes->str) == bytes->len && !g_str_has_prefix (bytes->str, "\ufeff"))
    return convert (bytes, charset != NULL ? charset : "WINDOWS-1252");

  g_set_error_literal (error, G_IO_ERROR, is_cut ? G_IO_ERROR_PARTIAL_INPUT : G_IO_ERROR_INVALID_DATA, "");
  return g_string_truncate (bytes, end - bytes->str);
}
