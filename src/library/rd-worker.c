#include "library/rd-worker.h"

#include "core/rd-error.h"
#include "library/rd-library-private.h"

typedef struct
{
  GTask *task;
  RdWorkerFunc func;
  GThread *thread;
} Run;

typedef struct
{
  RdWorkerFunc func;
  gpointer data;
  GAsyncQueue *answer;
} Call;

typedef struct
{
  RdLibrary *library;
  const GError *damage;
} Recovery;

static gboolean
on_run_ended (gpointer data)
{
  g_autofree Run *run = data;
  g_autoptr (GTask) task = run->task;

  g_thread_join (run->thread);
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static gpointer
run_in_thread (gpointer data)
{
  Run *run = data;

  run->func (g_task_get_task_data (run->task));
  g_idle_add_full (G_PRIORITY_DEFAULT, on_run_ended, run, NULL);
  return NULL;
}

static gboolean
on_called (gpointer data)
{
  Call *call = data;
  g_autoptr (GAsyncQueue) answer = g_async_queue_ref (call->answer);

  call->func (call->data);
  g_async_queue_push (answer, call);
  return G_SOURCE_REMOVE;
}

static void
recover (gpointer data)
{
  Recovery *recovery = data;

  /* If this fails, the second try meets the same damage and reports it. */
  rd_database_recover (rd_library_get_database (recovery->library), recovery->damage, NULL);
}

static gboolean
try_store (RdLibrary *library, RdStoreWorkFunc func, gboolean is_last_try, gpointer data, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (RdConnection) connection =
      rd_store_open (rd_library_get_folder (library), RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, &failure);

  if (connection != NULL && func (connection, is_last_try, data, &failure))
    return TRUE;

  if (g_error_matches (failure, RD_ERROR, RD_ERROR_DAMAGED))
    g_clear_pointer (&connection, rd_connection_abandon);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

void
rd_worker_start (GTask *task, RdWorkerFunc func)
{
  Run *run = g_new (Run, 1);

  run->task = task;
  run->func = func;
  run->thread = g_thread_new ("exchange", run_in_thread, run);
}

void
rd_worker_call_main (RdWorkerFunc func, gpointer data)
{
  g_autoptr (GAsyncQueue) answer = g_async_queue_new ();
  Call call = { func, data, answer };

  g_idle_add_full (G_PRIORITY_DEFAULT, on_called, &call, NULL);
  g_async_queue_pop (answer);
}

gboolean
rd_worker_use_store (RdLibrary *library, RdStoreWorkFunc func, gpointer data, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (try_store (library, func, FALSE, data, &failure))
    return TRUE;

  if (!g_error_matches (failure, RD_ERROR, RD_ERROR_DAMAGED))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  rd_worker_call_main (recover, &(Recovery){ library, failure });
  return try_store (library, func, TRUE, data, error);
}
