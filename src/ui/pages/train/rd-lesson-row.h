#pragma once

#include <gtk/gtk.h>

#include "library/rd-drills.h"

G_BEGIN_DECLS

/* A lesson's row in the overview, which opens it. */
GtkWidget *rd_lesson_row_new (const RdLesson *lesson);
void rd_lesson_row_show (GtkListBoxRow *row, const RdLessonProgress *progress, gboolean is_costliest);

G_END_DECLS
