#include "library/rd-store-task.h"

#include "core/rd-error.h"
#include "library/rd-library-private.h"

typedef struct
{
  RdLibrary *library;
  RdStoreTaskFunc func;
  RdStoreTaskEndFunc on_end;
  gpointer data;
  gboolean is_last_try;
  GError *error;
} Work;

static void start_try (Work *work);

static void
try_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  RdConnection *connection = rd_store_open (rd_library_get_folder (work->library), RD_CONNECTION_BATCH,
                                            RD_BATCH_PATIENCE_MS, &work->error);

  if (connection != NULL)
    work->func (connection, work->is_last_try, work->data, &work->error);

  if (g_error_matches (work->error, RD_ERROR, RD_ERROR_DAMAGED))
    g_clear_pointer (&connection, rd_connection_abandon);
  g_clear_pointer (&connection, rd_connection_close);
  g_task_return_boolean (task, TRUE);
}

/* If the recovery has failed, the second try meets the same damage and reports it. */
static void
on_recovered (GObject *database, GAsyncResult *result, gpointer work)
{
  ((Work *) work)->is_last_try = TRUE;
  start_try (work);
}

static void
on_tried (GObject *source, GAsyncResult *result, gpointer data)
{
  Work *work = data;
  g_autoptr (GError) error = g_steal_pointer (&work->error);

  if (!work->is_last_try && g_error_matches (error, RD_ERROR, RD_ERROR_DAMAGED))
    {
      rd_database_recover_async (rd_library_get_database (work->library), error, on_recovered, work);
      return;
    }

  work->on_end (work->data, error);
  g_free (work);
}

static void
start_try (Work *work)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_tried, work);

  g_task_set_task_data (task, work, NULL);
  g_task_run_in_thread (task, try_in_thread);
}

void
rd_store_task_run (RdLibrary *library, RdStoreTaskFunc func, RdStoreTaskEndFunc on_end, gpointer data)
{
  start_try (g_memdup2 (&(Work){ library, func, on_end, data }, sizeof (Work)));
}
