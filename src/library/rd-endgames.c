#include "config.h"

#include "library/rd-endgames.h"

#include <glib/gi18n.h>

#include "coach/exact/rd-estimate.h"
#include "coach/practice/rd-endgame-set.h"
#include "core/rd-notation.h"
#include "core/rd-random.h"
#include "library/rd-coaching.h"
#include "library/rd-library-private.h"
#include "store/rd-endgame-rows.h"

#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_STEPS 1000

typedef struct
{
  RdEndgameStart start;
  RdProgressFunc progress;
  gpointer user_data;
  int steps_done; /* atomic, and negative until a table is being made */
} Job;

static RdTableCache *
get_tables (void)
{
  return rd_coach_get_tables (rd_coaching_get_coach ());
}

static void
clear_info (gpointer info)
{
  g_free (((RdEndgameInfo *) info)->title);
}

/* Takes @title. A position from a file may fit no endgame, and is then left out. */
static gboolean
add_info (RdConnection *connection,
          GArray *infos,
          const RdEndgameStart *start,
          char *title,
          gboolean is_own,
          GError **error)
{
  g_autofree char *owned = title;
  RdUuid uuid = rd_endgame_start_identify (start);
  RdEndgame endgame;
  RdTally tally;

  if (!rd_store_get_tally (connection, &uuid, &tally, error))
    return FALSE;

  if (rd_endgame_from_start (start, &endgame))
    g_array_append_vals (
        infos,
        &(RdEndgameInfo){ *start, g_steal_pointer (&owned), is_own, rd_endgame_count_free_cells (&endgame),
                          (guint64) MIN (rd_estimate_table_size (&endgame), (double) G_MAXINT64), tally },
        1);
  return TRUE;
}

static char *
name_own (const RdEndgameStart *start)
{
  g_autofree char *tile = rd_tile_to_string (start->target_exponent);

  /* Translators: the name of an endgame. %s is the tile to make, such as 128. */
  return g_strdup_printf (_ ("Your Position to %s"), tile);
}

static gboolean
list_endgames (RdConnection *connection, GArray *infos, GError **error)
{
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (RdEndgameStart));
  gboolean is_read = rd_store_list_endgames (connection, own, error);

  g_array_set_size (infos, 0);
  for (guint i = 0; is_read && i < rd_endgame_set_get_size (); i++)
    {
      RdEndgameStart start = rd_endgame_set_get_start (i);

      is_read = add_info (connection, infos, &start, rd_endgame_set_get_title (i), FALSE, error);
    }

  for (guint i = own->len; is_read && i > 0; i--)
    {
      const RdEndgameStart *start = &g_array_index (own, RdEndgameStart, i - 1);

      is_read = add_info (connection, infos, start, name_own (start), TRUE, error);
    }

  return is_read;
}

GArray *
rd_library_list_endgames (RdLibrary *self, GError **error)
{
  g_autoptr (GArray) infos = g_array_new (FALSE, FALSE, sizeof (RdEndgameInfo));
  g_auto (RdAttempt) attempt = { 0 };

  g_array_set_clear_func (infos, clear_info);
  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    list_endgames (attempt.connection, infos, &attempt.error);

  return attempt.succeeded ? g_steal_pointer (&infos) : NULL;
}

static gboolean
is_built_in (const RdEndgameStart *start)
{
  RdUuid uuid = rd_endgame_start_identify (start);

  for (guint i = 0; i < rd_endgame_set_get_size (); i++)
    {
      RdEndgameStart other = rd_endgame_set_get_start (i);
      RdUuid other_uuid = rd_endgame_start_identify (&other);

      if (g_str_equal (uuid.text, other_uuid.text))
        return TRUE;
    }

  return FALSE;
}

gboolean
rd_library_add_endgame (RdLibrary *self,
                        const RdBoard *board,
                        RdVariant variant,
                        RdEndgameStart *start,
                        GError **error)
{
  g_auto (RdAttempt) attempt = { .writes = TRUE };
  RdEndgame endgame;

  if (!rd_table_cache_choose_endgame (get_tables (), board, variant, &endgame, error))
    return FALSE;

  *start = (RdEndgameStart){ *board, variant, endgame.target_exponent };
  if (is_built_in (start))
    return TRUE;

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rd_store_add_endgame (attempt.connection, start, &attempt.error);

  return attempt.succeeded;
}

gboolean
rd_library_remove_endgame (RdLibrary *self, const RdEndgameStart *start, GError **error)
{
  RdUuid uuid = rd_endgame_start_identify (start);
  g_auto (RdAttempt) attempt = { .writes = TRUE };

  g_return_val_if_fail (!is_built_in (start), FALSE);

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rd_store_remove_endgame (attempt.connection, &uuid, &attempt.error);

  return attempt.succeeded;
}

gboolean
rd_library_keep_run (RdLibrary *self, const RdEndgameRun *run, GError **error)
{
  RdRunResult result = run->result;
  g_auto (RdAttempt) attempt = { .writes = TRUE };

  g_return_val_if_fail (run->state != RD_RUN_PLAYING, FALSE);

  /* A position that is lost from the start has had no try. */
  if (result.moves == 0)
    return TRUE;

  result.date = MAX (g_get_real_time (), 1);
  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rd_store_add_run (attempt.connection, &result, &attempt.error);

  return attempt.succeeded;
}

gboolean
rd_endgames_has_table (const RdEndgameStart *start)
{
  RdEndgame endgame;

  return rd_endgame_from_start (start, &endgame) && rd_table_cache_has (get_tables (), &endgame);
}

static void
note_progress (double fraction, gpointer job)
{
  g_atomic_int_set (&((Job *) job)->steps_done, (int) (fraction * PROGRESS_STEPS));
}

static gboolean
deliver_progress (gpointer task)
{
  Job *job = g_task_get_task_data (task);
  int steps_done = g_atomic_int_get (&job->steps_done);

  if (g_task_get_completed (task) || g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return G_SOURCE_REMOVE;

  if (steps_done >= 0)
    job->progress ((double) steps_done / PROGRESS_STEPS, job->user_data);
  return G_SOURCE_CONTINUE;
}

/* Making a table that is there checks all of it, which Try Again need not wait for. But a look-up drops a
 * table that it finds damaged, so the next start makes it again. */
static void
start_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  RdEndgameRun *run = rd_endgame_run_new (get_tables (), &job->start, rd_random_seed (), NULL);
  GError *error = NULL;
  RdEndgame endgame;

  rd_endgame_from_start (&job->start, &endgame);
  if (run == NULL && rd_table_cache_make (get_tables (), &endgame, &job->start.board, note_progress, job,
                                          cancellable, &error))
    run = rd_endgame_run_new (get_tables (), &job->start, rd_random_seed (), &error);

  if (run != NULL)
    g_task_return_pointer (task, run, (GDestroyNotify) g_free);
  else
    g_task_return_error (task, error);
}

void
rd_endgames_start_run (const RdEndgameStart *start,
                       GCancellable *cancellable,
                       RdProgressFunc progress,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&(Job){ *start, progress, user_data, -1 }, sizeof (Job)), g_free);
  if (progress != NULL)
    {
      g_autoptr (GSource) timer = g_timeout_source_new (PROGRESS_INTERVAL_MS);

      g_task_attach_source (task, timer, deliver_progress);
    }

  rd_coach_run_task (rd_coaching_get_coach (), RD_LANE_PATIENT, task, start_in_thread);
}

RdEndgameRun *
rd_endgames_start_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
