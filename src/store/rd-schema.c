#include "config.h"

#include "store/rd-schema.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "store/rd-files.h"
#include "store/rd-sql.h"
#include "store/rd-transaction.h"

/* "Rdbl" */
#define APPLICATION_ID 0x5264626c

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

static const char *const steps[] = { version_1 };
static const RdSchema our_schema = { steps, G_N_ELEMENTS (steps) };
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

gboolean
rd_schema_get_version (RdConnection *connection, guint *version, GError **error)
{
  g_autofree char *path = rd_text_escape (connection->path);
  gint64 application_id;
  gint64 found;

  if (!rd_sql_get_int (connection, "PRAGMA application_id", RD_NO_VALUES, &application_id, error) ||
      !rd_sql_get_int (connection, "PRAGMA user_version", RD_NO_VALUES, &found, error))
    return FALSE;

  if (application_id != APPLICATION_ID || found < 1)
    return rd_fail (error, RD_ERROR_DAMAGED, _ ("%s is not a Redouble database"), path);
  if (found > schema->version)
    return rd_fail (error, RD_ERROR_NEWER,
                    _ ("%s was written by a newer release of Redouble, and is left untouched"), path);

  *version = found;
  return TRUE;
}

gboolean
rd_schema_check (RdConnection *connection, GError **error)
{
  g_autoptr (RdConnection) model = rd_connection_open (":memory:", RD_OPEN_CREATE, error);
  RdQuery query;

  if (model == NULL || !rd_schema_migrate (model, 0, error))
    return FALSE;

  query = rd_query_start (model, "SELECT name, sql FROM sqlite_schema", RD_NO_VALUES);
  while (rd_query_next (&query))
    {
      gint64 is_there;

      if (rd_sql_get_int (connection, "SELECT 1 FROM sqlite_schema WHERE name = ? AND sql IS ?",
                          RD_VALUES (rd_query_get_value (&query, 0), rd_query_get_value (&query, 1)),
                          &is_there, &query.error) &&
          !is_there)
        /* Translators: this follows "FILE is damaged: ". */
        rd_sql_fail_damaged (connection, _ ("its tables are not as they were made"), &query.error);
    }

  return rd_query_finish (&query, error);
}

gboolean
rd_schema_migrate (RdConnection *connection, guint version, GError **error)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (; version < schema->version; version++)
    g_string_append (script, schema->steps[version]);
  g_string_append_printf (script, "PRAGMA application_id = %d; PRAGMA user_version = %u;", APPLICATION_ID,
                          version);

  return rd_connection_begin (connection, error) &&
         rd_connection_end (connection, rd_sql_run_script (connection, script->str, error), error);
}

RdConnection *
rd_schema_create_draft (const char *path, GError **error)
{
  g_autoptr (RdConnection) draft = NULL;

  rd_file_remove_database (path);
  draft = rd_connection_open (path, RD_OPEN_CREATE, error);
  if (draft == NULL ||
      !rd_sql_run_script (draft,
                          "PRAGMA page_size = " G_STRINGIFY (
                              RD_PAGE_SIZE) "; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
                          error) ||
      !rd_schema_migrate (draft, 0, error))
    return NULL;

  return g_steal_pointer (&draft);
}

gboolean
rd_schema_finish_draft (RdConnection *draft, GError **error)
{
  return rd_sql_run_script (draft, "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL", error);
}
