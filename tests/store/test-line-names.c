/* The names that a player gives to branches get the same care as the game. */

#include "core/rd-lines.h"
#include "core/rd-packed-game.h"
#include "formats/rd-formats.h"
#include "formats/rd-game-file.h"
#include "store/trial.h"

#define NAME "<b>Süß</b> '; --"

static guint
get_branch (RdGame *game)
{
  g_autoptr (GArray) lines = rd_history_list_lines (rd_game_get_history (game));

  g_assert_cmpuint (lines->len, >, 1);
  return g_array_index (lines, RdLine, 1).start_node;
}

static RdOpenGame *
start_named_game (RdLibrary *library)
{
  RdOpenGame *open_game = trial_start (library, 8, 1);
  RdGame *game = rd_open_game_get_game (open_game);

  trial_play (open_game, 200);
  g_assert_true (rd_game_set_line_name (game, RD_OPENING, "Safe", NULL));
  g_assert_true (rd_game_set_line_name (game, get_branch (game), NAME, NULL));
  return open_game;
}

static void
assert_names (RdGame *game, const char *first, const char *second)
{
  g_assert_cmpstr (rd_game_get_line_name (game, RD_OPENING), ==, first);
  g_assert_cmpstr (rd_game_get_line_name (game, get_branch (game)), ==, second);
}

static void
assert_stored_names (const char *folder, const char *first, const char *second)
{
  g_autoptr (ScratchFolder) copy = trial_folder_copy (folder);
  g_autoptr (RdLibrary) library = rd_library_new (copy, RD_LIBRARY_BATCH);
  g_autoptr (RdOpenGame) open_game = rd_library_open_game (library, 1, NULL);

  assert_names (rd_open_game_get_game (open_game), first, second);
}

static void
test_saved_at_once (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = start_named_game (library);
  RdGame *game = rd_open_game_get_game (open_game);

  assert_stored_names (folder, "Safe", NAME);
  trial_play (open_game, 50);
  g_assert_true (rd_game_set_line_name (game, RD_OPENING, "  ", NULL));
  assert_stored_names (folder, NULL, NAME);

  /* The first move only continues the first line. */
  g_assert_false (rd_game_set_line_name (game, 1, "No", NULL));
  g_assert_false (rd_game_set_line_name (game, RD_MAX_MOVES, "No", NULL));
}

static void
test_damaged_name_comes_from_a_backup (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);

  g_object_unref (start_named_game (library));
  g_clear_object (&library);
  g_assert_true (trial_back_up (folder, 1, NULL));
  trial_run_sql (folder, "UPDATE line_names SET name = 'Sane' WHERE node = 0");
  assert_stored_names (folder, NULL, NAME);

  library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_assert_true (trial_repair (library));
  assert_stored_names (folder, "Safe", NAME);
}

static void
test_exported_and_imported (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = start_named_game (library);
  RdGame *game = rd_open_game_get_game (open_game);
  RdGameFile *file = rd_game_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (RdContents) contents = NULL;
  g_autofree RdPackedGame *packed = NULL;
  g_autoptr (RdGame) shorter = NULL;

  rd_game_file_add_game (file, game);
  bytes = rd_game_file_free_to_bytes (file);
  stream = g_memory_input_stream_new_from_bytes (bytes);
  contents = rd_contents_read (stream, &(RdReadOptions){ 0 }, NULL);
  packed = rd_game_pack (contents->games->pdata[0]);
  shorter = rd_packed_game_unpack (packed);
  assert_names (shorter, "Safe", NAME);

  /* A longer form of the game brings the names that it lacks, and replaces none. */
  rd_game_set_line_name (shorter, RD_OPENING, "Mine", NULL);
  rd_game_set_line_name (shorter, get_branch (shorter), NULL, NULL);
  trial_play (open_game, 50);
  rd_game_extend (shorter, game);
  assert_names (shorter, "Mine", NAME);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/line-names/saved-at-once", test_saved_at_once);
  g_test_add_func ("/line-names/damaged-name-comes-from-a-backup", test_damaged_name_comes_from_a_backup);
  g_test_add_func ("/line-names/exported-and-imported", test_exported_and_imported);
  return g_test_run ();
}
