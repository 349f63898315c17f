#include "config.h"

#include "coach/rd-coach.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

#define N_LANES (RD_LANE_BACKGROUND + 1)

/* The niceness of each lane's thread and of those that it starts, so that long work never delays a key. */
static const int lane_niceness[N_LANES] = { 0, 10, 19 };

/* What one trained file holds, or why it could not be read. */
typedef struct
{
  gsize is_loaded;
  gpointer data;
  char *notice;
} Slot;

typedef gpointer (*LoadFunc) (const char *path, GError **error);

struct _RdCoach
{
  GObject parent_instance;

  char *data_folder;
  GThreadPool *lanes[N_LANES];
  RdTableCache *tables;

  Slot networks[RD_N_SHAPES];
  Slot judge;
  Slot steady_table;
};

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Job;

G_DEFINE_FINAL_TYPE (RdCoach, rd_coach, G_TYPE_OBJECT)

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
}

static gpointer
load_4x4 (const char *path, GError **error)
{
  return rd_network_load (path, RD_SHAPE_4X4, error);
}

static gpointer
load_3x4 (const char *path, GError **error)
{
  return rd_network_load (path, RD_SHAPE_3X4, error);
}

static gconstpointer
fill_slot (RdCoach *self, Slot *slot, const char *name, LoadFunc load, const char **notice)
{
  if (g_once_init_enter (&slot->is_loaded))
    {
      g_autofree char *path = g_build_filename (self->data_folder, name, NULL);
      g_autoptr (GError) error = NULL;

      slot->data = load (path, &error);
      if (slot->data == NULL)
        /* Translators: %s is a sentence that says what is wrong with the file. */
        slot->notice = g_strdup_printf (_ ("The coach is weaker without its data. %s"), error->message);
      g_once_init_leave (&slot->is_loaded, 1);
    }

  if (slot->data == NULL && notice != NULL)
    *notice = slot->notice;
  return slot->data;
}

static void
clear_slot (Slot *slot, GDestroyNotify free_data)
{
  g_clear_pointer (&slot->data, free_data);
  g_free (slot->notice);
}

static void
rd_coach_finalize (GObject *object)
{
  RdCoach *self = RD_COACH (object);

  for (guint lane = 0; lane < N_LANES; lane++)
    if (self->lanes[lane] != NULL)
      g_thread_pool_free (self->lanes[lane], FALSE, TRUE);

  for (guint shape = 0; shape < RD_N_SHAPES; shape++)
  clear_slot (&self->networks[shape], (GDestroyNotify) rd_network_free);
  clear_slot (&self->judge, (GDestroyNotify) rd_judge_free);
  clear_slot (&self->steady_table, (GDestroyNotify) rd_steady_table_free);
  rd_table_cache_free (self->tables);
  g_free (self->data_folder);

  G_OBJECT_CLASS (rd_coach_parent_class)->finalize (object);
}

static void
rd_coach_class_init (RdCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_coach_finalize;
}

static void
rd_coach_init (RdCoach *self)
{
  self->tables = rd_table_cache_new_default ();
}

RdCoach *
rd_coach_new (const char *data_folder)
{
  RdCoach *self;

  g_return_val_if_fail (data_folder != NULL, NULL);

  self = g_object_new (RD_TYPE_COACH, NULL);
  self->data_folder = g_strdup (data_folder);
  return self;
}

void
rd_coach_run_task (RdCoach *self, RdLane lane, GTask *task, GTaskThreadFunc func)
{
  Job *job;

  g_return_if_fail (RD_IS_COACH (self));
  g_return_if_fail (lane < N_LANES);
  g_return_if_fail (G_IS_TASK (task));

  /* The pools are exclusive, as a thread cannot take its niceness back to serve someone else. */
  if (self->lanes[lane] == NULL)
    self->lanes[lane] = g_thread_pool_new (run_job, GUINT_TO_POINTER (lane), 1, TRUE, NULL);

  job = g_new (Job, 1);
  *job = (Job){ g_object_ref (task), func };
  g_thread_pool_push (self->lanes[lane], job, NULL);
}

const RdNetwork *
rd_coach_get_network (RdCoach *self, RdShape shape, const char **notice)
{
  if (shape == RD_SHAPE_4X4)
    return fill_slot (self, &self->networks[shape], "coach.weights", load_4x4, notice);
  return fill_slot (self, &self->networks[shape], "coach-3x4.weights", load_3x4, notice);
}

const RdJudge *
rd_coach_get_judge (RdCoach *self, const char **notice)
{
  g_return_val_if_fail (RD_IS_COACH (self), NULL);

  return fill_slot (self, &self->judge, "judge.weights", (LoadFunc) rd_judge_load, notice);
}

const RdSteadyTable *
rd_coach_get_steady_table (RdCoach *self, const char **notice)
{
  g_return_val_if_fail (RD_IS_COACH (self), NULL);

  return fill_slot (self, &self->steady_table, "steady.weights", (LoadFunc) rd_steady_table_load, notice);
}

RdTableCache *
rd_coach_get_tables (RdCoach *self)
{
  g_return_val_if_fail (RD_IS_COACH (self), NULL);

  return self->tables;
}

gboolean
rd_coach_make_table (RdCoach *self,
                     RdRules rules,
                     RdTableProgressFunc progress,
                     gpointer progress_data,
                     GCancellable *cancellable,
                     GError **error)
{
  RdEndgame game = rd_endgame_whole_game (rules);

  g_return_val_if_fail (RD_IS_COACH (self), FALSE);

  return rd_endgame_is_solved_on_demand (&game) ||
         rd_table_cache_make (self->tables, &game, NULL, progress, progress_data, cancellable, error);
}
