#include "coach/rd-review.h"

#include <stdlib.h>

#include "coach/rd-parallel.h"
#include "core/rd-random.h"

/* On a 4x4 board. Larger boards take longer to look at, and get fewer. */
#define BOARDS_PER_MOVE 24000
#define DANGER_TRIALS 100
/* A move that gives up this share of the stake is half accurate. */
#define HALF_ACCURATE 0.003
/* The share of the stake that a new tile must cost to be worth a mention. */
#define NOTABLE_LUCK 0.1
/* Trouble comes in runs, and one moment stands for those this near to it. */
#define MOMENT_SPACING 3

typedef struct
{
  guint node;
  guint8 direction;
  RdTile tile;
} Turn;

struct _RdTranscript
{
  RdRules rules;
  RdPosition opening;
  guint n_turns;
  Turn *turns;
};

/* What grading a move finds, besides what the review shows. */
typedef struct
{
  guint64 score_before;
  guint64 points;
  double stake;
  gboolean had_choice;
} Note;

typedef struct
{
  RdCoach *coach;
  const RdTranscript *transcript;
  GCancellable *cancellable;
  RdReview *review;
  Note *notes;
  /* The value of the position that the line ends in. */
  double final_value;
} Grading;

RdTranscript *
rd_transcript_new (const RdHistory *history)
{
  RdTranscript *self = g_new0 (RdTranscript, 1);

  self->rules = rd_history_get_rules (history);
  self->opening = rd_history_get_position (history, RD_OPENING);
  self->n_turns = rd_history_get_end_position (history)->moves;
  self->turns = g_new (Turn, self->n_turns);
  for (guint i = 0; i < self->n_turns; i++)
    {
      guint node = rd_history_get_line_node (history, i + 1);
      RdMove move = rd_history_get_move (history, node);

      self->turns[i] = (Turn){ node, move.direction, move.tile };
    }

  return self;
}

void
rd_transcript_free (RdTranscript *self)
{
  g_free (self->turns);
  g_free (self);
}

/* Whether a quick player loses soon after @slid, with the new tiles of one trial. */
static gboolean
loses_soon (RdSearcher *searcher, const RdBoard *slid, RdVariant variant, guint trial)
{
  RdSlide slide = { .board = *slid };

  /* A move fills at most one cell, so a board with more room than moves left is safe. */
  for (guint n_left = RD_DANGER_MOVES; rd_board_count_empty (&slide.board) <= n_left; n_left--)
    {
      RdBoard board = slide.board;
      RdTile tile = rd_random_tile (trial, n_left, &board, variant);
      RdDirection direction;

      board.cells[tile.cell] = tile.exponent;
      if (!rd_searcher_choose_without_search (searcher, &board, &direction))
        return TRUE;
      rd_board_slide (&board, variant, direction, &slide);
    }

  return FALSE;
}

static double
find_danger (RdSearcher *searcher, const RdBoard *board, RdVariant variant, RdDirection direction)
{
  RdSlide slide;
  guint n_lost = 0;

  rd_board_slide (board, variant, direction, &slide);
  for (guint trial = 0; trial < DANGER_TRIALS; trial++)
    n_lost += loses_soon (searcher, &slide.board, variant, trial);
  return (double) n_lost / DANGER_TRIALS;
}

static void
grade_move (Grading *grading, RdSearcher *searcher, const RdPosition *position, const RdAdvice *advice)
{
  const Turn *turn = &grading->transcript->turns[position->moves];
  RdVariant variant = grading->transcript->rules.variant;
  RdGradedMove *move = &grading->review->moves[position->moves];
  Note *note = &grading->notes[position->moves];
  RdSlide slide;

  move->node = turn->node;
  move->played = turn->direction;
  move->grade = rd_advice_grade (advice, move->played);
  move->best = move->grade == RD_GRADE_BEST ? move->played : advice->best;
  move->value = advice->values[move->best];
  move->loss = move->value - advice->values[move->played];
  move->danger = find_danger (searcher, &position->board, variant, move->played);
  move->best_danger = move->best == move->played
                          ? move->danger
                          : find_danger (searcher, &position->board, variant, move->best);

  rd_board_slide (&position->board, variant, move->played, &slide);
  *note = (Note){ position->score, slide.points, advice->stake };
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    note->had_choice |= advice->possible[direction] && direction != move->played;
}

static void
take_turn (const RdTranscript *transcript, RdPosition *position)
{
  const Turn *turn = &transcript->turns[position->moves++];
  RdSlide slide;

  rd_board_slide (&position->board, transcript->rules.variant, turn->direction, &slide);
  position->board = slide.board;
  position->board.cells[turn->tile.cell] = turn->tile.exponent;
  position->score += slide.points;
}

/* There is a job for each position: one more than there are moves. */
static void
grade_moves (RdJobs *jobs, gpointer data)
{
  Grading *grading = data;
  const RdTranscript *transcript = grading->transcript;
  RdPosition position = transcript->opening;
  RdEffort effort = { RD_EFFORT_BOARDS,
                      BOARDS_PER_MOVE * 16 / MAX (rd_board_get_n_cells (&position.board), 16) };
  g_autoptr (RdSearcher) searcher =
      rd_searcher_new (grading->coach, transcript->rules, effort, grading->cancellable);
  guint job;

  while (!g_cancellable_is_cancelled (grading->cancellable) && rd_jobs_take (jobs, &job))
    {
      RdAdvice advice;

      while (position.moves < job)
        take_turn (transcript, &position);

      advice = rd_searcher_advise (searcher, &position.board);
      if (job < transcript->n_turns)
        grade_move (grading, searcher, &position, &advice);
      else
        grading->final_value = advice.values[advice.best];

      if (job == 0)
        {
          grading->review->method = advice.method;
          grading->review->notice = advice.notice;
        }
      rd_jobs_finish_one (jobs);
    }
}

static void
sum_up (const Grading *grading)
{
  RdReview *review = grading->review;
  guint n_choices = 0;
  double accuracy = 0;

  for (guint i = 0; i < review->n_moves; i++)
    {
      RdGradedMove *move = &review->moves[i];
      const Note *note = &grading->notes[i];
      double next_value = i + 1 < review->n_moves ? review->moves[i + 1].value : grading->final_value;

      move->luck = note->points + next_value - (move->value - move->loss);
      move->prospect = note->score_before + note->points + next_value;
      review->counts[move->grade]++;

      n_choices += note->had_choice;
      if (note->had_choice)
        accuracy += 1 / (1 + move->loss / note->stake / HALF_ACCURATE);
    }

  review->accuracy = n_choices > 0 ? 100 * accuracy / n_choices : 100;
}

/* A move's worse side, with a cost of 0 if neither is worth a mention. */
static RdMoment
get_moment (const Grading *grading, guint index)
{
  const RdGradedMove *move = &grading->review->moves[index];
  double stake = grading->notes[index].stake;
  gboolean was_unlucky = -move->luck > MAX (NOTABLE_LUCK * stake, move->loss);

  if (move->grade == RD_GRADE_BLUNDER || (move->grade == RD_GRADE_MISTAKE && !was_unlucky))
    return (RdMoment){ RD_MOMENT_BAD_DECISION, index, move->loss, move->loss / stake };
  if (was_unlucky)
    return (RdMoment){ RD_MOMENT_BAD_LUCK, index, -move->luck, -move->luck / stake };
  return (RdMoment){ 0 };
}

static gboolean
is_near_a_moment (const RdReview *review, guint index)
{
  for (guint i = 0; i < review->n_moments; i++)
    if (ABS ((int) review->moments[i].index - (int) index) < MOMENT_SPACING)
      return TRUE;
  return FALSE;
}

static int
compare_moments (const void *a, const void *b)
{
  return (int) ((const RdMoment *) a)->index - (int) ((const RdMoment *) b)->index;
}

static void
find_moments (const Grading *grading)
{
  RdReview *review = grading->review;

  while (review->n_moments < RD_MAX_MOMENTS)
    {
      RdMoment costliest = { 0 };

      for (guint i = 0; i < review->n_moves; i++)
        {
          RdMoment moment = get_moment (grading, i);

          if (moment.cost > costliest.cost && !is_near_a_moment (review, i))
            costliest = moment;
        }

      if (costliest.cost == 0)
        break;
      review->moments[review->n_moments++] = costliest;
    }

  qsort (review->moments, review->n_moments, sizeof (RdMoment), compare_moments);
}

RdReview *
rd_review_run (RdCoach *coach,
               const RdTranscript *transcript,
               GCancellable *cancellable,
               RdProgressFunc progress,
               gpointer user_data)
{
  g_autoptr (RdReview) review = g_new0 (RdReview, 1);
  g_autofree Note *notes = g_new0 (Note, transcript->n_turns);
  Grading grading = { coach, transcript, cancellable, review, notes };

  review->n_moves = transcript->n_turns;
  review->moves = g_new0 (RdGradedMove, review->n_moves);
  rd_parallel_run (review->n_moves + 1, grade_moves, &grading, progress, user_data);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  sum_up (&grading);
  find_moments (&grading);
  return g_steal_pointer (&review);
}
