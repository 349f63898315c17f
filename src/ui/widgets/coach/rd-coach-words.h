#pragma once

#include "coach/review/rd-explain.h"

G_BEGIN_DECLS

/* What the coach says, as translated plain text. */

/* "←" */
const char *rd_coach_words_arrow (RdDirection direction);
/* "Left · loses 13%" */
char *rd_coach_words_risk (RdDirection direction, double risk);
/* "Move 1,204" */
char *rd_coach_words_move (guint number);

G_END_DECLS
