#pragma once

#include "coach/rd-advice.h"
#include "coach/rd-budget.h"
#include "coach/rd-coach.h"
#include "coach/rd-searcher.h"
#include "coach/rd-steady-player.h"
#include "coach/review/rd-grade.h"
#include "core/rd-history.h"

G_BEGIN_DECLS

/* What the coach says of each move from one position. */
typedef struct
{
  RdBoard board;
  RdVariant variant;
  RdAdvice advice;
  /* The chance that the steady player loses within the span, and within RD_DANGER_MOVES. NAN where the
   * move is not possible. */
  double risks[RD_N_DIRECTIONS];
  double dangers[RD_N_DIRECTIONS];
  RdGrade grades[RD_N_DIRECTIONS];
} RdAnalysis;

/* Grades moves by a search and by the steady player's games. It belongs to one thread. */
typedef struct
{
  /* On a solved board, risks are then NAN. The grades do not need them, and they take far longer than a
   * look-up. */
  gboolean skips_solved_risks;

  /* The rest is for this file and rd-appraisal.c. */
  RdVariant variant;
  RdSearcher *glance;
  RdSearcher *quick;
  RdSearcher *thorough;
  RdSteadyPlayer *player;
  const RdJudge *judge; /* only on 4x4 */
} RdAnalyst;

/* The search of a review's verdicts, with which the same board always gets the same analysis. */
RdEffort rd_analyst_get_usual_effort (RdRules rules);

/* @coach and @cancellable, which may be NULL, must outlive it. Once that is cancelled, calls return soon
 * with answers that mean nothing. */
RdAnalyst *rd_analyst_new (RdCoach *coach, RdRules rules, RdEffort effort, GCancellable *cancellable);
void rd_analyst_free (RdAnalyst *self);

/* With the whole effort. */
RdAnalysis rd_analyst_study (RdAnalyst *self, const RdBoard *board);
/* With a small part of it, unless @played may be a mistake: then it is a study, in which other players must
 * bear the mistake out. */
RdAnalysis rd_analyst_check (RdAnalyst *self, const RdBoard *board, RdDirection played);

/* The RdSteps of up to @n_moves: @first, and then the coach's own. Their tiles are imagined, and of several
 * such lines it gives the one that ends neither best nor worst. */
GArray *rd_analyst_imagine_line (RdAnalyst *self, const RdBoard *board, RdDirection first, guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdAnalyst, rd_analyst_free)

G_END_DECLS
