#pragma once

#include "formats/rd-contents.h"

G_BEGIN_DECLS

/* The characters of a file, however it was saved: UTF-8, UTF-16 or Latin-1, with or without a byte-order
 * mark, and with every kind of line end as "\n". It holds one block of the file at a time.
 *
 * Call rd_source_read_head(), then rd_source_survey(), then read. A failure while reading looks like the
 * end of the text, and rd_source_check() tells the two apart. */
typedef struct _RdSource RdSource;

#define RD_SOURCE_END 0

/* What may be at most 256 MiB. */
typedef enum
{
  RD_SIZE_LIMIT_WHOLE,
  RD_SIZE_LIMIT_EACH_LINE,
} RdSizeLimit;

/* @options must outlive it. */
RdSource *rd_source_new (GInputStream *stream, const RdReadOptions *options);
void rd_source_free (RdSource *self);
const RdReadOptions *rd_source_get_options (RdSource *self);

/* The text of the first block, from its first visible character. It will be read again. */
char *rd_source_read_head (RdSource *self, GError **error);
/* Refuses a file that is past the limit, if that can be known without reading it. */
gboolean rd_source_check_known_size (RdSource *self, GError **error);
/* Goes through the whole stream to check its size and settle its encoding, before anything is parsed.
 * A pipe is copied to a nameless temporary file meanwhile. */
gboolean rd_source_survey (RdSource *self, RdSizeLimit limit, GError **error);

/* Goes back to the first character, visible or not. */
void rd_source_rewind (RdSource *self);

/* A stray byte-order mark counts as space. */
static inline gboolean
rd_source_is_space (gunichar c)
{
  return c < 0x80 ? g_ascii_isspace (c) : c == 0xfeff || g_unichar_isspace (c);
}

gunichar rd_source_peek (RdSource *self);
gunichar rd_source_next (RdSource *self);
/* Returns whether anything is left. */
gboolean rd_source_skip_space (RdSource *self);
/* The rest, for formats that are never long. */
char *rd_source_read_short_text (RdSource *self, GError **error);
/* Of the next character, from 1. */
guint rd_source_get_line (RdSource *self);

gboolean rd_source_check (RdSource *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSource, rd_source_free)

G_END_DECLS
