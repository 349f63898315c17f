#include "core/rd-error.h"
#include "store/trial.h"

static void
play (const char *folder, guint64 seed)
{
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, seed);

  trial_play (open_game, 20);
}

static ScratchFolder *
play_for_days (int n_days)
{
  ScratchFolder *folder = trial_folder_new ();

  for (int day = 1; day <= n_days; day++)
    {
      play (folder, day);
      g_assert_true (trial_back_up (folder, day, NULL));
    }

  return folder;
}

static void
assert_days (const char *folder, const char *expected)
{
  g_auto (GStrv) names = trial_list (folder, "backups");
  g_autoptr (GString) days = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    g_string_append_printf (days, " %s", *name);
  g_string_replace (days, " redouble-2001-01-0", " ", 0);
  g_string_replace (days, ".db", "", 0);
  g_assert_cmpstr (g_strchug (days->str), ==, expected);
}

static void
test_three_are_kept (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (5);

  assert_days (folder, "3 4 5");
}

static void
test_one_a_day (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (1);
  g_autoptr (GBytes) first = trial_read (folder, "backups/redouble-2001-01-01.db");

  play (folder, 9);
  g_assert_true (trial_back_up (folder, 1, NULL));
  g_assert_true (trial_holds (folder, "backups/redouble-2001-01-01.db", first));
}

static void
test_empty_database_pushes_none_out (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (3);

  trial_run_sql (folder,
                 "DELETE FROM games; DELETE FROM moves; DELETE FROM redo_choices; DELETE FROM entries");
  g_assert_true (trial_back_up (folder, 4, NULL));
  assert_days (folder, "1 2 3");
}

static void
test_damaged_database_pushes_none_out (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (3);
  g_autoptr (GError) error = NULL;

  trial_run_sql (folder, "DELETE FROM moves WHERE game = 1");
  g_assert_false (trial_back_up (folder, 4, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_DAMAGED);
  assert_days (folder, "1 2 3");
}

static void
test_damaged_backup_does_not_count (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (3);
  g_autoptr (GBytes) junk = g_bytes_new_static ("junk", 4);

  trial_write (folder, "backups/redouble-2001-01-03.db", junk);
  g_assert_true (trial_back_up (folder, 4, NULL));
  assert_days (folder, "1 2 3 4");
}

static void
test_clock_set_back (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (5);

  g_assert_true (trial_back_up (folder, 1, NULL));
  assert_days (folder, "1 4 5");
}

static void
test_recovery_passes_over_damaged_backup (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (2);
  g_autofree char *expected = trial_describe_folder (folder);
  g_autoptr (GBytes) junk = g_bytes_new_static ("junk", 4);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autofree char *found = NULL;

  trial_write (folder, "backups/redouble-2001-01-03.db", junk);
  trial_write (folder, "redouble.db", junk);
  g_assert_true (trial_repair (library));
  found = trial_describe_folder (folder);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_score_outlives_the_moves_that_earned_it (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (RdConnection) connection = NULL;
  g_autoptr (GArray) exported = NULL;

  g_assert_true (trial_back_up (folder, 1, NULL));
  trial_play (open_game, 20);
  g_clear_object (&open_game);
  trial_run_sql (folder, "DELETE FROM moves");
  g_assert_true (trial_repair (library));

  connection = trial_open_store (folder);
  exported = rd_store_list_gameless_entries (connection, NULL);
  g_assert_cmpuint (exported->len, ==, 1);
}

static void
test_recovery_killed_at_its_last_step (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (2);
  g_autofree char *expected = trial_describe_folder (folder);
  g_autoptr (GBytes) recovered = trial_read (folder, "redouble.db");
  g_autoptr (GBytes) junk = g_bytes_new_static ("junk", 4);
  g_autofree char *found = NULL;

  trial_write (folder, "redouble.db.ready", recovered);
  trial_write (folder, "redouble.db", junk);
  trial_write (folder, "redouble.db-wal", junk);
  found = trial_describe_folder (folder);
  g_assert_cmpstr (found, ==, expected);
}

/* As docs/storage.md tells a player to. */
static void
test_restoring_by_hand (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (1);
  g_autofree char *expected = trial_describe_folder (folder);
  g_autoptr (GBytes) backup = trial_read (folder, "backups/redouble-2001-01-01.db");
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdOpenGame) open_game = NULL;
  g_autofree char *found = NULL;

  play (folder, 2);
  trial_write (folder, "redouble.db", backup);
  found = trial_describe_folder (folder);
  g_assert_cmpstr (found, ==, expected);

  open_game = trial_start (library, 4, 3);
  g_assert_cmpint (rd_open_game_get_id (open_game), ==, 3);
}

static void
test_window_backs_up_and_finds_damage (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (2);
  g_autofree char *expected = trial_describe_folder (folder);
  g_autofree char *report = NULL;
  g_autofree char *found = NULL;
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = NULL;

  trial_run_sql (folder, "DELETE FROM moves WHERE game = 1");
  trial_catch_report (library, &report);
  open_game = rd_library_open_game (library, 2, NULL);
  g_assert_null (report);
  while (report == NULL)
    g_main_context_iteration (NULL, TRUE);

  found = trial_describe_folder (folder);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_backups_dated_ahead_give_up_their_slots (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (9);

  for (int day = 1; day <= 3; day++)
    g_assert_true (trial_back_up (folder, day, NULL));
  assert_days (folder, "1 2 3");
}

static void
test_missing_database_comes_from_the_newest_backup (void)
{
  g_autoptr (ScratchFolder) folder = play_for_days (2);
  g_autoptr (GBytes) dated_ahead = trial_read (folder, "backups/redouble-2001-01-01.db");
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (GArray) games = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *report = NULL;
  g_autofree char *found = NULL;
  g_auto (GStrv) damaged = NULL;

  g_assert_true (rd_library_delete_game (library, 1, FALSE, NULL));
  g_clear_object (&library);
  g_assert_true (trial_back_up (folder, 3, NULL));
  trial_write (folder, "backups/redouble-2999-01-01.db", dated_ahead);
  expected = trial_describe_folder (folder);
  trial_delete_database (folder);

  library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  trial_catch_report (library, &report);
  games = rd_library_list_games (library, NULL);
  found = trial_describe_folder (folder);
  damaged = trial_list (folder, "damaged");
  g_assert_cmpuint (games->len, ==, 1);
  g_assert_cmpstr (found, ==, expected);
  g_assert_nonnull (strstr (report, "1 game came from a backup"));
  g_assert_nonnull (strstr (report, "is missing"));
  g_assert_null (strstr (report, "old file"));
  g_assert_null (damaged[0]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/backups/three-are-kept", test_three_are_kept);
  g_test_add_func ("/backups/one-a-day", test_one_a_day);
  g_test_add_func ("/backups/empty-database-pushes-none-out", test_empty_database_pushes_none_out);
  g_test_add_func ("/backups/damaged-database-pushes-none-out", test_damaged_database_pushes_none_out);
  g_test_add_func ("/backups/damaged-backup-does-not-count", test_damaged_backup_does_not_count);
  g_test_add_func ("/backups/clock-set-back", test_clock_set_back);
  g_test_add_func ("/backups/recovery-passes-over-damaged-backup", test_recovery_passes_over_damaged_backup);
  g_test_add_func ("/backups/score-outlives-the-moves-that-earned-it",
                   test_score_outlives_the_moves_that_earned_it);
  g_test_add_func ("/backups/recovery-killed-at-its-last-step", test_recovery_killed_at_its_last_step);
  g_test_add_func ("/backups/restoring-by-hand", test_restoring_by_hand);
  g_test_add_func ("/backups/window-backs-up-and-finds-damage", test_window_backs_up_and_finds_damage);
  g_test_add_func ("/backups/backups-dated-ahead-give-up-their-slots",
                   test_backups_dated_ahead_give_up_their_slots);
  g_test_add_func ("/backups/missing-database-comes-from-the-newest-backup",
                   test_missing_database_comes_from_the_newest_backup);
  return g_test_run ();
}
