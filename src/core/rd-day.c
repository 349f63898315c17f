#include "config.h"

#include "core/rd-day.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

#define FIRST_DAY 19700101
#define LAST_DAY 99991231

gboolean
rd_day_is_valid (guint64 number)
{
  return number >= FIRST_DAY && number <= LAST_DAY &&
         g_date_valid_dmy (number % 100, number / 100 % 100, number / 10000);
}

RdDay
rd_day_today (void)
{
  return rd_day_from_date (g_get_real_time ());
}

RdDay
rd_day_from_date (gint64 date)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (date / G_USEC_PER_SEC);

  return time != NULL ? rd_day_from_date_time (time) : 0;
}

RdDay
rd_day_from_date_time (GDateTime *time)
{
  return g_date_time_get_year (time) * 10000 + g_date_time_get_month (time) * 100 +
         g_date_time_get_day_of_month (time);
}

GDateTime *
rd_day_to_date_time (RdDay day)
{
  g_return_val_if_fail (rd_day_is_valid (day), NULL);

  return g_date_time_new_utc ((int) day / 10000, (int) day / 100 % 100, (int) day % 100, 12, 0, 0);
}

RdDay
rd_day_add (RdDay day, int n_days)
{
  g_autoptr (GDateTime) time = rd_day_to_date_time (day);
  g_autoptr (GDateTime) later = g_date_time_add_days (time, n_days);

  return later != NULL && rd_day_from_date_time (later) >= FIRST_DAY ? rd_day_from_date_time (later) : 0;
}

gboolean
rd_day_parse (const char *text, RdDay *day, GError **error)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  *day = time != NULL ? rd_day_from_date_time (time) : 0;
  if (rd_day_is_valid (*day))
    return TRUE;

  return rd_fail (error, RD_ERROR_INVALID, _ ("“%s” is not a date: use YYYY-MM-DD, from 1970 on"),
                  rd_text_excerpt (text).text);
}

char *
rd_day_to_string (RdDay day)
{
  return g_strdup_printf ("%04u-%02u-%02u", day / 10000, day / 100 % 100, day % 100);
}
