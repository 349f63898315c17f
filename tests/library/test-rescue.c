#include <glib/gstdio.h>

#include "library/rd-library.h"
#include "store/rd-store.h"
#include "store/rd-transaction.h"
#include "support/playing.h"

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    count += g_str_has_suffix (name, ".redouble");

  return count;
}

static RdOpenGame *
resume (RdLibrary *window)
{
  g_autoptr (RdOpenGame) open_game = rd_library_resume (window, (RdRules){ 6, 6 });

  rd_library_set_current (window, open_game);
  return open_game;
}

/* Plays while saving fails, and ends as on SIGTERM. */
static RdGame *
play_and_end (RdLibrary *window, RdOpenGame *open_game)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  RdGame *game = g_object_ref (rd_open_game_get_game (open_game));

  for (guint i = 0; i < 10; i++)
    move_at_random (game, random);
  rd_game_undo (game);

  g_assert_false (rd_library_flush (window, NULL));
  rd_library_close (window);
  g_assert_finalize_object (window);
  return game;
}

static RdConnection *
take_write_lock (const char *folder)
{
  RdConnection *connection = rd_store_open (folder, RD_CONNECTION_INTERACTIVE, 0, NULL);

  g_assert_true (rd_connection_begin (connection, NULL));
  return connection;
}

static void
test_a_locked_database (gconstpointer by_id)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  RdOpenGame *open_game = resume (window);
  RdConnection *stranger = take_write_lock (folder);
  g_autoptr (RdGame) played = play_and_end (g_steal_pointer (&window), open_game);
  g_autoptr (RdOpenGame) back = NULL;

  g_assert_cmpuint (count_files (folder), ==, 1);
  rd_connection_close (stranger);

  window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  back = by_id != NULL ? rd_library_open_game (window, 1, NULL) : g_object_ref (resume (window));
  g_assert_cmpint (rd_open_game_get_id (back), ==, 1);
  assert_same_game (played, rd_open_game_get_game (back));
  g_assert_cmpuint (count_files (folder), ==, 0);

  rd_library_close (window);
  g_assert_cmpuint (count_files (folder), ==, 0);
}

static void
test_a_new_game_is_resumed (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdGame) played = NULL;
  RdOpenGame *open_game = resume (window);
  RdConnection *stranger;

  rd_game_set_name (rd_open_game_get_game (open_game), "Last open", NULL);
  stranger = take_write_lock (folder);
  open_game = rd_library_start_game (window, &(RdSetup){ { 6, 6 } }, NULL);
  rd_library_set_current (window, open_game);
  g_object_unref (open_game);
  played = play_and_end (g_steal_pointer (&window), open_game);
  rd_connection_close (stranger);

  window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  assert_same_game (played, rd_open_game_get_game (resume (window)));
}

static void
test_no_data_folder (void)
{
  g_autoptr (ScratchFolder) parent = scratch_folder_new ();
  g_autofree char *folder = g_build_filename (parent, "in the way", NULL);
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), "redouble", NULL);
  g_autoptr (RdLibrary) other = rd_library_new (parent, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdGame) played = NULL;
  RdLibrary *window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);

  g_file_set_contents (folder, "", 0, NULL);
  played = play_and_end (window, resume (window));
  g_assert_cmpuint (count_files (state), ==, 1);

  /* Neither another folder's window takes the file, nor one that still cannot save. */
  resume (other);
  window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  resume (window);
  rd_library_close (window);
  g_assert_finalize_object (window);
  g_assert_cmpuint (count_files (state), ==, 1);

  g_unlink (folder);
  window = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  assert_same_game (played, rd_open_game_get_game (resume (window)));
  g_assert_cmpuint (count_files (state), ==, 0);
  g_assert_finalize_object (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (ScratchFolder) state = scratch_folder_new ();

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/rescue/a-locked-database/resumed", NULL, test_a_locked_database);
  g_test_add_data_func ("/rescue/a-locked-database/by-id", "", test_a_locked_database);
  g_test_add_func ("/rescue/a-new-game-is-resumed", test_a_new_game_is_resumed);
  g_test_add_func ("/rescue/no-data-folder", test_no_data_folder);
  return g_test_run ();
}
