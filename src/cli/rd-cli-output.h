#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Writes UTF-8 to standard output as it is, and flushes it. For JSON, and for text already made safe. */
gboolean rd_cli_write (const char *text, GError **error);

/* Writes lines to standard error, with any control characters spelled out. */
void rd_cli_complain (const char *message);

/* A table for people: each column is as wide as its widest cell. */
typedef struct _RdTextTable RdTextTable;

/* It borrows @alignments, an 'l' or an 'r' for each column. Any headings follow, and then NULL. */
RdTextTable *rd_text_table_new (const char *alignments, ...) G_GNUC_NULL_TERMINATED;
void rd_text_table_free (RdTextTable *self);
/* Adds the next cell, row by row. The second takes its text. */
void rd_text_table_add (RdTextTable *self, const char *text);
void rd_text_table_take (RdTextTable *self, char *text);
/* Adds a row of two cells, unless @figure is NULL, and takes that. */
void rd_text_table_add_figure (RdTextTable *self, const char *label, char *figure);
void rd_text_table_append_to (RdTextTable *self, GString *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTextTable, rd_text_table_free)

/* A bar on standard error, if that is a terminal and the work lasts. Start from all zero. */
typedef struct
{
  gint64 next_draw;
  gboolean is_drawn;
} RdProgressBar;

/* An RdProgressFunc. */
void rd_progress_bar_update (double fraction, gpointer progress_bar);
void rd_progress_bar_clear (RdProgressBar *bar);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdProgressBar, rd_progress_bar_clear)

G_END_DECLS
