#pragma once

#include "coach/rd-steady-player.h"

G_BEGIN_DECLS

/* The span of the shorter chance that is counted beside the risk. */
#define RD_DANGER_MOVES 10

/* A count of the steady player's games after each move from one position. Start from all zero. */
typedef struct
{
  guint n_trials;
  guint n_lost[RD_N_DIRECTIONS];
  guint n_lost_soon[RD_N_DIRECTIONS];
} RdTrials;

/* A risk is the chance that the steady player loses within this many moves. */
guint rd_risk_get_span (RdRules rules);

/* Plays more games, until there are enough for a chart or, if @is_thorough, for a verdict. The tiles that
 * they are dealt depend on the board alone. */
void rd_trials_run (RdTrials *self,
                    RdSteadyPlayer *player,
                    const RdBoard *board,
                    RdVariant variant,
                    gboolean is_thorough);

/* Both are from 0 to 1, in thousandths, or NAN before any trial. */
double rd_trials_get_risk (const RdTrials *self, RdDirection direction);
double rd_trials_get_danger (const RdTrials *self, RdDirection direction);
/* The standard error of the difference between two risks. */
double rd_trials_get_error (const RdTrials *self, RdDirection first, RdDirection second);

G_END_DECLS
