#include "config.h"

#include "store/rd-sql.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "store/rd-files.h"

/* How an integrity check tells of a page that it could not read. SQLite's result follows. */
#define UNREAD_PAGE_MARK "error code="

static const char *const counter_names[] = { "last_game_id", "last_entry_id" };
static const char *const highest_id_queries[] = { "SELECT max (id) FROM games",
                                                  "SELECT max (id) FROM entries" };

static int
bind_value (sqlite3_stmt *statement, int index, const RdValue *value)
{
  switch (value->type)
    {
    case SQLITE_INTEGER:
      return sqlite3_bind_int64 (statement, index, value->number);
    case SQLITE_TEXT:
      return sqlite3_bind_text (statement, index, value->bytes, (int) value->length, SQLITE_STATIC);
    case SQLITE_BLOB:
      return sqlite3_bind_blob (statement, index, value->bytes, (int) value->length, SQLITE_STATIC);
    default:
      return sqlite3_bind_null (statement, index);
    }
}

const char *
rd_sql_format (const char *format, ...)
{
  g_autofree char *sql = NULL;
  va_list arguments;

  va_start (arguments, format);
  sql = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_intern_string (sql);
}

RdQuery
rd_query_start (RdConnection *connection, const char *sql, const RdValue *values, guint n_values)
{
  RdQuery query = { connection, g_hash_table_lookup (connection->statements, sql) };
  int result = SQLITE_OK;

  errno = 0;
  if (query.statement == NULL)
    {
      result =
          sqlite3_prepare_v3 (connection->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &query.statement, NULL);
      if (result == SQLITE_OK)
        g_hash_table_insert (connection->statements, (gpointer) sql, query.statement);
    }

  for (guint i = 0; i < n_values && result == SQLITE_OK; i++)
    result = bind_value (query.statement, (int) i + 1, &values[i]);

  if (result != SQLITE_OK)
    rd_sql_fail (connection, result, &query.error);

  return query;
}

gboolean
rd_query_next (RdQuery *query)
{
  int result;

  if (query->error != NULL)
    return FALSE;

  result = sqlite3_step (query->statement);
  if (result != SQLITE_ROW && result != SQLITE_DONE)
    rd_sql_fail (query->connection, result, &query->error);

  return result == SQLITE_ROW;
}

gboolean
rd_query_finish (RdQuery *query, GError **error)
{
  gboolean succeeded = query->error == NULL;

  if (!succeeded)
    g_propagate_error (error, g_steal_pointer (&query->error));

  rd_query_clear (query);
  return succeeded;
}

void
rd_query_clear (RdQuery *query)
{
  sqlite3_reset (g_steal_pointer (&query->statement));
  g_clear_error (&query->error);
}

RdValue
rd_query_get_value (RdQuery *query, int column)
{
  sqlite3_value *cell = sqlite3_column_value (query->statement, column);
  RdValue value = { .type = sqlite3_value_type (cell) };

  if (value.type == SQLITE_INTEGER)
    value.number = sqlite3_value_int64 (cell);
  else if (value.type == SQLITE_TEXT || value.type == SQLITE_BLOB)
    {
      /* As text, a blob keeps its bytes and gains a terminator, so neither can be read past its end. */
      value.bytes = sqlite3_value_text (cell);
      value.length = value.bytes != NULL ? sqlite3_value_bytes (cell) : 0;
    }

  return value;
}

gboolean
rd_sql_run (RdConnection *connection, const char *sql, const RdValue *values, guint n_values, GError **error)
{
  RdQuery query = rd_query_start (connection, sql, values, n_values);

  rd_query_next (&query);
  return rd_query_finish (&query, error);
}

gboolean
rd_sql_get_int (RdConnection *connection,
                const char *sql,
                const RdValue *values,
                guint n_values,
                gint64 *number,
                GError **error)
{
  RdQuery query = rd_query_start (connection, sql, values, n_values);

  *number = rd_query_next (&query) ? rd_query_get_value (&query, 0).number : 0;
  return rd_query_finish (&query, error);
}

gboolean
rd_sql_run_script (RdConnection *connection, const char *script, GError **error)
{
  int result;

  errno = 0;
  result = sqlite3_exec (connection->db, script, NULL, NULL, NULL);
  return result == SQLITE_OK || rd_sql_fail (connection, result, error);
}

gboolean
rd_sql_check_integrity (RdConnection *connection, const char *pragma, GError **error)
{
  g_auto (RdQuery) query = rd_query_start (connection, pragma, RD_NO_VALUES);
  const char *verdict = rd_query_next (&query) ? rd_query_get_value (&query, 0).bytes : NULL;

  const char *mark;

  if (verdict == NULL || g_str_equal (verdict, "ok"))
    return rd_query_finish (&query, error);

  /* A disk that fails a read says nothing of what the file holds. */
  mark = strstr (verdict, UNREAD_PAGE_MARK);
  if (mark != NULL && (g_ascii_strtoll (mark + strlen (UNREAD_PAGE_MARK), NULL, 10) & 0xff) == SQLITE_IOERR)
    return rd_file_fail (error, EIO, connection->path);

  return rd_sql_fail_unreadable (connection, verdict, error);
}

gboolean
rd_sql_get_last_id (RdConnection *connection, RdCounter counter, gint64 *id, GError **error)
{
  gint64 noted = 0;
  gint64 highest;

  if (!rd_sql_get_int (connection, "SELECT value FROM state WHERE name = ?",
                       RD_VALUES (rd_value_text (counter_names[counter])), id, error) ||
      !rd_sql_get_int (connection, highest_id_queries[counter], RD_NO_VALUES, &highest, error))
    return FALSE;

  /* With too low a count, a new game would take the place of an old one. */
  if (*id < MAX (highest, 0) || *id >= RD_MAX_ID)
    return rd_fail (error, RD_ERROR_DAMAGED, _ ("The count of ids is impossible"));

  /* The lock file knows more if the database was deleted, or put back from a backup. */
  if (connection->lock != NULL)
    noted = rd_lock_get_noted_id (connection->lock, counter);

  *id = MAX (*id, noted);
  return TRUE;
}

gboolean
rd_sql_set_last_id (RdConnection *connection, RdCounter counter, gint64 id, GError **error)
{
  connection->ids_to_note[counter] = id;
  return rd_sql_run (connection, "INSERT OR REPLACE INTO state VALUES (?, ?)",
                     RD_VALUES (rd_value_text (counter_names[counter]), rd_value_int (id)), error);
}

gboolean
rd_sql_take_id (RdConnection *connection, RdCounter counter, gint64 *id, GError **error)
{
  return rd_sql_get_last_id (connection, counter, id, error) &&
         rd_sql_set_last_id (connection, counter, ++*id, error);
}
