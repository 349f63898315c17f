#include "coach/exact/rd-team.h"

#define BATCH_ITEMS 512

struct _RdTeam
{
  guint size;
  GPtrArray *threads;

  GMutex mutex;
  GCond has_work;
  GCond is_idle;
  guint n_members;
  guint n_busy;
  gboolean is_ending;

  RdTeamFunc func;
  gpointer data;
  gsize n_items;
  gsize n_taken;
};

/* The mutex is held on entry and on return. */
static void
work (RdTeam *self, guint member)
{
  self->n_busy++;
  while (self->n_taken < self->n_items)
    {
      /* Long runs of neighbours share the most memory, and short ones at the end keep everyone busy. */
      gsize first = self->n_taken;
      gsize share = (self->n_items - first) / (2 * (gsize) self->size);
      gsize end = MIN (first + CLAMP (share, BATCH_ITEMS, 64 * BATCH_ITEMS), self->n_items);

      self->n_taken = end;
      g_mutex_unlock (&self->mutex);
      self->func (member, first, end, self->data);
      g_mutex_lock (&self->mutex);
    }

  if (--self->n_busy == 0)
    g_cond_signal (&self->is_idle);
}

static gpointer
run_thread (gpointer data)
{
  RdTeam *self = data;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);
  guint member = self->n_members++;

  while (!self->is_ending)
    if (self->n_taken < self->n_items)
      work (self, member);
    else
      g_cond_wait (&self->has_work, &self->mutex);
  return NULL;
}

RdTeam *
rd_team_new (guint size)
{
  RdTeam *self = g_new0 (RdTeam, 1);

  self->size = size;
  self->threads = g_ptr_array_new ();
  self->n_members = 1;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->has_work);
  g_cond_init (&self->is_idle);
  return self;
}

void
rd_team_free (RdTeam *self)
{
  g_mutex_lock (&self->mutex);
  self->is_ending = TRUE;
  g_cond_broadcast (&self->has_work);
  g_mutex_unlock (&self->mutex);

  for (guint i = 0; i < self->threads->len; i++)
    g_thread_join (self->threads->pdata[i]);

  g_ptr_array_unref (self->threads);
  g_cond_clear (&self->is_idle);
  g_cond_clear (&self->has_work);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

void
rd_team_run (RdTeam *self, gsize n_items, RdTeamFunc func, gpointer data)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  self->func = func;
  self->data = data;
  self->n_items = n_items;
  self->n_taken = 0;

  /* Threads start only once there is work for them. */
  while (self->threads->len + 1 < MIN (self->size, n_items / BATCH_ITEMS))
    g_ptr_array_add (self->threads, g_thread_new ("solver", run_thread, self));
  if (n_items > BATCH_ITEMS)
    g_cond_broadcast (&self->has_work);

  work (self, 0);
  while (self->n_busy > 0)
    g_cond_wait (&self->is_idle, &self->mutex);
}
