#pragma once

#include "coach/review/rd-review.h"
#include "core/rd-training.h"

G_BEGIN_DECLS

#define RD_MAX_DRILLS_PER_GAME 3

/* What the coach says to an answer. */
typedef struct
{
  gboolean is_right;
  /* The two moves to show side by side. The answer is one of them: a right one is set against the exercise's
   * mistake, and a wrong one against its best move. */
  RdDirection worse;
  RdDirection better;
  RdReason reason;
} RdVerdict;

/* @answer must be a possible move. */
RdVerdict rd_exercise_judge (const RdExercise *self, RdDirection answer);
/* The verdict's reason and risks, as translated plain text. It does not say "Right" or "Wrong". */
char *rd_exercise_explain (const RdExercise *self, const RdVerdict *verdict);
RdCause rd_exercise_get_cause (const RdExercise *self);

/* The RdDrills of the most instructive mistakes whose answer is clear, with only exercise and move set. */
GArray *rd_review_pick_drills (const RdReview *review);

G_END_DECLS
