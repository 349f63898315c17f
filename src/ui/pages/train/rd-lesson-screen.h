#pragma once

#include "library/rd-drills.h"
#include "ui/pages/train/rd-train-screen.h"

G_BEGIN_DECLS

/* A lesson's text, and its example acted out on the board. */
#define RD_TYPE_LESSON_SCREEN (rd_lesson_screen_get_type ())
G_DECLARE_FINAL_TYPE (RdLessonScreen, rd_lesson_screen, RD, LESSON_SCREEN, RdTrainScreen)

GtkWidget *rd_lesson_screen_new (const RdLessonProgress *progress);
const RdLesson *rd_lesson_screen_get_lesson (RdLessonScreen *self);

G_END_DECLS
