#pragma once

#include "coach/practice/rd-exercises.h"
#include "coach/practice/rd-lessons.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* The player's own mistakes and the lessons, and what was answered. Every @now is as g_get_real_time(). */

typedef struct
{
  guint n_drills;
  guint n_due;
  gint64 next_due; /* of the first that is not due yet, or 0 */
} RdDrillCounts;

gboolean rd_library_count_drills (RdLibrary *self, gint64 now, RdDrillCounts *counts, GError **error);
/* Up to @limit RdDrills, as they stood in their games: those that have come back, then the newest of those
 * never answered, and then, if @wants_all, those that are not due yet. */
GArray *rd_library_list_drills (RdLibrary *self, gint64 now, gboolean wants_all, guint limit, GError **error);
gboolean rd_library_get_drill (RdLibrary *self, gint64 id, RdDrill *drill, GError **error);

/* Saves an answer to an exercise in any reflection, and sets @answer, which may be NULL, to what was saved.
 */
gboolean rd_library_answer (RdLibrary *self,
                            const RdExercise *exercise,
                            gboolean is_of_lesson,
                            gboolean is_right,
                            gint64 now,
                            RdExerciseAnswer *answer,
                            GError **error);

typedef struct
{
  const RdLesson *lesson; /* lasts until the program ends */
  guint n_solved;         /* of its exercises, those whose last answer was right */
  guint64 solved;         /* the same, as a bit for each */
} RdLessonProgress;

/* An RdLessonProgress for each lesson, in order. RdProgress has the costliest habit. */
GArray *rd_library_list_lessons (RdLibrary *self, GError **error);

G_END_DECLS
