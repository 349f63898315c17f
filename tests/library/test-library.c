#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "library/rd-preload.h"
#include "support/playing.h"

static RdOpenGame *
start_current (RdLibrary *library, const RdSetup *setup)
{
  g_autoptr (RdOpenGame) open_game = rd_library_start_game (library, setup, NULL);

  rd_library_set_current (library, open_game);
  return open_game;
}

static void
assert_games (RdLibrary *library, const char *ids)
{
  g_autoptr (GArray) summaries = rd_library_list_games (library, NULL);
  g_autoptr (GString) listed = g_string_new (NULL);

  for (guint i = 0; i < summaries->len; i++)
    g_string_append_printf (listed, "%" G_GINT64_FORMAT " ", g_array_index (summaries, RdSummary, i).id);

  g_assert_cmpstr (g_strchomp (listed->str), ==, ids);
}

static void
test_a_loaded_game_equals_the_saved_one (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) writer = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdLibrary) reader = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (guint8 rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
    for (guint8 columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
      {
        RdSetup setup = { { rows, columns, (rows + columns) % RD_N_VARIANTS }, TRUE, G_MAXUINT64 - rows };
        g_autoptr (RdOpenGame) saved = rd_library_start_game (writer, &setup, NULL);
        g_autoptr (RdOpenGame) loaded = NULL;

        wander (rd_open_game_get_game (saved), random, rows == columns ? 300 : 40);
        loaded = rd_library_open_game (reader, rd_open_game_get_id (saved), NULL);
        assert_same_game (rd_open_game_get_game (saved), rd_open_game_get_game (loaded));
      }
}

/* Between the preloading and the opening, another writer does nothing, moves, or undoes. */
static void
test_only_a_current_preloaded_history_is_used (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) writer = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdOpenGame) saved = rd_library_start_game (writer, &(RdSetup){ { 6, 6 }, TRUE, 1 }, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  RdGame *game = rd_open_game_get_game (saved);

  wander (game, random, 200);
  for (guint round = 0; round < 3; round++)
    {
      g_autoptr (RdLibrary) window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
      g_autoptr (RdOpenGame) resumed = NULL;
      const RdHistory *preloaded;

      rd_library_start_preloading (window);
      rd_library_finish_preloading (window);
      preloaded = window->preloaded;
      g_assert_nonnull (preloaded);

      if (round > 0)
        g_assert_true (round == 1 ? move_at_random (game, random) : rd_game_undo (game));
      resumed = rd_library_resume (window, RD_RULES_DEFAULT);
      assert_same_game (game, rd_open_game_get_game (resumed));
      if (round == 0)
        g_assert_true (rd_game_get_history (rd_open_game_get_game (resumed)) == preloaded);
    }
}

static void
test_only_untouched_openings_are_dropped (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) bot = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  RdLibrary *window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  RdSetup plain = { RD_RULES_DEFAULT };
  RdBoard board = board_from ("2 0/0 0");
  RdOpenGame *open_game;

  g_object_unref (rd_library_start_game (bot, &plain, NULL));
  open_game = rd_library_open_game (window, 1, NULL);
  rd_library_set_current (window, open_game);
  g_object_unref (open_game);

  start_current (window, &plain);
  move_at_random (rd_open_game_get_game (start_current (window, &plain)), random);
  rd_game_set_name (rd_open_game_get_game (start_current (window, &plain)), "Named", NULL);
  start_current (window, &(RdSetup){ RD_RULES_DEFAULT, .has_seed = TRUE });
  start_current (window, &(RdSetup){ RD_RULES_DEFAULT, .board = &board });
  start_current (window, &plain);
  assert_games (window, "7 6 5 4 3 1");
  g_assert_finalize_object (window);

  window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  start_current (window, &plain);
  assert_games (window, "8 6 5 4 3 1");
  g_assert_finalize_object (window);
}

static gint64
resume (const char *folder)
{
  g_autoptr (RdLibrary) window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = rd_library_resume (window, RD_RULES_DEFAULT);

  rd_library_set_current (window, open_game);
  return rd_open_game_get_id (open_game);
}

static void
test_the_window_resumes_its_own_game (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) bot = rd_library_new (folder, RD_LIBRARY_BATCH);

  g_assert_cmpint (resume (folder), ==, 1);
  for (guint i = 0; i < 2; i++)
    g_object_unref (rd_library_start_game (bot, &(RdSetup){ RD_RULES_DEFAULT }, NULL));
  g_assert_cmpint (resume (folder), ==, 1);

  g_assert_true (rd_library_delete_game (bot, 1, FALSE, NULL));
  g_assert_cmpint (resume (folder), ==, 3);
}

static void
test_ranking (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (GRand) random = g_rand_new_with_seed (10);
  g_autoptr (RdOpenGame) leader = NULL;
  RdOpenGame *open_game = NULL;
  guint64 scores[2];
  RdRanking ranking;

  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    {
      open_game = start_current (library, &(RdSetup){ { 5, 5 }, .has_seed = TRUE, .seed = i });
      for (guint n = 0; n < (i == 0 ? 100 : 20); n++)
        move_at_random (rd_open_game_get_game (open_game), random);
      scores[i] = rd_game_get_position (rd_open_game_get_game (open_game))->score;
    }

  ranking = rd_library_get_ranking (library, open_game);
  g_assert_cmpint (ranking.table, ==, RD_TABLE_ALL);
  g_assert_cmpuint (ranking.rank, ==, 2);
  g_assert_cmpuint (ranking.n_entries, ==, 2);
  g_assert_cmpuint (ranking.best, ==, scores[0]);
  g_assert_cmpuint (rd_library_get_score_to_beat (library, rd_open_game_get_game (open_game)), ==, scores[0]);

  /* The leader's own entry is nothing to beat. */
  leader = rd_library_open_game (library, 1, NULL);
  g_assert_cmpuint (rd_library_get_score_to_beat (library, rd_open_game_get_game (leader)), ==, scores[1]);

  ranking =
      rd_library_get_ranking (library, start_current (library, &(RdSetup){ { 5, 5 }, .practice = TRUE }));
  g_assert_cmpuint (ranking.rank, ==, 0);
  g_assert_cmpuint (ranking.best, ==, scores[0]);
  g_assert_cmpuint (rd_library_get_ranking (library, start_current (library, &(RdSetup){ { 5, 5 } })).best,
                    ==, 0);

  open_game = start_current (library, &(RdSetup){ RD_RULES_DEFAULT, .has_seed = TRUE });
  g_assert_cmpuint (rd_library_get_ranking (library, open_game).best, ==, 0);
  g_assert_cmpuint (rd_library_get_score_to_beat (library, rd_open_game_get_game (open_game)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/a-loaded-game-equals-the-saved-one", test_a_loaded_game_equals_the_saved_one);
  g_test_add_func ("/library/only-untouched-openings-are-dropped", test_only_untouched_openings_are_dropped);
  g_test_add_func ("/library/the-window-resumes-its-own-game", test_the_window_resumes_its_own_game);
  g_test_add_func ("/library/only-a-current-preloaded-history-is-used",
                   test_only_a_current_preloaded_history_is_used);
  g_test_add_func ("/library/ranking", test_ranking);
  return g_test_run ();
}
