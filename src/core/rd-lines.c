#include "core/rd-lines.h"

static int
compare_landmarks (gconstpointer a, gconstpointer b)
{
  return (int) ((const RdLandmark *) a)->moves - (int) ((const RdLandmark *) b)->moves;
}

static guint
top_exponent_after (const RdHistory *history, guint moves)
{
  return rd_history_get_top_exponent (history, rd_history_get_line_node (history, moves));
}

static void
join_landmarks_of_one_move (GArray *landmarks)
{
  RdLandmark *all = (RdLandmark *) landmarks->data;
  guint kept = 0;

  for (guint i = 0; i < landmarks->len; i++)
    if (kept > 0 && all[kept - 1].moves == all[i].moves)
      all[kept - 1].is_fork = TRUE;
    else
      all[kept++] = all[i];

  g_array_set_size (landmarks, kept);
}

GArray *
rd_history_list_landmarks (const RdHistory *history)
{
  GArray *landmarks = g_array_new (FALSE, FALSE, sizeof (RdLandmark));
  guint goal = rd_rules_get_goal_exponent (rd_history_get_rules (history));
  guint first_big = MIN (RD_FIRST_MILESTONE_EXPONENT, goal - 1);
  guint reached = MAX (first_big - 1, top_exponent_after (history, 0));
  guint top = top_exponent_after (history, rd_history_get_end_position (history)->moves);
  guint n_forks;
  const guint *forks = rd_history_get_forks (history, &n_forks);

  while (reached < top)
    {
      RdLandmark milestone = { .moves = rd_history_find_first_above (history, reached) };

      reached = milestone.exponent = top_exponent_after (history, milestone.moves);
      g_array_append_val (landmarks, milestone);
    }

  for (guint i = 0; i < n_forks; i++)
    if (rd_history_is_on_line (history, forks[i]))
      {
        RdLandmark fork = { .moves = rd_history_get_depth (history, forks[i]), .is_fork = TRUE };

        g_array_append_val (landmarks, fork);
      }

  /* The sort is stable, so a milestone comes before a fork at the same move. */
  g_array_sort (landmarks, compare_landmarks);
  join_landmarks_of_one_move (landmarks);
  return landmarks;
}

GArray *
rd_history_list_lines (const RdHistory *history)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (RdLine));

  for (guint start = RD_OPENING; start <= rd_history_get_n_moves (history); start++)
    {
      RdLine line = { .start_node = start, .end_node = start, .is_first = start == RD_OPENING };

      if (!rd_history_starts_line (history, start))
        continue;
      if (!line.is_first)
        line.fork_moves = rd_history_get_depth (history, start) - 1;

      while (rd_history_get_first_child (history, line.end_node) != RD_OPENING)
        line.end_node = rd_history_get_first_child (history, line.end_node);

      line.is_current = rd_history_is_on_line (history, line.end_node);
      g_array_append_val (lines, line);
    }

  return lines;
}

/* A line starts at the opening or at a younger sibling, and follows first children from there. */
gboolean
rd_history_starts_line (const RdHistory *history, guint node)
{
  return node == RD_OPENING ||
         (node <= rd_history_get_n_moves (history) &&
          rd_history_get_first_child (history, rd_history_get_move (history, node).parent) != node);
}

guint
rd_history_find_parting (const RdHistory *history, guint node, guint other)
{
  /* A parent is always older than its child, so the younger node cannot be the shared one. */
  while (node != other)
    if (node > other)
      node = rd_history_get_move (history, node).parent;
    else
      other = rd_history_get_move (history, other).parent;

  return node;
}

/* The top tile never shrinks along a line, so a binary search finds where it passed @exponent. */
guint
rd_history_find_first_above (const RdHistory *history, guint exponent)
{
  guint low = 0;
  guint high = rd_history_get_end_position (history)->moves;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (top_exponent_after (history, middle) > exponent)
        high = middle;
      else
        low = middle + 1;
    }

  return low;
}
