#pragma once

#include <gtk/gtk.h>

#include "core/rd-day.h"

G_BEGIN_DECLS

/* A month of dailies, each day with the top tile of its result. Days to come cannot be chosen.
 *
 * Signal: "day-selected" (). */
#define RD_TYPE_CALENDAR (rd_calendar_get_type ())
G_DECLARE_FINAL_TYPE (RdCalendar, rd_calendar, RD, CALENDAR, GtkBox)

/* Shares @results, an array of RdDailyResult, and selects today. */
void rd_calendar_set_results (RdCalendar *self, GArray *results);
RdDay rd_calendar_get_day (RdCalendar *self);

G_END_DECLS
