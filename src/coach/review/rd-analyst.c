#include "coach/review/rd-analyst.h"

#include <math.h>
#include <stdlib.h>

#include "coach/review/rd-risk.h"
#include "coach/review/rd-second-opinion.h"

/* On a 4x4 board. Larger boards take longer to look at, and get fewer. */
#define BOARDS_PER_STUDY 40000
#define BOARDS_PER_CHECK 4000
/* A small board is always crowded, and a shallow search misjudges it. */
#define BOARDS_PER_SMALL_CHECK 16000
#define N_IMAGINED_LINES 5

/* How far a rise in risk must stand above the noise of the trials, in standard errors. */
#define SIGNIFICANCE 3
/* A first look that finds this much of a mistake's rise calls for a study. */
#define SUSPICION 0.5

/* The least that each grade gives up: the risk must rise by this much, and the search must agree by that
 * share of the stake. */
static const struct
{
  double rise;
  double share;
} limits[RD_N_GRADES] = {
  [RD_GRADE_INACCURACY] = { 0.02, 0.005 },
  [RD_GRADE_MISTAKE] = { 0.05, 0.04 },
  [RD_GRADE_BLUNDER] = { 0.2, 0.1 },
};

static RdEffort
scale_effort (guint n_boards, RdRules rules)
{
  return (RdEffort){ RD_EFFORT_BOARDS, n_boards * 16 / MAX (rules.rows * rules.columns, 16) };
}

RdEffort
rd_analyst_get_usual_effort (RdRules rules)
{
  return scale_effort (BOARDS_PER_STUDY, rules);
}

RdAnalyst *
rd_analyst_new (RdCoach *coach, RdRules rules, RdEffort effort, GCancellable *cancellable)
{
  RdAnalyst *self = g_new0 (RdAnalyst, 1);
  guint n_checked = rules.rows * rules.columns < 16 ? BOARDS_PER_SMALL_CHECK : BOARDS_PER_CHECK;

  self->variant = rules.variant;
  self->glance = rd_searcher_new (coach, rules, (RdEffort){ RD_EFFORT_BOARDS, 0 }, cancellable);
  self->quick = rd_searcher_new (coach, rules, scale_effort (n_checked, rules), cancellable);
  self->thorough = rd_searcher_new (coach, rules, effort, cancellable);
  self->player = rd_steady_player_new (coach, rules);
  self->judge = rules.rows == 4 && rules.columns == 4 ? rd_coach_get_judge (coach, NULL) : NULL;
  return self;
}

void
rd_analyst_free (RdAnalyst *self)
{
  rd_searcher_free (self->glance);
  rd_searcher_free (self->quick);
  rd_searcher_free (self->thorough);
  rd_steady_player_free (self->player);
  g_free (self);
}

static RdGrade
grade_move (const RdAdvice *advice, const RdTrials *trials, RdDirection direction)
{
  double share = rd_advice_get_lost_share (advice, direction);
  double rise = rd_trials_get_risk (trials, direction) - rd_trials_get_risk (trials, advice->best);
  gboolean is_clear = rise >= SIGNIFICANCE * rd_trials_get_error (trials, direction, advice->best);

  if (advice->method == RD_METHOD_EXACT && share > 0)
    return MAX (rd_grade_from_lost_chance (share), RD_GRADE_GOOD);

  for (RdGrade grade = RD_GRADE_BLUNDER; grade > RD_GRADE_GOOD; grade--)
    if (is_clear && rise >= limits[grade].rise && share >= limits[grade].share)
      return grade;

  /* The search sees past the span, so what it dislikes this much is not called good, unless it is the safer
   * move. */
  if (share >= limits[RD_GRADE_MISTAKE].share && rise >= 0)
    return RD_GRADE_INACCURACY;
  return share > 0 ? RD_GRADE_GOOD : RD_GRADE_BEST;
}

static RdAnalysis
analyse (RdAnalyst *self, const RdBoard *board, RdTrials *trials, gboolean is_thorough)
{
  RdAnalysis analysis = { *board, self->variant,
                          rd_searcher_advise (is_thorough ? self->thorough : self->quick, board) };

  if (analysis.advice.notice == NULL)
    analysis.advice.notice = rd_steady_player_get_notice (self->player);

  if (!self->skips_solved_risks || analysis.advice.method != RD_METHOD_EXACT)
    rd_trials_run (trials, self->player, board, self->variant, is_thorough);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      gboolean is_possible = analysis.advice.possible[direction];

      analysis.risks[direction] = is_possible ? rd_trials_get_risk (trials, direction) : NAN;
      analysis.dangers[direction] = is_possible ? rd_trials_get_danger (trials, direction) : NAN;
      if (is_possible)
        analysis.grades[direction] = grade_move (&analysis.advice, trials, direction);
    }

  return analysis;
}

RdAnalysis
rd_analyst_study (RdAnalyst *self, const RdBoard *board)
{
  RdTrials trials = { 0 };

  return analyse (self, board, &trials, TRUE);
}

RdAnalysis
rd_analyst_check (RdAnalyst *self, const RdBoard *board, RdDirection played)
{
  RdTrials trials = { 0 };
  RdAnalysis first = analyse (self, board, &trials, FALSE);
  gboolean is_suspect =
      first.risks[played] - first.risks[first.advice.best] >= SUSPICION * limits[RD_GRADE_MISTAKE].rise &&
      rd_advice_get_lost_share (&first.advice, played) >= SUSPICION * limits[RD_GRADE_MISTAKE].share;
  RdAnalysis study;

  if (!is_suspect && first.grades[played] < RD_GRADE_MISTAKE)
    return first;

  /* A player is blamed only for what harms players of several styles. */
  study = analyse (self, board, &trials, TRUE);
  if (study.grades[played] >= RD_GRADE_MISTAKE && study.advice.method != RD_METHOD_EXACT &&
      !rd_second_opinion_agrees (self->judge, board, self->variant, played, study.advice.best))
    study.grades[played] = RD_GRADE_INACCURACY;
  return study;
}

typedef struct
{
  GArray *steps;
  double worth;
} Line;

static Line
imagine_one_line (RdAnalyst *self, const RdBoard *start, RdDirection first, guint n_moves, guint64 seed)
{
  Line line = { g_array_new (FALSE, FALSE, sizeof (RdStep)) };
  RdAdvice advice = { .has_move = TRUE, .best = first };
  RdBoard board = *start;

  while (advice.has_move && line.steps->len < n_moves)
    {
      RdStep step = { board, advice.best };

      rd_board_slide (&step.before, self->variant, step.direction, &step.slide);
      step.tile = rd_random_tile (seed, line.steps->len, &step.slide.board, self->variant);
      g_array_append_val (line.steps, step);

      board = step.slide.board;
      board.cells[step.tile.cell] = step.tile.exponent;
      advice = rd_searcher_advise (self->quick, &board);
    }

  line.worth = advice.values[advice.best];
  return line;
}

static int
compare_lines (const void *a, const void *b)
{
  double difference = ((const Line *) a)->worth - ((const Line *) b)->worth;

  return (difference > 0) - (difference < 0);
}

GArray *
rd_analyst_imagine_line (RdAnalyst *self, const RdBoard *board, RdDirection first, guint n_moves)
{
  Line lines[N_IMAGINED_LINES];

  g_return_val_if_fail (rd_board_can_slide (board, first), NULL);

  for (guint i = 0; i < N_IMAGINED_LINES; i++)
    lines[i] = imagine_one_line (self, board, first, n_moves, i);
  qsort (lines, N_IMAGINED_LINES, sizeof (Line), compare_lines);

  for (guint i = 0; i < N_IMAGINED_LINES; i++)
    if (i != N_IMAGINED_LINES / 2)
      g_array_unref (lines[i].steps);
  return lines[N_IMAGINED_LINES / 2].steps;
}
