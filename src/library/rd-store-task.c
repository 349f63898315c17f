#include "library/rd-store-task.h"

#include "core/rd-error.h"
#include "library/rd-library-private.h"

typedef struct
{
  RdLibrary *library;
  RdStoreTaskFunc func;
  gpointer data;
  gboolean is_last_try;
} Work;

static void start_try (GTask *task);

static void
try_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  GError *error = NULL;
  RdConnection *connection = rd_store_open (rd_library_get_folder (work->library), RD_CONNECTION_BATCH,
                                            RD_BATCH_PATIENCE_MS, &error);

  if (connection != NULL)
    work->func (connection, work->is_last_try, work->data, &error);

  if (g_error_matches (error, RD_ERROR, RD_ERROR_DAMAGED))
    g_clear_pointer (&connection, rd_connection_abandon);
  g_clear_pointer (&connection, rd_connection_close);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* If the recovery has failed, the second try meets the same damage and reports it. */
static void
on_recovered (GObject *database, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Work *work = g_task_get_task_data (task);

  work->is_last_try = TRUE;
  start_try (task);
}

static void
on_tried (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Work *work = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_boolean (task, TRUE);
  else if (work->is_last_try || !g_error_matches (error, RD_ERROR, RD_ERROR_DAMAGED))
    g_task_return_error (task, g_steal_pointer (&error));
  else
    rd_database_recover_async (rd_library_get_database (work->library), error, on_recovered,
                               g_object_ref (task));
}

static void
start_try (GTask *task)
{
  g_autoptr (GTask) attempt = g_task_new (NULL, NULL, on_tried, g_object_ref (task));

  g_task_set_task_data (attempt, g_task_get_task_data (task), NULL);
  g_task_run_in_thread (attempt, try_in_thread);
}

void
rd_store_task_run_async (RdLibrary *library,
                         RdStoreTaskFunc func,
                         gpointer data,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&(Work){ library, func, data }, sizeof (Work)), g_free);
  start_try (task);
}

gboolean
rd_store_task_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
