/* Usage: redouble-check-lessons DATA_FOLDER [CAUSE]
 *
 * Holds every exercise of the lessons to a hundred times a review's search, and to play-outs with other tiles
 * than those that chose it. It prints each that fails, and fails itself if more than one in a hundred do. */

#include <stdlib.h>

#include "coach/practice/rd-exercises.h"
#include "coach/practice/rd-lessons.h"
#include "coach/rd-searcher.h"
#include "coach/rd-steady-player.h"
#include "coach/review/rd-analyst.h"
#include "coach/review/rd-risk.h"

#define SEARCH_FACTOR 100
/* What a mistake gives up at least, as a share of the stake and in risk. A right move gives up half at most.
 */
#define MISTAKE_SHARE 0.04
#define MISTAKE_RISE 0.05
#define N_PLAY_OUTS 4000

typedef struct
{
  RdSearcher *searcher;
  RdSteadyPlayer *player;
  RdDice dice;
  guint n_exercises;
  guint n_surviving;
  guint n_explained;
  guint n_borne_out;
  guint n_passed;
} Check;

static gboolean
survives (const RdExercise *exercise, const RdAdvice *advice)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      double share = rd_advice_get_lost_share (advice, direction);

      if (advice->possible[direction] &&
          (exercise->is_right[direction] ? share > MISTAKE_SHARE / 2 : share < MISTAKE_SHARE))
        return FALSE;
    }

  return TRUE;
}

static double
play_out (Check *check, const RdExercise *exercise, RdDirection direction)
{
  guint span = rd_risk_get_span (RD_RULES_DEFAULT);
  guint lengths[N_PLAY_OUTS];
  guint n_lost = 0;
  RdSlide slide;

  rd_board_slide (&exercise->board, exercise->variant, direction, &slide);
  rd_steady_player_play_out (check->player, &slide.board, span, &check->dice, lengths, N_PLAY_OUTS);
  for (guint i = 0; i < N_PLAY_OUTS; i++)
    n_lost += lengths[i] < span;
  return (double) n_lost / N_PLAY_OUTS;
}

static void
check_exercise (Check *check, RdCause cause, const RdExercise *exercise)
{
  RdAdvice advice = rd_searcher_advise (check->searcher, &exercise->board);
  gboolean is_surviving = survives (exercise, &advice);
  gboolean is_explained =
      rd_reason_find (&exercise->board, exercise->variant, exercise->mistake, advice.best).cause == cause;
  gboolean is_borne_out =
      play_out (check, exercise, exercise->mistake) - play_out (check, exercise, exercise->best) >=
      MISTAKE_RISE;
  g_autofree char *line = rd_lessons_format_line (cause, exercise);

  check->n_exercises++;
  check->n_surviving += is_surviving;
  check->n_explained += is_explained;
  check->n_borne_out += is_borne_out;
  if (is_surviving && is_explained && is_borne_out)
    check->n_passed++;
  else
    g_print ("%s\n", line);
}

/* @only is a cause's nick, or NULL for all. */
static gboolean
check_lessons (RdCoach *coach, const GArray *lessons, const char *only)
{
  RdEffort effort = { RD_EFFORT_BOARDS,
                      SEARCH_FACTOR * rd_analyst_get_usual_effort (RD_RULES_DEFAULT).amount };
  g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, RD_RULES_DEFAULT, effort, NULL);
  g_autoptr (RdSteadyPlayer) player = rd_steady_player_new (coach, RD_RULES_DEFAULT);
  Check check = { searcher, player };

  for (guint i = 0; i < lessons->len; i++)
    {
      const RdLesson *lesson = &g_array_index (lessons, RdLesson, i);

      if (only != NULL && !g_str_equal (only, rd_cause_get_nick (lesson->cause)))
        continue;

      check_exercise (&check, lesson->cause, &lesson->example);
      for (guint index = 0; index < lesson->exercises->len; index++)
        check_exercise (&check, lesson->cause, &g_array_index (lesson->exercises, RdExercise, index));
    }

  g_print (
      "Of %u positions, %u keep their answer, %u keep their cause, %u are borne out, and %u pass all three\n",
      check.n_exercises, check.n_surviving, check.n_explained, check.n_borne_out, check.n_passed);
  return check.n_exercises > 0 && 100 * check.n_passed >= 99 * check.n_exercises;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) lessons = argc == 2 || argc == 3 ? rd_lessons_load (argv[1], &error) : NULL;
  g_autoptr (RdCoach) coach = NULL;

  if (lessons == NULL)
    {
      g_printerr ("%s\n",
                  error != NULL ? error->message : "Usage: redouble-check-lessons DATA_FOLDER [CAUSE]");
      return EXIT_FAILURE;
    }

  coach = rd_coach_new (argv[1]);
  return check_lessons (coach, lessons, argv[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
