#include "library/rd-daily.h"
#include "library/rd-score-table.h"
#include "library/rd-splits.h"
#include "support/playing.h"

static guint
get_top (RdGame *game)
{
  return rd_board_get_top_exponent (&rd_game_get_position (game)->board);
}

/* Every key comes @step_ms after the one before. */
static void
play_to (RdOpenGame *open_game, guint exponent, guint32 step_ms)
{
  RdGame *game = rd_open_game_get_game (open_game);

  for (guint turn = 0; get_top (game) < exponent; turn++)
    {
      g_assert_false (rd_game_is_over (game));
      if (rd_game_can_move (game, turn % RD_N_DIRECTIONS))
        g_assert_true (rd_open_game_move (open_game, turn % RD_N_DIRECTIONS, RD_MOVER_PERSON,
                                          5000 + rd_game_get_position (game)->moves * step_ms, NULL));
    }
}

static RdOpenGame *
start_sprint (RdLibrary *library)
{
  RdSetup setup = { .rules = { 6, 6 }, .challenge = rd_challenge_make (0, 6) };

  return rd_library_start_current_game (library, &setup, NULL);
}

static guint32
get_timed_targets (RdLibrary *library, RdRules rules)
{
  g_autoptr (GHashTable) hidden = g_hash_table_new (NULL, NULL);
  g_autoptr (RdScoreTable) table = NULL;

  g_assert_true (rd_score_table_update (&table, library, rules, 0, RD_TABLE_ALL, hidden, NULL));
  return table->timed_targets;
}

static guint
count_games (RdLibrary *library)
{
  g_autoptr (GArray) games = rd_library_list_games (library, NULL);

  return games->len;
}

static void
test_splits_and_times_to_beat (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) fast = start_sprint (library);
  g_autoptr (RdOpenGame) slow = NULL;
  RdGame *game = rd_open_game_get_game (fast);
  guint moves[7];

  g_assert_cmpint (rd_library_get_times_to_beat (library, game).ms[6], ==, RD_UNKNOWN);
  for (guint exponent = 4; exponent <= 6; exponent++)
    {
      g_assert_cmpuint (rd_game_find_split (game, exponent).moves, ==, 0);
      play_to (fast, exponent, 10);
      moves[exponent] = rd_game_get_position (game)->moves;
    }

  slow = start_sprint (library);
  play_to (slow, 6, 1000);
  g_assert_cmpuint (rd_library_get_ranking (library, slow).rank, ==, 2);
  for (guint exponent = 4; exponent <= 6; exponent++)
    {
      gint64 expected_ms = (gint64) (moves[exponent] - 1) * 10;

      g_assert_cmpuint (rd_game_find_split (game, exponent).moves, ==, moves[exponent]);
      g_assert_cmpint (rd_game_find_split (game, exponent).play_ms, ==, expected_ms);
      g_assert_cmpint (rd_library_get_times_to_beat (library, rd_open_game_get_game (slow)).ms[exponent], ==,
                       expected_ms);
    }
  g_assert_cmpfloat (rd_moves_per_second (moves[6], rd_game_get_position (game)->play_ms), ==, 100);
}

static void
test_what_an_attempt_leaves (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  guint n_kept = 0;

  enum
  {
    LEAVE,
    KEEP,
    NAME,
    PLAY_ON,
    N_WAYS
  };
  for (guint way = 0; way < N_WAYS; way++)
    {
      g_autoptr (RdOpenGame) attempt = start_sprint (library);
      RdGame *game = rd_open_game_get_game (attempt);

      play_to (attempt, 4, 10);
      rd_game_undo (game);
      if (way == KEEP)
        rd_open_game_keep (attempt);
      else if (way == NAME)
        rd_game_set_name (game, "Close", NULL);
      else if (way == PLAY_ON)
        {
          play_to (attempt, 6, 10);
          rd_game_seek (game, 0);
        }

      n_kept += way != LEAVE;
      g_object_unref (start_sprint (library));
      g_assert_cmpint (rd_open_game_get_id (rd_library_get_current (library)), >,
                       rd_open_game_get_id (attempt));
      g_assert_cmpuint (count_games (library), ==, n_kept + 1);
    }

  g_assert_cmpuint (get_timed_targets (library, (RdRules){ 6, 6 }), ==, 0);
  rd_library_close (library);
  g_object_unref (library);
  library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_assert_cmpuint (count_games (library), ==, n_kept);
}

static void
test_streak (void)
{
  static const RdDailyResult days[] = {
    { 20231230, .is_on_time = TRUE }, { 20231231, .is_on_time = TRUE },  { 20240101, .is_on_time = TRUE },
    { 20240227, .is_on_time = TRUE }, { 20240228, .is_on_time = FALSE }, { 20240229, .is_on_time = TRUE },
    { 20240301, .is_on_time = TRUE },
  };
  static const struct
  {
    RdDay today;
    RdStreak streak;
  } cases[] = {
    { 20231229, { 0, 0 } }, { 20231231, { 2, 2 } }, { 20240102, { 3, 3 } }, { 20240103, { 0, 3 } },
    { 20240301, { 2, 3 } }, { 20240302, { 2, 3 } }, { 20240303, { 0, 3 } },
  };
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (RdDailyResult));

  g_array_append_vals (results, days, G_N_ELEMENTS (days));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdStreak streak = rd_daily_results_get_streak (results, cases[i].today);

      g_assert_cmpuint (streak.current, ==, cases[i].streak.current);
      g_assert_cmpuint (streak.longest, ==, cases[i].streak.longest);
    }
}

static void
test_daily_results (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  RdSetup today = { .rules = RD_RULES_DEFAULT, .challenge = rd_challenge_make (rd_day_today (), 0) };
  RdSetup missed = { .rules = RD_RULES_DEFAULT, .challenge = rd_challenge_make (20240229, 0) };
  g_autoptr (RdOpenGame) first = rd_library_start_or_resume (library, &today, NULL);
  g_autoptr (RdOpenGame) resumed = rd_library_start_or_resume (library, &today, NULL);
  g_autoptr (RdOpenGame) late = rd_library_start_or_resume (library, &missed, NULL);
  g_autoptr (GArray) results = NULL;
  const RdDailyResult *result;

  g_assert_true (resumed == first);
  play_to (first, 4, 10);
  play_to (late, 4, 10);
  g_assert_true (rd_library_delete_game (library, rd_open_game_get_id (first), FALSE, NULL));

  results = rd_library_list_daily_results (library, NULL);
  g_assert_cmpuint (results->len, ==, 2);
  result = rd_daily_results_find (results, today.challenge.day);
  g_assert_true (result->is_unassisted && result->is_on_time && !result->is_finished);
  g_assert_cmpuint (result->score, ==, rd_game_get_position (rd_open_game_get_game (first))->score);
  result = rd_daily_results_find (results, missed.challenge.day);
  g_assert_false (result->is_unassisted || result->is_on_time);
}

static void
test_text_to_share (void)
{
  RdDailyResult result = { 20261226, 21340, 11, 1102, .is_finished = TRUE, .is_unassisted = TRUE };
  g_autofree char *text = rd_daily_result_to_text (&result, 5);

  g_assert_cmpstr (text, ==,
                   "Redouble Daily 2026-12-26\n21340 points · Tile 2048 · 1102 moves\n"
                   "First try, no help · 5 days in a row");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/modes/splits-and-times-to-beat", test_splits_and_times_to_beat);
  g_test_add_func ("/modes/what-an-attempt-leaves", test_what_an_attempt_leaves);
  g_test_add_func ("/modes/streak", test_streak);
  g_test_add_func ("/modes/daily-results", test_daily_results);
  g_test_add_func ("/modes/text-to-share", test_text_to_share);
  return g_test_run ();
}
