#include "library/rd-round.h"

#include "core/rd-reflection.h"

static RdRound *
round_new (RdLibrary *library, gboolean is_of_lesson)
{
  RdRound *self = g_new0 (RdRound, 1);

  self->library = g_object_ref (library);
  self->is_of_lesson = is_of_lesson;
  return self;
}

RdRound *
rd_round_new_for_drills (RdLibrary *library, GError **error)
{
  gint64 now = g_get_real_time ();
  g_autoptr (GArray) drills = rd_library_list_drills (library, now, TRUE, RD_ROUND_LENGTH, error);
  const RdDrill *first;
  RdRound *self;

  if (drills == NULL)
    return NULL;

  self = round_new (library, FALSE);
  first = (const RdDrill *) drills->data;
  for (guint i = 0; i < drills->len && (first[i].due <= now || first->due > now); i++)
    self->items[self->length++] =
        (RdRoundItem){ rd_exercise_reflect (&first[i].exercise, g_random_int_range (0, RD_N_REFLECTIONS)),
                       first[i].game_id, first[i].move };

  return self;
}

/* Exercises are written with the large tiles at the bottom left. One order of keys would then pass some
 * lessons, so those go through the reflections from the start. The row's lesson keeps its row lying down. */
static guint
choose_reflection (const RdLesson *lesson, guint index, gboolean is_done)
{
  RdCause cause = lesson->cause;
  guint n_reflections = cause == RD_CAUSE_OPEN_ROW ? RD_REFLECTION_TRANSPOSE : RD_N_REFLECTIONS;
  gboolean is_turned = cause == RD_CAUSE_CORNER || cause == RD_CAUSE_OPEN_ROW || cause == RD_CAUSE_CHAIN ||
                       cause == RD_CAUSE_MISSED_MERGE;

  if (is_done)
    return g_random_int_range (0, (int) n_reflections);
  return is_turned ? index % n_reflections : 0;
}

static void
fill_from_lesson (RdRound *self, const RdLessonProgress *progress)
{
  const GArray *exercises = progress->lesson->exercises;
  gboolean is_done = progress->n_solved == exercises->len;

  for (guint i = 0; i < exercises->len && self->length < RD_ROUND_LENGTH; i++)
    if (is_done ? g_random_int_range (0, (int) (exercises->len - i)) < (int) (RD_ROUND_LENGTH - self->length)
                : !(progress->solved >> i & 1))
      self->items[self->length++].exercise = rd_exercise_reflect (
          &g_array_index (exercises, RdExercise, i), choose_reflection (progress->lesson, i, is_done));
}

RdRound *
rd_round_new_for_lesson (RdLibrary *library, RdCause cause, GError **error)
{
  g_autoptr (GArray) lessons = rd_library_list_lessons (library, error);
  RdRound *self;

  if (lessons == NULL)
    return NULL;

  self = round_new (library, TRUE);
  for (guint i = 0; i < lessons->len; i++)
    if (g_array_index (lessons, RdLessonProgress, i).lesson->cause == cause)
      fill_from_lesson (self, &g_array_index (lessons, RdLessonProgress, i));
  return self;
}

void
rd_round_free (RdRound *self)
{
  g_object_unref (self->library);
  g_free (self);
}

guint
rd_round_count_right (const RdRound *self)
{
  guint n_right = 0;

  for (guint i = 0; i < self->length; i++)
    n_right += self->items[i].verdict.is_right;
  return n_right;
}

gboolean
rd_round_answer (RdRound *self, guint index, RdDirection direction, GError **error)
{
  RdRoundItem *item;
  RdExerciseAnswer answer;

  g_return_val_if_fail (index < self->length && !self->items[index].is_answered, FALSE);
  g_return_val_if_fail (rd_board_can_slide (&self->items[index].exercise.board, direction), FALSE);

  item = &self->items[index];
  item->is_answered = TRUE;
  item->verdict = rd_exercise_judge (&item->exercise, direction);
  if (!rd_library_answer (self->library, &item->exercise, self->is_of_lesson, item->verdict.is_right,
                          g_get_real_time (), &answer, error))
    return FALSE;

  item->due = answer.due;
  return TRUE;
}
