/* How large the files and the games can grow. */

#include "core/rd-error.h"
#include "store/rd-files.h"
#include "store/trial.h"

/* Twice what a checkpoint aims for, since the window's thread may be slow to start one. A move adds 12 KB. */
#define MAX_LOG_BYTES (64 << 20)
#define MOVES_A_ROUND 500

static void
play_straight (RdGame *game, guint n_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < n_moves; i++)
    {
      RdDirection direction = i % RD_N_DIRECTIONS;

      g_assert_false (rd_game_is_over (game));
      while (!rd_game_can_move (game, direction))
        direction = (direction + 1) % RD_N_DIRECTIONS;
      g_assert_true (
          rd_game_move (game, direction, g_rand_int_range (rand, 150, 3000), RD_MOVER_PERSON, NULL));
    }
}

static void
test_long_run (gconstpointer mode)
{
  guint n_moves = g_test_slow () ? 1000000 : 12000;
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);
  g_autoptr (RdLibrary) library = rd_library_new (folder, GPOINTER_TO_INT (mode));
  g_autoptr (RdOpenGame) open_game = trial_start (library, 9, 1);
  gint64 empty_size = rd_file_get_size (path, "");
  gint64 largest_log = 0;
  double bytes_a_move;

  for (guint round = 0; round < n_moves / MOVES_A_ROUND; round++)
    {
      play_straight (rd_open_game_get_game (open_game), MOVES_A_ROUND);
      largest_log = MAX (largest_log, rd_file_get_size (path, "-wal"));
      /* Lets the window's thread catch up, which on a busy machine could miss the whole of a short run. */
      if (!g_test_slow ())
        rd_library_finish (library);
    }

  g_assert_null (rd_library_get_problem (library));
  g_clear_object (&open_game);
  g_clear_object (&library);

  bytes_a_move = (double) (rd_file_get_size (path, "") - empty_size) / n_moves;
  g_test_message ("%u moves: the log reached %.1f MiB, and a move takes %.2f bytes", n_moves,
                  (double) largest_log / (1 << 20), bytes_a_move);
  g_assert_cmpint (largest_log, <, MAX_LOG_BYTES);
  g_assert_cmpint (rd_file_get_size (path, "-wal"), <=, 0);
  g_assert_cmpfloat (bytes_a_move, <, 6);
  trial_assert_sound (folder);
}

static void
test_largest_values_are_kept (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GString) name = g_string_new (NULL);
  RdBoard board = rd_board_empty (RD_MAX_SIDE, RD_MAX_SIDE);
  RdSetup setup = { { .variant = RD_VARIANT_CASCADE }, TRUE, G_MAXUINT64, &board };
  g_autoptr (RdOpenGame) open_game = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *found = NULL;

  memset (board.cells, RD_MAX_SET_EXPONENT + 1, RD_MAX_CELLS);
  g_assert_null (rd_library_start_game (library, &setup, NULL));
  memset (board.cells, RD_MAX_SET_EXPONENT, RD_MAX_CELLS);
  open_game = rd_library_start_game (library, &setup, NULL);
  trial_play (open_game, 50);

  for (guint i = 0; i < 200; i++)
    g_string_append (name, "𝄞");
  g_assert_true (rd_library_rename_game (library, 1, name->str, NULL));
  g_assert_false (rd_library_rename_game (library, 1, g_string_append_c (name, 'x')->str, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_LIMIT);

  shown = trial_describe_open_game (open_game);
  found = trial_describe_folder (folder);
  g_assert_true (trial_has_line (found, shown));
}

static void
test_limit_of_moves (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdConnection) connection = trial_open_store (folder);
  g_autoptr (RdGame) game = rd_game_new (&(RdSetup){ { 9, 9, RD_VARIANT_CASCADE }, TRUE, 1 }, NULL);
  g_autoptr (GError) error = NULL;
  RdDirection direction = 0;
  RdSaved saved = { 0 };

  play_straight (game, RD_MAX_MOVES);
  g_assert_true (rd_connection_begin (connection, NULL) &&
                 rd_connection_end (connection, rd_store_save_game (connection, game, &saved, NULL), NULL));
  g_clear_object (&game);

  game = rd_store_load_game (connection, saved.id, NULL, &error);
  g_assert_no_error (error);
  while (!rd_game_can_move (game, direction))
    direction++;
  g_assert_false (rd_game_move (game, direction, 0, RD_MOVER_PERSON, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_LIMIT);
  g_assert_true (rd_game_undo (game) && rd_game_redo (game));
  g_assert_cmpuint (rd_game_get_position (game)->moves, ==, RD_MAX_MOVES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/size/long-run/command-line", GINT_TO_POINTER (RD_LIBRARY_BATCH), test_long_run);
  g_test_add_data_func ("/size/long-run/window", GINT_TO_POINTER (RD_LIBRARY_INTERACTIVE), test_long_run);
  g_test_add_func ("/size/largest-values-are-kept", test_largest_values_are_kept);
  if (g_test_slow ())
    g_test_add_func ("/size/limit-of-moves", test_limit_of_moves);
  return g_test_run ();
}
