#pragma once

#include "coach/exact/rd-table-files.h"
#include "core/rd-progress-func.h"

G_BEGIN_DECLS

/* The making of one kept table. */
typedef struct
{
  guint64 limit;
  RdProgressFunc progress; /* called on the thread that asked for the table */
  gpointer progress_data;
  GCancellable *cancellable;

  const RdLayout *layout;
  /* A position that the table must answer for, in the layout's reflection, or NULL. */
  const RdBoard *board;
  /* A kept table of the same layout, or NULL. What it has is not solved again. */
  const RdTableInfo *base;
} RdTableJob;

/* Refuses, within a second, a table that is not likely to fit. */
gboolean rd_table_job_check (const RdTableJob *self, GError **error);
gboolean rd_table_job_run (const RdTableJob *self, RdTableDraft *draft, GError **error);

G_END_DECLS
