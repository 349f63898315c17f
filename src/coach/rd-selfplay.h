#pragma once

#include "coach/rd-coach.h"

G_BEGIN_DECLS

/* Plays on from @board until the game ends. @seed gives the new tiles, and the thinker never sees it. */
RdOutcome rd_selfplay_finish_game (RdThinker *thinker, const RdBoard *board, RdVariant variant, guint64 seed);

/* Plays at least one game, on all cores, from the seeds @seed, @seed + 1 and so on. */
RdSelfplay *rd_selfplay_run (RdCoach *coach,
                             RdRules rules,
                             guint n_games,
                             guint64 seed,
                             RdEffort effort,
                             RdProgressFunc progress,
                             gpointer user_data);

G_END_DECLS
