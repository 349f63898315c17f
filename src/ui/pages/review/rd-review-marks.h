#pragma once

#include "coach/review/rd-review.h"
#include "ui/widgets/rd-mark.h"

G_BEGIN_DECLS

/* The RdMarks of the mistakes and blunders so far, and of the worst luck. The losing move's is major. */
GArray *rd_review_list_marks (const RdReview *review);

G_END_DECLS
