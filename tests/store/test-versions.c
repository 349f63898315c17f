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

static void
remake_latest_fixture (void)
{
  guint version = rd_schema_get ()->version;
  g_autoptr (ScratchFolder) folder = copy_fixture (version - 1);
  g_autofree char *name = g_strdup_printf ("fixtures/store/version-%u.db", version);
  g_autoptr (GBytes) bytes = NULL;

  rd_connection_close (trial_open_store (folder));
  bytes = trial_read (folder, "redouble.db");
  trial_write (g_test_get_dir (G_TEST_DIST), name, bytes);
}

/* Every version has a fixture, which no later release may change. Until the latest version is released,
 * RD_REMAKE_FIXTURE=1 makes its file again from the one before. */
static void
test_fixtures_open_whole (void)
{
  if (g_getenv ("RD_REMAKE_FIXTURE") != NULL)
    remake_latest_fixture ();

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

/* Opens @folder to write, as a release with two more versions would. */
static RdConnection *
open_upgraded (const char *folder, const char *last_step, GError **error)
{
  RdSchema later = *rd_schema_get ();
  g_autoptr (RdConnection) connection = NULL;
  RdMigration migrations[16];

  later.migrations = memcpy (migrations, later.migrations, later.version * sizeof *migrations);
  migrations[later.version++] = (RdMigration){ GOOD_STEP };
  migrations[later.version++] = (RdMigration){ last_step };
  rd_schema_override (&later);
  connection = rd_store_open (folder, RD_CONNECTION_BATCH, 10, error);
  rd_schema_override (NULL);

  return connection != NULL && rd_connection_begin (connection, error) &&
                 rd_connection_end (connection, TRUE, error)
             ? g_steal_pointer (&connection)
             : NULL;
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

static void
test_older_file_opens_where_nothing_can_be_written (void)
{
  g_autoptr (ScratchFolder) folder = copy_fixture (1);
  g_autoptr (GBytes) before = read_fixture (1, "db");
  g_autoptr (GBytes) expected = read_fixture (1, "txt");
  g_autofree char *lock = g_build_filename (folder, "redouble.lock", NULL);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autofree char *found = NULL;

  /* Unlike permissions, this also stops root. */
  g_assert_no_errno (g_mkdir_with_parents (lock, 0700));
  found = describe_library (library);
  g_assert_cmpstr (found, ==, g_bytes_get_data (expected, NULL));
  g_assert_true (trial_holds (folder, "redouble.db", before));
}

/* Whichever page is bad, the file need not be upgraded to be salvaged. */
static void
test_damaged_older_file_is_salvaged (void)
{
  g_autoptr (ScratchFolder) sound = copy_fixture (1);
  g_autofree char *expected = trial_describe_folder (sound);
  /* The schema, the two indexes of UUIDs, the index of entries and the state. */
  const guint pages[] = { 0, 2, 6, 7, 8 };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autoptr (ScratchFolder) folder = copy_fixture (1);
      g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
      g_autofree char *found = NULL;

      trial_zero_page (folder, pages[i]);
      g_assert_true (trial_repair (library));
      found = trial_describe_folder (folder);
      g_assert_cmpstr (found, ==, expected);
    }
}

static void
test_any_file_is_read_untouched (void)
{
  g_autoptr (ScratchFolder) folder = copy_fixture (1);
  g_autoptr (GBytes) before = read_fixture (1, "db");
  g_autofree char *path = g_build_filename (folder, "redouble.db", NULL);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdConnection) connection = rd_store_open_file (path, NULL);
  g_autoptr (GArray) games = rd_store_list_games (connection, NULL);
  g_auto (GStrv) names = trial_list (folder, NULL);
  g_autoptr (RdOpenGame) open_game = NULL;
  g_autoptr (RdGame) game = NULL;

  g_assert_cmpuint (games->len, ==, 4);
  g_assert_false (rd_connection_begin (connection, NULL));
  g_assert_cmpuint (g_strv_length (names), ==, 1);
  g_assert_true (trial_holds (folder, "redouble.db", before));

  open_game = trial_start (library, 4, 1);
  trial_play (open_game, 10);
  g_clear_pointer (&connection, rd_connection_close);
  connection = rd_store_open_file (path, NULL);
  game = rd_store_load_game (connection, rd_open_game_get_id (open_game), NULL, NULL);
  assert_same_game (game, rd_open_game_get_game (open_game));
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
  g_test_add_func ("/versions/older-file-opens-where-nothing-can-be-written",
                   test_older_file_opens_where_nothing_can_be_written);
  g_test_add_func ("/versions/damaged-older-file-is-salvaged", test_damaged_older_file_is_salvaged);
  g_test_add_func ("/versions/any-file-is-read-untouched", test_any_file_is_read_untouched);
  return g_test_run ();
}
