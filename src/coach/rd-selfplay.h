#pragma once

#include "coach/rd-parallel.h"
#include "coach/rd-searcher.h"

G_BEGIN_DECLS

/* Games that the coach played by itself. */
typedef struct
{
  guint64 score;
  guint top_exponent;
  guint moves;
  gboolean finished; /* FALSE if it was stopped with a move left */
} RdOutcome;

/* On a large board the coach would play for years. */
#define RD_MAX_SELFPLAY_MOVES 100000

typedef struct
{
  const char *notice; /* as in RdAdvice */
  guint n_games;
  RdOutcome *games;
  double mean_score;
  double standard_error; /* of the mean; 0 for one game */
  double cpu_ms_per_move;
} RdSelfplay;

typedef struct
{
  RdRules rules;
  guint n_games; /* at least one */
  guint64 seed;  /* of the first game, and one more for each after it */
  guint max_moves;
  const RdBoard *board; /* where every game starts, of the rules' size, or NULL */
  gboolean is_steady;   /* the steady player plays, and not the coach */
} RdSelfplayPlan;

/* Plays on all cores. */
RdSelfplay *rd_selfplay_run (RdCoach *coach,
                             const RdSelfplayPlan *plan,
                             RdEffort effort,
                             RdProgressFunc progress,
                             gpointer user_data);

/* Fills in the mean, its error and the time a move, from the games and the CPU time that they took. */
void rd_selfplay_sum_up (RdSelfplay *selfplay, gint64 microseconds);
void rd_selfplay_free (RdSelfplay *selfplay);
/* The share of the games, from 0 to 1, that made a tile of at least @exponent. */
double rd_selfplay_get_rate (const RdSelfplay *selfplay, guint exponent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSelfplay, rd_selfplay_free)

G_END_DECLS
