#pragma once

#include "coach/review/rd-cause.h"
#include "core/rd-training.h"

G_BEGIN_DECLS

#define RD_LESSONS_FILE "lessons.txt"
#define RD_MAX_LESSON_EXERCISES 64

/* What there is to learn about one cause. The words are translated plain text. */
typedef struct
{
  RdCause cause;
  const char *title;   /* "Keep the Corner" */
  const char *summary; /* one short line */
  const char *text;    /* a few sentences */
  /* To animate: its mistake and then its best move, with rd_exercise_judge() of the mistake. */
  RdExercise example;
  GArray *exercises; /* RdExercise, from easy to hard */
} RdLesson;

/* An RdLesson for each cause, in a newcomer's order, from the coach's data in @folder. */
GArray *rd_lessons_load (const char *folder, GError **error);

/* One line of the file, without its end. */
char *rd_lessons_format_line (RdCause cause, const RdExercise *exercise);

G_END_DECLS
