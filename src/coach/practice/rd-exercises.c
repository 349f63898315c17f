#include "config.h"

#include "coach/practice/rd-exercises.h"

#include <glib/gi18n.h>
#include <string.h>

#include "coach/review/rd-explain.h"

/* With this risk after the best move, a position teaches little. */
#define HOPELESS_RISK 0.9
#define CLEAR_RISE 0.05
/* A move that adds no more than this share of the mistake's risk is nearly as good as the best. */
#define NEAR_SHARE 0.2
/* A mistake that the coach can put into words is worth this many that it cannot. */
#define CAUSE_WEIGHT 3
/* Mistakes this near to each other are mostly the same one again. */
#define SPACING 4

RdVerdict
rd_exercise_judge (const RdExercise *self, RdDirection answer)
{
  gboolean is_right = self->is_right[answer];
  RdVerdict verdict = { is_right, is_right ? self->mistake : answer, is_right ? answer : self->best };

  verdict.reason = rd_reason_find (&self->board, self->variant, verdict.worse, verdict.better);
  return verdict;
}

char *
rd_exercise_explain (const RdExercise *self, const RdVerdict *verdict)
{
  g_autofree char *why = rd_explain_reason (&verdict->reason, verdict->worse, verdict->better);
  g_autofree char *worse = rd_explain_chance (self->risks[verdict->worse]);
  g_autofree char *better = rd_explain_chance (self->risks[verdict->better]);
  g_autofree char *risks = NULL;

  /* Exact values can condemn a move that costs nothing within the span of a risk. */
  if (self->risks[verdict->worse] > self->risks[verdict->better] && !g_str_equal (worse, better))
    /* Translators: a percentage, a direction, another percentage and another direction. */
    risks = g_strdup_printf (_ ("The risk of losing is %s after %s, and %s after %s."), worse,
                             rd_explain_direction (verdict->worse), better,
                             rd_explain_direction (verdict->better));
  return g_strjoin (" ", why, risks, NULL);
}

RdCause
rd_exercise_get_cause (const RdExercise *self)
{
  return rd_reason_find (&self->board, self->variant, self->mistake, self->best).cause;
}

/* Fails unless every move is either nearly as good as the best, or a mistake. */
static gboolean
make_exercise (const RdReview *review, guint index, RdExercise *exercise)
{
  const RdGradedMove *move = &review->moves[index];
  double allowance = NEAR_SHARE * (move->risks[move->played] - move->risks[move->best]);

  *exercise = (RdExercise){ move->board, review->rules.variant, move->best, move->played };
  memcpy (exercise->risks, move->risks, sizeof exercise->risks);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      if (!rd_board_can_slide (&move->board, direction) || move->grades[direction] >= RD_GRADE_MISTAKE)
        continue;
      if (rd_review_grade_attempt (review, index, direction) == RD_GRADE_INACCURACY &&
          move->risks[direction] - move->risks[move->best] > allowance)
        return FALSE;
      exercise->is_right[direction] = TRUE;
    }

  return rd_exercise_is_sound (exercise);
}

/* An exercise names no target, so a mistake by an endgame's table must show in the risk as well. */
static gboolean
is_telling (const RdReview *review, const RdGradedMove *move)
{
  return review->method == RD_METHOD_EXACT ||
         (move->risks[move->best] < HOPELESS_RISK &&
          (move->target_exponent == 0 || move->risks[move->played] - move->risks[move->best] >= CLEAR_RISE));
}

static gboolean
is_near_a_drill (const GArray *drills, guint move)
{
  for (guint i = 0; i < drills->len; i++)
    if (ABS ((int) g_array_index (drills, RdDrill, i).move - (int) move) < SPACING)
      return TRUE;
  return FALSE;
}

static gboolean
find_next_drill (const RdReview *review, const GArray *drills, RdDrill *drill)
{
  double best_worth = 0;

  for (guint i = review->first_graded; i < review->n_moves; i++)
    {
      const RdGradedMove *move = &review->moves[i];
      RdExercise exercise;
      double worth;

      if (move->grade < RD_GRADE_MISTAKE || is_near_a_drill (drills, i + 1) || !is_telling (review, move))
        continue;

      worth = rd_review_get_harm (review, i) * (move->cause != RD_CAUSE_NONE ? CAUSE_WEIGHT : 1);
      if (worth > best_worth && make_exercise (review, i, &exercise))
        {
          *drill = (RdDrill){ .exercise = exercise, .move = i + 1 };
          best_worth = worth;
        }
    }

  return best_worth > 0;
}

GArray *
rd_review_pick_drills (const RdReview *review)
{
  GArray *drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));
  RdDrill drill;

  while (drills->len < RD_MAX_DRILLS_PER_GAME && find_next_drill (review, drills, &drill))
    g_array_append_val (drills, drill);
  return drills;
}
