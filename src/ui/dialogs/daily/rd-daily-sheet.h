#pragma once

#include <gtk/gtk.h>

#include "library/rd-daily.h"

G_BEGIN_DECLS

/* The calendar of dailies, the streak, and the chosen day's result. It belongs in a window of its own, which
 * it closes when a day is to be played.
 *
 * Signal: "play" (guint day). */
#define RD_TYPE_DAILY_SHEET (rd_daily_sheet_get_type ())
G_DECLARE_FINAL_TYPE (RdDailySheet, rd_daily_sheet, RD, DAILY_SHEET, GtkBox)

GtkWidget *rd_daily_sheet_new (RdLibrary *library);

/* Puts @result on the clipboard, and says so. Today's comes with the streak of @results, which may be NULL.
 */
void rd_daily_copy_result (GtkWidget *widget, const RdDailyResult *result, const GArray *results);

G_END_DECLS
