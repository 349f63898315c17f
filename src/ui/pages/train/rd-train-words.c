#include "config.h"

#include "ui/pages/train/rd-train-words.h"

#include <glib/gi18n.h>

#include "coach/review/rd-explain.h"
#include "library/rd-display.h"

char *
rd_train_words_count (guint part, guint whole)
{
  g_autofree char *part_text = rd_display_number (part);
  g_autofree char *whole_text = rd_display_number (whole);

  /* Translators: as in "4 of 10" exercises. */
  return g_strdup_printf (_ ("%s of %s"), part_text, whole_text);
}

static int
get_day_number (gint64 time)
{
  GDate day;

  g_date_clear (&day, 1);
  g_date_set_time_t (&day, time / G_USEC_PER_SEC);
  return (int) g_date_get_julian (&day);
}

char *
rd_train_words_when (gint64 due, gint64 now)
{
  gint64 minutes = MAX ((due - now + G_TIME_SPAN_MINUTE / 2) / G_TIME_SPAN_MINUTE, 1);
  int days = get_day_number (due) - get_day_number (now);

  /* Translators: these end sentences such as "It comes back in 10 minutes". */
  if (minutes < 60)
    return g_strdup_printf (ngettext ("in %d minute", "in %d minutes", minutes), (int) minutes);
  if (days <= 1)
    return g_strdup (days == 1 ? _ ("tomorrow") : _ ("later today"));
  return g_strdup_printf (ngettext ("in %d day", "in %d days", days), days);
}

char *
rd_train_words_legend (const RdExercise *exercise)
{
  g_autofree char *risk =
      rd_explain_risk ((RdRules){ exercise->board.rows, exercise->board.columns, exercise->variant });

  /* Translators: %s is like "Chance of losing within 100 moves". */
  return g_strdup_printf (_ ("Percentages: %s"), risk);
}

char *
rd_train_words_room (const RdEndgameInfo *info)
{
  return g_strdup_printf (ngettext ("%u free cell", "%u free cells", info->n_free_cells), info->n_free_cells);
}

char *
rd_train_words_tally (const RdEndgameInfo *info)
{
  g_autofree char *fit = rd_explain_chance (info->tally.best_fit);

  if (info->tally.n_runs == 0)
    return NULL;

  /* Translators: the fit says how close to perfect an endgame was played, as in "91%". */
  return g_strdup_printf (_ ("Won %u of %u · Best fit %s"), info->tally.n_won, info->tally.n_runs, fit);
}
