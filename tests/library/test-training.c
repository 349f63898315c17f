#include <math.h>

#include "core/rd-reflection.h"
#include "library/rd-endgames.h"
#include "library/rd-export.h"
#include "library/rd-import.h"
#include "library/rd-progress.h"
#include "library/rd-round.h"
#include "store/rd-reviews.h"
#include "store/rd-store.h"
#include "store/rd-transaction.h"
#include "support/playing.h"

#define YEAR (365 * G_TIME_SPAN_DAY)

typedef struct
{
  ScratchFolder *folder;
  RdLibrary *library;
  RdConnection *connection;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = scratch_folder_new ();
  fixture->library = rd_library_new (fixture->folder, RD_LIBRARY_INTERACTIVE);
  fixture->connection = rd_store_open (fixture->folder, RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, NULL);
  rd_connection_set_durable (fixture->connection, FALSE);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  rd_connection_close (fixture->connection);
  g_object_unref (fixture->library);
  scratch_folder_free (fixture->folder);
}

/* Each @number gives another position. */
static RdExercise
make_exercise (guint number)
{
  RdExercise exercise = { board_from ("4 0 0 0/0 0 0 0/2 0 0 0/64 32 0 0"), .best = RD_DIRECTION_DOWN,
                          .mistake = RD_DIRECTION_UP, .is_right = { [RD_DIRECTION_DOWN] = TRUE },
                          .risks = { NAN, 0.3, 0.5, 0.1 } };

  exercise.board.cells[12] += number;
  return exercise;
}

/* Stores a game and a review of it, which has @drill if that is not NULL. */
static void
add_review (Fixture *fixture, RdReviewRow row, const RdExercise *exercise)
{
  g_autoptr (RdOpenGame) game =
      rd_library_start_game (fixture->library, &(RdSetup){ RD_RULES_DEFAULT }, NULL);
  g_autoptr (GArray) drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));
  g_autoptr (GBytes) packed = g_bytes_new_static ("-", 1);

  if (exercise != NULL)
    g_array_append_vals (drills, &(RdDrill){ .exercise = *exercise, .move = 1 }, 1);
  row.game_id = rd_open_game_get_id (game);
  row.is_finished = TRUE;
  g_assert_true (rd_connection_begin (fixture->connection, NULL));
  g_assert_true (rd_connection_end (
      fixture->connection, rd_store_put_review (fixture->connection, &row, packed, drills, NULL), NULL));
}

static guint
count_due (Fixture *fixture, gint64 now)
{
  g_autoptr (GArray) due = rd_library_list_drills (fixture->library, now, FALSE, G_MAXUINT, NULL);
  g_autoptr (GArray) all = rd_library_list_drills (fixture->library, now, TRUE, G_MAXUINT, NULL);
  RdDrillCounts counts;

  g_assert_true (rd_library_count_drills (fixture->library, now, &counts, NULL));
  g_assert_cmpuint (counts.n_due, ==, due->len);
  g_assert_cmpuint (counts.n_drills, ==, all->len);
  return due->len;
}

static gint64
answer (Fixture *fixture, const RdExercise *exercise, gboolean is_right, gint64 now)
{
  RdExerciseAnswer given;

  g_assert_true (rd_library_answer (fixture->library, exercise, FALSE, is_right, now, &given, NULL));
  return given.due;
}

static void
test_intervals_grow_and_restart (Fixture *fixture, gconstpointer data)
{
  RdExercise exercise = make_exercise (0);
  gint64 now = g_get_real_time ();
  gint64 interval = 0;

  for (guint reflection = 0; reflection < RD_N_REFLECTIONS; reflection++)
    {
      RdExercise turned = rd_exercise_reflect (&exercise, reflection);
      gint64 due;

      add_review (fixture, (RdReviewRow){ 0 }, &turned);
      g_assert_cmpuint (count_due (fixture, now), ==, 1);
      due = answer (fixture, &turned, TRUE, now);
      g_assert_cmpint (due - now, >, interval);
      g_assert_cmpuint (count_due (fixture, due - 1), ==, 0);
      interval = due - now;
      now = due;
    }

  g_assert_cmpint (answer (fixture, &exercise, FALSE, now) - now, ==, 10 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (answer (fixture, &exercise, TRUE, now) - now, <=, G_TIME_SPAN_DAY);
}

static void
test_a_wrong_clock_loses_nothing (Fixture *fixture, gconstpointer data)
{
  RdExercise exercise = make_exercise (0);
  gint64 now = g_get_real_time ();
  gint64 due;

  add_review (fixture, (RdReviewRow){ 0 }, &exercise);
  g_assert_cmpuint (count_due (fixture, now - 20 * YEAR), ==, 1);

  answer (fixture, &exercise, TRUE, now + 20 * YEAR);
  g_assert_cmpuint (count_due (fixture, now), ==, 1);

  /* The answer from the future still counts towards the streak. */
  due = answer (fixture, &exercise, TRUE, now);
  g_assert_cmpint (due - now, >, 2 * G_TIME_SPAN_DAY);
  g_assert_cmpuint (count_due (fixture, now), ==, 0);
  g_assert_cmpuint (count_due (fixture, due), ==, 1);
}

static void
play_round (RdRound *round, guint n_wrong)
{
  for (guint i = 0; i < round->length; i++)
    {
      const RdRoundItem *item = &round->items[i];

      g_assert_true (
          rd_round_answer (round, i, i < n_wrong ? item->exercise.mistake : item->exercise.best, NULL));
    }
  g_assert_cmpuint (rd_round_count_right (round), ==, round->length - n_wrong);
}

static void
test_rounds_take_what_is_due (Fixture *fixture, gconstpointer data)
{
  const guint lengths[] = { 10, 3, 10 };

  for (guint i = 0; i < 13; i++)
    {
      RdExercise exercise = make_exercise (i);

      add_review (fixture, (RdReviewRow){ 0 }, &exercise);
    }

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (RdRound) round = rd_round_new_for_drills (fixture->library, NULL);

      g_assert_cmpuint (round->length, ==, lengths[i]);
      play_round (round, 2);
    }
  g_assert_cmpuint (count_due (fixture, g_get_real_time () + G_TIME_SPAN_HOUR), ==, 2);
}

static void
test_a_lesson_is_worked_through (Fixture *fixture, gconstpointer data)
{
  const guint n_wrong[] = { 3, 0, 0, 0 };
  const guint n_solved[] = { 7, 17, 20, 20 };

  for (guint i = 0; i < G_N_ELEMENTS (n_wrong); i++)
    {
      g_autoptr (RdRound) round = rd_round_new_for_lesson (fixture->library, RD_CAUSE_CORNER, NULL);
      g_autoptr (GArray) lessons = NULL;

      g_assert_cmpuint (round->length, ==, i == 2 ? 3 : 10);
      play_round (round, n_wrong[i]);
      lessons = rd_library_list_lessons (fixture->library, NULL);
      g_assert_cmpuint (g_array_index (lessons, RdLessonProgress, 0).n_solved, ==, n_solved[i]);
      g_assert_cmpuint (g_array_index (lessons, RdLessonProgress, 1).n_solved, ==, 0);
    }
  g_assert_cmpuint (count_due (fixture, g_get_real_time () + YEAR), ==, 0);
}

/* Whether pressing @first, or @second where that moves nothing, is never wrong. */
static gboolean
is_passed_blindly (const RdRound *round, RdDirection first, RdDirection second)
{
  for (guint i = 0; i < round->length; i++)
    {
      const RdExercise *exercise = &round->items[i].exercise;
      RdDirection key = rd_board_can_slide (&exercise->board, first) ? first : second;

      if (rd_board_can_slide (&exercise->board, key) && !exercise->is_right[key])
        return FALSE;
    }
  return TRUE;
}

static void
test_no_two_keys_pass_the_corner_lesson (Fixture *fixture, gconstpointer data)
{
  guint n_needing_other_keys = 0;

  for (guint n_rounds = 0; n_rounds < 2; n_rounds++)
    {
      g_autoptr (RdRound) round = rd_round_new_for_lesson (fixture->library, RD_CAUSE_CORNER, NULL);

      for (RdDirection first = 0; first < RD_N_DIRECTIONS; first++)
        for (RdDirection second = 0; second < RD_N_DIRECTIONS; second++)
          g_assert_false (is_passed_blindly (round, first, second));
      for (guint i = 0; i < round->length; i++)
        n_needing_other_keys += !round->items[i].exercise.is_right[RD_DIRECTION_LEFT] &&
                                !round->items[i].exercise.is_right[RD_DIRECTION_DOWN];
      play_round (round, 0);
    }
  g_assert_cmpuint (n_needing_other_keys, >, 0);
}

/* Of @round, how many are right for a player who presses the first key of @order that moves anything. */
static guint
count_right_blindly (const RdRound *round, guint order)
{
  guint n_right = 0;

  for (guint i = 0; i < round->length; i++)
    for (guint place = 0; place < RD_N_DIRECTIONS; place++)
      if (rd_board_can_slide (&round->items[i].exercise.board, order >> 2 * place & 3))
        {
          n_right += round->items[i].exercise.is_right[order >> 2 * place & 3];
          break;
        }
  return n_right;
}

static void
test_no_order_of_keys_passes_a_lesson (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GArray) lessons = rd_library_list_lessons (fixture->library, NULL);

  g_assert_cmpuint (lessons->len, ==, 12);
  for (guint i = 0; i < lessons->len; i++)
    {
      RdCause cause = g_array_index (lessons, RdLessonProgress, i).lesson->cause;
      g_autoptr (RdRound) first = rd_round_new_for_lesson (fixture->library, cause, NULL);
      g_autoptr (RdRound) second = NULL;

      play_round (first, 0);
      second = rd_round_new_for_lesson (fixture->library, cause, NULL);
      g_assert_cmpuint (first->length + second->length, ==, 20);
      for (guint order = 0; order <= G_MAXUINT8; order++)
        g_assert_cmpuint (count_right_blindly (first, order) + count_right_blindly (second, order), <=, 17);
    }
}

static void
assert_progress (Fixture *fixture, RdMeasure measure, RdTrend trend, const char *words)
{
  g_autoptr (RdProgress) progress = rd_library_get_progress (fixture->library, NULL, RD_TABLE_ALL, NULL);
  g_autofree char *found = rd_progress_describe (progress, measure);

  g_assert_cmpint (progress->comparisons[measure].trend, ==, trend);
  g_assert_cmpstr (found, ==, words);
}

static void
test_a_trend_needs_evidence (Fixture *fixture, gconstpointer data)
{
  g_autoptr (RdProgress) progress = NULL;

  assert_progress (fixture, RD_MEASURE_ACCURACY, RD_TREND_UNKNOWN, NULL);
  for (guint i = 0; i < 20; i++)
    {
      RdReviewRow row = { .accuracy = (i < 10 ? 60 : 70) + i % 2 * 4,
                          .score = (i % 2 ? 9000 : 1000) + 10 * i };

      if (i == 19)
        assert_progress (fixture, RD_MEASURE_ACCURACY, RD_TREND_UNKNOWN,
                         "71% over your last 10 games, too few to show a trend");
      row.costs[RD_CAUSE_NONE] = (RdReviewCost){ 1, 0.5 };
      row.costs[RD_CAUSE_CORNER] = (RdReviewCost){ 3, 0.2 };
      row.costs[RD_CAUSE_SPACE] = (RdReviewCost){ 1, 0.3 };
      add_review (fixture, row, NULL);
    }

  assert_progress (fixture, RD_MEASURE_ACCURACY, RD_TREND_UP, "72% over your last 10 games, up from 62%");
  assert_progress (fixture, RD_MEASURE_SCORE, RD_TREND_LEVEL,
                   "5145 over your last 10 games, with no clear change");

  progress = rd_library_get_progress (fixture->library, &RD_RULES_DEFAULT, RD_TABLE_UNASSISTED, NULL);
  g_assert_cmpuint (progress->n_reviewed, ==, 20);
  g_assert_cmpfloat_with_epsilon (
      g_array_index (progress->points, RdProgressPoint, 14).means[RD_MEASURE_ACCURACY], 67, 1e-9);
  g_assert_cmpint (progress->costliest, ==, RD_CAUSE_SPACE);
  g_assert_cmpuint (g_array_index (progress->costs, RdCauseCost, 2).n_mistakes, ==, 60);
  g_assert_cmpfloat_with_epsilon (g_array_index (progress->costs, RdCauseCost, 2).share, 0.2, 1e-9);
}

static void
on_ready (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult **slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *slot;
}

static RdEndgameRun *
start_run (const RdEndgameStart *start, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  rd_endgames_start_run (start, cancellable, NULL, on_ready, &result);
  return rd_endgames_start_run_finish (wait_for (&result), error);
}

static RdEndgameInfo
get_last_endgame (RdLibrary *library)
{
  g_autoptr (GArray) infos = rd_library_list_endgames (library, NULL);
  RdEndgameInfo info = g_array_index (infos, RdEndgameInfo, infos->len - 1);

  info.title = NULL;
  return info;
}

static guint
import_bytes (RdLibrary *library, GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (RdImportReport) report = NULL;

  rd_library_import_stream_async (library, stream, NULL, &(RdImportOptions){ 0 }, NULL, on_ready, &result);
  report = rd_library_import_finish (library, wait_for (&result));
  g_assert_cmpuint (report->failures->len, ==, 0);
  return report->counts.n_records_added;
}

static void
assert_tally_travels (RdLibrary *library, guint n_records)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) other = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GBytes) bytes = NULL;
  RdEndgameInfo here = get_last_endgame (library);
  RdEndgameInfo there;

  rd_export_run_async (rd_export_new_for_all (library), NULL, on_ready, &result);
  bytes = rd_export_run_finish (wait_for (&result), NULL);
  g_assert_cmpuint (import_bytes (other, bytes), ==, n_records);
  g_assert_cmpuint (import_bytes (other, bytes), ==, 0);

  there = get_last_endgame (other);
  g_assert_true (rd_board_equal (&there.start.board, &here.start.board));
  g_assert_cmpuint (there.tally.n_won, ==, here.tally.n_won);
  g_assert_cmpfloat (there.tally.last.luck, ==, here.tally.last.luck);
}

static void
test_an_own_endgame_keeps_a_tally (Fixture *fixture, gconstpointer data)
{
  RdBoard board = board_from ("0 0 2 2/4 8 4 2/64 128 256 512/8192 4096 2048 1024");
  RdBoard opening = board_from ("0 0 0 2/0 0 0 0/0 0 0 0/2 0 0 0");
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  RdEndgameStart start;
  RdEndgameInfo info;
  guint n_won = 0;

  g_assert_false (rd_library_add_endgame (fixture->library, &opening, RD_VARIANT_CLASSIC, &start, NULL));
  g_assert_true (rd_library_add_endgame (fixture->library, &board, RD_VARIANT_CLASSIC, &start, NULL));
  g_cancellable_cancel (cancelled);
  g_assert_null (start_run (&start, cancelled, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (RdEndgameRun) run = start_run (&start, NULL, NULL);
      RdRunMove move;

      while (run->state == RD_RUN_PLAYING)
        g_assert_true (rd_endgame_run_move (run, run->chances.best, &move, NULL));
      n_won += run->state == RD_RUN_WON;
      g_assert_true (rd_library_keep_run (fixture->library, run, NULL));
    }

  info = get_last_endgame (fixture->library);
  g_assert_true (info.is_own && rd_endgames_has_table (&start));
  g_assert_cmpuint (info.tally.n_runs, ==, 3);
  g_assert_cmpuint (info.tally.n_won, ==, n_won);
  g_assert_cmpfloat (info.tally.best_fit, ==, 1);
  assert_tally_travels (fixture->library, 4);

  g_assert_true (rd_library_remove_endgame (fixture->library, &start, NULL));
  g_assert_false (get_last_endgame (fixture->library).is_own);
}

#define add_test(name, func) g_test_add ("/training/" name, Fixture, NULL, set_up, func, tear_down)

int
main (int argc, char **argv)
{
  g_autoptr (ScratchFolder) cache = scratch_folder_new ();

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  add_test ("intervals-grow-and-restart", test_intervals_grow_and_restart);
  add_test ("a-wrong-clock-loses-nothing", test_a_wrong_clock_loses_nothing);
  add_test ("rounds-take-what-is-due", test_rounds_take_what_is_due);
  add_test ("a-trend-needs-evidence", test_a_trend_needs_evidence);
  add_test ("an-own-endgame-keeps-a-tally", test_an_own_endgame_keeps_a_tally);
  add_test ("no-two-keys-pass-the-corner-lesson", test_no_two_keys_pass_the_corner_lesson);
  add_test ("no-order-of-keys-passes-a-lesson", test_no_order_of_keys_passes_a_lesson);
  add_test ("a-lesson-is-worked-through", test_a_lesson_is_worked_through);
  return g_test_run ();
}
