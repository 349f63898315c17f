#include "store/rd-tables.h"

/* Checking, salvage, backup and the deletion of a game all go by this list. */
static const RdSchemaTable tables[] = {
  { "games", RD_SCHEMA_REPLAYED },
  { "moves", RD_SCHEMA_REPLAYED | RD_SCHEMA_OF_GAME },
  { "redo_choices", RD_SCHEMA_REPLAYED | RD_SCHEMA_OF_GAME },
  { "entries", RD_SCHEMA_REPLAYED },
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

static const char version_2[] = "ALTER TABLE games ADD COLUMN clock_ms INTEGER;";

/* A released migration never changes, and each version has a fixture in tests/fixtures/store. */
static const RdMigration migrations[] = {
  { version_1 },
  { version_2 },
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
