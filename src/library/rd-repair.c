#include "library/rd-repair.h"

#include "store/rd-check.h"
#include "store/rd-recovery.h"
#include "store/rd-store.h"

struct _RdRepair
{
  char *folder;
  GError *damage;
  RdSoundness soundness;
  GArray *open_ids;
  guint patience_ms;
  GSourceOnceFunc on_ended;
  gpointer data;
  char *report;
  GError *error;

  GThread *thread;
  GAsyncQueue *ended;
};

static gboolean
on_thread_ended (gpointer data)
{
  RdRepair *self = data;

  self->on_ended (self->data);
  return G_SOURCE_REMOVE;
}

static gpointer
run (gpointer data)
{
  RdRepair *self = data;
  g_auto (RdCheckResult) result = { 0 };

  if (self->soundness == RD_SOUNDNESS_UNKNOWN &&
      rd_store_verify (self->folder, self->patience_ms, NULL, NULL, &result, &self->error))
    self->soundness = result.faults->len == 0 ? RD_SOUNDNESS_SOUND : RD_SOUNDNESS_DAMAGED;
  if (self->soundness == RD_SOUNDNESS_DAMAGED)
    rd_recover (self->folder, self->damage, self->open_ids, self->patience_ms, &self->report, &self->error);

  g_async_queue_push (self->ended, self);
  g_idle_add (on_thread_ended, self);
  return NULL;
}

RdRepair *
rd_repair_start (const char *folder,
                 const GError *damage,
                 RdSoundness soundness,
                 GArray *open_ids,
                 guint patience_ms,
                 GSourceOnceFunc on_ended,
                 gpointer data)
{
  RdRepair *self = g_new (RdRepair, 1);

  *self = (RdRepair){ g_strdup (folder),
                      g_error_copy (damage),
                      soundness,
                      g_array_ref (open_ids),
                      patience_ms,
                      on_ended,
                      data,
                      .ended = g_async_queue_new () };
  self->thread = g_thread_new ("repair", run, self);
  return self;
}

gboolean
rd_repair_wait (RdRepair *self, guint patience_ms)
{
  return g_async_queue_timeout_pop (self->ended, patience_ms * G_TIME_SPAN_MILLISECOND) != NULL;
}

gboolean
rd_repair_finish (RdRepair *self, RdSoundness *soundness, char **report, GError **error)
{
  gboolean succeeded;

  g_thread_join (self->thread);
  g_idle_remove_by_data (self);

  succeeded = self->error == NULL;
  *soundness = self->soundness;
  *report = self->report;
  if (!succeeded)
    g_propagate_error (error, self->error);

  g_async_queue_unref (self->ended);
  g_array_unref (self->open_ids);
  g_error_free (self->damage);
  g_free (self->folder);
  g_free (self);
  return succeeded;
}
