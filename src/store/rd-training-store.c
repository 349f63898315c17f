#include "store/rd-training-store.h"

#include "store/rd-drill-rows.h"
#include "store/rd-endgame-rows.h"

RdTraining *
rd_store_read_training (RdConnection *connection, GError **error)
{
  g_autoptr (RdTraining) training = rd_training_new ();

  if (!rd_store_read_drills (connection, training, error) ||
      !rd_store_list_endgames (connection, training->endgames, error) ||
      !rd_store_list_runs (connection, training->runs, error))
    return NULL;

  return g_steal_pointer (&training);
}

gboolean
rd_store_add_training (RdConnection *connection, const RdTraining *training, guint *n_added, GError **error)
{
  gboolean is_added = TRUE;

  /* Answers go first, so that a new drill is written only once. */
  *n_added = 0;
  for (guint i = 0; is_added && i < training->answers->len; i++)
    is_added = rd_store_add_answer (connection, &g_array_index (training->answers, RdExerciseAnswer, i),
                                    n_added, error);
  for (guint i = 0; is_added && i < training->drills->len; i++)
    is_added = rd_store_add_drill (connection, &g_array_index (training->drills, RdDrill, i), n_added, error);
  for (guint i = 0; is_added && i < training->endgames->len; i++)
    is_added = rd_store_add_endgame (connection, &g_array_index (training->endgames, RdEndgameStart, i),
                                     n_added, error);
  for (guint i = 0; is_added && i < training->runs->len; i++)
    is_added = rd_store_add_run (connection, &g_array_index (training->runs, RdRunResult, i), n_added, error);

  return is_added;
}
