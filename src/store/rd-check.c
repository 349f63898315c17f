#include "config.h"

#include "store/rd-check.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "store/rd-games.h"
#include "store/rd-row.h"
#include "store/rd-schema.h"
#include "store/rd-transaction.h"

typedef struct
{
  RdConnection *connection;
  GCancellable *cancellable;
  RdProgressFunc progress;
  gpointer data;
  RdCheckResult *result;
  GError *error; /* of the step in hand */
} Check;

/* Files damage under the faults, and returns whether the check can go on. */
static gboolean
absorb_damage (Check *check)
{
  if (check->error == NULL)
    return TRUE;
  if (check->error->code != RD_ERROR_DAMAGED && check->error->code != RD_ERROR_NOT_FOUND)
    return FALSE;

  g_ptr_array_add (check->result->faults, g_strdup (check->error->message));
  g_clear_error (&check->error);
  return TRUE;
}

static gboolean
finish_query (Check *check, RdQuery *query)
{
  rd_query_finish (query, &check->error);
  return absorb_damage (check);
}

static gboolean
check_pages (Check *check)
{
  if (rd_sql_check_integrity (check->connection, "PRAGMA integrity_check (1)", &check->error))
    rd_schema_check (check->connection, &check->error);

  return absorb_damage (check);
}

static gboolean
check_game (Check *check, gint64 id)
{
  g_autoptr (RdGame) game = rd_store_load_game (check->connection, id, NULL, &check->error);
  g_auto (RdSummary) summary = { 0 };

  check->result->n_games++;
  if (game != NULL && rd_store_get_summary (check->connection, id, &summary, &check->error))
    check->result->n_moves += rd_history_get_n_moves (rd_game_get_history (game));

  for (RdTable table = 0; table < RD_N_TABLES && check->error == NULL; table++)
    rd_store_check_entry_of_game (check->connection, game, id, table, &check->error);

  return absorb_damage (check);
}

static gboolean
check_games (Check *check)
{
  g_auto (RdQuery) query =
      rd_query_start (check->connection, "SELECT id FROM games ORDER BY id", RD_NO_VALUES);
  gint64 n_games;

  rd_sql_get_int (check->connection, "SELECT count (*) FROM games", RD_NO_VALUES, &n_games, &check->error);
  if (!absorb_damage (check))
    return FALSE;

  while (rd_query_next (&query))
    {
      if (!check_game (check, rd_query_get_value (&query, 0).number))
        return FALSE;
      if (check->progress != NULL)
        check->progress ((double) check->result->n_games / (double) MAX (n_games, 1), check->data);
      if (g_cancellable_is_cancelled (check->cancellable))
        return rd_fail (&check->error, RD_ERROR_CANCELLED, _ ("Cancelled"));
    }

  return finish_query (check, &query);
}

static gboolean
check_entries (Check *check)
{
  g_auto (RdQuery) query =
      rd_query_start (check->connection, "SELECT id FROM entries ORDER BY id", RD_NO_VALUES);

  while (rd_query_next (&query))
    {
      RdEntry entry;

      check->result->n_entries++;
      rd_store_get_entry (check->connection, rd_query_get_value (&query, 0).number, &entry, &check->error);
      if (!absorb_damage (check))
        return FALSE;
    }

  if (!finish_query (check, &query))
    return FALSE;

  rd_store_check_entry_links (check->connection, &check->error);
  return absorb_damage (check);
}

static gboolean
check_no_strays (Check *check, const char *sql)
{
  gint64 has_strays;

  if (rd_sql_get_int (check->connection, sql, RD_NO_VALUES, &has_strays, &check->error) && has_strays)
    g_set_error (&check->error, RD_ERROR, RD_ERROR_DAMAGED, _ ("Some rows belong to no known game or entry"));

  return absorb_damage (check);
}

static gboolean
check_ids (Check *check)
{
  gint64 last_id;

  if (rd_sql_get_last_id (check->connection, RD_COUNTER_GAMES, &last_id, &check->error))
    rd_sql_get_last_id (check->connection, RD_COUNTER_ENTRIES, &last_id, &check->error);

  return absorb_damage (check) &&
         check_no_strays (check,
                          "SELECT 1 FROM games WHERE id < 1 UNION ALL SELECT 1 FROM entries WHERE id < 1");
}

static gboolean
check_seals (Check *check, const char *table)
{
  g_auto (RdQuery) query =
      rd_query_start (check->connection, rd_sql_format ("SELECT * FROM %s", table), RD_NO_VALUES);
  RdValue row[RD_MAX_COLUMNS];

  while (rd_query_next (&query))
    if (!rd_query_get_sealed_row (&query, row, rd_query_get_n_columns (&query)))
      g_set_error (&query.error, RD_ERROR, RD_ERROR_DAMAGED, _ ("A row of the table “%s” is damaged"), table);

  return finish_query (check, &query);
}

static gboolean
check_tables (Check *check)
{
  const RdSchema *schema = rd_schema_get ();

  for (const RdSchemaTable *table = schema->tables; table < schema->tables + schema->n_tables; table++)
    {
      if ((table->flags & RD_SCHEMA_SEALED) && !check_seals (check, table->name))
        return FALSE;
      if ((table->flags & RD_SCHEMA_OF_GAME) &&
          !check_no_strays (check, rd_sql_format ("SELECT 1 FROM %s WHERE game NOT IN (SELECT id FROM games)",
                                                  table->name)))
        return FALSE;
    }

  return TRUE;
}

gboolean
rd_store_check (RdConnection *connection,
                GCancellable *cancellable,
                RdProgressFunc progress,
                gpointer data,
                RdCheckResult *result,
                GError **error)
{
  Check check = { connection, cancellable, progress, data, result };
  gboolean completed;

  *result = (RdCheckResult){ .faults = g_ptr_array_new_with_free_func (g_free) };
  if (!rd_connection_begin_reading (connection, error))
    return FALSE;

  completed = check_pages (&check) && check_games (&check) && check_entries (&check) && check_ids (&check) &&
              check_tables (&check);
  rd_connection_end (connection, FALSE, NULL);
  if (!completed)
    g_propagate_error (error, check.error);

  return completed;
}

gboolean
rd_store_require_sound (RdConnection *connection, GCancellable *cancellable, GError **error)
{
  g_auto (RdCheckResult) result = { 0 };

  return rd_store_check (connection, cancellable, NULL, NULL, &result, error) &&
         (result.faults->len == 0 ||
          rd_fail (error, RD_ERROR_DAMAGED, "%s", (char *) result.faults->pdata[0]));
}

void
rd_check_result_clear (RdCheckResult *result)
{
  g_clear_pointer (&result->faults, g_ptr_array_unref);
}
