#pragma once

#include "coach/review/rd-explain.h"

G_BEGIN_DECLS

/* What the coach says, as translated plain text. */

/* "←" */
const char *rd_coach_words_arrow (RdDirection direction);
/* "Left · wins 77.2%" */
char *rd_coach_words_chance (RdDirection direction, double chance);
/* "Left · loses 13%" */
char *rd_coach_words_risk (RdDirection direction, double risk);
/* The same for each direction whose risk is not NAN, for a screen reader. */
char *rd_coach_words_risks (const double risks[RD_N_DIRECTIONS]);
/* "Move 1,204" */
char *rd_coach_words_move (guint number);
/* "Move 1,204: Blunder", with no grade while it has none. @index may be that of the end of the line. */
char *rd_coach_words_title (const RdReview *review, guint index);

G_END_DECLS
