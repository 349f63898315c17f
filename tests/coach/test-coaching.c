#include <math.h>

#include "library/rd-coaching.h"
#include "library/rd-kept-reviews.h"
#include "library/rd-reviewing.h"
#include "support/playing.h"

typedef struct
{
  ScratchFolder *folder;
  RdLibrary *library;
  RdOpenGame *open_game;
  RdGame *game;
  GCancellable *cancellable;
  GAsyncResult *result;
  guint n_reports;
  gboolean has_seen_grades;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  fixture->folder = scratch_folder_new ();
  fixture->library = rd_library_new (fixture->folder, RD_LIBRARY_INTERACTIVE);
  fixture->open_game = rd_library_start_game (fixture->library, &(RdSetup){ .rules = { 7, 7 } }, NULL);
  fixture->game = rd_open_game_get_game (fixture->open_game);
  fixture->cancellable = g_cancellable_new ();
  for (guint i = 0; i < 10; i++)
    move_at_random (fixture->game, random);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_object (&fixture->result);
  g_object_unref (fixture->cancellable);

  /* Finished work must let go of the game, which it keeps other writers off. */
  g_object_add_weak_pointer (G_OBJECT (fixture->open_game), (gpointer *) &fixture->open_game);
  g_object_unref (fixture->open_game);
  while (g_atomic_pointer_get (&fixture->open_game) != NULL)
    g_main_context_iteration (NULL, FALSE);

  g_object_unref (fixture->library);
  scratch_folder_free (fixture->folder);
}

static void
on_ready (GObject *source, GAsyncResult *result, gpointer data)
{
  Fixture *fixture = data;

  fixture->result = g_object_ref (result);
}

static GAsyncResult *
wait_for_result (Fixture *fixture)
{
  while (fixture->result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return fixture->result;
}

static void
assert_cancelled (Fixture *fixture, const GError *error)
{
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (rd_game_get_standing (fixture->game), ==, RD_STANDING_UNASSISTED);
}

static void
test_hint (Fixture *fixture, gconstpointer data)
{
  RdAnalysis analysis;

  rd_coaching_hint_async (fixture->open_game, NULL, on_ready, fixture);
  g_assert_true (rd_coaching_hint_finish (wait_for_result (fixture), &analysis, NULL));
  g_assert_true (rd_game_can_move (fixture->game, analysis.advice.best));
  g_assert_cmpint (rd_game_get_standing (fixture->game), ==, RD_STANDING_ASSISTED);
}

static void
test_hint_for_a_position_that_has_gone (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  RdAnalysis analysis;

  rd_coaching_hint_async (fixture->open_game, NULL, on_ready, fixture);
  rd_game_undo (fixture->game);
  g_assert_false (rd_coaching_hint_finish (wait_for_result (fixture), &analysis, &error));
  assert_cancelled (fixture, error);
}

static void
test_cancelled_advice (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  RdAnalysis analysis;

  rd_coaching_advise_async (&rd_game_get_position (fixture->game)->board, RD_VARIANT_CLASSIC, 3600000,
                            fixture->cancellable, on_ready, fixture);
  g_cancellable_cancel (fixture->cancellable);
  g_assert_false (rd_coaching_analyse_finish (wait_for_result (fixture), &analysis, &error));
  assert_cancelled (fixture, error);
}

static void
test_review_while_the_game_changes (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (RdReview) review = NULL;

  rd_reviewing_start (fixture->library, fixture->open_game, NULL, NULL, on_ready, fixture);
  for (guint i = 0; i < 20; i++)
    move_at_random (fixture->game, random);

  review = rd_reviewing_finish (wait_for_result (fixture), NULL);
  g_assert_cmpuint (review->n_moves, ==, 10);
  g_assert_cmpint (rd_game_get_standing (fixture->game), ==, RD_STANDING_ASSISTED);
}

static void
cancel_on_progress (const RdReviewProgress *progress, gpointer data)
{
  Fixture *fixture = data;

  g_assert_true (g_main_context_is_owner (NULL));
  g_assert_cmpfloat (progress->fraction, <, 1);
  fixture->has_seen_grades = progress->partial != NULL;
  fixture->n_reports++;
  g_cancellable_cancel (fixture->cancellable);
}

static void
test_review_cancelled_on_its_way (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (GError) error = NULL;

  /* So many moves that the review cannot end before its first report. */
  for (guint i = 0; i < 2000; i++)
    move_at_random (fixture->game, random);

  rd_reviewing_start (fixture->library, fixture->open_game, fixture->cancellable, cancel_on_progress,
                      on_ready, fixture);
  g_assert_null (rd_reviewing_finish (wait_for_result (fixture), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (rd_game_get_standing (fixture->game), ==,
                   fixture->has_seen_grades ? RD_STANDING_ASSISTED : RD_STANDING_UNASSISTED);
  g_assert_cmpuint (fixture->n_reports, ==, 1);
  g_assert_true (
      isnan (rd_library_get_accuracy (fixture->library, rd_open_game_get_id (fixture->open_game))));
}

static void
test_review_cancelled_at_once (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  rd_reviewing_start (fixture->library, fixture->open_game, fixture->cancellable, NULL, on_ready, fixture);
  g_cancellable_cancel (fixture->cancellable);
  g_assert_null (rd_reviewing_finish (wait_for_result (fixture), &error));
  assert_cancelled (fixture, error);
}

static void
test_background_review_is_kept (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (RdOpenGame) finished =
      rd_library_start_game (fixture->library, &(RdSetup){ .rules = { 2, 3 } }, NULL);
  gint64 id = rd_open_game_get_id (finished);
  g_autoptr (GArray) before = NULL;
  g_autoptr (GArray) after = NULL;
  g_autoptr (RdReview) review = NULL;
  g_autoptr (RdReview) kept = NULL;

  while (move_at_random (rd_open_game_get_game (finished), random))
    continue;
  before = rd_library_list_unreviewed (fixture->library, NULL);
  g_assert_cmpmem (before->data, before->len * sizeof id, &id, sizeof id);

  rd_reviewing_start_in_background (fixture->library, id, NULL, on_ready, fixture);
  review = rd_reviewing_finish (wait_for_result (fixture), NULL);
  after = rd_library_list_unreviewed (fixture->library, NULL);
  kept = rd_library_read_line (fixture->library, id, NULL);

  g_assert_cmpuint (after->len, ==, 0);
  g_assert_true (rd_library_recall_review (fixture->library, id, kept));
  g_assert_cmpfloat (kept->accuracy, ==, review->accuracy);
  g_assert_cmpfloat_with_epsilon (rd_library_get_accuracy (fixture->library, id), review->accuracy, 0.001);
  g_assert_cmpint (rd_game_get_standing (rd_open_game_get_game (finished)), ==, RD_STANDING_UNASSISTED);
}

#define ADD(name, function) g_test_add ("/coaching/" name, Fixture, NULL, set_up, function, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("hint", test_hint);
  ADD ("hint-for-a-position-that-has-gone", test_hint_for_a_position_that_has_gone);
  ADD ("cancelled-advice", test_cancelled_advice);
  ADD ("review-while-the-game-changes", test_review_while_the_game_changes);
  ADD ("review-cancelled-on-its-way", test_review_cancelled_on_its_way);
  ADD ("review-cancelled-at-once", test_review_cancelled_at_once);
  ADD ("background-review-is-kept", test_background_review_is_kept);
  return g_test_run ();
}
