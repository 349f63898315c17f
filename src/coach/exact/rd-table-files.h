#pragma once

#include "coach/exact/rd-value-table.h"

G_BEGIN_DECLS

/* The folder of kept tables, which several processes may use at once. A table's file never changes: it is
 * only put in place whole, and removed. */

typedef struct
{
  char *path;
  RdEndgame endgame; /* normalized */
  /* Whether it has only the positions that another table lacks. It is removed when that one is gone. */
  gboolean is_supplement;
  guint cell_bits;
  guint64 n_positions;
  guint64 size;
  gint64 used; /* when a program last opened it, in microseconds since 1970 */
} RdTableInfo;

/* Returns RdTableInfos, the last used first. Removes a table whose description is damaged. */
GPtrArray *rd_table_files_list (const char *folder);
/* Maps a table and marks it as used. Returns NULL if it is gone or damaged. */
RdValueTable *rd_table_files_open (const char *path);
/* Reads a whole table, and removes it if it is damaged. */
void rd_table_files_check (const char *path);
void rd_table_files_remove_damaged (const char *path);
/* In bytes, with any table that is unfinished. */
guint64 rd_table_files_get_size (const char *folder);
/* Leaves alone a table that is being made. */
gboolean rd_table_files_clear (const char *folder, GError **error);

/* The right to add a table, which one thread of one process has at a time. */
typedef struct _RdTableDraft RdTableDraft;

/* Waits for its turn. Fails with RD_ERROR_STORAGE or RD_ERROR_CANCELLED. */
RdTableDraft *rd_table_draft_new (const char *folder, GCancellable *cancellable, GError **error);
/* Removes what was written, unless it was kept. */
void rd_table_draft_free (RdTableDraft *self);

/* Removes the tables that were used longest ago until the rest take at most @others_size bytes. Returns
 * the stream to write to, which the draft owns. */
GOutputStream *rd_table_draft_begin (RdTableDraft *self, guint64 others_size, GError **error);
/* Puts the table in place, once its stream is closed. @base is the path of the table that it supplements,
 * or NULL. */
gboolean rd_table_draft_keep (RdTableDraft *self, const char *base, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTableDraft, rd_table_draft_free)

G_END_DECLS
