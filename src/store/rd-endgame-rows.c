#include "store/rd-endgame-rows.h"

#include <math.h>

#include "store/rd-training-row.h"

enum
{
  ENDGAME_ID,
  ENDGAME_UUID,
  ENDGAME_BOARD,
  ENDGAME_TARGET = ENDGAME_BOARD + RD_BOARD_COLUMNS,
  ENDGAME_SEAL,
  N_ENDGAME_COLUMNS,
};

enum
{
  RUN_ENDGAME,
  RUN_DATE,
  RUN_WON,
  RUN_MOVES,
  RUN_FIT,
  RUN_LUCK,
  RUN_SEAL,
  N_RUN_COLUMNS,
};

static gboolean
read_endgame (RdQuery *query, const RdValue *row, gpointer element)
{
  RdEndgameStart *start = element;

  start->target_exponent = row[ENDGAME_TARGET].number;
  return rd_training_row_get_board (&row[ENDGAME_BOARD], &start->board, &start->variant) &&
         rd_endgame_start_is_sound (start);
}

static gboolean
read_run (RdQuery *query, const RdValue *row, gpointer element)
{
  RdRunResult *run = element;

  *run = (RdRunResult){ .date = row[RUN_DATE].number,
                        .is_won = row[RUN_WON].number != 0,
                        .moves = row[RUN_MOVES].number,
                        .fit = (double) row[RUN_FIT].number / RD_RUN_UNITS,
                        .luck = (double) row[RUN_LUCK].number / RD_RUN_UNITS };
  return rd_uuid_parse (row[RUN_ENDGAME].bytes, &run->endgame);
}

gboolean
rd_store_add_endgame (RdConnection *connection, const RdEndgameStart *start, GError **error)
{
  RdUuid uuid = rd_endgame_start_identify (start);
  RdValue row[N_ENDGAME_COLUMNS] = {
    [ENDGAME_UUID] = rd_value_text (uuid.text), [ENDGAME_TARGET] = rd_value_int (start->target_exponent)
  };
  gint64 last_id;

  if (!rd_sql_get_int (connection, "SELECT max (id) FROM endgames", RD_NO_VALUES, &last_id, error))
    return FALSE;

  row[ENDGAME_ID] = rd_value_int (last_id + 1);
  rd_training_row_set_board (&row[ENDGAME_BOARD], &start->board, start->variant);
  return rd_row_put (connection, "endgames", RD_CONFLICT_IGNORE, row, N_ENDGAME_COLUMNS, error);
}

gboolean
rd_store_remove_endgame (RdConnection *connection, const RdUuid *endgame, GError **error)
{
  RdValue uuid = rd_value_text (endgame->text);

  return rd_sql_run (connection, "DELETE FROM endgames WHERE uuid = ?", &uuid, 1, error) &&
         rd_sql_run (connection, "DELETE FROM endgame_runs WHERE endgame = ?", &uuid, 1, error);
}

gboolean
rd_store_list_endgames (RdConnection *connection, GArray *starts, GError **error)
{
  return rd_training_rows_read (
      rd_query_start (connection, "SELECT * FROM endgames ORDER BY id", RD_NO_VALUES), N_ENDGAME_COLUMNS,
      read_endgame, starts, error);
}

gboolean
rd_store_add_run (RdConnection *connection, const RdRunResult *run, GError **error)
{
  RdValue row[N_RUN_COLUMNS] = { rd_value_text (run->endgame.text),
                                 rd_value_int (run->date),
                                 rd_value_int (run->is_won),
                                 rd_value_int (run->moves),
                                 rd_value_int (llround (run->fit * RD_RUN_UNITS)),
                                 rd_value_int (llround (run->luck * RD_RUN_UNITS)) };

  return rd_row_put (connection, "endgame_runs", RD_CONFLICT_IGNORE, row, N_RUN_COLUMNS, error);
}

gboolean
rd_store_list_runs (RdConnection *connection, GArray *runs, GError **error)
{
  return rd_training_rows_read (rd_query_start (connection, "SELECT * FROM endgame_runs", RD_NO_VALUES),
                                N_RUN_COLUMNS, read_run, runs, error);
}

gboolean
rd_store_get_tally (RdConnection *connection, const RdUuid *endgame, RdTally *tally, GError **error)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (RdRunResult));
  gboolean is_read = rd_training_rows_read (
      rd_query_start (connection, "SELECT * FROM endgame_runs WHERE endgame = ? ORDER BY date",
                      RD_VALUES (rd_value_text (endgame->text))),
      N_RUN_COLUMNS, read_run, runs, error);

  *tally = (RdTally){ runs->len };
  for (guint i = 0; i < runs->len; i++)
    {
      tally->last = g_array_index (runs, RdRunResult, i);
      tally->n_won += tally->last.is_won;
      tally->best_fit = MAX (tally->best_fit, tally->last.fit);
    }

  return is_read;
}
