/* A database that others use, move or delete meanwhile. Each library stands for a process. */

#include <glib/gstdio.h>

#include "core/rd-error.h"
#include "store/trial.h"

static void
assert_is_held (const char *folder, gint64 id)
{
  g_autoptr (RdLibrary) bot = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GError) error = NULL;

  g_assert_null (rd_library_open_game (bot, id, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_OPEN_ELSEWHERE);
  g_assert_false (rd_library_delete_game (bot, id, NULL));
}

static void
test_deleted_in_play (gconstpointer names)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_auto (GStrv) doomed = g_strsplit (names, " ", -1);

  trial_play (open_game, 20);
  for (char **name = doomed; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      g_assert_no_errno (g_unlink (path));
    }

  trial_play (open_game, 1);
  g_assert_null (rd_library_get_problem (library));
  g_assert_cmpint (rd_open_game_get_id (open_game), ==, 1);
  assert_is_held (folder, 1);
  trial_assert_would_survive_a_kill (folder, open_game);
}

/* Only a file system without locks, or a lock file deleted, lets this happen. */
static void
test_two_writers_lose_nothing (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autofree char *lock = g_build_filename (folder, "redouble.lock", NULL);
  g_autoptr (RdLibrary) first = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdLibrary) second = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (first, 4, 1);
  g_autoptr (RdOpenGame) rival = NULL;

  g_assert_no_errno (g_unlink (lock));
  rival = rd_library_open_game (second, 1, NULL);
  trial_play (rival, 20);
  trial_play (open_game, 1);

  g_assert_null (rd_library_get_problem (first));
  g_assert_cmpint (rd_open_game_get_id (open_game), ==, 2);
  trial_assert_would_survive_a_kill (folder, open_game);
  trial_assert_would_survive_a_kill (folder, rival);
}

static void
test_games_wait_in_order (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdConnection) blocker = trial_open_store (folder);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (GPtrArray) unsaved = NULL;

  g_assert_true (rd_connection_begin (blocker, NULL));
  for (guint seed = 1; seed <= 3; seed++)
    {
      g_autoptr (RdOpenGame) open_game = trial_start (library, 4, seed);

      rd_library_set_current (library, open_game);
      trial_play (open_game, 5);
    }

  unsaved = rd_library_list_unsaved (library);
  g_assert_cmpuint (unsaved->len, ==, 3);
  g_assert_nonnull (strstr (rd_library_get_problem (library), "locked by another program"));

  rd_connection_end (blocker, FALSE, NULL);
  while (rd_library_get_problem (library) != NULL)
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < unsaved->len; i++)
    {
      g_assert_cmpint (rd_open_game_get_id (unsaved->pdata[i]), ==, i + 1);
      trial_assert_would_survive_a_kill (folder, unsaved->pdata[i]);
    }
}

static void
test_slow_bot_is_waited_for (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (RdConnection) bot = trial_open_store (folder);

  g_assert_true (rd_connection_begin (bot, NULL));
  g_test_timer_start ();
  trial_play (open_game, 1);
  g_assert_cmpfloat (g_test_timer_elapsed (), >=, 0.5);
  g_assert_nonnull (rd_library_get_problem (library));
}

static void
test_deleted_just_before_a_quit (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);

  trial_play (open_game, 20);
  trial_delete_database (folder);
  rd_library_close (library);
  trial_assert_would_survive_a_kill (folder, open_game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/sharing/deleted-in-play/file", "redouble.db", test_deleted_in_play);
  g_test_add_data_func ("/sharing/deleted-in-play/log", "redouble.db-wal", test_deleted_in_play);
  g_test_add_data_func ("/sharing/deleted-in-play/all",
                        "redouble.db redouble.db-wal redouble.db-shm redouble.lock", test_deleted_in_play);
  g_test_add_func ("/sharing/two-writers-lose-nothing", test_two_writers_lose_nothing);
  g_test_add_func ("/sharing/games-wait-in-order", test_games_wait_in_order);
  g_test_add_func ("/sharing/slow-bot-is-waited-for", test_slow_bot_is_waited_for);
  g_test_add_func ("/sharing/deleted-just-before-a-quit", test_deleted_just_before_a_quit);
  return g_test_run ();
}
