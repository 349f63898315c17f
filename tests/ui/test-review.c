#include <math.h>

#include "library/rd-kept-reviews.h"
#include "library/rd-review-queue.h"
#include "support/playing.h"
#include "ui/model/rd-review-session.h"

/* A board this small is solved at once, and needs no weights. */
static RdOpenGame *
play (RdLibrary *library, guint32 seed, guint n_moves)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  RdOpenGame *open_game =
      rd_library_start_game (library, &(RdSetup){ { 2, 3, RD_VARIANT_CLASSIC }, TRUE, seed }, NULL);

  for (guint i = 0; i < n_moves && move_at_random (rd_open_game_get_game (open_game), random); i++)
    continue;
  return open_game;
}

static RdReviewSession *
review (RdLibrary *library, RdOpenGame *open_game)
{
  RdReviewSession *session = rd_review_session_new (library, open_game);

  while (!rd_review_session_is_done (session))
    g_main_context_iteration (NULL, TRUE);
  return session;
}

static gboolean
is_reviewed (RdLibrary *library, RdOpenGame *open_game)
{
  return !isnan (rd_library_get_accuracy (library, rd_open_game_get_id (open_game)));
}

static void
test_a_session_visits_every_mistake_of_a_branch (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdOpenGame) open_game = play (library, 3, 4);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  RdGame *game = rd_open_game_get_game (open_game);
  const RdHistory *history = rd_game_get_history (game);
  RdReviewSession *session;
  const RdReview *result;
  guint end, start, n_mistakes;

  /* On a branch, the game's nodes are numbered unlike those of the session's copy. */
  wander (game, random, 40);
  while (move_at_random (game, random))
    continue;
  end = rd_history_get_current (history);
  g_assert_cmpuint (end, >, rd_game_get_position (game)->moves);

  session = review (library, open_game);
  result = rd_review_session_get_review (session);
  start = rd_review_session_get_index (session);
  n_mistakes = result->counts[RD_GRADE_MISTAKE] + result->counts[RD_GRADE_BLUNDER];
  g_assert_cmpuint (n_mistakes, >, 1);

  for (guint i = 1; i <= n_mistakes; i++)
    {
      RdPosition position;

      g_assert_true (rd_review_session_seek_mistake (session, TRUE));
      g_assert_cmpint (rd_review_session_get_index (session) == start, ==, i == n_mistakes);
      g_assert_cmpint (rd_review_session_get_move (session)->grade, >=, RD_GRADE_MISTAKE);
      position = rd_history_get_position (history, rd_review_session_get_node (session));
      g_assert_true (rd_board_equal (&position.board, &rd_review_session_get_move (session)->board));
    }

  g_assert_cmpuint (rd_history_get_current (history), ==, end);
  g_assert_finalize_object (session);
}

static void
test_a_session_keeps_the_place_that_the_player_chose (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdOpenGame) open_game = play (library, 3, G_MAXUINT);
  g_autoptr (RdReviewSession) session = NULL;

  rd_game_seek (rd_open_game_get_game (open_game), 1);
  session = review (library, open_game);
  g_assert_cmpuint (rd_review_session_get_review (session)->n_moments, >, 0);
  g_assert_cmpuint (rd_review_session_get_index (session), ==, 1);
}

static void
test_the_queue_reviews_finished_games_only (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdOpenGame) older = play (library, 1, G_MAXUINT);
  g_autoptr (RdOpenGame) newer = play (library, 2, G_MAXUINT);
  g_autoptr (RdOpenGame) unfinished = play (library, 3, 2);
  RdReviewQueue *queue = rd_review_queue_new (library);

  g_object_set (queue, "enabled", TRUE, NULL);
  while (!is_reviewed (library, newer))
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (is_reviewed (library, older));

  while (!is_reviewed (library, older))
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (is_reviewed (library, unfinished));
  g_assert_finalize_object (queue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/a-session-visits-every-mistake-of-a-branch",
                   test_a_session_visits_every_mistake_of_a_branch);
  g_test_add_func ("/review/a-session-keeps-the-place-that-the-player-chose",
                   test_a_session_keeps_the_place_that_the_player_chose);
  g_test_add_func ("/review/the-queue-reviews-finished-games-only",
                   test_the_queue_reviews_finished_games_only);
  return g_test_run ();
}
