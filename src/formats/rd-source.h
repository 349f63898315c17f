#pragma once

#include "formats/rd-contents.h"

G_BEGIN_DECLS

/* A file as text in UTF-8, with "\n" for every kind of line end, and a cursor in it.
 *
 * A failure while reading looks like the end of the text, and leaves its cause in @error. */
typedef struct
{
  GString *text; /* all of it, unless it is read by lines */
  gsize cursor;
  guint line; /* of the cursor, from 1 */
  GError *error;

  /*< private >*/
  const RdReadOptions *options;
  GInputStream *stream;
  GString *bytes; /* read, but not text yet */
  gboolean has_ended;
  goffset size; /* 0 if it is not known */
  goffset n_skipped;
} RdSource;

/* @options must outlive it. */
RdSource *rd_source_new (GInputStream *stream, const RdReadOptions *options);
void rd_source_free (RdSource *self);

/* The text of the first 64 KiB, from its first visible character, or NULL. Call it first. */
char *rd_source_read_head (RdSource *self);
/* Reads the whole text. A file that is not in Unicode is in @charset, or in Windows-1252 if that is NULL. */
void rd_source_read_all (RdSource *self, const char *charset);
/* For a file of any size: drops the text before the cursor, and adds some lines. Returns FALSE at the end. */
gboolean rd_source_read_lines (RdSource *self);

static inline const char *
rd_source_get_rest (const RdSource *self)
{
  return self->text->str + self->cursor;
}

/* A stray byte-order mark counts as space. */
static inline gboolean
rd_source_is_space (gunichar c)
{
  return c < 0x80 ? g_ascii_isspace (c) : c == 0xfeff || g_unichar_isspace (c);
}

/* Moves the cursor by @n_bytes. This is what reports progress, and notices a cancellation. */
void rd_source_skip (RdSource *self, gsize n_bytes);
/* Returns whether anything is left. */
gboolean rd_source_skip_space (RdSource *self);
/* Returns 0 at the end. */
gunichar rd_source_next (RdSource *self);

/* For the formats that are never long. */
gboolean rd_source_check_short (RdSource *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSource, rd_source_free)

G_END_DECLS
