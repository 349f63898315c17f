#include "core/rd-packed-game.h"
#include "support/playing.h"

static void
move (RdGame *game, RdDirection direction)
{
  g_assert_true (rd_game_move (game, direction, 100, RD_MOVER_PERSON, NULL));
}

static guint64
entry_score (RdGame *game, RdTable table)
{
  RdEntry entry;

  return rd_game_get_entry (game, table, &entry) ? entry.score : 0;
}

static void
test_undo_then_redo_is_the_identity (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint8 rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
    for (guint8 columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
      {
        RdRules rules = { rows, columns, (rows + columns) % RD_N_VARIANTS };
        g_autoptr (RdGame) game = game_from (rules, g_rand_int (random), NULL);
        g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (RdPosition));

        do
          g_array_append_vals (seen, rd_game_get_position (game), 1);
        while (seen->len < 100 && move_at_random (game, random));

        for (guint i = seen->len; i-- > 0;)
          {
            assert_same_position (rd_game_get_position (game), &g_array_index (seen, RdPosition, i));
            g_assert_cmpint (rd_game_undo (game), ==, i > 0);
          }
        for (guint i = 0; i < seen->len; i++)
          {
            assert_same_position (rd_game_get_position (game), &g_array_index (seen, RdPosition, i));
            g_assert_cmpint (rd_game_redo (game), ==, i + 1 < seen->len);
          }
        g_assert_cmpint (rd_game_get_standing (game), ==, RD_STANDING_UNASSISTED);
      }
}

static void
test_repeating_a_move_is_no_branch (void)
{
  g_autoptr (RdGame) game = game_from (RD_RULES_DEFAULT, 3, "2 2 0/0 0 4");
  RdPosition first;

  move (game, RD_DIRECTION_LEFT);
  first = *rd_game_get_position (game);
  rd_game_undo (game);
  g_assert_cmpuint (rd_game_get_position (game)->score, ==, 0);
  g_assert_false (rd_game_would_branch (game, RD_DIRECTION_LEFT));
  g_assert_true (rd_game_would_branch (game, RD_DIRECTION_RIGHT));

  g_assert_true (rd_game_move (game, RD_DIRECTION_LEFT, 999, RD_MOVER_PERSON, NULL));
  assert_same_position (rd_game_get_position (game), &first);
  g_assert_cmpuint (rd_history_get_n_moves (rd_game_get_history (game)), ==, 1);
  g_assert_cmpint (rd_game_get_standing (game), ==, RD_STANDING_UNASSISTED);
}

static void
test_first_standing (void)
{
  RdBoard board = board_from ("2 0/0 0");
  const struct
  {
    RdSetup setup;
    RdStanding standing;
  } cases[] = {
    { { RD_RULES_DEFAULT }, RD_STANDING_UNASSISTED },
    { { RD_RULES_DEFAULT, .has_seed = TRUE }, RD_STANDING_ASSISTED },
    { { RD_RULES_DEFAULT, .has_seed = TRUE, .practice = TRUE }, RD_STANDING_PRACTICE },
    { { RD_RULES_DEFAULT, .board = &board }, RD_STANDING_PRACTICE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdGame) game = rd_game_new (&cases[i].setup, NULL);

      rd_game_lower_standing (game, RD_STANDING_UNASSISTED);
      g_assert_cmpint (rd_game_get_standing (game), ==, cases[i].standing);
    }
}

static void
test_what_was_earned_stays_earned (void)
{
  g_autoptr (RdGame) game = game_from (RD_RULES_DEFAULT, 4, "8 8 0 0/64 0 0 0/64 0 0 0/256 256 512 1024");

  g_assert_cmpuint (entry_score (game, RD_TABLE_ALL), ==, 0);
  move (game, RD_DIRECTION_DOWN);
  rd_game_undo (game);
  move (game, RD_DIRECTION_LEFT);
  g_assert_cmpint (rd_game_get_standing (game), ==, RD_STANDING_ASSISTED);
  g_assert_cmpuint (entry_score (game, RD_TABLE_UNASSISTED), ==, 128);
  g_assert_cmpuint (entry_score (game, RD_TABLE_ALL), ==, 528);

  g_assert_true (rd_game_move (game, RD_DIRECTION_LEFT, 0, RD_MOVER_COACH, NULL));
  g_assert_cmpint (rd_game_get_standing (game), ==, RD_STANDING_PRACTICE);
  g_assert_cmpuint (rd_game_get_position (game)->score, >, 1500);
  g_assert_cmpuint (entry_score (game, RD_TABLE_ALL), ==, 528);
}

static void
count_goals (RdGame *game, const RdChange *change, guint *n_goals)
{
  *n_goals += change->reached_goal;
}

static void
test_goal_and_splits (void)
{
  g_autoptr (RdGame) game = game_from (RD_RULES_DEFAULT, 5, "256 256 512 1024/0 0 0 0/0 0 0 0/4 0 0 0");
  g_autoptr (RdGame) past_goal = game_from (RD_RULES_DEFAULT, 5, "2048 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
  guint n_goals = 0;
  RdEntry entry;

  g_signal_connect (game, "position-changed", G_CALLBACK (count_goals), &n_goals);
  g_signal_connect (past_goal, "position-changed", G_CALLBACK (count_goals), &n_goals);
  for (guint i = 0; i < 3; i++)
    move (game, RD_DIRECTION_LEFT);
  rd_game_undo (game);
  move (game, RD_DIRECTION_LEFT);
  move (past_goal, RD_DIRECTION_LEFT);
  g_assert_cmpuint (n_goals, ==, 1);
  g_assert_cmpuint (entry_score (past_goal, RD_TABLE_UNASSISTED), ==, 4096);

  g_assert_true (rd_game_get_entry (game, RD_TABLE_UNASSISTED, &entry));
  g_assert_cmpint (entry.top_exponent, ==, 11);
  g_assert_cmpuint (entry.splits[11 - RD_FIRST_SPLIT_EXPONENT].moves, ==, 3);
  g_assert_cmpint (entry.splits[11 - RD_FIRST_SPLIT_EXPONENT].play_ms, ==, 300);
  g_assert_cmpuint (entry.splits[12 - RD_FIRST_SPLIT_EXPONENT].moves, ==, 0);
}

static void
test_a_finished_game_is_entered_by_its_last_position (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (RdGame) game = game_from ((RdRules){ 3, 3 }, seed, NULL);
      RdEntry entry;

      while (move_at_random (game, random))
        continue;

      g_assert_true (rd_game_get_entry (game, RD_TABLE_UNASSISTED, &entry));
      g_assert_true (entry.finished);
      g_assert_cmpint (entry.moves, ==, rd_game_get_position (game)->moves);

      rd_game_undo (game);
      g_assert_false (rd_game_is_over (game));
      g_assert_true (rd_game_is_finished (game));
    }
}

static void
log_modified (GString *log)
{
  g_string_append (log, "modified ");
}

static void
log_position_changed (GString *log, const RdChange *change)
{
  g_string_append_printf (log, "changed:%d ", change->kind);
}

static void
log_notify (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_saving_comes_before_drawing (void)
{
  RdGame *game = game_from (RD_RULES_DEFAULT, 7, "2 2 0/0 0 4");
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (game, "notify", G_CALLBACK (log_notify), log);
  g_signal_connect_swapped (game, "position-changed", G_CALLBACK (log_position_changed), log);
  g_signal_connect_swapped (game, "modified", G_CALLBACK (log_modified), log);

  rd_game_undo (game);
  move (game, RD_DIRECTION_LEFT);
  rd_game_seek (game, 100);
  rd_game_set_name (game, "  ", NULL);
  rd_game_set_name (game, "Mine", NULL);
  rd_game_lower_standing (game, RD_STANDING_PRACTICE);
  g_assert_cmpstr (log->str, ==, "modified changed:0 modified modified standing ");
  g_assert_finalize_object (game);
}

static void
test_only_a_review_of_an_unfinished_line_is_help (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (RdGame) finished = game_from ((RdRules){ 3, 3 }, 1, NULL);
  g_autoptr (RdGame) going = game_from ((RdRules){ 3, 3 }, 1, NULL);

  while (move_at_random (finished, random))
    ;
  rd_game_seek (finished, 3);
  rd_game_note_review (finished);
  g_assert_cmpint (rd_game_get_standing (finished), ==, RD_STANDING_UNASSISTED);

  move_at_random (going, random);
  rd_game_note_review (going);
  g_assert_cmpint (rd_game_get_standing (going), ==, RD_STANDING_ASSISTED);
}

static void
assert_result (RdGame *game, guint64 best_finished)
{
  RdEntry entry = { 0 };

  rd_game_get_entry (game, RD_TABLE_ALL, &entry);
  g_assert_cmpuint (entry.finished ? rd_entry_get_result (&entry).score : 0, ==, best_finished);
}

static void
test_the_best_finished_line_is_kept (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (RdGame) game = game_from ((RdRules){ 3, 3 }, 4, NULL);
  guint64 best_finished = 0;
  guint n_passed = 0;

  for (guint i = 0; i < 3000; i++)
    {
      g_autofree RdPackedGame *packed = NULL;
      g_autoptr (RdGame) reloaded = NULL;

      if (!move_at_random (game, random))
        rd_game_seek (game, rd_game_get_position (game)->moves - g_rand_int_range (random, 1, 12));
      else if (rd_game_is_over (game))
        best_finished = MAX (best_finished, rd_game_get_position (game)->score);

      assert_result (game, best_finished);
      if (best_finished == 0 || rd_game_get_position (game)->score <= best_finished)
        continue;

      n_passed++;
      packed = rd_game_pack (game);
      reloaded = rd_packed_game_unpack (packed);
      assert_same_game (game, reloaded);
      assert_result (reloaded, best_finished);

      /* What practice finishes does not count, before a reload or after it. */
      rd_game_lower_standing (reloaded, RD_STANDING_PRACTICE);
      while (move_at_random (reloaded, random))
        ;
      assert_result (reloaded, best_finished);
      g_free (packed);
      packed = rd_game_pack (reloaded);
      g_object_unref (reloaded);
      reloaded = rd_packed_game_unpack (packed);
      assert_result (reloaded, best_finished);
    }

  g_assert_cmpuint (n_passed, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/undo-then-redo-is-the-identity", test_undo_then_redo_is_the_identity);
  g_test_add_func ("/game/repeating-a-move-is-no-branch", test_repeating_a_move_is_no_branch);
  g_test_add_func ("/game/first-standing", test_first_standing);
  g_test_add_func ("/game/what-was-earned-stays-earned", test_what_was_earned_stays_earned);
  g_test_add_func ("/game/goal-and-splits", test_goal_and_splits);
  g_test_add_func ("/game/finished-entry", test_a_finished_game_is_entered_by_its_last_position);
  g_test_add_func ("/game/saving-comes-before-drawing", test_saving_comes_before_drawing);
  g_test_add_func ("/game/review", test_only_a_review_of_an_unfinished_line_is_help);
  g_test_add_func ("/game/best-finished-line", test_the_best_finished_line_is_kept);
  return g_test_run ();
}
