#pragma once

#include "core/rd-entry.h"

G_BEGIN_DECLS

/* Figures drawn from one score table, which is an array of RdEntry in any order. */

/* The records for one tile, which may come from two games. */
typedef struct
{
  guint fewest_moves; /* 0 if no game made the tile */
  gint64 fastest_ms;  /* RD_UNKNOWN if no game that made it was timed */
} RdBestSplit;

typedef struct
{
  /* Of every entry. */
  guint64 best_score;
  gint64 play_ms;
  RdBestSplit splits[RD_N_SPLITS];

  /* Of finished games only, each by its best finished line. */
  guint n_finished;
  guint64 average_score; /* rounded to the nearest */
  /* How many made each tile or a bigger one, by exponent. The first is all whose top tile is known. */
  guint n_reached[RD_MAX_EXPONENT + 1];

  /* The sum of the scores, in halves, because that of imported ones can pass 64 bits. */
  guint64 high_sum;
  guint64 low_sum;
} RdStatistics;

/* A run of entries that follow each other in time: one bar of a chart. */
typedef struct
{
  guint n_entries;
  guint64 best_score;
  gint64 first_date;
  gint64 last_date;
} RdPeriod;

RdStatistics rd_statistics_compute (const GArray *entries);
/* Counts one more entry in what that has given, which may be of NULL. */
void rd_statistics_add (RdStatistics *self, const RdEntry *entry);

/* The share of finished games that made the tile, or RD_UNKNOWN if there are none to count.
 * It is rounded, but 0 only for none and 100 only for all. */
int rd_statistics_get_percent_reached (const RdStatistics *self, guint exponent);

/* Appends an RdPeriod of @entry alone, if it has a date, and finished or reached the goal. */
void rd_periods_add (GArray *singles, const RdEntry *entry);
/* RdPeriod, oldest first: @singles, which it sorts, shared evenly among at most @max_periods. */
GArray *rd_periods_merge (GArray *singles, guint max_periods);

G_END_DECLS
