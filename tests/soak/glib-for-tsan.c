/* ThreadSanitizer cannot see how a GLib that was built without it orders threads, and would take every
 * hand-over for a race. Loaded before GLib, this tells it of the ones that we use, and that GIO uses for us.
 */

#include <dlfcn.h>
#include <glib-object.h>
#include <sanitizer/tsan_interface.h>

#define REAL(name) ((__typeof__ (&name)) dlsym (RTLD_NEXT, #name))

typedef struct
{
  GFunc func;
  gpointer data;
} Pool;

static gboolean (*real_dispatch) (GSource *source, GSourceFunc callback, gpointer data);

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  REAL (g_once_init_leave) (location, result);
}

gboolean (g_once_init_enter) (volatile void *location)
{
  gboolean is_first = REAL (g_once_init_enter) (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

void
g_object_unref (gpointer object)
{
  __tsan_release (object);
  __tsan_acquire (object);
  REAL (g_object_unref) (object);
}

void
g_async_queue_push (GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  REAL (g_async_queue_push) (queue, item);
}

gpointer
g_async_queue_pop (GAsyncQueue *queue)
{
  gpointer item = REAL (g_async_queue_pop) (queue);

  __tsan_acquire (item);
  return item;
}

gpointer
g_async_queue_try_pop (GAsyncQueue *queue)
{
  gpointer item = REAL (g_async_queue_try_pop) (queue);

  if (item != NULL)
    __tsan_acquire (item);
  return item;
}

static void
run_job (gpointer job, gpointer data)
{
  Pool *pool = data;

  __tsan_acquire (pool);
  pool->func (job, pool->data);
  __tsan_release (&pool->data);
}

GThreadPool *
g_thread_pool_new (GFunc func, gpointer data, int max_threads, gboolean exclusive, GError **error)
{
  return REAL (g_thread_pool_new) (run_job, g_memdup2 (&(Pool){ func, data }, sizeof (Pool)), max_threads,
                                   exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *threads, gpointer job, GError **error)
{
  __tsan_release (threads->user_data);
  return REAL (g_thread_pool_push) (threads, job, error);
}

void
g_thread_pool_free (GThreadPool *threads, gboolean immediate, gboolean wait)
{
  Pool *pool = threads->user_data;

  REAL (g_thread_pool_free) (threads, immediate, wait);
  if (wait)
    __tsan_acquire (&pool->data);
}

guint
g_source_attach (GSource *source, GMainContext *context)
{
  __tsan_release (&g_idle_funcs);
  return REAL (g_source_attach) (source, context);
}

guint
g_idle_add_full (int priority, GSourceFunc func, gpointer data, GDestroyNotify notify)
{
  __tsan_release (&g_idle_funcs);
  return REAL (g_idle_add_full) (priority, func, data, notify);
}

guint
g_idle_add (GSourceFunc func, gpointer data)
{
  return g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, func, data, NULL);
}

guint
g_idle_add_once (GSourceOnceFunc func, gpointer data)
{
  __tsan_release (&g_idle_funcs);
  return REAL (g_idle_add_once) (func, data);
}

static gboolean
dispatch_idle (GSource *source, GSourceFunc callback, gpointer data)
{
  __tsan_acquire (&g_idle_funcs);
  return real_dispatch (source, callback, data);
}

__attribute__ ((constructor)) static void
watch_idles (void)
{
  real_dispatch = g_idle_funcs.dispatch;
  g_idle_funcs.dispatch = dispatch_idle;
}
