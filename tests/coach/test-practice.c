#include <math.h>

#include "coach/coaches.h"
#include "coach/practice/rd-endgame-run.h"
#include "coach/practice/rd-endgame-set.h"
#include "coach/practice/rd-exercises.h"
#include "coach/practice/rd-lessons.h"
#include "coach/review/rd-analyst.h"
#include "core/rd-error.h"

#define N_RUNS 3000

static void
test_reflected_moves_match (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  RdBoard board = random_board (random, 3, 4, 0.7, 3);
  RdBoard normal = rd_board_normalize (&board);

  for (guint reflection = 0; reflection < RD_N_REFLECTIONS; reflection++)
    for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
      {
        RdBoard turned = rd_board_reflect (&board, reflection);
        RdBoard expected;
        RdSlide slide;

        rd_board_slide (&board, RD_VARIANT_CLASSIC, direction, &slide);
        expected = rd_board_reflect (&slide.board, reflection);
        rd_board_slide (&turned, RD_VARIANT_CLASSIC, rd_direction_reflect (direction, reflection), &slide);
        g_assert_true (rd_board_equal (&slide.board, &expected));

        turned = rd_board_normalize (&turned);
        g_assert_true (rd_board_equal (&turned, &normal));
      }
}

/* A change to the causes or to the coach's data that outdates the file shows here. */
static void
test_lessons_hold (void)
{
  g_autoptr (GArray) lessons = rd_lessons_load (COACH_FOLDER, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (RdCoach) coach = rd_coach_new (COACH_FOLDER);
  RdEffort effort = rd_analyst_get_usual_effort (RD_RULES_DEFAULT);
  g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, RD_RULES_DEFAULT, effort, NULL);
  guint causes = 0;

  for (guint i = 0; i < lessons->len; i++)
    {
      const RdLesson *lesson = &g_array_index (lessons, RdLesson, i);

      causes |= 1 << lesson->cause;
      g_assert_cmpuint (lesson->exercises->len, >=, 10);
      g_assert_cmpint (rd_exercise_get_cause (&lesson->example), ==, lesson->cause);
      for (guint index = 0; index < lesson->exercises->len; index++)
        {
          const RdExercise *exercise = &g_array_index (lesson->exercises, RdExercise, index);
          RdExercise turned = rd_exercise_reflect (exercise, index % RD_N_REFLECTIONS);
          RdUuid uuid = rd_exercise_identify (exercise, TRUE);

          g_assert_true (g_hash_table_add (seen, g_strdup (uuid.text)));
          g_assert_cmpint (rd_exercise_get_cause (&turned), ==, lesson->cause);
          g_assert_true (turned.is_right[rd_searcher_advise (searcher, &turned.board).best]);
        }
    }

  g_assert_cmpuint (causes, ==, (1 << RD_N_CAUSES) - 2);
  g_assert_cmpuint (g_hash_table_size (seen), >=, 200);
}

static void
test_damaged_lessons_are_refused (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autofree char *path = g_build_filename (folder, RD_LESSONS_FILE, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, "\ncorner\t2 2/0 0\tup\tleft\n", -1, NULL));
  g_assert_null (rd_lessons_load (folder, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_INVALID);
}

static void
test_only_clear_mistakes_become_drills (void)
{
  static const struct
  {
    RdGrade third;
    double third_risk;
    double best_risk;
    guint n_drills;
    gboolean is_third_right;
  } cases[] = {
    { RD_GRADE_GOOD, 0.11, 0.1, 1, TRUE },       { RD_GRADE_INACCURACY, 0.13, 0.1, 1, TRUE },
    { RD_GRADE_INACCURACY, 0.4, 0.1, 0, FALSE }, { RD_GRADE_MISTAKE, 0.4, 0.1, 1, FALSE },
    { RD_GRADE_MISTAKE, 0.99, 0.92, 0, FALSE },  { RD_GRADE_GOOD, 0.7, 0.1, 0, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdGradedMove move = { .board = board_from ("4 0 0 0/0 0 0 0/2 0 0 0/64 32 0 0"),
                            .played = RD_DIRECTION_UP,
                            .best = RD_DIRECTION_DOWN,
                            .grade = RD_GRADE_BLUNDER,
                            .risks = { NAN, cases[i].third_risk, 1, cases[i].best_risk },
                            .grades = { 0, cases[i].third, RD_GRADE_BLUNDER, RD_GRADE_BEST } };
      RdReview review = { RD_RULES_DEFAULT, RD_METHOD_NETWORK, .n_moves = 1, .moves = &move };
      g_autoptr (GArray) drills = NULL;

      drills = rd_review_pick_drills (&review);
      g_assert_cmpuint (drills->len, ==, cases[i].n_drills);
      if (drills->len > 0)
        g_assert_cmpint (g_array_index (drills, RdDrill, 0).exercise.is_right[RD_DIRECTION_RIGHT], ==,
                         cases[i].is_third_right);
    }
}

static void
test_built_in_endgames_fit (void)
{
  g_assert_cmpuint (rd_endgame_set_get_size (), >=, 12);
  for (guint i = 0; i < rd_endgame_set_get_size (); i++)
    {
      RdEndgameStart start = rd_endgame_set_get_start (i);
      RdEndgame endgame;

      g_assert_true (rd_endgame_from_start (&start, &endgame));
      g_assert_cmpuint (rd_endgame_count_free_cells (&endgame), >=, 8);
      g_assert_cmpuint (rd_endgame_count_free_cells (&endgame), <=, 10);
    }
}

/* Plays the best moves, but with @random a few of any. */
static RdRunResult
play_run (RdTableCache *tables, const RdEndgameStart *start, guint64 seed, GRand *random)
{
  g_autoptr (RdEndgameRun) run = rd_endgame_run_new (tables, start, seed, NULL);
  double chance = run->chances.values[run->chances.best];
  RdRunResult result;

  while (run->state == RD_RUN_PLAYING)
    {
      const RdExactMoves *chances = &run->chances;
      guint whim = random != NULL ? g_rand_int_range (random, 0, 40) : RD_N_DIRECTIONS;
      RdRunMove move;

      g_assert_true (rd_endgame_run_move (
          run, whim < RD_N_DIRECTIONS && chances->allowed[whim] ? whim : chances->best, &move, NULL));
      g_assert_true (random != NULL || move.grade == RD_GRADE_BEST);
      chance -= move.best_chance - move.chance;
    }

  /* The moves and the tiles account for the whole way from the first chance to the outcome. */
  result = run->result;
  g_assert_cmpfloat_with_epsilon (chance + result.luck, result.is_won, 1e-5);
  for (guint cell = 0; cell < rd_board_get_n_cells (&start->board); cell++)
    if (start->board.cells[cell] >= start->target_exponent)
      g_assert_cmpuint (run->board.cells[cell], ==, start->board.cells[cell]);
  return result;
}

static void
test_runs_bear_out_their_figures (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdTableCache) tables = rd_table_cache_new (folder, RD_DEFAULT_TABLES_LIMIT);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (RdEndgameRun) run = NULL;
  g_autoptr (GError) error = NULL;
  RdEndgameStart start = rd_endgame_set_get_start (3);
  double won = 0, luck = 0, sloppy_won = 0, sloppy_fit = 0;
  RdEndgame endgame;
  double chance;

  g_assert_null (rd_endgame_run_new (tables, &start, 0, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_NOT_FOUND);

  rd_endgame_from_start (&start, &endgame);
  g_assert_true (rd_table_cache_make (tables, &endgame, &start.board, NULL, NULL, NULL, NULL));
  run = rd_endgame_run_new (tables, &start, 0, NULL);
  chance = run->chances.values[run->chances.best];
  g_assert_cmpfloat_with_epsilon (chance, 0.811834, 1e-6);
  g_assert_cmpint (rd_endgame_run_check (run, RD_DIRECTION_RIGHT), ==, RD_ENDGAME_MOVE_BARRED);

  for (guint seed = 0; seed < N_RUNS; seed++)
    {
      RdRunResult perfect = play_run (tables, &start, seed, NULL);
      RdRunResult sloppy = play_run (tables, &start, seed, random);

      g_assert_cmpfloat (perfect.fit, ==, 1);
      won += perfect.is_won;
      luck += perfect.luck;
      sloppy_won += sloppy.is_won;
      sloppy_fit += sloppy.fit;
    }

  g_assert_cmpfloat_with_epsilon (won / N_RUNS, chance, 0.025);
  g_assert_cmpfloat_with_epsilon (luck / N_RUNS, 0, 0.025);
  g_assert_cmpfloat (sloppy_fit / N_RUNS, <, 0.9);
  g_assert_cmpfloat (sloppy_won, <, 0.9 * won);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/reflected-moves-match", test_reflected_moves_match);
  g_test_add_func ("/practice/only-clear-mistakes-become-drills", test_only_clear_mistakes_become_drills);
  g_test_add_func ("/practice/built-in-endgames-fit", test_built_in_endgames_fit);
  g_test_add_func ("/practice/runs-bear-out-their-figures", test_runs_bear_out_their_figures);
  g_test_add_func ("/practice/damaged-lessons-are-refused", test_damaged_lessons_are_refused);
  g_test_add_func ("/practice/lessons-hold", test_lessons_hold);
  return g_test_run ();
}
