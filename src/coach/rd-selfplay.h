#pragma once

#include "coach/rd-coach.h"

G_BEGIN_DECLS

/* Plays at least one game, on all cores, from the seeds @seed, @seed + 1 and so on. */
RdSelfplay *rd_selfplay_run (RdCoach *coach,
                             RdRules rules,
                             guint n_games,
                             guint64 seed,
                             RdEffort effort,
                             RdProgressFunc progress,
                             gpointer user_data);

/* Fills in the mean, its error and the time a move, from the games and the CPU time that they took. */
void rd_selfplay_sum_up (RdSelfplay *selfplay, gint64 microseconds);

G_END_DECLS
