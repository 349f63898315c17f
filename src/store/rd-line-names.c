#include "store/rd-line-names.h"

#include "core/rd-error.h"
#include "store/rd-row.h"

enum
{
  COLUMN_GAME,
  COLUMN_NODE,
  COLUMN_NAME,
  COLUMN_SEAL,
  N_COLUMNS,
};

gboolean
rd_store_read_line_names (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error)
{
  RdQuery query = rd_query_start (connection, "SELECT * FROM line_names WHERE game = ?",
                                  RD_VALUES (rd_value_int (saved->id)));
  RdValue row[N_COLUMNS];

  while (rd_query_next (&query))
    if (rd_query_get_sealed_row (&query, row, N_COLUMNS))
      rd_game_set_line_name (game, row[COLUMN_NODE].number, row[COLUMN_NAME].bytes, NULL);

  if (g_error_matches (query.error, RD_ERROR, RD_ERROR_DAMAGED))
    g_clear_error (&query.error);
  saved->line_names_serial = rd_game_get_line_names_serial (game);
  return rd_query_finish (&query, error);
}

gboolean
rd_store_write_line_names (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error)
{
  g_autoptr (GArray) nodes = NULL;

  if (saved->line_names_serial == rd_game_get_line_names_serial (game))
    return TRUE;
  if (!rd_sql_run (connection, "DELETE FROM line_names WHERE game = ?", RD_VALUES (rd_value_int (saved->id)),
                   error))
    return FALSE;

  nodes = rd_game_list_named_lines (game);
  for (guint i = 0; i < nodes->len; i++)
    {
      guint node = g_array_index (nodes, guint, i);
      RdValue row[N_COLUMNS] = {
        [COLUMN_GAME] = rd_value_int (saved->id),
        [COLUMN_NODE] = rd_value_int (node),
        [COLUMN_NAME] = rd_value_text (rd_game_get_line_name (game, node)),
      };

      if (!rd_row_put (connection, "line_names", RD_CONFLICT_FAIL, row, N_COLUMNS, error))
        return FALSE;
    }

  saved->line_names_serial = rd_game_get_line_names_serial (game);
  return TRUE;
}
