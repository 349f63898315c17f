#include "config.h"

#include "store/rd-deleted-games.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "store/rd-entries.h"
#include "store/rd-row.h"

enum
{
  COLUMN_UUID,
  COLUMN_STANDING,
  COLUMN_TOTAL_MOVES,
  COLUMN_SEAL,
  N_COLUMNS,
};

gboolean
rd_store_remember_game (RdConnection *connection, gint64 id, GError **error)
{
  RdQuery query =
      rd_query_start (connection,
                      "SELECT uuid, standing, total_moves FROM games"
                      " WHERE id = ? AND is_foreign IS NOT 1 AND (standing != 0 OR total_moves > 0)",
                      RD_VALUES (rd_value_int (id)));
  RdValue row[N_COLUMNS];

  if (rd_query_next (&query))
    {
      for (int column = 0; column < COLUMN_SEAL; column++)
        row[column] = rd_query_get_value (&query, column);
      rd_row_put (connection, "deleted_games", RD_CONFLICT_REPLACE, row, N_COLUMNS, &query.error);
    }

  return rd_query_finish (&query, error);
}

/* Entries tell of games that were deleted by an earlier release, or on another computer. */
static gboolean
recall_entries (RdConnection *connection, RdGame *game, gboolean *is_known, GError **error)
{
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      RdEntry earned = { 0 };
      RdEntry kept;

      if (!rd_store_find_entry (connection, rd_game_get_entry_uuid (game, table), &kept, error))
        return FALSE;

      *is_known |= kept.id != 0;
      rd_game_get_entry (game, table, &earned);
      if (rd_entry_is_past (&kept, &earned))
        rd_game_lower_standing (game, RD_STANDING_ASSISTED);
    }

  return TRUE;
}

gboolean
rd_store_recall_game (RdConnection *connection, RdGame *game, gboolean *is_known, GError **error)
{
  RdQuery query = rd_query_start (connection, "SELECT * FROM deleted_games WHERE uuid = ?",
                                  RD_VALUES (rd_value_text (rd_game_get_record (game)->uuid.text)));
  RdValue row[N_COLUMNS];

  *is_known = rd_query_next (&query);
  if (*is_known && !rd_query_get_sealed_row (&query, row, N_COLUMNS))
    g_set_error_literal (&query.error, RD_ERROR, RD_ERROR_DAMAGED,
                         _ ("The record of a deleted game is damaged"));
  else if (*is_known)
    {
      rd_game_lower_standing (game, CLAMP (row[COLUMN_STANDING].number, 0, RD_N_STANDINGS - 1));
      if (row[COLUMN_TOTAL_MOVES].number > rd_history_get_n_moves (rd_game_get_history (game)))
        rd_game_lower_standing (game, RD_STANDING_ASSISTED);
    }

  return rd_query_finish (&query, error) && recall_entries (connection, game, is_known, error);
}
