#pragma once

#include "coach/exact/rd-table-cache.h"
#include "coach/review/rd-review.h"

G_BEGIN_DECLS

/* Grades a finished review's moves again wherever a kept endgame table answers for the position, and returns
 * whether there was such a move that is new. It makes no table, and leaves the accuracy as it is, so that
 * games compare alike whatever tables there were. */
gboolean rd_review_grade_by_tables (RdReview *review, RdTableCache *tables);

G_END_DECLS
