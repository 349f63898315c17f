#pragma once

#include "coach/rd-coach.h"
#include "coach/review/rd-review.h"

G_BEGIN_DECLS

/* Gets @review with the grades so far, which it may read or copy during the call. It is not summed up. */
typedef void (*RdGradingFunc) (const RdReview *review, gpointer user_data);

/* Grades every move of a review, on all cores. The effort is fixed, so the same line always gets the same
 * review. @progress may be NULL, and is called on the caller's thread. Fails only if it was cancelled. */
gboolean rd_review_grade (RdReview *review,
                          RdCoach *coach,
                          GCancellable *cancellable,
                          RdGradingFunc progress,
                          gpointer user_data);

G_END_DECLS
