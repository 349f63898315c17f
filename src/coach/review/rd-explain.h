#pragma once

#include "coach/review/rd-analyst.h"
#include "coach/review/rd-review.h"

G_BEGIN_DECLS

/* The coach's findings in a player's words, for the window and the command line alike. All are translated
 * plain text, never markup. */

/* "Left" */
const char *rd_explain_direction (RdDirection direction);
/* "24%", from a chance between 0 and 1. Only a certainty is shown as 100%. */
char *rd_explain_chance (double chance);
/* "99.4%", for a chance that is known exactly. */
char *rd_explain_exact_chance (double chance);
/* "Chance of losing within 100 moves" */
char *rd_explain_risk (RdRules rules);
/* "Leaving the corner" */
const char *rd_explain_cause (RdCause cause);

/* What is wrong with @played and right with @better. With no cause, it says that there is no simple one. */
char *rd_explain_reason (const RdReason *reason, RdDirection played, RdDirection better);

/* Why a graded move has its grade, and what it did to the risk. */
char *rd_explain_move (const RdReview *review, guint index);
/* The tile after a move and its odds, or NULL if it was not bad luck. */
char *rd_explain_luck (const RdReview *review, guint index);

/* Why the best move is better than the least bad mistake that has a cause, or else why another move has less
 * risk, or NULL. */
char *rd_explain_hint (const RdAnalysis *analysis);

G_END_DECLS
