#include "core/rd-training.h"

#include <string.h>

#include "core/rd-mode.h"
#include "core/rd-reflection.h"

RdTraining *
rd_training_new (void)
{
  RdTraining *self = g_new (RdTraining, 1);

  self->drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));
  self->answers = g_array_new (FALSE, FALSE, sizeof (RdExerciseAnswer));
  self->endgames = g_array_new (FALSE, FALSE, sizeof (RdEndgameStart));
  self->runs = g_array_new (FALSE, FALSE, sizeof (RdRunResult));
  return self;
}

void
rd_training_free (RdTraining *self)
{
  g_array_unref (self->drills);
  g_array_unref (self->answers);
  g_array_unref (self->endgames);
  g_array_unref (self->runs);
  g_free (self);
}

guint
rd_training_count (const RdTraining *self)
{
  return self->drills->len + self->answers->len + self->endgames->len + self->runs->len;
}

gboolean
rd_exercise_is_sound (const RdExercise *self)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (&self->board, direction)
            ? !(self->risks[direction] >= 0 && self->risks[direction] <= 1)
            : self->is_right[direction] || direction == self->mistake)
      return FALSE;

  return self->is_right[self->best] && !self->is_right[self->mistake];
}

RdExercise
rd_exercise_reflect (const RdExercise *self, guint reflection)
{
  RdExercise reflected = { rd_board_reflect (&self->board, reflection), self->variant,
                           rd_direction_reflect (self->best, reflection),
                           rd_direction_reflect (self->mistake, reflection) };

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      reflected.is_right[rd_direction_reflect (direction, reflection)] = self->is_right[direction];
      reflected.risks[rd_direction_reflect (direction, reflection)] = self->risks[direction];
    }

  return reflected;
}

gboolean
rd_endgame_start_is_sound (const RdEndgameStart *self)
{
  return self->target_exponent >= RD_MIN_TARGET_EXPONENT &&
         self->target_exponent <= rd_board_get_top_exponent (&self->board);
}

/* These identities are stored, so they never change. */
static RdUuid
identify (const char *purpose, const RdBoard *board, RdVariant variant, guint target_exponent)
{
  RdBoard normal = rd_board_normalize (board);
  guint8 bytes[4 + RD_MAX_CELLS] = { normal.rows, normal.columns, variant, target_exponent };

  memcpy (bytes + 4, normal.cells, rd_board_get_n_cells (&normal));
  return rd_uuid_derive (purpose, bytes, 4 + rd_board_get_n_cells (&normal));
}

RdUuid
rd_exercise_identify (const RdExercise *self, gboolean is_of_lesson)
{
  return identify (is_of_lesson ? "lesson" : "drill", &self->board, self->variant, 0);
}

RdUuid
rd_endgame_start_identify (const RdEndgameStart *self)
{
  return identify ("endgame", &self->board, self->variant, self->target_exponent);
}
