/* Files of earlier and later releases. */

#include "core/rd-error.h"
#include "store/rd-schema.h"
#include "store/rd-sql.h"
#include "store/trial.h"

#define GOOD_STEP                                                                                            \
  "CREATE TABLE notes (game INTEGER, note TEXT); INSERT INTO notes SELECT id, name FROM games;"

static GBytes *
read_fixture (guint version, const char *extension)
{
  g_autofree char *name = g_strdup_printf ("fixtures/store/version-%u.%s", version, extension);
  GBytes *bytes = trial_read (g_test_get_dir (G_TEST_DIST), name);

  g_assert_nonnull (bytes);
  return bytes;
}

static ScratchFolder *
copy_fixture (guint version)
{
  ScratchFolder *folder = trial_folder_new ();
  g_autoptr (GBytes) database = read_fixture (version, "db");

  trial_write (folder, "redouble.db", database);
  return folder;
}

static void
describe_position (GString *text, const char *what, const RdPosition *position)
{
  g_string_append_printf (text,
                          "  %s: move %u, score %" G_GUINT64_FORMAT ", %" G_GINT64_FORMAT " ms, exponents",
                          what, position->moves, position->score, position->play_ms);
  for (guint cell = 0; cell < rd_board_get_n_cells (&position->board); cell++)
    g_string_append_printf (text, " %u", position->board.cells[cell]);
  g_string_append_c (text, '\n');
}

static void
describe_entries (GString *text, RdLibrary *library, RdRules rules, RdTable table)
{
  g_autoptr (GArray) entries = rd_library_list_entries (library, rules, table, NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      g_string_append_printf (
          text,
          "entry %d of game %d, %s, table %d of %ux%u: score %d, move %d, %d ms, date %" G_GINT64_FORMAT
          ", splits",
          (int) entry->id, (int) entry->game_id, entry->uuid.text, table, rules.rows, rules.columns,
          (int) entry->score, (int) entry->moves, (int) entry->play_ms, entry->date);
      for (const RdSplit *split = entry->splits; split->moves != 0; split++)
        g_string_append_printf (text, " %u/%d", split->moves, (int) split->play_ms);
      g_string_append_c (text, '\n');
    }
}

static void
describe_game (GString *text, RdLibrary *library, gint64 id)
{
  g_autoptr (RdOpenGame) open_game = rd_library_open_game (library, id, NULL);
  g_autofree char *line = trial_describe_open_game (open_game);
  const RdHistory *history = rd_game_get_history (rd_open_game_get_game (open_game));
  const RdRecord *record = rd_game_get_record (rd_open_game_get_game (open_game));
  guint n_forks;

  rd_history_get_forks (history, &n_forks);
  g_string_append_printf (
      text, "%s\n  %s, %s, %u forks, created %" G_GINT64_FORMAT ", played %" G_GINT64_FORMAT "\n", line,
      record->uuid.text, rd_variant_get_nick (rd_history_get_rules (history).variant), n_forks,
      record->created, record->last_played);
  describe_position (text, "current", rd_history_get_current_position (history));
  describe_position (text, "end", rd_history_get_end_position (history));
}

static char *
describe_library (RdLibrary *library)
{
  g_autoptr (GArray) games = rd_library_list_games (library, NULL);
  g_autoptr (RdOpenGame) resumed = rd_library_resume (library, RD_RULES_DEFAULT);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++)
    describe_game (text, library, g_array_index (games, RdSummary, i).id);
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      describe_entries (text, library, RD_RULES_DEFAULT, table);
      describe_entries (text, library, (RdRules){ 6, 6 }, table);
    }

  g_string_append_printf (text, "resumes game %d\n", (int) rd_open_game_get_id (resumed));
  return g_string_free (text, FALSE);
}

/* Every version has a fixture, which no later release may change. */
static void
test_fixtures_open_whole (void)
{
  for (guint version = 1; version <= rd_schema_get ()->version; version++)
    {
      g_autoptr (ScratchFolder) folder = copy_fixture (version);
      g_autoptr (GBytes) bytes = read_fixture (version, "txt");
      g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
      g_autofree char *found = NULL;

      trial_assert_sound (folder);
      found = describe_library (library);
      g_assert_cmpstr (found, ==, g_bytes_get_data (bytes, NULL));
    }
}

static void
test_newer_file_is_untouched (void)
{
  g_autoptr (ScratchFolder) folder = copy_fixture (1);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) newer = NULL;

  trial_run_sql (folder, "DROP TABLE moves; PRAGMA user_version = 1000");
  newer = trial_read (folder, "redouble.db");

  open_game = rd_library_resume (library, RD_RULES_DEFAULT);
  trial_play (open_game, 3);
  g_assert_nonnull (strstr (rd_library_get_problem (library), "newer release"));
  g_assert_null (rd_library_list_games (library, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_NEWER);

  rd_library_finish (library);
  g_clear_object (&library);
  g_assert_true (trial_holds (folder, "redouble.db", newer));
}

/* Opens @folder as a release with two more versions would. */
static RdConnection *
open_upgraded (const char *folder, const char *last_step, GError **error)
{
  RdSchema later = *rd_schema_get ();
  const char *steps[16];
  RdConnection *connection;

  later.steps = memcpy (steps, later.steps, later.version * sizeof *steps);
  steps[later.version++] = GOOD_STEP;
  steps[later.version++] = last_step;
  rd_schema_override (&later);
  connection = rd_store_open (folder, RD_CONNECTION_BATCH, 10, error);
  rd_schema_override (NULL);
  return connection;
}

static void
assert_backed_up (const char *folder, const char *expected)
{
  g_autoptr (GBytes) backup = trial_read (folder, "backups/redouble-version-1.db");
  g_autoptr (ScratchFolder) restored = trial_folder_new ();
  g_autofree char *found = NULL;

  trial_write (restored, "redouble.db", backup);
  found = trial_describe_folder (restored);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_migration (void)
{
  g_autoptr (ScratchFolder) folder = copy_fixture (1);
  g_autoptr (ScratchFolder) before = copy_fixture (1);
  g_autofree char *expected = trial_describe_folder (before);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdConnection) connection = open_upgraded (folder, "DELETE FROM entries;", &error);
  gint64 number;

  g_assert_no_error (error);
  g_assert_true (rd_sql_get_int (connection, "PRAGMA user_version", RD_NO_VALUES, &number, NULL));
  g_assert_cmpint (number, ==, rd_schema_get ()->version + 2);
  g_assert_true (rd_sql_get_int (connection, "SELECT count (*) FROM notes", RD_NO_VALUES, &number, NULL));
  g_assert_cmpint (number, ==, 4);
  assert_backed_up (folder, expected);

  /* Were the steps run again, the table would be there already. */
  g_clear_pointer (&connection, rd_connection_close);
  connection = open_upgraded (folder, "", &error);
  g_assert_no_error (error);
}

static void
test_failing_migration_changes_nothing (void)
{
  g_autoptr (ScratchFolder) folder = copy_fixture (1);
  g_autoptr (GBytes) before = read_fixture (1, "db");
  g_autoptr (GError) error = NULL;

  g_assert_null (open_upgraded (folder, "DELETE FROM games; DELETE FROM no_such_table;", &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_STORAGE);
  g_assert_true (trial_holds (folder, "redouble.db", before));
  g_assert_null (trial_read (folder, "redouble.db-wal"));
}

static void
test_no_migration_without_backup (void)
{
  g_autoptr (ScratchFolder) folder = copy_fixture (1);
  g_autoptr (GBytes) before = read_fixture (1, "db");
  g_autoptr (GError) error = NULL;

  /* A file is in the way of the folder. */
  trial_write (folder, "backups", before);
  g_assert_null (open_upgraded (folder, "", &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_STORAGE);
  g_assert_true (trial_holds (folder, "redouble.db", before));
}

static void
test_no_migration_under_an_earlier_release (void)
{
  g_autoptr (ScratchFolder) folder = copy_fixture (1);
  g_autoptr (RdConnection) earlier_release = trial_open_store (folder);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (earlier_release);
  g_assert_null (open_upgraded (folder, "", &error));
  g_assert_nonnull (strstr (error->message, "locked by another program"));
  trial_assert_sound (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/versions/fixtures-open-whole", test_fixtures_open_whole);
  g_test_add_func ("/versions/newer-file-is-untouched", test_newer_file_is_untouched);
  g_test_add_func ("/versions/migration", test_migration);
  g_test_add_func ("/versions/failing-migration-changes-nothing", test_failing_migration_changes_nothing);
  g_test_add_func ("/versions/no-migration-without-backup", test_no_migration_without_backup);
  g_test_add_func ("/versions/no-migration-under-an-earlier-release",
                   test_no_migration_under_an_earlier_release);
  return g_test_run ();
}
