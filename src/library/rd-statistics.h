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

/* The share of finished games that made the tile, or RD_UNKNOWN if there are none to count.
 * It is rounded, but 0 only for none and 100 only for all. */
int rd_statistics_get_percent_reached (const RdStatistics *self, guint exponent);

/* RdPeriod, oldest first: the dated entries that finished or reached the goal, shared evenly among at most
 * @max_periods. */
GArray *rd_statistics_list_periods (const GArray *entries, guint max_periods);

G_END_DECLS
