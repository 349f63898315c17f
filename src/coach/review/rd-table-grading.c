#include "coach/review/rd-table-grading.h"

#include <math.h>

/* A table says nothing of a move that shifts a large tile, nor where its target is out of reach. */
static gboolean
grade_move (RdGradedMove *move, RdVariant variant, RdTableCache *tables)
{
  RdEndgame endgame;
  RdExactMoves exact;

  if (!rd_table_cache_find_kept_endgame (tables, &move->board, variant, &endgame) ||
      endgame.target_exponent <= move->target_exponent ||
      !rd_table_cache_get_moves (tables, &endgame, &move->board, &exact, NULL) ||
      !exact.allowed[move->played] || exact.values[exact.best] == 0)
    return FALSE;

  move->target_exponent = endgame.target_exponent;
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      move->chances[direction] = exact.allowed[direction] ? exact.values[direction] : NAN;
      if (exact.allowed[direction])
        move->grades[direction] =
            rd_grade_from_lost_chance (exact.values[exact.best] - exact.values[direction]);
    }

  move->grade = move->grades[move->played];
  move->best = move->grade == RD_GRADE_BEST ? move->played : exact.best;
  move->cause = move->grade >= RD_GRADE_MISTAKE
                    ? rd_reason_find (&move->board, variant, move->played, move->best).cause
                    : RD_CAUSE_NONE;
  if (move->grade == RD_GRADE_BEST)
    move->loss = 0;
  return TRUE;
}

/* This spares most moves a look at the folder. */
static gboolean
could_fit (const GPtrArray *infos, const RdBoard *board, RdVariant variant)
{
  for (guint i = 0; i < infos->len; i++)
    {
      const RdEndgame *kept = &((const RdTableInfo *) infos->pdata[i])->endgame;
      RdEndgame fitting;

      if (kept->target_exponent > 0 &&
          rd_endgame_from_board (board, variant, kept->target_exponent, &fitting) &&
          rd_endgame_count_free_cells (&fitting) == rd_endgame_count_free_cells (kept))
        return TRUE;
    }

  return FALSE;
}

gboolean
rd_review_grade_by_tables (RdReview *review, RdTableCache *tables)
{
  g_autoptr (GPtrArray) infos = rd_table_cache_list (tables);
  RdVariant variant = review->rules.variant;
  gboolean has_changed = FALSE;

  g_return_val_if_fail (review->first_graded == 0, FALSE);

  /* The values of a whole game say more. */
  if (review->method == RD_METHOD_EXACT)
    return FALSE;

  for (guint i = 0; i < review->n_moves; i++)
    if (could_fit (infos, &review->moves[i].board, variant))
      has_changed |= grade_move (&review->moves[i], variant, tables);

  rd_review_sum_up (review);
  return has_changed;
}
