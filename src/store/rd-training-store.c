#include "store/rd-training-store.h"

#include "store/rd-drill-rows.h"
#include "store/rd-endgame-rows.h"
#include "store/rd-sql.h"

gboolean
rd_store_read_training (RdConnection *connection, RdTraining *training, GError **error)
{
  return rd_store_read_drills (connection, training, error) &&
         rd_store_list_endgames (connection, training->endgames, error) &&
         rd_store_list_runs (connection, training->runs, error);
}

gboolean
rd_store_add_training (RdConnection *connection, const RdTraining *training, guint *n_added, GError **error)
{
  static const char count[] = "SELECT (SELECT count (*) FROM drills) + (SELECT count (*) FROM answers)"
                              " + (SELECT count (*) FROM endgames) + (SELECT count (*) FROM endgame_runs)";
  gint64 before;
  gint64 after;
  gboolean is_added = rd_sql_get_int (connection, count, RD_NO_VALUES, &before, error);

  /* Answers go first, so that a new drill is written only once. */
  for (guint i = 0; is_added && i < training->answers->len; i++)
    is_added =
        rd_store_add_answer (connection, &g_array_index (training->answers, RdExerciseAnswer, i), error);
  for (guint i = 0; is_added && i < training->drills->len; i++)
    is_added = rd_store_add_drill (connection, &g_array_index (training->drills, RdDrill, i), error);
  for (guint i = 0; is_added && i < training->endgames->len; i++)
    is_added =
        rd_store_add_endgame (connection, &g_array_index (training->endgames, RdEndgameStart, i), error);
  for (guint i = 0; is_added && i < training->runs->len; i++)
    is_added = rd_store_add_run (connection, &g_array_index (training->runs, RdRunResult, i), error);

  if (!is_added || !rd_sql_get_int (connection, count, RD_NO_VALUES, &after, error))
    return FALSE;

  *n_added = after - before;
  return TRUE;
}
