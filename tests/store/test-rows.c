/* Files that SQLite finds sound, with rows that cannot be. */

#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "store/collection.h"
#include "store/rd-row.h"

#define VICTIM 2
#define IN_GAME(change) "UPDATE games SET " change " WHERE id = 2"
#define IN_ENTRY(change) "UPDATE entries SET " change " WHERE game = 2"
#define AS_MOVES(bytes) "UPDATE moves SET packed = " bytes " WHERE game = 2"

typedef struct
{
  const char *name;
  const char *sql;
  gboolean spares_games;
} Case;

static const Case cases[] = {
  { "no-rows", IN_GAME ("rows = 0") },
  { "huge-size", IN_GAME ("rows = 260, columns = 1000000") },
  { "unknown-variant", IN_GAME ("variant = 4") },
  { "other-variant", IN_GAME ("variant = 3") },
  { "unknown-standing", IN_GAME ("standing = -1") },
  { "missing-position", IN_GAME ("node = 100000") },
  { "other-position", IN_GAME ("node = 1") },
  { "missing-peak", IN_GAME ("all_node = 4294967295") },
  { "short-opening", IN_GAME ("opening = x'01'") },
  { "huge-tile", IN_GAME ("board = CAST (printf ('%.36c', 'z') AS BLOB)") },
  { "other-score", IN_GAME ("score = score + 4") },
  { "more-moves-than-all", IN_GAME ("moves = 9999") },
  { "wrong-types", IN_GAME ("seed = 'x', opening = 1.5, name = x'ff', last_played = NULL") },
  { "long-name", IN_GAME ("name = printf ('%.201c', 'x')") },
  { "bad-uuid", IN_GAME ("uuid = 'none'") },
  { "bad-date", IN_GAME ("last_played = 9223372036854775807") },
  { "other-checksum", IN_GAME ("checksum = checksum + 1") },
  { "impossible-clock", IN_GAME ("clock_ms = -1") },
  { "negative-id", IN_GAME ("id = -2") },
  { "huge-id", IN_GAME ("id = 9223372036854775807") },
  { "no-record", "DELETE FROM games WHERE id = 2" },
  { "no-moves", "DELETE FROM moves WHERE game = 2" },
  { "no-choices", "DELETE FROM redo_choices WHERE game = 2" },
  { "illegal-move", AS_MOVES ("zeroblob (300)") },
  { "tile-off-the-board", AS_MOVES ("x'005000'") },
  { "cycle", AS_MOVES ("x'08007f00'") },
  { "endless-number", AS_MOVES ("x'0000ffffffffffffffffffffff'") },
  { "moves-of-another-game", AS_MOVES ("(SELECT packed FROM moves WHERE game = 5)") },
  { "moves-of-a-deleted-game", "UPDATE moves SET game = 4 WHERE game = 2" },
  { "gap-in-moves", "UPDATE moves SET first_node = 2 WHERE game = 2" },
  { "redo-to-itself", "UPDATE redo_choices SET child = fork WHERE game = 2" },
  { "redo-to-nowhere", "INSERT INTO redo_choices VALUES (2, 99999, 100000)" },
  { "entry-without-score", IN_ENTRY ("score = 0"), TRUE },
  { "entry-too-high", IN_ENTRY ("score = score + 4"), TRUE },
  { "entry-too-low", IN_ENTRY ("score = 2"), TRUE },
  { "entry-in-other-table", IN_ENTRY ("rows = 3"), TRUE },
  { "entry-of-other-game", IN_ENTRY ("game = 1"), TRUE },
  { "entry-at-a-game-without-its-moves",
    "UPDATE entries SET game = 1 WHERE game NOT IN (SELECT id FROM games)", TRUE },
  { "entry-with-bad-splits", IN_ENTRY ("splits = x'ff'"), TRUE },
  { "entry-with-huge-id", IN_ENTRY ("id = 9223372036854775807"), TRUE },
  { "no-entry", "DELETE FROM entries WHERE game = 2", TRUE },
  { "low-count-of-ids", "UPDATE state SET value = 1 WHERE name LIKE '%_id'", TRUE },
  { "huge-count-of-ids", "UPDATE state SET value = 9223372036854775807 WHERE name LIKE '%_id'", TRUE },
  { "no-state", "DROP TABLE state", TRUE },
  { "renamed-column", "ALTER TABLE moves RENAME packed TO picked", TRUE },
};

static Collection *collection;

static void
reseal (RdConnection *connection, const char *select, const char *update)
{
  RdQuery query = rd_query_start (connection, select, RD_NO_VALUES);
  guint n_columns = sqlite3_column_count (query.statement);
  g_autofree RdValue *row = g_new (RdValue, n_columns);

  while (rd_query_next (&query))
    if (!rd_query_get_sealed_row (&query, row, n_columns))
      {
        rd_row_seal (row, n_columns, query.seal_column);
        g_assert_true (rd_sql_run (connection, update, RD_VALUES (row[query.seal_column], row[0]), NULL));
      }

  g_assert_true (rd_query_finish (&query, NULL));
}

static ScratchFolder *
make_damaged (const char *sql, gboolean is_resealed)
{
  ScratchFolder *folder = trial_folder_copy (collection->closed);
  g_autoptr (RdConnection) connection = NULL;

  trial_run_sql (folder, sql);
  if (is_resealed)
    {
      connection = trial_open_store (folder);
      reseal (connection, "SELECT * FROM games", "UPDATE games SET seal = ? WHERE id = ?");
      reseal (connection, "SELECT * FROM entries", "UPDATE entries SET seal = ? WHERE id = ?");
    }

  return folder;
}

static void
assert_games (const char *folder, const char *victim_as_in)
{
  g_autofree char *found = trial_describe_folder (folder);
  g_auto (GStrv) lines = g_strsplit (found, "\n", -1);
  guint n_games = 0;

  for (char **line = lines; g_str_has_prefix (*line, "game"); line++, n_games++)
    g_assert_true (
        trial_has_line (collection_has_game (*line, VICTIM) ? victim_as_in : collection->latest, *line));

  g_assert_cmpuint (n_games, ==, COLLECTION_NEW_GAME - 1);
}

static void
try_case (const Case *test, gboolean is_resealed)
{
  g_autoptr (ScratchFolder) folder = make_damaged (test->sql, is_resealed);
  g_autoptr (GBytes) damaged = trial_read (folder, "redouble.db");
  g_autofree char *report = NULL;
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (GArray) games = NULL;

  trial_catch_report (library, &report);
  games = rd_library_list_games (library, NULL);
  g_assert_nonnull (games);
  trial_repair (library);

  g_assert_nonnull (report);
  g_assert_true (trial_has_kept (folder, "redouble.db", damaged));
  trial_assert_sound (folder);
  assert_games (folder, test->spares_games ? collection->latest : collection->backed_up);
  collection_assert_ids_are_fresh (library);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;

  try_case (test, TRUE);
  if (g_test_slow ())
    try_case (test, FALSE);
}

static void
test_other_games_work_while_repair_must_wait (void)
{
  g_autoptr (ScratchFolder) folder = make_damaged (IN_GAME ("seed = 7"), FALSE);
  g_autoptr (RdConnection) other_program = trial_open_store (folder);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (GArray) games = rd_library_list_games (library, NULL);
  g_autoptr (RdOpenGame) open_game = rd_library_open_game (library, 1, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (games->len, ==, COLLECTION_NEW_GAME - 2);
  g_assert_null (rd_library_open_game (library, VICTIM, &error));
  g_assert_nonnull (strstr (error->message, "Game 2 is damaged"));
  trial_play (open_game, 5);
  g_assert_null (rd_library_get_problem (library));

  g_clear_pointer (&other_program, rd_connection_close);
  g_clear_object (&open_game);
  open_game = rd_library_open_game (library, VICTIM, NULL);
  g_assert_nonnull (open_game);
}

static void
test_open_game_is_reported_whole (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->closed);
  g_autofree char *report = NULL;
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) backed_up = rd_library_open_game (library, VICTIM, NULL);
  g_autoptr (RdOpenGame) not_backed_up = rd_library_open_game (library, COLLECTION_NEW_GAME, NULL);

  g_assert_true (backed_up != NULL && not_backed_up != NULL);
  trial_run_sql (folder, "DELETE FROM moves WHERE game IN (2, 15)");
  trial_catch_report (library, &report);
  trial_repair (library);
  g_assert_nonnull (strstr (report, "\n\n14 games were recovered whole.\n\n"));
  assert_games (folder, collection->latest);
}

static void
test_game_without_backup_is_counted_as_lost (void)
{
  g_autoptr (ScratchFolder) folder = make_damaged ("DELETE FROM moves WHERE game = 15", FALSE);
  g_autofree char *report = NULL;
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GError) error = NULL;

  trial_catch_report (library, &report);
  g_assert_null (rd_library_open_game (library, COLLECTION_NEW_GAME, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_NOT_FOUND);
  g_assert_nonnull (strstr (report, "13 games were recovered whole.\n1 game could not be recovered."));
  collection_assert_ids_are_fresh (library);
}

static void
test_low_count_overwrites_no_game (void)
{
  g_autoptr (ScratchFolder) folder =
      make_damaged ("UPDATE state SET value = 1 WHERE name = 'last_game_id'", FALSE);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);

  trial_write (folder, "redouble.lock", nothing);
  collection_assert_ids_are_fresh (library);
  g_assert_true (rd_library_delete_game (library, COLLECTION_NEW_GAME + 1, FALSE, NULL));
  assert_games (folder, collection->latest);
}

static void
test_rejected_statement_is_no_damage (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->closed);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_auto (RdAttempt) attempt = { 0 };
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) damaged = NULL;

  while (rd_database_try (rd_library_get_database (library), &attempt, &error))
    rd_sql_run (attempt.connection, "INSERT INTO games SELECT * FROM games", RD_NO_VALUES, &attempt.error);

  damaged = trial_list (folder, "damaged");
  g_assert_null (damaged[0]);
  g_assert_error (error, RD_ERROR, RD_ERROR_STORAGE);
}

static void
test_report_has_none_of_sqlites_english (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->closed);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autofree char *report = NULL;

  trial_zero_page (folder, 0);
  trial_catch_report (library, &report);
  g_assert_true (trial_repair (library));
  g_assert_true (g_str_has_suffix (report, "redouble.db is damaged: part of it cannot be read"));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/rows/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/rows/other-games-work-while-repair-must-wait",
                   test_other_games_work_while_repair_must_wait);
  g_test_add_func ("/rows/game-without-backup-is-counted-as-lost",
                   test_game_without_backup_is_counted_as_lost);
  g_test_add_func ("/rows/open-game-is-reported-whole", test_open_game_is_reported_whole);
  g_test_add_func ("/rows/low-count-overwrites-no-game", test_low_count_overwrites_no_game);

  g_test_add_func ("/rows/rejected-statement-is-no-damage", test_rejected_statement_is_no_damage);
  g_test_add_func ("/rows/report-has-none-of-sqlites-english", test_report_has_none_of_sqlites_english);

  collection = collection_new ();
  status = g_test_run ();
  collection_free (collection);
  return status;
}
