#pragma once

#include "core/rd-board.h"
#include "core/rd-uuid.h"

G_BEGIN_DECLS

/* What is kept of a player's training. Dates are microseconds since 1970, UTC. */

/* A position with a clear answer. */
typedef struct
{
  RdBoard board;
  RdVariant variant;
  RdDirection best;
  RdDirection mistake; /* the one that was played, or that a lesson warns of */
  gboolean is_right[RD_N_DIRECTIONS];
  /* The steady player's chance of losing after each move, or NAN where the move is not possible. */
  double risks[RD_N_DIRECTIONS];
} RdExercise;

/* An exercise from one of the player's games, which it outlives. */
typedef struct
{
  gint64 id;
  RdExercise exercise;
  RdUuid game;
  gint64 game_id; /* 0 if the game has gone */
  guint move;     /* the number of the mistake, from 1 */
  gint64 added;
  gint64 due;
} RdDrill;

/* One answer to a drill or to a lesson's exercise. The last one says when a drill comes back. */
typedef struct
{
  RdUuid exercise;
  guint number; /* from 1. This puts answers in order, as a clock may not. */
  gint64 date;
  guint streak; /* of right answers up to this one, so 0 if it was wrong */
  gint64 due;
} RdExerciseAnswer;

/* Where an endgame starts. Every tile from the target up must stay where it is. */
typedef struct
{
  RdBoard board;
  RdVariant variant;
  guint target_exponent;
} RdEndgameStart;

/* A fit and a luck are kept in millionths. */
#define RD_RUN_UNITS 1000000

/* An endgame that was played to its end. */
typedef struct
{
  RdUuid endgame;
  gint64 date;
  gboolean is_won;
  guint moves;
  double fit;  /* from 0 to 1 */
  double luck; /* what the new tiles added to the chance of winning, in all */
} RdRunResult;

/* The runs of one endgame. All zero is none. */
typedef struct
{
  guint n_runs;
  guint n_won;
  double best_fit;
  RdRunResult last;
} RdTally;

/* All of it, on its way to or from a file. */
typedef struct
{
  GArray *drills;   /* RdDrill */
  GArray *answers;  /* RdExerciseAnswer */
  GArray *endgames; /* RdEndgameStart, the player's own */
  GArray *runs;     /* RdRunResult */
} RdTraining;

RdTraining *rd_training_new (void);
void rd_training_free (RdTraining *self);
guint rd_training_count (const RdTraining *self);

/* Whether the moves agree with the board and with each other. */
gboolean rd_exercise_is_sound (const RdExercise *self);
RdExercise rd_exercise_reflect (const RdExercise *self, guint reflection);
gboolean rd_endgame_start_is_sound (const RdEndgameStart *self);

/* These are the same for all reflections. A lesson's exercise is never the same as a drill. */
RdUuid rd_exercise_identify (const RdExercise *self, gboolean is_of_lesson);
RdUuid rd_endgame_start_identify (const RdEndgameStart *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTraining, rd_training_free)

G_END_DECLS
