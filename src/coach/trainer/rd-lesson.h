#pragma once

#include "coach/trainer/rd-model.h"

G_BEGIN_DECLS

/* One run of training. The network learns the chance of staying alive, with its large tiles in order. */
typedef struct
{
  gint64 seed;
  int n_threads;
  int million_moves;
  /* How many moves ahead survival counts. */
  double horizon;
  /* The share of a move's reward that each large tile out of order costs. It stands in for the trouble
   * that such a tile causes beyond the horizon. */
  double disorder_cost;
  /* How much more often a leg is played for each large tile that crowds it. */
  double focus;
  /* The share of legs that start from a tidy board instead of one that play has reached. */
  double tidy_share;
  /* The share of legs that are played as people might: from a shuffled board, or with random moves. */
  double sloppy_share;
  double rate;
  /* Whether the last leg is passed only by making the goal tile. If not, lasting until its end is enough. */
  gboolean must_merge;
} RdLesson;

/* Prints its progress. Threads share the weights with no lock, so only a run on one thread repeats exactly.
 */
void rd_lesson_teach (const RdLesson *lesson, RdModel *model);
/* Trains the 3x3 weights from nothing, on one thread, so that it repeats exactly. Free them with g_free(). */
float *rd_lesson_teach_3x3 (guint64 seed, guint n_games);

G_END_DECLS
