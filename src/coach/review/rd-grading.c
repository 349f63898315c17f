#include "coach/review/rd-grading.h"

#include <math.h>
#include <string.h>

#include "coach/rd-parallel.h"
#include "coach/review/rd-appraisal.h"
#include "core/rd-random.h"

/* The accuracy of moves that fall as far short as random ones. */
#define RANDOM_ACCURACY 0.2
/* Flattens the top of the scale, where one search differs from another by as much as a move does. */
#define LENIENCY 1.25

/* A job's result, which belongs to its thread until it is done. */
typedef struct
{
  int is_done;
  RdGradedMove move;
  double shortfall;
  double random_shortfall;
} Result;

typedef struct
{
  RdReview *review;
  RdCoach *coach;
  GCancellable *cancellable;
  RdGradingFunc progress;
  gpointer user_data;
  Result *results;
  double shortfall;
  double random_shortfall;
} Grading;

static void
grade_move (RdAnalyst *analyst, Result *result)
{
  RdGradedMove *move = &result->move;
  RdAnalysis analysis = rd_analyst_check (analyst, &move->board, move->played);
  RdAppraisal appraisal = rd_analyst_appraise (analyst, &analysis, move->played, move->tile);

  memcpy (move->risks, analysis.risks, sizeof move->risks);
  memcpy (move->grades, analysis.grades, sizeof move->grades);
  move->grade = analysis.grades[move->played];
  move->best = move->grade == RD_GRADE_BEST ? move->played : analysis.advice.best;
  if (move->grade >= RD_GRADE_MISTAKE)
    move->cause = rd_reason_find (&move->board, analysis.variant, move->played, move->best).cause;

  move->danger = analysis.dangers[move->played];
  move->loss = appraisal.loss;
  move->luck = appraisal.luck;
  move->prospect = move->score + appraisal.outlook;
  move->tile_cost = appraisal.tile_cost;
  move->tile_odds = appraisal.tile_odds;
  result->shortfall = appraisal.shortfall;
  result->random_shortfall = appraisal.random_shortfall;
}

/* The last moves come first, as a player wants to see how the game was lost. */
static void
grade_moves (RdJobs *jobs, gpointer data)
{
  const Grading *grading = data;
  RdRules rules = grading->review->rules;
  g_autoptr (RdAnalyst) analyst =
      rd_analyst_new (grading->coach, rules, rd_analyst_get_usual_effort (rules), grading->cancellable);
  guint job;

  while (!g_cancellable_is_cancelled (grading->cancellable) && rd_jobs_take (jobs, &job))
    {
      guint index = grading->review->n_moves - 1 - job;
      Result *result = &grading->results[index];

      result->move = grading->review->moves[index];
      result->move.target_exponent = 0;
      grade_move (analyst, result);
      g_atomic_int_set (&result->is_done, TRUE);
    }
}

static void
collect_results (double fraction, gpointer data)
{
  Grading *grading = data;
  RdReview *review = grading->review;

  while (review->first_graded > 0 && g_atomic_int_get (&grading->results[review->first_graded - 1].is_done))
    {
      const Result *result = &grading->results[--review->first_graded];

      review->moves[review->first_graded] = result->move;
      grading->shortfall += result->shortfall;
      grading->random_shortfall += result->random_shortfall;
    }

  if (grading->progress != NULL && !g_cancellable_is_cancelled (grading->cancellable))
    grading->progress (review, grading->user_data);
}

static void
find_method (RdReview *review, RdCoach *coach, GCancellable *cancellable)
{
  g_autoptr (RdAnalyst) analyst =
      rd_analyst_new (coach, review->rules, (RdEffort){ RD_EFFORT_BOARDS, 0 }, cancellable);
  RdBoard opening = review->n_moves > 0 ? review->moves[0].board : rd_random_opening (0, review->rules);
  RdAdvice advice = rd_analyst_study (analyst, &opening).advice;

  review->method = advice.method;
  review->notice = advice.notice;
}

gboolean
rd_review_grade (RdReview *review,
                 RdCoach *coach,
                 GCancellable *cancellable,
                 RdGradingFunc progress,
                 gpointer user_data)
{
  g_autofree Result *results = g_new0 (Result, review->n_moves);
  Grading grading = { review, coach, cancellable, progress, user_data, results };

  review->first_graded = review->n_moves;
  find_method (review, coach, cancellable);
  rd_parallel_run (review->n_moves, grade_moves, &grading, collect_results, &grading);
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;

  review->accuracy =
      grading.shortfall > 0
          ? 100 * pow (RANDOM_ACCURACY, pow (grading.shortfall / grading.random_shortfall, LENIENCY))
          : 100;
  rd_review_sum_up (review);
  return TRUE;
}
