#include "config.h"

#include "formats/rd-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"

#define MAX_SIZE (256 * 1024 * 1024)
#define MAX_SHORT_TEXT (1024 * 1024)
#define BLOCK_SIZE (64 * 1024)
#define MAX_CHARACTER_BYTES 4
#define NOT_A_CHARACTER ((gunichar) -1)
#define PARTIAL_CHARACTER ((gunichar) -2)
#define FIRST_WINDOWS_BYTE 0x80
#define N_WINDOWS_BYTES 32

typedef enum
{
  ENCODING_UTF8,
  ENCODING_LATIN1,
  ENCODING_UTF16_LE,
  ENCODING_UTF16_BE,
} Encoding;

struct _RdSource
{
  const RdReadOptions *options;
  GInputStream *stream;
  GFileIOStream *spool;
  GError *error;

  goffset origin; /* where a stream that can seek began */
  goffset size;   /* 0 until it is known */
  goffset n_read;

  Encoding encoding;
  gboolean is_encoding_marked;
  gboolean has_multibyte;

  gboolean has_peeked;
  gunichar peeked;
  gboolean is_after_return;
  guint line;

  gboolean is_last_block;
  gsize cursor;
  gsize length;
  guint8 block[BLOCK_SIZE];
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
read_block (RdSource *self)
{
  GCancellable *cancellable = self->options->cancellable;
  gsize n_kept = self->length - self->cursor;
  g_autoptr (GError) error = NULL;
  gsize n_new;

  memmove (self->block, self->block + self->cursor, n_kept);
  self->cursor = 0;
  self->length = n_kept;
  if (g_cancellable_set_error_if_cancelled (cancellable, &error) ||
      !g_input_stream_read_all (self->stream, self->block + n_kept, BLOCK_SIZE - n_kept, &n_new, cancellable,
                                &error))
    return fail_with_io_error (self, error);

  self->length += n_new;
  self->n_read += n_new;
  self->is_last_block = self->length < BLOCK_SIZE;
  return TRUE;
}

static void
restart_decoding (RdSource *self)
{
  self->cursor = 0;
  self->line = 1;
  self->has_peeked = self->is_after_return = FALSE;
}

static void
read_encoding_mark (RdSource *self)
{
  const guint8 *bytes = self->block;

  if (self->length < 2)
    return;

  /* Without a mark, UTF-16 shows by the zero half of the ASCII that every format starts with. */
  self->is_encoding_marked = TRUE;
  if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
    self->encoding = ENCODING_UTF16_LE;
  else if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
    self->encoding = ENCODING_UTF16_BE;
  else
    self->is_encoding_marked = self->length >= 3 && memcmp (bytes, "\xef\xbb\xbf", 3) == 0;
}

/* One byte that is not UTF-8 makes the whole file Latin-1, since a Latin-1 replay often has pairs that
 * would pass for UTF-8. Returns how much of the block it has judged: not a character cut by its end. */
static gsize
judge_encoding (RdSource *self)
{
  const char *start = (const char *) self->block;
  const char *valid_end;
  gsize n_left;

  if (self->is_encoding_marked || self->encoding != ENCODING_UTF8)
    return self->length;

  g_utf8_validate_len (start, self->length, &valid_end);
  for (const char *p = start; !self->has_multibyte && p < valid_end; p++)
    self->has_multibyte = (*p & 0x80) != 0;

  n_left = start + self->length - valid_end;
  if (n_left == 0)
    return self->length;

  if (n_left < MAX_CHARACTER_BYTES && g_utf8_get_char_validated (valid_end, n_left) == PARTIAL_CHARACTER &&
      (!self->is_last_block || self->has_multibyte))
    return self->length - n_left;

  self->encoding = ENCODING_LATIN1;
  return self->length;
}

/* What Windows calls Latin-1 has letters where the standard has control codes. Replays use one: ƒ. */
static gunichar
decode_latin1 (guint8 byte)
{
  static gunichar windows_letters[N_WINDOWS_BYTES];
  static gsize is_filled;

  if (byte < FIRST_WINDOWS_BYTE || byte >= FIRST_WINDOWS_BYTE + N_WINDOWS_BYTES)
    return byte;

  if (g_once_init_enter (&is_filled))
    {
      for (guint i = 0; i < N_WINDOWS_BYTES; i++)
        {
          guint8 each = FIRST_WINDOWS_BYTE + i;
          g_autofree char *letter = g_convert ((char *) &each, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

          windows_letters[i] = letter != NULL ? g_utf8_get_char (letter) : each;
        }
      g_once_init_leave (&is_filled, TRUE);
    }

  return windows_letters[byte - FIRST_WINDOWS_BYTE];
}

static gunichar
take_utf16_unit (RdSource *self)
{
  const guint8 *bytes = self->block + self->cursor;

  if (self->length - self->cursor < 2)
    return PARTIAL_CHARACTER;

  self->cursor += 2;
  return self->encoding == ENCODING_UTF16_LE ? bytes[1] << 8 | bytes[0] : bytes[0] << 8 | bytes[1];
}

static gunichar
take_utf16 (RdSource *self)
{
  gunichar high = take_utf16_unit (self);
  gunichar low;

  if (high < 0xd800 || high > 0xdfff)
    return high;

  low = take_utf16_unit (self);
  if (high > 0xdbff || low < 0xdc00 || low > 0xdfff)
    return low == PARTIAL_CHARACTER ? low : NOT_A_CHARACTER;

  return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static gunichar
take_character (RdSource *self)
{
  const guint8 *bytes = self->block + self->cursor;
  gunichar c;

  if (self->encoding == ENCODING_UTF16_LE || self->encoding == ENCODING_UTF16_BE)
    return take_utf16 (self);
  if (self->encoding == ENCODING_LATIN1 || *bytes < 0x80)
    return decode_latin1 (self->block[self->cursor++]);

  c = g_utf8_get_char_validated ((const char *) bytes, self->length - self->cursor);
  if (c != NOT_A_CHARACTER && c != PARTIAL_CHARACTER)
    self->cursor += g_utf8_skip[*bytes];
  return c;
}

static gunichar
decode (RdSource *self)
{
  gunichar c;

  if (self->error != NULL)
    return RD_SOURCE_END;

  if (self->length - self->cursor < MAX_CHARACTER_BYTES && !self->is_last_block)
    {
      if (self->options->progress != NULL)
        self->options->progress (MIN (1.0, (double) self->n_read / self->size), self->options->user_data);
      if (!read_block (self))
        return RD_SOURCE_END;
    }

  if (self->cursor == self->length)
    return RD_SOURCE_END;

  c = take_character (self);
  if (c == PARTIAL_CHARACTER)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID,
                 _ ("Line %u is cut off in the middle of a character"), self->line);
  else if (c == NOT_A_CHARACTER || c == '\0')
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID,
                 _ ("Line %u holds bytes that are not text: the file is damaged, or is not a 2048 game"),
                 self->line);

  return self->error == NULL ? c : RD_SOURCE_END;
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

static gboolean
go_back_to_start (RdSource *self)
{
  g_autoptr (GError) error = NULL;

  if (self->spool != NULL)
    {
      g_set_object (&self->stream, g_io_stream_get_input_stream (G_IO_STREAM (self->spool)));
      self->origin = 0;
    }

  if (!g_seekable_seek (G_SEEKABLE (self->stream), self->origin, G_SEEK_SET, NULL, &error))
    return fail_with_io_error (self, error);

  self->size = self->n_read;
  self->n_read = self->cursor = self->length = 0;
  return read_block (self);
}

static gboolean
survey_blocks (RdSource *self, RdSizeLimit limit)
{
  gboolean needs_spool = !can_seek (self->stream);
  goffset extent = 0;

  while (TRUE)
    {
      gsize n_judged = judge_encoding (self);
      gsize length = self->is_last_block ? self->length : n_judged;
      const guint8 *line_end = limit == RD_SIZE_LIMIT_EACH_LINE ? memchr (self->block, '\n', length) : NULL;

      extent += line_end != NULL ? line_end - self->block : (goffset) length;
      if (extent > MAX_SIZE && limit == RD_SIZE_LIMIT_EACH_LINE)
        return rd_fail (&self->error, RD_ERROR_LIMIT,
                        _ ("One of its lines is larger than the limit of 256 MiB"));
      if (extent > MAX_SIZE)
        return refuse_size (&self->error);
      if (line_end != NULL)
        extent = self->block + length - 1 - (const guint8 *) memrchr (self->block, '\n', length);

      if (needs_spool && !copy_to_spool (self, length))
        return FALSE;
      if (self->is_last_block)
        return go_back_to_start (self);

      self->cursor = length;
      if (!read_block (self))
        return FALSE;
    }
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
  g_clear_object (&self->stream);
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
  g_autoptr (GString) head = g_string_new (NULL);
  gboolean is_whole;

  if ((can_seek (self->stream) && !measure_by_seeking (self)) || !read_block (self))
    {
      rd_source_check (self, error);
      return NULL;
    }

  read_encoding_mark (self);
  judge_encoding (self);

  is_whole = self->is_last_block;
  self->is_last_block = TRUE;
  restart_decoding (self);
  rd_source_skip_space (self);
  while (rd_source_peek (self) != RD_SOURCE_END)
    g_string_append_unichar (head, rd_source_next (self));
  self->is_last_block = is_whole;

  /* Only the block's end may cut a character, and the real reading will meet it again if it matters. */
  if (self->error != NULL && self->length - self->cursor >= MAX_CHARACTER_BYTES)
    {
      if (rd_source_check_known_size (self, error))
        rd_source_check (self, error);
      return NULL;
    }

  g_clear_error (&self->error);
  return g_string_free (g_steal_pointer (&head), FALSE);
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

  if (!self->is_last_block)
    survey_blocks (self, limit);

  restart_decoding (self);
  return rd_source_check (self, error);
}

gunichar
rd_source_peek (RdSource *self)
{
  if (!self->has_peeked)
    {
      gunichar c = decode (self);

      if (c == '\n' && self->is_after_return)
        c = decode (self);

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

  return g_strchomp (g_string_free (g_steal_pointer (&text), FALSE));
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
