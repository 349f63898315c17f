#include "config.h"

#include "ui/widgets/coach/rd-coach-words.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"

const char *
rd_coach_words_arrow (RdDirection direction)
{
  static const char *const arrows[RD_N_DIRECTIONS] = { "←", "→", "↑", "↓" };

  return arrows[direction];
}

char *
rd_coach_words_risk (RdDirection direction, double risk)
{
  g_autofree char *chance = rd_explain_chance (risk);

  /* Translators: a direction, and the share of games that are soon lost after it: "Left · loses 13%". */
  return g_strdup_printf (_ ("%s · loses %s"), rd_explain_direction (direction), chance);
}

char *
rd_coach_words_move (guint number)
{
  g_autofree char *text = rd_display_number (number);

  /* Translators: %s is the number of a move in a game. */
  return g_strdup_printf (_ ("Move %s"), text);
}
