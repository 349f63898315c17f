#include "library/rd-maintenance.h"

#include "core/rd-error.h"
#include "store/rd-backup.h"
#include "store/rd-transaction.h"

#define PATIENCE_MS 200

struct _RdMaintenance
{
  char *folder;
  RdDamageFunc on_damage;
  gpointer data;
  GThreadPool *backup_pool;
  GThreadPool *log_pool; /* so that a sync never waits for a backup */
  gint64 next_look;

  /* Shared with the thread. */
  GCancellable *stopping;
  GAsyncQueue *damages; /* GError */
};

static gboolean
report_damage (gpointer data)
{
  RdMaintenance *self = data;
  g_autoptr (GError) damage = g_async_queue_try_pop (self->damages);

  if (damage != NULL)
    self->on_damage (damage, self->data);

  return G_SOURCE_REMOVE;
}

static void
run_job (gpointer job, gpointer data)
{
  RdMaintenance *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GError) error = NULL;
  RdConnection *connection = rd_store_open (self->folder, RD_CONNECTION_BATCH, PATIENCE_MS, &error);

  if (connection != NULL)
    {
      if (GPOINTER_TO_INT (job) == RD_MAINTENANCE_BACKUP)
        rd_backup_make (connection, now, self->stopping, &error);
      else if (GPOINTER_TO_INT (job) == RD_MAINTENANCE_CHECKPOINT)
        rd_connection_checkpoint (connection);
      else
        rd_connection_sync (connection, &error);
      rd_connection_abandon (connection);
    }

  if (error != NULL)
    g_debug ("Maintenance failed: %s", error->message);

  /* Any other failure is tried again later, and a disk that fails this also fails the next move, aloud. */
  if (g_error_matches (error, RD_ERROR, RD_ERROR_DAMAGED))
    {
      g_async_queue_push (self->damages, g_steal_pointer (&error));
      g_idle_add (report_damage, self);
    }
}

static void
end_threads (RdMaintenance *self, gboolean drops_waiting_jobs)
{
  if (self->backup_pool != NULL)
    g_thread_pool_free (g_steal_pointer (&self->backup_pool), drops_waiting_jobs, TRUE);
  if (self->log_pool != NULL)
    g_thread_pool_free (g_steal_pointer (&self->log_pool), drops_waiting_jobs, TRUE);
}

RdMaintenance *
rd_maintenance_new (const char *folder, RdDamageFunc on_damage, gpointer data)
{
  RdMaintenance *self = g_new0 (RdMaintenance, 1);

  self->folder = g_strdup (folder);
  self->on_damage = on_damage;
  self->data = data;
  self->stopping = g_cancellable_new ();
  self->damages = g_async_queue_new_full ((GDestroyNotify) g_error_free);
  return self;
}

void
rd_maintenance_free (RdMaintenance *self)
{
  rd_maintenance_stop (self);
  g_object_unref (self->stopping);
  g_async_queue_unref (self->damages);
  g_free (self->folder);
  g_free (self);
}

void
rd_maintenance_start (RdMaintenance *self, RdMaintenanceJob job)
{
  GThreadPool **pool = job == RD_MAINTENANCE_BACKUP ? &self->backup_pool : &self->log_pool;

  if (*pool == NULL)
    *pool = g_thread_pool_new (run_job, self, 1, FALSE, NULL);

  g_thread_pool_push (*pool, GINT_TO_POINTER (job), NULL);
}

void
rd_maintenance_back_up_if_due (RdMaintenance *self)
{
  g_autoptr (GDateTime) now = NULL;

  if (g_get_monotonic_time () < self->next_look)
    return;

  self->next_look = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;
  now = g_date_time_new_now_local ();
  if (rd_backup_is_due (self->folder, now))
    rd_maintenance_start (self, RD_MAINTENANCE_BACKUP);
}

void
rd_maintenance_stop (RdMaintenance *self)
{
  g_cancellable_cancel (self->stopping);
  end_threads (self, TRUE);
  g_cancellable_reset (self->stopping);

  while (g_idle_remove_by_data (self))
    continue;
  while (g_async_queue_length (self->damages) > 0)
    g_error_free (g_async_queue_pop (self->damages));
}

void
rd_maintenance_wait (RdMaintenance *self, gboolean reports_damage)
{
  end_threads (self, FALSE);
  if (reports_damage)
    report_damage (self);
}
