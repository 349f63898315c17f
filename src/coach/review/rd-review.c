#include "coach/review/rd-review.h"

#include <math.h>
#include <stdlib.h>

#include "coach/rd-outlook.h"
#include "coach/review/rd-board-facts.h"
#include "coach/review/rd-risk.h"

/* A tile is bad luck if it does this much harm, and one as bad comes less than half the time. */
#define NOTABLE_TILE_RISK 0.15
#define NOTABLE_TILE_COST 0.1
#define UNLUCKY_ODDS 0.5
/* Trouble comes in runs, and one moment stands for those this near to it. */
#define MOMENT_SPACING 3
/* The least risk that a mistake adds. */
#define MISTAKE_RISE 0.05

RdReview *
rd_review_new (const RdHistory *history)
{
  RdReview *self = g_new0 (RdReview, 1);
  RdPosition position = rd_history_get_position (history, RD_OPENING);
  guint node = rd_history_get_line_node (history, rd_history_get_end_position (history)->moves);

  self->rules = rd_history_get_rules (history);
  self->first_graded = self->n_moves = rd_history_get_depth (history, node);
  self->moves = g_new0 (RdGradedMove, self->n_moves);
  self->losing_move = -1;

  for (guint left = self->n_moves; left > 0; left--)
    {
      RdMove move = rd_history_get_move (history, node);

      self->moves[left - 1] = (RdGradedMove){ .node = node, .played = move.direction, .tile = move.tile };
      node = move.parent;
    }

  for (guint i = 0; i < self->n_moves; i++)
    {
      RdGradedMove *move = &self->moves[i];
      RdSlide slide;

      move->board = position.board;
      rd_board_slide (&move->board, self->rules.variant, move->played, &slide);
      position.board = rd_board_with_tile (&slide.board, move->tile);
      move->score = position.score += slide.points;
    }

  self->is_lost = rd_board_is_over (&position.board);
  return self;
}

RdReview *
rd_review_copy (const RdReview *self)
{
  RdReview *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_memdup2 (self->moves, self->n_moves * sizeof (RdGradedMove));
  return copy;
}

void
rd_review_free (RdReview *self)
{
  g_free (self->moves);
  g_free (self);
}

guint
rd_review_get_end (const RdReview *self)
{
  return self->n_moves > 0 ? self->moves[self->n_moves - 1].node : RD_OPENING;
}

double
rd_review_get_risk_after (const RdReview *self, guint index)
{
  if (index + 1 < self->n_moves)
    return self->moves[index + 1].risks[self->moves[index + 1].best];
  return self->is_lost ? 1 : self->moves[index].risks[self->moves[index].played];
}

double
rd_review_get_harm (const RdReview *self, guint index)
{
  const RdGradedMove *move = &self->moves[index];
  double score_before = index > 0 ? self->moves[index - 1].score : move->score;
  double best_value = move->prospect - move->luck + move->loss - score_before;

  if (move->target_exponent != 0)
    return move->chances[move->best] - move->chances[move->played];
  if (self->method == RD_METHOD_EXACT)
    return MIN (move->loss / MAX (best_value, rd_board_get_sum (&move->board)), 1);
  return MAX (move->risks[move->played] - move->risks[move->best], 0);
}

RdGrade
rd_review_grade_attempt (const RdReview *self, guint index, RdDirection tried)
{
  const RdGradedMove *move = &self->moves[index];
  gboolean is_exact =
      self->method == RD_METHOD_EXACT || (move->target_exponent != 0 && !isnan (move->chances[tried]));

  if (move->grades[tried] == RD_GRADE_GOOD && !is_exact &&
      move->risks[tried] - move->risks[move->best] >= MISTAKE_RISE)
    return RD_GRADE_INACCURACY;
  return move->grades[tried];
}

static double
get_tile_harm (const RdReview *self, guint index)
{
  const RdGradedMove *move = &self->moves[index];

  if (self->method == RD_METHOD_EXACT)
    return move->tile_cost;

  /* The steady player may have been lost already where a better one was not. */
  if (self->is_lost && index + 1 == self->n_moves)
    return 1 - move->tile_odds;
  return rd_review_get_risk_after (self, index) - move->risks[move->played];
}

gboolean
rd_review_is_unlucky (const RdReview *self, guint index)
{
  const RdGradedMove *move = &self->moves[index];

  return move->luck < 0 && move->tile_odds < UNLUCKY_ODDS &&
         get_tile_harm (self, index) >=
             (self->method == RD_METHOD_EXACT ? NOTABLE_TILE_COST : NOTABLE_TILE_RISK);
}

/* A move's worse side, with no harm if neither is worth a mention. */
static RdMoment
get_moment (const RdReview *self, guint index)
{
  const RdGradedMove *move = &self->moves[index];

  if (move->grade >= RD_GRADE_MISTAKE)
    return (RdMoment){ RD_MOMENT_BAD_DECISION, index, move->loss, rd_review_get_harm (self, index) };
  if (rd_review_is_unlucky (self, index))
    return (RdMoment){ RD_MOMENT_BAD_LUCK, index, -move->luck, get_tile_harm (self, index) };
  return (RdMoment){ 0 };
}

static gboolean
is_near_a_moment (const RdReview *self, guint index)
{
  for (guint i = 0; i < self->n_moments; i++)
    if (ABS ((int) self->moments[i].index - (int) index) < MOMENT_SPACING)
      return TRUE;
  return FALSE;
}

static int
compare_moments (const void *a, const void *b)
{
  return (int) ((const RdMoment *) a)->index - (int) ((const RdMoment *) b)->index;
}

static void
find_moments (RdReview *self)
{
  self->n_moments = 0;
  if (self->losing_move >= 0)
    self->moments[self->n_moments++] = get_moment (self, self->losing_move);

  while (self->n_moments < RD_MAX_MOMENTS)
    {
      RdMoment worst = { 0 };

      for (guint i = self->first_graded; i < self->n_moves; i++)
        {
          RdMoment moment = get_moment (self, i);

          if (moment.harm > worst.harm && !is_near_a_moment (self, i))
            worst = moment;
        }

      if (worst.harm == 0)
        break;
      self->moments[self->n_moments++] = worst;
    }

  qsort (self->moments, self->n_moments, sizeof (RdMoment), compare_moments);
}

/* The worst mistake, within a span of the end, after which the risk never fell back to where it had been. */
static int
find_losing_move (const RdReview *self)
{
  guint span = MIN (rd_risk_get_span (self->rules), self->n_moves - self->first_graded);
  double lowest_risk_since = 1;
  double worst_harm = 0;
  int worst = -1;

  for (guint back = 1; self->is_lost && back <= span; back++)
    {
      guint index = self->n_moves - back;
      const RdGradedMove *move = &self->moves[index];

      if (move->grade >= RD_GRADE_MISTAKE && move->risks[move->best] < lowest_risk_since &&
          rd_review_get_harm (self, index) > worst_harm)
        {
          worst = index;
          worst_harm = rd_review_get_harm (self, index);
        }
      lowest_risk_since = MIN (lowest_risk_since, move->risks[move->best]);
    }

  return worst;
}

void
rd_review_sum_up (RdReview *self)
{
  for (RdGrade grade = 0; grade < RD_N_GRADES; grade++)
    self->counts[grade] = 0;
  for (guint i = self->first_graded; i < self->n_moves; i++)
    self->counts[self->moves[i].grade]++;

  self->losing_move = find_losing_move (self);
  find_moments (self);
}
