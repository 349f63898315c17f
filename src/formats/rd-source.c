#include "config.h"

#include "formats/rd-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"

#define MAX_SIZE (256 * 1024 * 1024)
#define MAX_SHORT_TEXT (1024 * 1024)
#define BLOCK_SIZE (64 * 1024)
#define MAX_CHARACTER_BYTES 4
#define PARTIAL_CHARACTER ((gunichar) -2)
#define LEGACY_CHARSET "WINDOWS-1252"

struct _RdSource
{
  const RdReadOptions *options;
  GInputStream *stream; /* the file's bytes, or a copy that can seek */
  GFileIOStream *spool;
  goffset origin; /* where the file begins in that stream */
  goffset size;   /* 0 until it is known */
  const char *charset;

  GInputStream *text; /* the same in UTF-8, and NULL until reading starts */
  GError *cause;      /* why that ended early */
  GError *error;

  gboolean has_peeked;
  gunichar peeked;
  gboolean is_after_return;
  guint line;

  gboolean is_last_block;
  gsize cursor;
  gsize length;
  char block[BLOCK_SIZE];
};

static gboolean
fail_with_io_error (RdSource *self, GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return rd_fail (&self->error, RD_ERROR_CANCELLED, _ ("The import was cancelled"));

  return rd_fail (&self->error, RD_ERROR_STORAGE, "%s", error->message);
}

static gboolean
refuse_size (GError **error)
{
  return rd_fail (error, RD_ERROR_LIMIT, _ ("It is larger than the limit of 256 MiB"));
}

/* Keeps what is left of the block, and fills the rest. */
static gboolean
read_block (RdSource *self, GInputStream *stream)
{
  GCancellable *cancellable = self->options->cancellable;
  gsize n_kept = self->length - self->cursor;
  gsize n_new = 0;

  memmove (self->block, self->block + self->cursor, n_kept);
  if (!g_cancellable_set_error_if_cancelled (cancellable, &self->cause))
    g_input_stream_read_all (stream, self->block + n_kept, BLOCK_SIZE - n_kept, &n_new, cancellable,
                             &self->cause);

  self->cursor = 0;
  self->length = n_kept + n_new;
  self->is_last_block = self->length < BLOCK_SIZE;
  return self->cause == NULL;
}

/* Every format starts with ASCII, whose zero half shows UTF-16 that has no byte-order mark. */
static const char *
name_charset (const guint8 *bytes, gsize length)
{
  if (length >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0)))
    return "UTF-16LE";
  if (length >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0)))
    return "UTF-16BE";

  return length >= 3 && memcmp (bytes, "\xef\xbb\xbf", 3) == 0 ? "UTF-8" : NULL;
}

/* One byte that is not UTF-8 makes the whole file Windows-1252, since such a replay often has pairs that
 * would pass. Returns how much of the block it has judged: not a character cut by its end. */
static gsize
judge_block (RdSource *self)
{
  const char *end;
  gsize n_valid;

  if (self->charset != NULL || g_utf8_validate_len (self->block, self->length, &end))
    return self->length;

  n_valid = end - self->block;
  if (*end != '\0' && g_utf8_get_char_validated (end, self->length - n_valid) == PARTIAL_CHARACTER &&
      (!self->is_last_block || (gsize) g_utf8_strlen (self->block, n_valid) < n_valid))
    return n_valid;

  self->charset = LEGACY_CHARSET;
  return self->length;
}

static void
start_text (RdSource *self, GInputStream *bytes)
{
  g_autoptr (GCharsetConverter) converter =
      g_charset_converter_new ("UTF-8", self->charset != NULL ? self->charset : "UTF-8", &self->error);

  if (converter == NULL)
    return;

  g_charset_converter_set_use_fallback (converter, g_strcmp0 (self->charset, LEGACY_CHARSET) == 0);
  g_clear_object (&self->text);
  self->text = g_object_new (G_TYPE_CONVERTER_INPUT_STREAM, "base-stream", bytes, "converter", converter,
                             "close-base-stream", FALSE, NULL);
  self->cursor = self->length = 0;
  self->line = 1;
  self->is_last_block = self->has_peeked = self->is_after_return = FALSE;
}

static gunichar
take_character (RdSource *self)
{
  gunichar c = RD_SOURCE_END;

  if (self->error != NULL)
    return RD_SOURCE_END;

  if (self->length - self->cursor < MAX_CHARACTER_BYTES && !self->is_last_block)
    {
      read_block (self, self->text);
      if (self->options->progress != NULL && self->size > BLOCK_SIZE && !self->is_last_block)
        self->options->progress ((double) (g_seekable_tell (G_SEEKABLE (self->stream)) - self->origin) /
                                     self->size,
                                 self->options->user_data);
    }

  if (self->cursor < self->length && (c = (guchar) self->block[self->cursor]) >= 0x80)
    c = g_utf8_get_char_validated (self->block + self->cursor, self->length - self->cursor);

  if (c != RD_SOURCE_END && c < PARTIAL_CHARACTER)
    {
      self->cursor += g_utf8_skip[(guchar) self->block[self->cursor]];
      return c;
    }

  if (self->cursor < self->length || g_error_matches (self->cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID,
                 _ ("Line %u holds bytes that are not text: the file is damaged, or is not a 2048 game"),
                 self->line);
  else if (g_error_matches (self->cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID,
                 _ ("Line %u is cut off in the middle of a character"), self->line);
  else if (self->cause != NULL)
    fail_with_io_error (self, self->cause);

  return RD_SOURCE_END;
}

static gboolean
can_seek (GInputStream *stream)
{
  return G_IS_SEEKABLE (stream) && g_seekable_can_seek (G_SEEKABLE (stream));
}

/* A device may seek and still have no size, so a size of 0 means nothing. */
static gboolean
measure_by_seeking (RdSource *self)
{
  GSeekable *seekable = G_SEEKABLE (self->stream);
  g_autoptr (GError) error = NULL;

  self->origin = g_seekable_tell (seekable);
  if (!g_seekable_seek (seekable, 0, G_SEEK_END, NULL, NULL))
    return TRUE;

  self->size = g_seekable_tell (seekable) - self->origin;
  return g_seekable_seek (seekable, self->origin, G_SEEK_SET, NULL, &error) ||
         fail_with_io_error (self, error);
}

static gboolean
copy_to_spool (RdSource *self, gsize length)
{
  g_autoptr (GError) error = NULL;

  if (self->spool == NULL)
    {
      g_autoptr (GFile) file = g_file_new_tmp ("redouble-XXXXXX", &self->spool, &error);

      if (file != NULL)
        g_file_delete (file, NULL, NULL);
    }

  if (self->spool != NULL &&
      g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (self->spool)), self->block,
                                 length, NULL, NULL, &error))
    return TRUE;

  return rd_fail (&self->error, RD_ERROR_STORAGE, _ ("A temporary copy cannot be made: %s"), error->message);
}

/* The first block is in hand. */
static gboolean
survey_blocks (RdSource *self, RdSizeLimit limit)
{
  gboolean needs_spool = !can_seek (self->stream);
  goffset extent = 0;

  for (self->size = 0; self->cause == NULL; read_block (self, self->stream))
    {
      gsize n_judged = judge_block (self);
      gsize length = self->is_last_block ? self->length : n_judged;
      const char *line_end = limit == RD_SIZE_LIMIT_EACH_LINE ? memchr (self->block, '\n', length) : NULL;

      self->cursor = length;
      self->size += length;
      extent += line_end != NULL ? line_end - self->block : (goffset) length;
      if (extent > MAX_SIZE && limit == RD_SIZE_LIMIT_EACH_LINE)
        return rd_fail (&self->error, RD_ERROR_LIMIT,
                        _ ("One of its lines is larger than the limit of 256 MiB"));
      if (extent > MAX_SIZE)
        return refuse_size (&self->error);
      if (line_end != NULL)
        extent = self->block + length - 1 - (const char *) memrchr (self->block, '\n', length);

      if (needs_spool && !copy_to_spool (self, length))
        return FALSE;
      if (self->is_last_block)
        return TRUE;
    }

  return fail_with_io_error (self, self->cause);
}

RdSource *
rd_source_new (GInputStream *stream, const RdReadOptions *options)
{
  RdSource *self = g_new0 (RdSource, 1);

  self->stream = g_object_ref (stream);
  self->options = options;
  return self;
}

void
rd_source_free (RdSource *self)
{
  g_clear_object (&self->text);
  g_clear_object (&self->stream);
  g_clear_error (&self->cause);
  g_clear_object (&self->spool);
  g_clear_error (&self->error);
  g_free (self);
}

const RdReadOptions *
rd_source_get_options (RdSource *self)
{
  return self->options;
}

char *
rd_source_read_head (RdSource *self, GError **error)
{
  const RdReadOptions quiet = { 0 };
  g_autoptr (GString) head = g_string_new (NULL);
  g_autoptr (GInputStream) bytes = NULL;
  g_autoptr (RdSource) first_block = NULL;

  if ((!can_seek (self->stream) || measure_by_seeking (self)) && !read_block (self, self->stream))
    fail_with_io_error (self, self->cause);
  if (!rd_source_check (self, error))
    return NULL;

  self->charset = name_charset ((const guint8 *) self->block, self->length);
  judge_block (self);
  bytes = g_memory_input_stream_new_from_data (g_memdup2 (self->block, self->length), self->length, g_free);
  if (self->is_last_block)
    {
      g_set_object (&self->stream, bytes);
      self->origin = 0;
    }

  first_block = rd_source_new (bytes, &quiet);
  first_block->charset = self->charset;
  start_text (first_block, bytes);
  rd_source_skip_space (first_block);
  while (rd_source_peek (first_block) != RD_SOURCE_END)
    g_string_append_unichar (head, rd_source_next (first_block));

  /* The block's end may cut a character, and the real reading will meet that again if it matters. */
  if (first_block->error == NULL ||
      (first_block->cursor == first_block->length &&
       g_error_matches (first_block->cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT)))
    return g_string_free (g_steal_pointer (&head), FALSE);

  if (rd_source_check_known_size (self, error))
    rd_source_check (first_block, error);
  return NULL;
}

gboolean
rd_source_check_known_size (RdSource *self, GError **error)
{
  return self->size <= MAX_SIZE || refuse_size (error);
}

gboolean
rd_source_survey (RdSource *self, RdSizeLimit limit, GError **error)
{
  if (limit == RD_SIZE_LIMIT_WHOLE && !rd_source_check_known_size (self, error))
    return FALSE;

  if (!self->is_last_block && survey_blocks (self, limit) && self->spool != NULL)
    {
      g_set_object (&self->stream, g_io_stream_get_input_stream (G_IO_STREAM (self->spool)));
      self->origin = 0;
    }

  rd_source_rewind (self);
  return rd_source_check (self, error);
}

void
rd_source_rewind (RdSource *self)
{
  if (self->error != NULL)
    return;

  g_clear_error (&self->cause);
  if (g_seekable_seek (G_SEEKABLE (self->stream), self->origin, G_SEEK_SET, NULL, &self->cause))
    start_text (self, self->stream);
  else
    fail_with_io_error (self, self->cause);
}

gunichar
rd_source_peek (RdSource *self)
{
  if (!self->has_peeked)
    {
      gunichar c = take_character (self);

      if (c == '\n' && self->is_after_return)
        c = take_character (self);

      self->is_after_return = c == '\r';
      self->peeked = c == '\r' ? '\n' : c;
      self->has_peeked = TRUE;
    }

  return self->peeked;
}

gunichar
rd_source_next (RdSource *self)
{
  gunichar c = rd_source_peek (self);

  self->has_peeked = FALSE;
  self->line += c == '\n';
  return c;
}

gboolean
rd_source_skip_space (RdSource *self)
{
  while (rd_source_is_space (rd_source_peek (self)))
    rd_source_next (self);

  return rd_source_peek (self) != RD_SOURCE_END;
}

char *
rd_source_read_short_text (RdSource *self, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gunichar c = rd_source_next (self); c != RD_SOURCE_END; c = rd_source_next (self))
    {
      if (text->len >= MAX_SHORT_TEXT)
        {
          if (!rd_source_skip_space (self) && g_unichar_isspace (c))
            break;

          g_set_error_literal (error, RD_ERROR, RD_ERROR_LIMIT,
                               _ ("It starts like one board, but is far too long"));
          return NULL;
        }
      g_string_append_unichar (text, c);
    }

  return g_string_free (g_steal_pointer (&text), FALSE);
}

guint
rd_source_get_line (RdSource *self)
{
  return self->line;
}

gboolean
rd_source_check (RdSource *self, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}
