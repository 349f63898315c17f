#include "store/rd-row.h"

#include "core/rd-random.h"

static guint64
hash_value (guint64 state, const RdValue *value)
{
  return value->type == SQLITE_INTEGER ? rd_hash_word (state, value->number)
                                       : rd_hash_bytes (state + value->type, value->bytes, value->length);
}

static gboolean
is_unset (const RdValue *value)
{
  return value->type == SQLITE_NULL || (value->type == SQLITE_INTEGER && value->number == 0);
}

/* Returns 0 if there is none. */
static guint
find_seal_column (RdQuery *query)
{
  for (guint i = 0; i < rd_query_get_n_columns (query); i++)
    if (g_strcmp0 (sqlite3_column_name (query->statement, (int) i), "seal") == 0)
      return i;

  return 0;
}

static gint64
compute_seal (const RdValue *row, guint n_columns, guint seal_column)
{
  guint64 state = 0;

  for (guint i = 0; i < seal_column; i++)
    state = hash_value (state, &row[i]);
  for (guint i = seal_column + 1; i < n_columns; i++)
    if (!is_unset (&row[i]))
      state = hash_value (rd_hash_word (state, i), &row[i]);

  return (gint64) state;
}

/* Sets @is_sealed to whether the row matches its seal, and @seal to the one that it should have. */
static gboolean
read_seal (RdConnection *connection,
           const char *table,
           RdValue rowid,
           gboolean *is_sealed,
           gint64 *seal,
           GError **error)
{
  RdQuery query =
      rd_query_start (connection, rd_sql_format ("SELECT * FROM %s WHERE rowid = ?", table), &rowid, 1);
  RdValue row[RD_MAX_COLUMNS] = { 0 };

  *is_sealed = FALSE;
  *seal = 0;
  if (rd_query_next (&query))
    {
      guint n_columns = rd_query_get_n_columns (&query);

      *is_sealed = rd_query_get_sealed_row (&query, row, n_columns);
      *seal = compute_seal (row, n_columns, query.seal_column);
    }

  return rd_query_finish (&query, error);
}

void
rd_row_seal (RdValue *row, guint n_columns, guint seal_column)
{
  g_return_if_fail (seal_column > 0 && seal_column < n_columns);

  row[seal_column] = rd_value_int (compute_seal (row, n_columns, seal_column));
}

gboolean
rd_query_get_sealed_row (RdQuery *query, RdValue *row, guint n_columns)
{
  for (guint i = 0; i < n_columns; i++)
    row[i] = rd_query_get_value (query, (int) i);

  if (query->seal_column == 0)
    query->seal_column = find_seal_column (query);

  return query->seal_column > 0 && query->seal_column < n_columns &&
         row[query->seal_column].number == compute_seal (row, n_columns, query->seal_column);
}

guint
rd_query_get_n_columns (RdQuery *query)
{
  return MIN (sqlite3_column_count (query->statement), RD_MAX_COLUMNS);
}

gboolean
rd_row_insert (RdConnection *connection,
               const char *table,
               RdConflict conflict,
               const RdValue *row,
               guint n_columns,
               GError **error)
{
  static const char *const resolutions[] = { "ABORT", "IGNORE", "REPLACE" };
  g_autoptr (GString) parameters = g_string_new ("?");

  for (guint i = 1; i < n_columns; i++)
    g_string_append (parameters, ", ?");

  return rd_sql_run (
      connection,
      rd_sql_format ("INSERT OR %s INTO %s VALUES (%s)", resolutions[conflict], table, parameters->str), row,
      n_columns, error);
}

gboolean
rd_row_put (RdConnection *connection,
            const char *table,
            RdConflict conflict,
            RdValue *row,
            guint n_columns,
            GError **error)
{
  rd_row_seal (row, n_columns, n_columns - 1);
  return rd_row_insert (connection, table, conflict, row, n_columns, error);
}

gboolean
rd_rows_update (RdConnection *connection, const char *table, const char *assignments, GError **error)
{
  const char *update = rd_sql_format ("UPDATE %s SET %s WHERE rowid = ?", table, assignments);
  const char *set_seal = rd_sql_format ("UPDATE %s SET seal = ? WHERE rowid = ?", table);
  RdQuery query =
      rd_query_start (connection, rd_sql_format ("SELECT rowid FROM %s ORDER BY rowid", table), RD_NO_VALUES);

  while (rd_query_next (&query))
    {
      RdValue rowid = rd_query_get_value (&query, 0);
      gboolean is_sealed;
      gint64 seal;

      if (read_seal (connection, table, rowid, &is_sealed, &seal, &query.error) && is_sealed &&
          rd_sql_run (connection, update, &rowid, 1, &query.error) &&
          read_seal (connection, table, rowid, &is_sealed, &seal, &query.error))
        rd_sql_run (connection, set_seal, RD_VALUES (rd_value_int (seal), rowid), &query.error);
    }

  return rd_query_finish (&query, error);
}
