#pragma once

#include "coach/review/rd-cause.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* Only the latest games are read, so that this takes no longer as they add up. */
#define RD_PROGRESS_MAX_GAMES 200
/* How many games a rolling mean is of. No trend is claimed from fewer than twice as many. */
#define RD_PROGRESS_WINDOW 10

typedef enum
{
  RD_MEASURE_ACCURACY,
  RD_MEASURE_SCORE,
} RdMeasure;

#define RD_N_MEASURES 2

typedef enum
{
  RD_TREND_UNKNOWN, /* there are too few games */
  RD_TREND_LEVEL,   /* the difference could well be chance */
  RD_TREND_UP,
  RD_TREND_DOWN,
} RdTrend;

typedef struct
{
  gint64 game_id;
  gint64 date;
  double values[RD_N_MEASURES];
  double means[RD_N_MEASURES]; /* of the window that ends with this game */
} RdProgressPoint;

typedef struct
{
  RdTrend trend;
  /* The means of the last n_recent games and of the n_earlier before them, or NAN of none. */
  double recent;
  double earlier;
} RdComparison;

typedef struct
{
  RdCause cause; /* RD_CAUSE_NONE stands for all mistakes that have none */
  guint n_mistakes;
  double share; /* of the harm of all mistakes, from 0 to 1 */
} RdCauseCost;

/* What the reviews of the player's finished games show, for one size and variant. */
typedef struct
{
  RdRules rules;
  guint n_reviewed;
  GArray *points; /* RdProgressPoint, oldest first */

  guint n_recent;
  guint n_earlier;
  RdComparison comparisons[RD_N_MEASURES];

  guint n_cost_games; /* the latest games, which the costs are of */
  GArray *costs;      /* RdCauseCost, the costliest first, and only those that cost something */
  RdCause costliest;  /* the first of them that is a cause, or RD_CAUSE_NONE */
} RdProgress;

/* Of the games that qualified for @table when they were reviewed. @rules is NULL for those of the latest. */
RdProgress *rd_library_get_progress (RdLibrary *self, const RdRules *rules, RdTable table, GError **error);
void rd_progress_free (RdProgress *self);

/* As in "74% over your last 10 games, up from 68%", or NULL with no game. It is translated plain text. */
char *rd_progress_describe (const RdProgress *self, RdMeasure measure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdProgress, rd_progress_free)

G_END_DECLS
