#include "core/rd-kinship.h"

static gboolean
is_same_move (RdMove a, RdMove b)
{
  return a.parent == b.parent && a.direction == b.direction && a.tile.cell == b.tile.cell &&
         a.tile.exponent == b.tile.exponent;
}

RdKinship
rd_history_compare (const RdHistory *history, const RdHistory *other)
{
  RdPosition opening = rd_history_get_position (history, RD_OPENING);
  RdPosition other_opening = rd_history_get_position (other, RD_OPENING);
  guint n_shared = MIN (rd_history_get_n_moves (history), rd_history_get_n_moves (other));

  if (!rd_rules_equal (rd_history_get_rules (history), rd_history_get_rules (other)) ||
      !rd_board_equal (&opening.board, &other_opening.board) || opening.score != other_opening.score)
    return RD_KINSHIP_DIVERGED;

  for (guint node = 1; node <= n_shared; node++)
    if (!is_same_move (rd_history_get_move (history, node), rd_history_get_move (other, node)))
      return RD_KINSHIP_DIVERGED;

  return rd_history_get_n_moves (other) > n_shared ? RD_KINSHIP_EXTENDED : RD_KINSHIP_CONTAINS;
}

void
rd_history_catch_up (RdHistory *history, const RdHistory *longer)
{
  guint n_forks;
  const guint *forks = rd_history_get_forks (longer, &n_forks);
  g_autofree guint *choices = g_new (guint, n_forks);

  /* Neither step can fail: @longer has been through the same checks from the same start. */
  for (guint node = rd_history_get_n_moves (history) + 1; node <= rd_history_get_n_moves (longer); node++)
    {
      RdMove move = rd_history_get_move (longer, node);

      rd_history_add (history, &move, NULL);
    }

  for (guint i = 0; i < n_forks; i++)
    choices[i] = rd_history_get_redo_child (longer, forks[i]);
  rd_history_restore (history, choices, n_forks, rd_history_get_current (longer), NULL);
}
