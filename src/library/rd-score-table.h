#pragma once

#include "library/rd-library.h"
#include "library/rd-statistics.h"

G_BEGIN_DECLS

/* A table of scores or of times, summed up. Every entry's seal is checked, and no entry is kept:
 * rd_library_get_entry() gives those that are shown. The fields are read-only. */
typedef struct
{
  RdRules rules;
  guint target_exponent;
  gint64 current_id;
  guint64 revision;

  GArray *ids;        /* gint64, best first */
  guint current_rank; /* of the current game, from 1, or 0 if it is not in the table */
  RdStatistics statistics;
  GArray *periods; /* RdPeriod, for a chart */
  gint64 best_ms;  /* these two are only of a table of times */
  gint64 median_ms;
  guint32 timed_targets; /* bit N is set if its rules have times for a target of 2^N */
} RdScoreTable;

/* Reads a table into *@cache, unless that has it already and the store is unchanged. @hidden is a set of
 * gint64 ids to leave out. Keep a cache for each RdTable, and clear them when the set changes. */
gboolean rd_score_table_update (RdScoreTable **cache,
                                RdLibrary *library,
                                RdRules rules,
                                guint target_exponent,
                                RdTable table,
                                GHashTable *hidden,
                                GError **error);
void rd_score_table_free (RdScoreTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdScoreTable, rd_score_table_free)

G_END_DECLS
