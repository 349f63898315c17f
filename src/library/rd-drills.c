#include "config.h"

#include "library/rd-drills.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "library/rd-paths.h"
#include "store/rd-drill-rows.h"

#define WRONG_INTERVAL (10 * G_TIME_SPAN_MINUTE)

/* After one right answer in a row, two, and so on. */
static const int interval_days[] = { 1, 3, 7, 16, 35, 80, 180, 365 };

/* A drill is there from the start of its day, but never more than half a day early. */
static gint64
schedule (guint streak, gint64 now)
{
  g_autoptr (GDateTime) day = NULL;
  gint64 due;

  if (streak == 0)
    return now + WRONG_INTERVAL;

  due = now + interval_days[MIN (streak, G_N_ELEMENTS (interval_days)) - 1] * G_TIME_SPAN_DAY;
  day = g_date_time_new_from_unix_local (due / G_USEC_PER_SEC);
  return due - MIN (g_date_time_get_hour (day) * G_TIME_SPAN_HOUR +
                        g_date_time_get_minute (day) * G_TIME_SPAN_MINUTE,
                    G_TIME_SPAN_DAY / 2);
}

static gboolean
count_drills (RdConnection *connection, gint64 now, RdDrillCounts *counts, GError **error)
{
  g_autoptr (GArray) next = g_array_new (FALSE, FALSE, sizeof (RdDrill));

  *counts = (RdDrillCounts){ 0 };
  for (RdDrillGroup group = 0; group <= RD_DRILLS_WAITING; group++)
    {
      gint64 count;

      if (!rd_store_count_drills (connection, group, now, &count, error))
        return FALSE;
      counts->n_drills += count;
      counts->n_due += group != RD_DRILLS_WAITING ? count : 0;
    }

  if (!rd_store_list_drills (connection, RD_DRILLS_WAITING, now, 1, next, error))
    return FALSE;
  counts->next_due = next->len > 0 ? g_array_index (next, RdDrill, 0).due : 0;
  return TRUE;
}

gboolean
rd_library_count_drills (RdLibrary *self, gint64 now, RdDrillCounts *counts, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };

  *counts = (RdDrillCounts){ 0 };
  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    count_drills (attempt.connection, now, counts, &attempt.error);

  return attempt.succeeded;
}

static gboolean
list_drills (RdConnection *connection,
             gint64 now,
             gboolean wants_all,
             guint limit,
             GArray *drills,
             GError **error)
{
  g_array_set_size (drills, 0);
  for (RdDrillGroup group = 0; group < RD_DRILLS_WAITING; group++)
    if (!rd_store_list_drills (connection, group, now, limit, drills, error))
      return FALSE;

  /* What is due is never said to be due later. */
  for (guint i = 0; i < drills->len; i++)
    g_array_index (drills, RdDrill, i).due = MIN (g_array_index (drills, RdDrill, i).due, now);
  return !wants_all || rd_store_list_drills (connection, RD_DRILLS_WAITING, now, limit, drills, error);
}

GArray *
rd_library_list_drills (RdLibrary *self, gint64 now, gboolean wants_all, guint limit, GError **error)
{
  g_autoptr (GArray) drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));
  g_auto (RdAttempt) attempt = { 0 };

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    list_drills (attempt.connection, now, wants_all, limit, drills, &attempt.error);

  return attempt.succeeded ? g_steal_pointer (&drills) : NULL;
}

gboolean
rd_library_get_drill (RdLibrary *self, gint64 id, RdDrill *drill, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };

  *drill = (RdDrill){ 0 };
  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rd_store_get_drill (attempt.connection, id, drill, &attempt.error);

  return attempt.succeeded && (drill->id != 0 || rd_fail (error, RD_ERROR_NOT_FOUND,
                                                          _ ("There is no drill %lld"), (long long) id));
}

/* @answer comes with its exercise and its date. */
static gboolean
add_answer (RdConnection *connection, gboolean is_right, RdExerciseAnswer *answer, GError **error)
{
  RdExerciseAnswer last;

  if (!rd_store_get_last_answer (connection, &answer->exercise, &last, error))
    return FALSE;

  answer->number = last.number + 1;
  answer->streak = is_right ? last.streak + 1 : 0;
  answer->due = schedule (answer->streak, answer->date);
  return rd_store_add_answer (connection, answer, error);
}

gboolean
rd_library_answer (RdLibrary *self,
                   const RdExercise *exercise,
                   gboolean is_of_lesson,
                   gboolean is_right,
                   gint64 now,
                   RdExerciseAnswer *answer,
                   GError **error)
{
  RdExerciseAnswer given = { rd_exercise_identify (exercise, is_of_lesson), .date = MAX (now, 0) };
  g_auto (RdAttempt) attempt = { .writes = TRUE };

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    add_answer (attempt.connection, is_right, &given, &attempt.error);

  if (answer != NULL)
    *answer = given;
  return attempt.succeeded;
}

/* Only the main thread asks for them. */
static const GArray *
get_lessons (GError **error)
{
  static GArray *lessons;

  if (lessons == NULL)
    {
      g_autofree char *folder = rd_data_path ("coach");

      lessons = rd_lessons_load (folder, error);
    }

  return lessons;
}

static gboolean
read_progress (RdConnection *connection, const GArray *lessons, GArray *list, GError **error)
{
  g_array_set_size (list, 0);
  for (guint i = 0; i < lessons->len; i++)
    {
      RdLessonProgress progress = { &g_array_index (lessons, RdLesson, i) };
      const GArray *exercises = progress.lesson->exercises;

      for (guint index = 0; index < exercises->len; index++)
        {
          RdUuid uuid = rd_exercise_identify (&g_array_index (exercises, RdExercise, index), TRUE);
          RdExerciseAnswer last;

          if (!rd_store_get_last_answer (connection, &uuid, &last, error))
            return FALSE;
          progress.n_solved += last.streak > 0;
          progress.solved |= (guint64) (last.streak > 0) << index;
        }
      g_array_append_val (list, progress);
    }

  return TRUE;
}

GArray *
rd_library_list_lessons (RdLibrary *self, GError **error)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (RdLessonProgress));
  g_auto (RdAttempt) attempt = { 0 };
  const GArray *lessons = get_lessons (error);

  while (lessons != NULL && rd_database_try (rd_library_get_database (self), &attempt, error))
    if (rd_connection_begin_reading (attempt.connection, &attempt.error))
      rd_connection_end (attempt.connection,
                         read_progress (attempt.connection, lessons, list, &attempt.error), &attempt.error);

  return attempt.succeeded ? g_steal_pointer (&list) : NULL;
}
