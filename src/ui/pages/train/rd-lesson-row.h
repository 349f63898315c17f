#pragma once

#include <adwaita.h>

#include "library/rd-drills.h"

G_BEGIN_DECLS

/* A lesson in the overview, which opens it. */
#define RD_TYPE_LESSON_ROW (rd_lesson_row_get_type ())
G_DECLARE_FINAL_TYPE (RdLessonRow, rd_lesson_row, RD, LESSON_ROW, GtkListBoxRow)

void rd_lesson_row_show (RdLessonRow *self, const RdLessonProgress *progress, gboolean is_costliest);

G_END_DECLS
