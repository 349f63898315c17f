#include "config.h"

#include "library/rd-display.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#include "core/rd-text.h"

#define DAYS_IN_WEEK 7
/* This is enough for any script, and a taller stack is drawn over the lines around it. */
#define MAX_MARKS_ON_A_LETTER 4

static gint64
get_day_number (GDateTime *time)
{
  return (g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_utc_offset (time)) / G_TIME_SPAN_DAY;
}

static char *
drop_excess_marks (const char *text)
{
  GString *kept = g_string_new (NULL);
  guint n_marks = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_iszerowidth (c))
        n_marks = 0;
      else if (g_unichar_ismark (c) && ++n_marks > MAX_MARKS_ON_A_LETTER)
        continue;
      g_string_append_unichar (kept, c);
    }

  return g_string_free (kept, FALSE);
}

char *
rd_display_number (guint64 number)
{
  g_autofree char *grouped = g_strdup_printf ("%'" G_GUINT64_FORMAT, number);
  char *text = g_locale_to_utf8 (grouped, -1, NULL, NULL, NULL);

  return text != NULL ? text : g_strdup_printf ("%" G_GUINT64_FORMAT, number);
}

char *
rd_display_estimate (double number)
{
  return number < 1e15 ? rd_display_number (llround (number)) : g_strdup_printf ("%.2g", number);
}

char *
rd_display_percent (double percent)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.1f%%"), percent);
}

char *
rd_display_duration (gint64 milliseconds)
{
  gint64 minutes = milliseconds / 60000;
  int seconds = (int) (milliseconds / 1000 % 60);

  if (minutes < 60)
    return g_strdup_printf ("%d:%02d", (int) minutes, seconds);

  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", minutes / 60, (int) (minutes % 60), seconds);
}

char *
rd_display_time (gint64 milliseconds)
{
  g_autofree char *seconds = rd_display_duration (milliseconds);

  return g_strdup_printf ("%s%s%03d", seconds, localeconv ()->decimal_point, (int) (milliseconds % 1000));
}

char *
rd_display_day (gint64 date)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (date / G_USEC_PER_SEC);
  gint64 days_ago;

  if (then == NULL)
    return g_strdup ("—");

  days_ago = get_day_number (now) - get_day_number (then);
  if (days_ago == 0)
    return g_strdup (_ ("Today"));
  if (days_ago == 1)
    return g_strdup (_ ("Yesterday"));
  if (days_ago > 1 && days_ago < DAYS_IN_WEEK)
    return g_date_time_format (then, "%A");

  if (g_date_time_get_year (then) == g_date_time_get_year (now))
    /* Translators: a date in this year, as in "28 Nov". See g_date_time_format().
     * xgettext:no-c-format */
    return g_date_time_format (then, _ ("%-d %b"));

  /* Translators: a date, as in "28 Nov 2025". See g_date_time_format().
   * xgettext:no-c-format */
  return g_date_time_format (then, _ ("%-d %b %Y"));
}

char *
rd_display_date (RdDay day)
{
  g_autoptr (GDateTime) time = rd_day_to_date_time (day);

  /* Translators: a whole date, in the notation of g_date_time_format(). */
  /* xgettext: no-c-format */
  return g_date_time_format (time, _ ("%-d %B %Y"));
}

char *
rd_display_size (RdRules rules)
{
  /* Translators: a board's rows, then its columns. In right-to-left text, put U+2066 before it and U+2069
   * after it, so that it reads as it is typed, 4x5. */
  return g_strdup_printf (_ ("%u × %u"), rules.rows, rules.columns);
}

char *
rd_display_rules (RdRules rules)
{
  g_autofree char *size = rd_display_size (rules);

  return g_strdup_printf ("%s · %s", size, rd_variant_get_title (rules.variant));
}

const char *
rd_display_standing (RdStanding standing)
{
  static const char *const titles[RD_N_STANDINGS] = {
    /* Translators: a game played with no hint and no changed move, and the score table of such games. */
    [RD_STANDING_UNASSISTED] = N_ ("On Your Own"),
    /* Translators: a game played with a hint or a changed move. */
    [RD_STANDING_ASSISTED] = N_ ("With Help"),
    [RD_STANDING_PRACTICE] = N_ ("Practice"),
  };

  return _ (titles[standing]);
}

char *
rd_display_game_name (gint64 id, const char *name)
{
  g_autofree char *escaped = name != NULL ? rd_text_escape (name) : NULL;

  if (escaped != NULL)
    return drop_excess_marks (escaped);
  if (id == 0)
    return g_strdup (_ ("Unsaved game"));

  /* Translators: what a game with no name is called, by its number. */
  return g_strdup_printf (_ ("Game %lld"), (long long) id);
}

char *
rd_display_file_stem (gint64 id, const char *name)
{
  const char *start = name != NULL ? name + strspn (name, ". ") : "";

  return rd_display_game_name (id, *start != '\0' ? start : NULL);
}
