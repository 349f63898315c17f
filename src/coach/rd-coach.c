#include "config.h"

#include "coach/rd-coach.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

#include "coach/rd-flat-weights.h"

#define N_LANES (RD_LANE_BACKGROUND + 1)
/* The data goes at the third such tick after the last task, at the latest. */
#define IDLE_SECONDS 18

/* The niceness of each lane's thread and of those that it starts, so that long work never delays a key. */
static const int lane_niceness[N_LANES] = { 0, 10, 19 };

typedef enum
{
  FILE_4X4,
  FILE_3X4,
  FILE_JUDGE,
  FILE_STEADY,
  N_FILES,
} File;

static gpointer
load (File file, const char *path, GError **error)
{
  if (file == FILE_JUDGE)
    return rd_judge_load (path, error);
  if (file == FILE_STEADY)
    return rd_flat_weights_load (path, sizeof (RdSteadyTable), error);
  return rd_network_load (path, file == FILE_4X4 ? RD_SHAPE_4X4 : RD_SHAPE_3X4, error);
}

static const struct
{
  const char *name;
  GDestroyNotify free;
} files[N_FILES] = {
  [FILE_4X4] = { "coach.weights", (GDestroyNotify) rd_network_free },
  [FILE_3X4] = { "coach-3x4.weights", (GDestroyNotify) rd_network_free },
  [FILE_JUDGE] = { "judge.weights", (GDestroyNotify) rd_judge_free },
  [FILE_STEADY] = { "steady.weights", (GDestroyNotify) g_bytes_unref },
};

/* What one trained file holds, or why it could not be read. */
typedef struct
{
  gsize is_loaded;
  gpointer data;
  const char *notice;
} Slot;

struct _RdCoach
{

  char *data_folder;
  GThreadPool *lanes[N_LANES];
  RdTableCache *tables;

  Slot slots[N_FILES];

  int n_pending;
  gboolean was_used;
  guint idle_timer;
};

typedef struct
{
  RdCoach *coach;
  GTask *task;
  GTaskThreadFunc func;
} Job;

static void
run_job (gpointer data, gpointer lane)
{
  g_autofree Job *job = data;
  g_autoptr (GTask) task = job->task;
  int niceness = lane_niceness[GPOINTER_TO_UINT (lane)];

  if (niceness > 0 && setpriority (PRIO_PROCESS, gettid (), niceness) != 0)
    g_debug ("A thread of the coach keeps its priority: %s", g_strerror (errno));

  if (!g_task_return_error_if_cancelled (task))
    job->func (task, g_task_get_source_object (task), g_task_get_task_data (task),
               g_task_get_cancellable (task));
  g_atomic_int_add (&job->coach->n_pending, -1);
}

static gpointer
get_data (RdCoach *self, File file, const char **notice)
{
  Slot *slot = &self->slots[file];

  if (g_once_init_enter (&slot->is_loaded))
    {
      g_autofree char *path = g_build_filename (self->data_folder, files[file].name, NULL);
      g_autofree char *message = NULL;
      g_autoptr (GError) error = NULL;

      slot->data = load (file, path, &error);
      if (slot->data == NULL)
        /* Translators: %s is a sentence that says what is wrong with the file. */
        message = g_strdup_printf (_ ("The coach is weaker without its data. %s"), error->message);
      slot->notice = g_intern_string (message);
      g_once_init_leave (&slot->is_loaded, 1);
    }

  if (slot->data == NULL && notice != NULL)
    *notice = slot->notice;
  return slot->data;
}

static void
unload (RdCoach *self)
{
  for (File file = 0; file < N_FILES; file++)
    {
      g_clear_pointer (&self->slots[file].data, files[file].free);
      self->slots[file].is_loaded = 0;
    }
}

static gboolean
unload_if_idle (gpointer data)
{
  RdCoach *self = data;
  gboolean was_used = self->was_used;

  self->was_used = g_atomic_int_get (&self->n_pending) > 0;
  if (was_used)
    return G_SOURCE_CONTINUE;

  g_debug ("The coach is idle, and lets go of its data");
  unload (self);
  self->idle_timer = 0;
  return G_SOURCE_REMOVE;
}

void
rd_coach_free (RdCoach *self)
{

  for (guint lane = 0; lane < N_LANES; lane++)
    if (self->lanes[lane] != NULL)
      g_thread_pool_free (self->lanes[lane], FALSE, TRUE);

  g_clear_handle_id (&self->idle_timer, g_source_remove);
  unload (self);
  rd_table_cache_free (self->tables);
  g_free (self->data_folder);
  g_free (self);
}

RdCoach *
rd_coach_new (const char *data_folder)
{
  RdCoach *self;

  g_return_val_if_fail (data_folder != NULL, NULL);

  self = g_new0 (RdCoach, 1);
  self->tables = rd_table_cache_new_default ();
  self->data_folder = g_strdup (data_folder);
  return self;
}

void
rd_coach_run_task (RdCoach *self, RdLane lane, GTask *task, GTaskThreadFunc func)
{
  Job *job;

  g_return_if_fail (lane < N_LANES);
  g_return_if_fail (G_IS_TASK (task));

  /* The pools are exclusive, as a thread cannot take its niceness back to serve someone else. */
  if (self->lanes[lane] == NULL)
    self->lanes[lane] = g_thread_pool_new (run_job, GUINT_TO_POINTER (lane), 1, TRUE, NULL);

  g_atomic_int_inc (&self->n_pending);
  self->was_used = TRUE;
  if (self->idle_timer == 0)
    self->idle_timer = g_timeout_add_seconds (IDLE_SECONDS, unload_if_idle, self);

  job = g_new (Job, 1);
  *job = (Job){ self, g_object_ref (task), func };
  g_thread_pool_push (self->lanes[lane], job, NULL);
}

const RdNetwork *
rd_coach_get_network (RdCoach *self, RdShape shape, const char **notice)
{
  return get_data (self, shape == RD_SHAPE_4X4 ? FILE_4X4 : FILE_3X4, notice);
}

const RdJudge *
rd_coach_get_judge (RdCoach *self, const char **notice)
{

  return get_data (self, FILE_JUDGE, notice);
}

const RdSteadyTable *
rd_coach_get_steady_table (RdCoach *self, const char **notice)
{
  GBytes *file = get_data (self, FILE_STEADY, notice);

  return file != NULL ? g_bytes_get_data (file, NULL) : NULL;
}

RdTableCache *
rd_coach_get_tables (RdCoach *self)
{

  return self->tables;
}

gboolean
rd_coach_make_table (RdCoach *self,
                     RdRules rules,
                     RdProgressFunc progress,
                     gpointer progress_data,
                     GCancellable *cancellable,
                     GError **error)
{
  RdEndgame game = rd_endgame_whole_game (rules);

  return rd_endgame_is_solved_on_demand (&game) ||
         rd_table_cache_make (self->tables, &game, NULL, progress, progress_data, cancellable, error);
}
