#include "store/rd-tables.h"

#include "store/rd-row.h"

/* Checking, salvage, backup and the deletion of a game all go by this list. */
static const RdSchemaTable tables[] = {
  { "games", RD_SCHEMA_REPLAYED },
  { "moves", RD_SCHEMA_REPLAYED | RD_SCHEMA_OF_GAME },
  { "redo_choices", RD_SCHEMA_REPLAYED | RD_SCHEMA_OF_GAME },
  { "entries", RD_SCHEMA_REPLAYED },
  { "deleted_games", RD_SCHEMA_SEALED },
  { "line_names", RD_SCHEMA_SEALED | RD_SCHEMA_OF_GAME },
  { "reviews", RD_SCHEMA_SEALED | RD_SCHEMA_OF_GAME },
  { "review_grades", RD_SCHEMA_SEALED | RD_SCHEMA_OF_GAME },
  { "dailies", RD_SCHEMA_SEALED },
  { "drills", RD_SCHEMA_SEALED },
  { "answers", RD_SCHEMA_SEALED },
  { "endgames", RD_SCHEMA_SEALED },
  { "endgame_runs", RD_SCHEMA_SEALED },
  { "state", RD_SCHEMA_NAMED_VALUES },
};

/* docs/storage.md explains the columns. No index covers a column that a move changes, so that a move
 * writes three pages however large the database is. */
static const char version_1[] =
    "CREATE TABLE games ("
    " id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, rows INTEGER, columns INTEGER, variant INTEGER,"
    " seed INTEGER, opening BLOB, opening_score INTEGER, created INTEGER, disposable INTEGER,"
    " name TEXT, standing INTEGER, last_played INTEGER, total_moves INTEGER, finished INTEGER, node INTEGER,"
    " board BLOB, moves INTEGER, score INTEGER, play_ms INTEGER,"
    " end_board BLOB, end_moves INTEGER, end_score INTEGER, end_play_ms INTEGER,"
    " unassisted_node INTEGER, unassisted_date INTEGER, unassisted_finished INTEGER,"
    " all_node INTEGER, all_date INTEGER, all_finished INTEGER,"
    " checksum INTEGER, seal INTEGER);"
    "CREATE TABLE moves ("
    " game INTEGER, first_node INTEGER, packed BLOB, PRIMARY KEY (game, first_node)) WITHOUT ROWID;"
    "CREATE TABLE redo_choices ("
    " game INTEGER, fork INTEGER, child INTEGER, PRIMARY KEY (game, fork)) WITHOUT ROWID;"
    "CREATE TABLE entries ("
    " id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, rows INTEGER, columns INTEGER, variant INTEGER,"
    " ranking INTEGER, game INTEGER, node INTEGER, score INTEGER, top_exponent INTEGER, moves INTEGER,"
    " play_ms INTEGER, date INTEGER, finished INTEGER, splits BLOB, seal INTEGER);"
    "CREATE INDEX entries_by_table ON entries (rows, columns, variant, ranking);"
    "CREATE TABLE state (name TEXT PRIMARY KEY, value INTEGER) WITHOUT ROWID;";

static const char version_2[] =
    "ALTER TABLE games ADD COLUMN clock_ms INTEGER;"
    "ALTER TABLE games ADD COLUMN is_foreign INTEGER;"
    "ALTER TABLE games ADD COLUMN day INTEGER;"
    "ALTER TABLE games ADD COLUMN target_exponent INTEGER;"
    "ALTER TABLE games ADD COLUMN attempt INTEGER;"
    "ALTER TABLE entries ADD COLUMN result_score INTEGER;"
    "ALTER TABLE entries ADD COLUMN result_top_exponent INTEGER;"
    "ALTER TABLE entries ADD COLUMN day INTEGER;"
    "ALTER TABLE entries ADD COLUMN target_exponent INTEGER;"
    "CREATE TABLE dailies (day INTEGER PRIMARY KEY, entry_uuid TEXT, is_repeated INTEGER, seal INTEGER);"
    "CREATE TABLE line_names ("
    " game INTEGER, node INTEGER, name TEXT, seal INTEGER, PRIMARY KEY (game, node)) WITHOUT ROWID;"
    "CREATE TABLE deleted_games ("
    " uuid TEXT PRIMARY KEY, standing INTEGER, total_moves INTEGER, seal INTEGER) WITHOUT ROWID;"
    "CREATE TABLE reviews ("
    " game INTEGER, node INTEGER, version INTEGER, finished INTEGER, moves INTEGER, score INTEGER,"
    " accuracy INTEGER, rows INTEGER, columns INTEGER, variant INTEGER, date INTEGER, standing INTEGER,"
    " costs BLOB, seal INTEGER, PRIMARY KEY (game, node)) WITHOUT ROWID;"
    "CREATE INDEX reviews_by_rules ON reviews (rows, columns, variant, date, game, standing)"
    " WHERE standing NOTNULL;"
    "CREATE INDEX reviews_by_date ON reviews (date) WHERE standing NOTNULL;"
    "CREATE TABLE drills ("
    " id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, rows INTEGER, columns INTEGER, variant INTEGER,"
    " board BLOB, best INTEGER, mistake INTEGER, right_moves INTEGER,"
    " left_risk INTEGER, right_risk INTEGER, up_risk INTEGER, down_risk INTEGER,"
    " game_uuid TEXT, move INTEGER, added INTEGER, answered INTEGER, due INTEGER, seal INTEGER);"
    "CREATE INDEX drills_new ON drills (added DESC) WHERE answered ISNULL;"
    "CREATE INDEX drills_by_due ON drills (due, answered) WHERE answered NOTNULL;"
    "CREATE TABLE answers ("
    " exercise TEXT, number INTEGER, date INTEGER, streak INTEGER, due INTEGER, seal INTEGER,"
    " PRIMARY KEY (exercise, number, date)) WITHOUT ROWID;"
    "CREATE TABLE endgames ("
    " id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, rows INTEGER, columns INTEGER, variant INTEGER,"
    " board BLOB, target_exponent INTEGER, seal INTEGER);"
    "CREATE TABLE endgame_runs ("
    " endgame TEXT, date INTEGER, won INTEGER, moves INTEGER, fit INTEGER, luck INTEGER, seal INTEGER,"
    " PRIMARY KEY (endgame, date)) WITHOUT ROWID;"
    "CREATE TABLE review_grades ("
    " game INTEGER, node INTEGER, packed BLOB, seal INTEGER, PRIMARY KEY (game, node));";

/* Version 1 left a game unassisted when it came back without moves that its entry has, let an entry point at
 * a game that lacks it, and forgot in All that a game had finished once another line passed that. */
static gboolean
correct_scores (RdConnection *connection, GError **error)
{
  return rd_sql_run_script (connection, "CREATE INDEX entries_by_game ON entries (game)", error) &&
         rd_rows_update (
             connection, "games",
             "standing = max (standing, EXISTS (SELECT 1 FROM entries WHERE game = games.id AND node = 0))",
             error) &&
         rd_rows_update (
             connection, "entries",
             "node = iif (node != (SELECT iif (ranking = 0, unassisted_node, all_node)"
             " FROM games WHERE id = game), 0, node),"
             " (finished, result_score, result_top_exponent) ="
             " (SELECT entries.finished OR count (*), max (e.score), e.top_exponent FROM entries e"
             " WHERE e.game = entries.game AND e.game != 0 AND e.finished AND NOT entries.finished"
             " AND e.score < entries.score)",
             error) &&
         rd_sql_run_script (connection, "DROP INDEX entries_by_game", error);
}

/* A released migration never changes, and each version has a fixture in tests/fixtures/store. */
static const RdMigration migrations[] = {
  { version_1 },
  { version_2, correct_scores },
};

static const RdSchema our_schema = { tables, G_N_ELEMENTS (tables), migrations, G_N_ELEMENTS (migrations) };
static const RdSchema *schema = &our_schema;

const RdSchema *
rd_schema_get (void)
{
  return schema;
}

void
rd_schema_override (const RdSchema *other)
{
  schema = other != NULL ? other : &our_schema;
}
