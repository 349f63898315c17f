#include "support/playing.h"

#include <glib/gstdio.h>

#include "core/rd-random.h"

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }

  g_assert_no_errno (g_remove (path));
}

RdBoard
board_from (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", 0);
  g_auto (GStrv) cells = g_strsplit_set (text, "/ ", 0);
  RdBoard board = rd_board_empty (g_strv_length (rows), g_strv_length (cells) / g_strv_length (rows));

  for (guint cell = 0; cells[cell] != NULL; cell++)
    g_assert_true (
        rd_board_parse_cell (&board, cell / board.columns, cell % board.columns, cells[cell], NULL));

  return board;
}

void
assert_same_position (const RdPosition *a, const RdPosition *b)
{
  g_assert_true (rd_board_equal (&a->board, &b->board));
  g_assert_cmpuint (a->score, ==, b->score);
  g_assert_cmpuint (a->moves, ==, b->moves);
  g_assert_cmpint (a->play_ms, ==, b->play_ms);
}

static void
assert_same_history (const RdHistory *a, const RdHistory *b)
{
  g_assert_cmpuint (rd_history_get_n_moves (a), ==, rd_history_get_n_moves (b));
  g_assert_cmpuint (rd_history_get_current (a), ==, rd_history_get_current (b));
  g_assert_cmpuint (rd_history_get_checksum (a), ==, rd_history_get_checksum (b));
  assert_same_position (rd_history_get_end_position (a), rd_history_get_end_position (b));

  for (guint node = RD_OPENING; node <= rd_history_get_n_moves (a); node++)
    {
      RdPosition in_a = rd_history_get_position (a, node);
      RdPosition in_b = rd_history_get_position (b, node);

      assert_same_position (&in_a, &in_b);
      g_assert_cmpuint (rd_history_get_redo_child (a, node), ==, rd_history_get_redo_child (b, node));
    }
}

void
assert_same_game (RdGame *a, RdGame *b)
{
  const RdRecord *first = rd_game_get_record (a);
  const RdRecord *second = rd_game_get_record (b);

  assert_same_history (rd_game_get_history (a), rd_game_get_history (b));
  g_assert_true (rd_rules_equal (rd_game_get_rules (a), rd_game_get_rules (b)));
  g_assert_cmpstr (rd_game_get_name (a), ==, rd_game_get_name (b));
  g_assert_cmpstr (first->uuid.text, ==, second->uuid.text);
  g_assert_cmpuint (first->seed, ==, second->seed);
  g_assert_cmpint (first->standing, ==, second->standing);
  g_assert_cmpint (first->created, ==, second->created);
  g_assert_cmpint (first->last_played, ==, second->last_played);

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      g_assert_cmpuint (first->peaks[table].node, ==, second->peaks[table].node);
      g_assert_cmpint (first->peaks[table].date, ==, second->peaks[table].date);
      g_assert_cmpint (first->peaks[table].finished, ==, second->peaks[table].finished);
    }
}

RdGame *
game_from (RdRules rules, guint64 seed, const char *board)
{
  RdBoard opening = board != NULL ? board_from (board) : rd_random_opening (seed, rules);
  RdRecord record = { .uuid = rd_uuid_random (), .seed = seed };
  RdGame *game =
      rd_game_new_from_record (rd_history_new (&opening, 0, rules.variant, NULL), &record, NULL, NULL);

  g_assert_nonnull (game);
  return game;
}

gboolean
move_at_random (RdGame *game, GRand *random)
{
  RdDirection direction;

  if (rd_game_is_over (game))
    return FALSE;

  do
    direction = g_rand_int_range (random, 0, RD_N_DIRECTIONS);
  while (!rd_game_can_move (game, direction));

  g_assert_true (rd_game_move (game, direction, g_rand_int_range (random, 0, 30000), RD_MOVER_PERSON, NULL));
  return TRUE;
}

void
wander (RdGame *game, GRand *random, guint n_steps)
{
  for (guint i = 0; i < n_steps; i++)
    {
      int roll = g_rand_int_range (random, 0, 100);
      int n_nodes = (int) rd_history_get_n_moves (rd_game_get_history (game)) + 1;

      if (roll < 2)
        rd_game_go_to (game, g_rand_int_range (random, 0, n_nodes));
      else if (roll < 10)
        rd_game_redo (game);
      else if (roll < 30 || !move_at_random (game, random))
        rd_game_undo (game);
    }
}

ScratchFolder *
scratch_folder_new (void)
{
  char *path = g_dir_make_tmp ("redouble-test-XXXXXX", NULL);

  g_assert_nonnull (path);
  return path;
}

void
scratch_folder_free (ScratchFolder *path)
{
  remove_tree (path);
  g_free (path);
}
