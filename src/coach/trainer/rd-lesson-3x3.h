#pragma once

#include "coach/rd-features-3x3.h"

G_BEGIN_DECLS

/* Trains the 3x3 weights from nothing, on one thread, so that it repeats exactly. Free them with g_free(). */
float *rd_lesson_teach_3x3 (guint64 seed, guint n_games);

G_END_DECLS
