/* A later release, which registers a table of notes on games and changes a column of the games. */

#include "store/rd-row.h"
#include "store/rd-tables.h"
#include "store/trial.h"

enum
{
  NOTE_GAME,
  NOTE_TEXT,
  NOTE_SEAL,
  N_NOTE_COLUMNS,
};

static gboolean
name_all_games (RdConnection *connection, GError **error)
{
  return rd_rows_update (connection, "games", "name = 'Old ' || id", error);
}

static void
become_later_release (void)
{
  static RdSchemaTable tables[64];
  static RdMigration migrations[16];
  static RdSchema later;

  later = *rd_schema_get ();
  later.tables = memcpy (tables, later.tables, later.n_tables * sizeof *tables);
  later.migrations = memcpy (migrations, later.migrations, later.version * sizeof *migrations);
  tables[later.n_tables++] = (RdSchemaTable){ "notes", RD_SCHEMA_SEALED | RD_SCHEMA_OF_GAME };
  migrations[later.version++] =
      (RdMigration){ "CREATE TABLE notes (game INTEGER PRIMARY KEY, note TEXT, seal INTEGER)",
                     name_all_games };
  rd_schema_override (&later);
}

/* Games 1 to 3, as this release leaves them. They fill several pages, which a new table comes after. */
static ScratchFolder *
play_three_games (void)
{
  ScratchFolder *folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);

  rd_schema_override (NULL);
  for (guint seed = 1; seed <= 3; seed++)
    {
      g_autoptr (RdOpenGame) open_game = trial_start (library, 8, seed);

      trial_play (open_game, 500);
    }

  return folder;
}

static ScratchFolder *
write_notes (void)
{
  ScratchFolder *folder = play_three_games ();
  g_autoptr (RdConnection) connection = NULL;

  become_later_release ();
  connection = trial_open_store (folder);
  for (gint64 id = 1; id <= 3; id++)
    {
      RdValue row[N_NOTE_COLUMNS] = { [NOTE_GAME] = rd_value_int (id), [NOTE_TEXT] = rd_value_text ("ok") };

      rd_row_seal (row, N_NOTE_COLUMNS, NOTE_SEAL);
      g_assert_true (rd_row_insert (connection, "notes", RD_CONFLICT_FAIL, row, N_NOTE_COLUMNS, NULL));
    }

  return folder;
}

static void
assert_answer (const char *folder, const char *sql, const char *expected)
{
  g_autoptr (RdConnection) connection = trial_open_store (folder);
  g_auto (RdQuery) query = rd_query_start (connection, sql, RD_NO_VALUES);

  g_assert_true (rd_query_next (&query));
  g_assert_cmpstr (rd_query_get_value (&query, 0).bytes, ==, expected);
}

static void
assert_notes (const char *folder, const char *expected)
{
  assert_answer (folder, "SELECT group_concat (game || note, ' ') FROM notes", expected);
}

static void
repair (const char *folder)
{
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);

  g_assert_true (trial_repair (library));
  trial_assert_sound (folder);
}

static void
test_registered_table_and_unknown_state_survive_repair (void)
{
  g_autoptr (ScratchFolder) folder = write_notes ();

  trial_run_sql (folder, "INSERT INTO state VALUES ('streak', 12); DELETE FROM entries");
  repair (folder);
  assert_notes (folder, "1ok 2ok 3ok");
  assert_answer (folder, "SELECT '' || value FROM state WHERE name = 'streak'", "12");
}

static void
test_added_table_is_found_without_the_first_page (void)
{
  g_autoptr (ScratchFolder) folder = write_notes ();

  trial_zero_page (folder, 0);
  repair (folder);
  assert_notes (folder, "1ok 2ok 3ok");
}

static void
test_only_a_damaged_row_comes_from_a_backup (void)
{
  g_autoptr (ScratchFolder) folder = write_notes ();

  g_assert_true (trial_back_up (folder, 1, NULL));
  trial_run_sql (folder, "UPDATE notes SET note = 'bad' WHERE game = 2");
  repair (folder);
  assert_notes (folder, "1ok 2ok 3ok");

  trial_run_sql (folder, "DELETE FROM notes WHERE game = 2; DELETE FROM entries");
  repair (folder);
  assert_notes (folder, "1ok 3ok");
}

static void
test_rows_go_with_their_game (void)
{
  g_autoptr (ScratchFolder) folder = write_notes ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) rewritten = rd_library_open_game (library, 3, NULL);

  g_assert_nonnull (rewritten);
  g_assert_true (rd_library_delete_game (library, 1, FALSE, NULL));
  assert_notes (folder, "2ok 3ok");

  trial_run_sql (folder, "DELETE FROM moves WHERE game = 2");
  g_assert_true (trial_repair (library));
  assert_notes (folder, "3ok");
}

static void
test_migration_seals_only_sound_rows_again (void)
{
  g_autoptr (ScratchFolder) folder = play_three_games ();

  trial_run_sql (folder, "UPDATE games SET created = 5 WHERE id = 2");
  become_later_release ();
  repair (folder);
  assert_answer (folder, "SELECT group_concat (name) FROM games", "Old 1,Old 3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/registered-table-and-unknown-state-survive-repair",
                   test_registered_table_and_unknown_state_survive_repair);
  g_test_add_func ("/tables/added-table-is-found-without-the-first-page",
                   test_added_table_is_found_without_the_first_page);
  g_test_add_func ("/tables/only-a-damaged-row-comes-from-a-backup",
                   test_only_a_damaged_row_comes_from_a_backup);
  g_test_add_func ("/tables/rows-go-with-their-game", test_rows_go_with_their_game);
  g_test_add_func ("/tables/migration-seals-only-sound-rows-again",
                   test_migration_seals_only_sound_rows_again);
  return g_test_run ();
}
