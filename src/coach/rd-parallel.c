#include "coach/rd-parallel.h"

#define PROGRESS_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)

struct _RdJobs
{
  RdWorkFunc work;
  gpointer data;
  guint n_jobs;
  int n_taken;
  /* Each thread posts here as it ends. */
  GAsyncQueue *ends;
};

static gpointer
run_thread (gpointer data)
{
  RdJobs *self = data;

  self->work (self, self->data);
  g_async_queue_push (self->ends, g_thread_self ());
  return NULL;
}

void
rd_parallel_run (guint n_jobs,
                 RdWorkFunc work,
                 gpointer data,
                 RdProgressFunc progress,
                 gpointer progress_data)
{
  g_autoptr (GAsyncQueue) ends = g_async_queue_new ();
  RdJobs self = { .work = work, .data = data, .n_jobs = n_jobs, .ends = ends };
  int n_threads = (int) MIN (g_get_num_processors (), n_jobs);
  int n_running = n_threads;

  for (int i = 0; i < n_threads; i++)
    g_thread_new ("coach", run_thread, &self);

  while (n_running > 0)
    {
      GThread *ended = g_async_queue_timeout_pop (ends, PROGRESS_INTERVAL);

      if (ended != NULL)
        {
          g_thread_join (ended);
          n_running--;
        }
      /* After its first job, a thread asks for another each time that it has finished one. */
      if (progress != NULL)
        progress ((double) MAX (g_atomic_int_get (&self.n_taken) - n_threads, 0) / n_jobs, progress_data);
    }
}

gboolean
rd_jobs_take (RdJobs *self, guint *job)
{
  *job = g_atomic_int_add (&self->n_taken, 1);
  return *job < self->n_jobs;
}
