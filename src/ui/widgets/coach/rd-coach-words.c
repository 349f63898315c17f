#include "config.h"

#include "ui/widgets/coach/rd-coach-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "library/rd-display.h"

const char *
rd_coach_words_arrow (RdDirection direction)
{
  static const char *const arrows[RD_N_DIRECTIONS] = { "←", "→", "↑", "↓" };

  return arrows[direction];
}

char *
rd_coach_words_chance (RdDirection direction, double chance)
{
  g_autofree char *text = rd_explain_exact_chance (chance);

  /* Translators: a direction, and the chance of winning an endgame after it: "Left · wins 77.2%". */
  return g_strdup_printf (_ ("%s · wins %s"), rd_explain_direction (direction), text);
}

char *
rd_coach_words_risk (RdDirection direction, double risk)
{
  g_autofree char *chance = rd_explain_chance (risk);

  /* Translators: a direction, and the share of games that are soon lost after it: "Left · loses 13%". */
  return g_strdup_printf (_ ("%s · loses %s"), rd_explain_direction (direction), chance);
}

char *
rd_coach_words_risks (const double risks[RD_N_DIRECTIONS])
{
  GString *text = g_string_new (NULL);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (!isnan (risks[direction]))
      {
        g_autofree char *risk = rd_coach_words_risk (direction, risks[direction]);

        g_string_append_printf (text, "%s%s.", text->len > 0 ? " " : "", risk);
      }

  return g_string_free (text, FALSE);
}

char *
rd_coach_words_move (guint number)
{
  g_autofree char *text = rd_display_number (number);

  /* Translators: %s is the number of a move in a game. */
  return g_strdup_printf (_ ("Move %s"), text);
}

char *
rd_coach_words_title (const RdReview *review, guint index)
{
  g_autofree char *move = rd_coach_words_move (index + 1);

  if (index == review->n_moves)
    return g_strdup (review->is_lost ? _ ("Game Over") : _ ("Latest Position"));
  if (index < review->first_graded)
    return g_steal_pointer (&move);
  if (review->moves[index].target_exponent != 0)
    /* Translators: a move and a grade that is known exactly, as in "Move 412: Blunder · Exact". */
    return g_strdup_printf (_ ("%s: %s · Exact"), move, rd_grade_get_title (review->moves[index].grade));
  /* Translators: a move and its grade, as in "Move 412: Blunder". */
  return g_strdup_printf (C_ ("grade", "%s: %s"), move, rd_grade_get_title (review->moves[index].grade));
}
