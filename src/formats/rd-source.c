#include "config.h"

#include "formats/rd-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "formats/rd-charset.h"

#define MAX_SIZE (256 * 1024 * 1024)
#define MAX_SHORT_SIZE (1024 * 1024)
#define BLOCK_SIZE (64 * 1024)

static guint
count_line_ends (const char *text, gsize length)
{
  guint n = 0;

  for (gsize i = 0; i < length; i++)
    n += text[i] == '\n';

  return n;
}

/* @bytes are those between the text and the fault. */
static void
fail (RdSource *self, const char *bytes, const GError *cause)
{
  guint line = self->line + count_line_ends (rd_source_get_rest (self), self->text->len - self->cursor) +
               count_line_ends (bytes, strlen (bytes));

  if (self->error != NULL)
    return;

  if (cause->code == G_IO_ERROR_CANCELLED)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_CANCELLED, _ ("The import was cancelled"));
  else if (cause->code == G_IO_ERROR_INVALID_DATA)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID,
                 _ ("Line %u holds bytes that are not text: the file is damaged, or is not a 2048 game"),
                 line);
  else if (cause->code == G_IO_ERROR_PARTIAL_INPUT)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID,
                 _ ("Line %u is cut off in the middle of a character"), line);
  else
    g_set_error_literal (&self->error, RD_ERROR, RD_ERROR_STORAGE, cause->message);
}

/* Returns FALSE, with no error, once the text in hand would pass the limit. */
static gboolean
read_block (RdSource *self)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  g_autoptr (GError) cause = NULL;
  gsize length;

  g_input_stream_read_all (self->stream, block, BLOCK_SIZE, &length, self->options->cancellable, &cause);
  if (self->text->len + self->bytes->len + length > MAX_SIZE)
    return FALSE;

  g_string_append_len (self->bytes, block, (gssize) length);
  self->has_ended = length < BLOCK_SIZE;
  if (cause != NULL)
    fail (self, self->bytes->str, cause);

  return TRUE;
}

/* Takes @bytes. */
static GString *
make_text (RdSource *self, GString *bytes, const char *charset)
{
  g_autoptr (GError) cause = NULL;
  GString *text = rd_charset_convert (bytes, charset, &cause);
  char *end = text->str;

  if (cause != NULL)
    fail (self, text->str, cause);

  for (const char *p = text->str; self->error == NULL && *p != '\0'; p++)
    if (p[0] != '\r' || p[1] != '\n')
      *end++ = (char) (*p == '\r' ? '\n' : *p);

  return g_string_truncate (text, end - text->str);
}

static GString *
take_bytes (RdSource *self, gsize length)
{
  GString *taken = self->bytes;

  self->bytes = g_string_new_len (taken->str + length, (gssize) (taken->len - length));
  return g_string_truncate (taken, length);
}

RdSource *
rd_source_new (GInputStream *stream, const RdReadOptions *options)
{
  RdSource *self = g_new (RdSource, 1);
  g_autoptr (GFileInfo) info =
      G_IS_FILE_INPUT_STREAM (stream)
          ? g_file_input_stream_query_info (G_FILE_INPUT_STREAM (stream), "standard::size", NULL, NULL)
          : NULL;

  *self = (RdSource){ .text = g_string_new (NULL),
                      .line = 1,
                      .options = options,
                      .stream = rd_charset_open (stream, options->cancellable),
                      .bytes = g_string_new (NULL),
                      .size = info != NULL ? g_file_info_get_size (info) : 0 };
  return self;
}

void
rd_source_free (RdSource *self)
{
  g_string_free (self->text, TRUE);
  g_string_free (self->bytes, TRUE);
  g_object_unref (self->stream);
  g_clear_error (&self->error);
  g_free (self);
}

char *
rd_source_read_head (RdSource *self)
{
  g_autoptr (GString) text = NULL;
  const char *start;
  gsize length;

  /* The block's end may cut a character. */
  read_block (self);
  length = self->bytes->len;
  while (!self->has_ended && length > 0 && (guchar) self->bytes->str[length - 1] >= 0x80)
    length--;

  text = make_text (self, g_string_new_len (self->bytes->str, (gssize) length), NULL);
  for (start = text->str; rd_source_is_space (g_utf8_get_char (start));)
    start = g_utf8_next_char (start);

  return self->error == NULL ? g_strdup (start) : NULL;
}

void
rd_source_read_all (RdSource *self, const char *charset)
{
  GString *text;

  while (!self->has_ended && self->error == NULL)
    if (self->size > MAX_SIZE || !read_block (self))
      g_set_error (&self->error, RD_ERROR, RD_ERROR_LIMIT, _ ("It is larger than the limit of 256 MiB"));

  if (self->error != NULL)
    return;

  text = make_text (self, take_bytes (self, self->bytes->len), charset);
  g_string_free (self->text, TRUE);
  self->text = text;
  self->size = (goffset) text->len;
}

gboolean
rd_source_read_lines (RdSource *self)
{
  g_autoptr (GString) lines = NULL;
  const char *last_end = NULL;

  if (self->error != NULL || (self->has_ended && self->bytes->len == 0))
    return FALSE;

  g_string_erase (self->text, 0, (gssize) self->cursor);
  self->cursor = 0;
  while (!self->has_ended && last_end == NULL)
    {
      gsize n_searched = self->bytes->len;

      if (!read_block (self))
        return rd_fail (&self->error, RD_ERROR_LIMIT,
                        _ ("One of its lines is larger than the limit of 256 MiB"));
      last_end = memrchr (self->bytes->str + n_searched, '\n', self->bytes->len - n_searched);
    }

  lines = make_text (
      self, take_bytes (self, self->has_ended ? self->bytes->len : (gsize) (last_end + 1 - self->bytes->str)),
      NULL);
  g_string_append_len (self->text, lines->str, (gssize) lines->len);
  return lines->len > 0;
}

void
rd_source_skip (RdSource *self, gsize n_bytes)
{
  const RdReadOptions *options = self->options;
  goffset n_blocks = self->n_skipped / BLOCK_SIZE;
  g_autoptr (GError) cause = NULL;

  n_bytes = MIN (n_bytes, self->text->len - self->cursor);
  self->line += count_line_ends (rd_source_get_rest (self), n_bytes);
  self->cursor += n_bytes;
  self->n_skipped += (goffset) n_bytes;
  if (self->n_skipped / BLOCK_SIZE == n_blocks)
    return;

  if (options->progress != NULL && self->n_skipped < self->size)
    options->progress ((double) self->n_skipped / (double) self->size, options->user_data);
  if (g_cancellable_set_error_if_cancelled (options->cancellable, &cause))
    {
      fail (self, "", cause);
      g_string_truncate (self->text, self->cursor);
    }
}

gboolean
rd_source_skip_space (RdSource *self)
{
  do
    while (rd_source_is_space (g_utf8_get_char (rd_source_get_rest (self))))
      rd_source_next (self);
  while (self->cursor == self->text->len && rd_source_read_lines (self));

  return self->cursor < self->text->len;
}

gunichar
rd_source_next (RdSource *self)
{
  const char *rest = rd_source_get_rest (self);
  gunichar c = g_utf8_get_char (rest);

  rd_source_skip (self, g_utf8_next_char (rest) - rest);
  return c;
}

gboolean
rd_source_check_short (RdSource *self, GError **error)
{
  while (self->text->len > MAX_SHORT_SIZE && g_ascii_isspace (self->text->str[self->text->len - 1]))
    g_string_truncate (self->text, self->text->len - 1);

  return self->text->len <= MAX_SHORT_SIZE ||
         rd_fail (error, RD_ERROR_LIMIT, _ ("It starts like one board, but is far too long"));
}
