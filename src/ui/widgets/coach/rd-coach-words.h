#pragma once

#include "coach/review/rd-explain.h"
#include "core/rd-history.h"

G_BEGIN_DECLS

/* What the coach says, as translated plain text. */

/* "0.4%" or "34%", from a share between 0 and 1. */
char *rd_coach_words_percent (double share);
/* "←" */
const char *rd_coach_words_arrow (RdDirection direction);
/* "Left · loses 13%" */
char *rd_coach_words_risk (RdDirection direction, double risk);
/* "Move 1,204" */
char *rd_coach_words_move (guint number);
/* "−3.1% Mistake", for a direction that is possible. */
char *rd_coach_words_compare (const RdAnalysis *analysis, RdDirection direction);
/* "Hint: Left. Up: Mistake, 3.1% worse." */
char *rd_coach_words_hint (const RdAnalysis *analysis);

/* "Move 1,204: Bad Luck" */
char *rd_coach_words_moment_title (const RdMoment *moment);
/* A few sentences on what happened, and what it cost. */
char *rd_coach_words_moment (const RdReview *review, const RdMoment *moment, const RdHistory *history);

G_END_DECLS
