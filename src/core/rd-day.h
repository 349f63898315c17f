#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A date as the decimal number YYYYMMDD, in the years 1970 to 9999. It is also the seed of that day's daily.
 */
typedef guint32 RdDay;

gboolean rd_day_is_valid (guint64 number);

/* Both go by the local time zone. @date is in microseconds since 1970. */
RdDay rd_day_today (void);
RdDay rd_day_from_date (gint64 date);

RdDay rd_day_from_date_time (GDateTime *time);
/* Noon of that day in UTC, for formatting and arithmetic. */
GDateTime *rd_day_to_date_time (RdDay day);
/* The day @n_days later, or 0 if that is out of range. */
RdDay rd_day_add (RdDay day, int n_days);

/* Both use YYYY-MM-DD. */
gboolean rd_day_parse (const char *text, RdDay *day, GError **error);
char *rd_day_to_string (RdDay day);

G_END_DECLS
