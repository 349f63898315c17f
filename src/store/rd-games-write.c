#include "config.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-kinship.h"
#include "core/rd-packing.h"
#include "core/rd-text.h"
#include "store/rd-dailies.h"
#include "store/rd-deleted-games.h"
#include "store/rd-game-row.h"
#include "store/rd-games.h"
#include "store/rd-line-names.h"
#include "store/rd-tables.h"

/* A move rewrites the last row. This many keep a row within a page, and make a long game few rows to read. */
#define MOVES_PER_ROW 128

/* Numbered like the columns. The last parameter is the seal that the row must still have. */
static const char update_row[] =
    "UPDATE games SET name = ?11, standing = ?12, last_played = ?13, total_moves = ?14, finished = ?15,"
    " node = ?16, board = ?17, moves = ?18, score = ?19, play_ms = ?20,"
    " end_board = ?21, end_moves = ?22, end_score = ?23, end_play_ms = ?24,"
    " unassisted_node = ?25, unassisted_date = ?26, unassisted_finished = ?27,"
    " all_node = ?28, all_date = ?29, all_finished = ?30, checksum = ?31, seal = ?32,"
    " clock_ms = ?33, is_foreign = ?34, attempt = ?37, disposable = ?10"
    " WHERE id = ?1 AND uuid = ?2 AND seal = ?";

static gboolean
write_moves (RdConnection *connection, const RdHistory *history, RdSaved *saved, GError **error)
{
  guint n_moves = rd_history_get_n_moves (history);

  while (saved->n_moves < n_moves)
    {
      guint first = saved->n_moves / MOVES_PER_ROW * MOVES_PER_ROW + 1;
      guint last = MIN (first + MOVES_PER_ROW - 1, n_moves);
      g_autoptr (GByteArray) packed = g_byte_array_sized_new (MOVES_PER_ROW * 4);

      rd_history_pack (history, first, last, packed);
      if (!rd_sql_run (connection, "INSERT OR REPLACE INTO moves VALUES (?, ?, ?)",
                       RD_VALUES (rd_value_int (saved->id), rd_value_int (first),
                                  rd_value_blob (packed->data, packed->len)),
                       error))
        return FALSE;
      saved->n_moves = last;
    }

  return TRUE;
}

static gboolean
write_choices (RdConnection *connection, const RdHistory *history, RdSaved *saved, GError **error)
{
  guint length;
  const guint *log = rd_history_get_choice_log (history, &length);

  for (; saved->n_choices < length; saved->n_choices++)
    {
      guint child = log[saved->n_choices];

      if (!rd_sql_run (connection, "INSERT OR REPLACE INTO redo_choices VALUES (?, ?, ?)",
                       RD_VALUES (rd_value_int (saved->id),
                                  rd_value_int (rd_history_get_move (history, child).parent),
                                  rd_value_int (child)),
                       error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_all_but_row (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error)
{
  const RdHistory *history = rd_game_get_history (game);

  if (!write_moves (connection, history, saved, error) ||
      !write_choices (connection, history, saved, error) ||
      !rd_store_write_line_names (connection, game, saved, error))
    return FALSE;

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    if (!rd_store_save_entry_of_game (connection, game, saved->id, table, &saved->entries[table], error))
      return FALSE;

  return TRUE;
}

/* Deletes the row of game @id, and its rows in the tables that have all of @flags. */
static gboolean
delete_rows (RdConnection *connection, gint64 id, RdSchemaFlags flags, GError **error)
{
  const RdSchema *schema = rd_schema_get ();
  RdValue game = rd_value_int (id);

  for (const RdSchemaTable *table = schema->tables; table < schema->tables + schema->n_tables; table++)
    if ((table->flags & flags) == flags &&
        !rd_sql_run (connection, rd_sql_format ("DELETE FROM %s WHERE game = ?", table->name), &game, 1,
                     error))
      return FALSE;

  return rd_sql_run (connection, "DELETE FROM games WHERE id = ?", &game, 1, error);
}

/* A game that has gone from the file gets its own id back if that is free, and any other a new one. */
static gboolean
find_free_id (RdConnection *connection, gint64 former_id, gint64 *id, GError **error)
{
  gint64 is_taken = TRUE;
  gint64 last_id;

  if (former_id != 0 && !rd_sql_get_int (connection, "SELECT 1 FROM games WHERE id = ?",
                                         RD_VALUES (rd_value_int (former_id)), &is_taken, error))
    return FALSE;
  if (is_taken)
    return rd_sql_take_id (connection, RD_COUNTER_GAMES, id, error);

  *id = former_id;
  return rd_sql_get_last_id (connection, RD_COUNTER_GAMES, &last_id, error) &&
         rd_sql_set_last_id (connection, RD_COUNTER_GAMES, MAX (last_id, former_id), error);
}

/* Finds the id under which the whole of @game can be written without losing a move that is stored. */
static gboolean
find_place (RdConnection *connection, RdGame *game, gint64 *id, GError **error)
{
  gint64 former_id = *id;

  for (;;)
    {
      g_autoptr (RdGame) stored = NULL;

      if (!rd_store_find_game (connection, &rd_game_get_record (game)->uuid, id, error))
        return FALSE;
      if (*id == 0)
        return find_free_id (connection, former_id, id, error);

      stored = rd_store_load_game (connection, *id, NULL, error);
      if (stored == NULL)
        return FALSE;

      if (rd_history_compare (rd_game_get_history (game), rd_game_get_history (stored)) ==
          RD_KINSHIP_CONTAINS)
        {
          rd_game_lower_standing (game, rd_game_get_standing (stored));
          return TRUE;
        }

      rd_game_become_copy (game);
    }
}

gboolean
rd_store_save_game (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error)
{
  RdValue row[RD_GAME_N_COLUMNS + 1];
  RdPosition opening;

  /* A day's record changes only with a new game and with its first move. */
  if (saved->n_moves == 0 && !rd_store_note_daily (connection, game, error))
    return FALSE;

  if (saved->id != 0)
    {
      rd_game_row_fill (row, game, saved, &opening);
      row[RD_GAME_N_COLUMNS] = rd_value_int (saved->seal);
      if (!rd_sql_run (connection, update_row, row, G_N_ELEMENTS (row), error))
        return FALSE;

      if (sqlite3_changes (connection->db) == 1)
        {
          saved->seal = row[RD_GAME_SEAL].number;
          return write_all_but_row (connection, game, saved, error);
        }
    }

  return find_place (connection, game, &saved->id, error) &&
         rd_store_put_game (connection, game, saved, error);
}

gboolean
rd_store_put_game (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error)
{
  RdValue row[RD_GAME_N_COLUMNS];
  RdPosition opening;

  rd_game_row_fill (row, game, saved, &opening);
  *saved = (RdSaved){ .id = saved->id,
                      .disposable = saved->disposable,
                      .clock_ms = saved->clock_ms,
                      .seal = row[RD_GAME_SEAL].number };

  return delete_rows (connection, saved->id, RD_SCHEMA_OF_GAME | RD_SCHEMA_REPLAYED, error) &&
         rd_row_insert (connection, "games", RD_CONFLICT_FAIL, row, G_N_ELEMENTS (row), error) &&
         write_all_but_row (connection, game, saved, error);
}

gboolean
rd_store_delete_game (RdConnection *connection, gint64 id, GError **error)
{
  return rd_store_remember_game (connection, id, error) &&
         delete_rows (connection, id, RD_SCHEMA_OF_GAME, error);
}

gboolean
rd_store_remove_entries_of_game (RdConnection *connection, gint64 id, GError **error)
{
  return rd_sql_run (connection, "DELETE FROM entries WHERE game = ? AND node != 0",
                     RD_VALUES (rd_value_int (id)), error);
}

gboolean
rd_store_remove_entry (RdConnection *connection, gint64 id, GError **error)
{
  g_autoptr (RdGame) game = NULL;
  RdEntry entry;
  gint64 game_id;

  if (!rd_store_get_entry (connection, id, &entry, error) ||
      !rd_sql_get_int (connection, "SELECT id FROM games WHERE id = ?",
                       RD_VALUES (rd_value_int (entry.game_id)), &game_id, error))
    return FALSE;

  if (game_id != 0 && entry.node != RD_OPENING)
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("Score entry %lld belongs to game %lld: delete that game first"), (long long) id,
                    (long long) game_id);

  if ((game_id != 0 && (game = rd_store_load_game (connection, game_id, NULL, error)) == NULL) ||
      !rd_sql_run (connection, "DELETE FROM entries WHERE id = ?", RD_VALUES (rd_value_int (id)), error))
    return FALSE;
  if (game == NULL || !rd_game_get_entry (game, entry.table, &entry))
    return TRUE;

  /* The entry stood in place of what a shorter form of its game has earned. */
  entry.id = id;
  entry.game_id = game_id;
  return rd_store_restore_entry (connection, &entry, error);
}

gboolean
rd_store_rename_game (RdConnection *connection, gint64 id, const char *name, GError **error)
{
  RdValue new_name = rd_value_text (rd_name_is_blank (name) ? NULL : name);
  g_auto (RdSummary) summary = { 0 };
  RdValue row[RD_GAME_N_COLUMNS] = { 0 };
  RdQuery query;

  /* This also refuses a damaged row, which must not get a new seal. */
  if ((name != NULL && !rd_name_check (name, error)) ||
      !rd_store_get_summary (connection, id, &summary, error))
    return FALSE;

  query = rd_query_start (connection, "SELECT * FROM games WHERE id = ?", RD_VALUES (rd_value_int (id)));
  if (rd_query_next (&query) && rd_query_get_sealed_row (&query, row, RD_GAME_N_COLUMNS))
    {
      row[RD_GAME_NAME] = new_name;
      rd_row_seal (row, RD_GAME_N_COLUMNS, RD_GAME_SEAL);
    }

  return rd_query_finish (&query, error) &&
         rd_sql_run (connection, "UPDATE games SET name = ?, seal = ? WHERE id = ?",
                     RD_VALUES (new_name, row[RD_GAME_SEAL], rd_value_int (id)), error);
}

gboolean
rd_store_check_not_being_deleted (RdConnection *connection, gint64 id, GError **error)
{
  return connection->lock == NULL || !rd_lock_is_held_by_another (connection->lock, RD_LOCK_DELETIONS + id) ||
         rd_fail (error, RD_ERROR_OPEN_ELSEWHERE,
                  _ ("Game %lld is being deleted: undo that, or try again in ten seconds"), (long long) id);
}

gboolean
rd_store_get_last_open (RdConnection *connection, gint64 *id, GError **error)
{
  return rd_sql_get_int (connection, "SELECT value FROM state WHERE name = 'last_open'", RD_NO_VALUES, id,
                         error);
}

gboolean
rd_store_set_last_open (RdConnection *connection, gint64 id, GError **error)
{
  return rd_sql_run (connection, "INSERT OR REPLACE INTO state VALUES ('last_open', ?)",
                     RD_VALUES (rd_value_int (id)), error);
}

gboolean
rd_store_is_disposable (RdConnection *connection, gint64 id, gboolean *disposable, GError **error)
{
  gint64 found;
  gboolean succeeded =
      rd_sql_get_int (connection,
                      "SELECT 1 FROM games WHERE id = ?1 AND disposable AND name IS NULL"
                      " AND (target_exponent > 0 OR"
                      " (total_moves = 0 AND NOT EXISTS (SELECT 1 FROM moves WHERE game = ?1)))",
                      RD_VALUES (rd_value_int (id)), &found, error);

  *disposable = found != 0;
  return succeeded;
}
