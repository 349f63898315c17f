#include "config.h"

#include "coach/practice/rd-endgame-run.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/practice/rd-endgame-set.h"
#include "coach/review/rd-board-facts.h"
#include "coach/review/rd-explain.h"
#include "core/rd-error.h"
#include "core/rd-random.h"

/* Luck of less than this is not worth a word. */
#define NOTABLE_LUCK 0.005

static gboolean
look_up (const RdEndgameRun *self, const RdBoard *board, RdExactMoves *chances, GError **error)
{
  return rd_table_cache_get_moves (self->tables, &self->endgame, board, chances, NULL) ||
         rd_fail (error, RD_ERROR_NOT_FOUND,
                  _ ("The table of this endgame is missing. Start again to make it."));
}

static double
get_best_chance (const RdExactMoves *chances)
{
  return chances->has_move ? chances->values[chances->best] : 0;
}

static void
arrive (RdEndgameRun *self, const RdBoard *board, const RdExactMoves *chances)
{
  self->board = *board;
  self->state = self->result.is_won             ? RD_RUN_WON
                : get_best_chance (chances) > 0 ? RD_RUN_PLAYING
                                                : RD_RUN_LOST;
  self->chances = self->state == RD_RUN_PLAYING ? *chances : (RdExactMoves){ 0 };
}

RdEndgameRun *
rd_endgame_run_new (RdTableCache *tables, const RdEndgameStart *start, guint64 seed, GError **error)
{
  g_autoptr (RdEndgameRun) self = g_new (RdEndgameRun, 1);
  RdExactMoves chances;

  *self = (RdEndgameRun){ .tables = tables,
                          .seed = seed,

                          .result = { rd_endgame_start_identify (start), .fit = 1 } };
  if (!rd_endgame_from_start (start, &self->endgame))
    g_return_val_if_reached (NULL);
  if (!look_up (self, &start->board, &chances, error))
    return NULL;

  arrive (self, &start->board, &chances);
  return g_steal_pointer (&self);
}

RdEndgameMove
rd_endgame_run_check (const RdEndgameRun *self, RdDirection direction)
{
  RdSlide slide;

  return self->state == RD_RUN_PLAYING ? rd_endgame_slide (&self->endgame, &self->board, direction, &slide)
                                       : RD_ENDGAME_MOVE_IDLE;
}

gboolean
rd_endgame_run_move (RdEndgameRun *self, RdDirection direction, RdRunMove *move, GError **error)
{
  RdVariant variant = self->endgame.rules.variant;
  RdExactMoves next = { 0 };
  RdStep *step = &move->step;
  gboolean wins;
  RdBoard board;

  g_return_val_if_fail (self->chances.allowed[direction], FALSE);

  *move = (RdRunMove){ .step = { self->board, direction },
                       .chance = self->chances.values[direction],
                       .best_chance = get_best_chance (&self->chances) };
  move->grade = rd_grade_from_lost_chance (1 - move->chance / move->best_chance);
  move->best = move->grade == RD_GRADE_BEST ? direction : self->chances.best;

  wins = rd_endgame_slide (&self->endgame, &self->board, direction, &step->slide) == RD_ENDGAME_MOVE_WINS;
  step->tile = rd_random_tile (self->seed, self->result.moves + 1, &step->slide.board, variant);
  board = rd_board_with_tile (&step->slide.board, step->tile);
  if (!wins && !look_up (self, &board, &next, error))
    return FALSE;

  move->luck = wins ? 0 : get_best_chance (&next) - move->chance;
  self->result.is_won = wins;
  self->result.moves++;
  self->result.fit *= move->chance / move->best_chance;
  self->result.luck += move->luck;
  arrive (self, &board, &next);
  return TRUE;
}

char *
rd_run_move_explain (const RdRunMove *move)
{
  const char *played = rd_explain_direction (move->step.direction);
  g_autofree char *chance = rd_explain_exact_chance (move->chance);
  g_autofree char *best_chance = rd_explain_exact_chance (move->best_chance);

  if (move->grade == RD_GRADE_BEST)
    /* Translators: a direction and a percentage. */
    return g_strdup_printf (_ ("%s was best, with a %s chance of winning."), played, chance);
  if (g_str_equal (chance, best_chance))
    /* Translators: a direction, a percentage and another direction. */
    return g_strdup_printf (_ ("%s kept a %s chance of winning. %s was better by a hair."), played, chance,
                            rd_explain_direction (move->best));
  /* Translators: a direction, a percentage, another direction and another percentage. */
  return g_strdup_printf (_ ("%s kept a %s chance of winning. %s would have kept %s."), played, chance,
                          rd_explain_direction (move->best), best_chance);
}

char *
rd_run_result_explain (const RdRunResult *result)
{
  g_autofree char *fit = rd_explain_chance (result->fit);
  long points = lround (100 * fabs (result->luck));
  /* Translators: %s is a percentage. */
  g_autofree char *skill =
      g_strdup_printf (_ ("Your moves kept %s of the chance that perfect play has."), fit);
  g_autofree char *luck = NULL;

  if (fabs (result->luck) < NOTABLE_LUCK)
    luck = g_strdup (_ ("The new tiles made no difference."));
  else if (result->luck > 0)
    luck = g_strdup_printf (ngettext ("The new tiles added %ld percentage point to your chance.",
                                      "The new tiles added %ld percentage points to your chance.", points),
                            points);
  else
    luck = g_strdup_printf (ngettext ("The new tiles took %ld percentage point off your chance.",
                                      "The new tiles took %ld percentage points off your chance.", points),
                            points);

  return g_strjoin (" ", skill, luck, NULL);
}
