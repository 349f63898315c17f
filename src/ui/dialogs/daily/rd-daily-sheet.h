#pragma once

#include <gtk/gtk.h>

#include "library/rd-daily.h"

G_BEGIN_DECLS

/* The calendar of dailies, the streak, and the chosen day's result. */
#define RD_TYPE_DAILY_SHEET (rd_daily_sheet_get_type ())
G_DECLARE_FINAL_TYPE (RdDailySheet, rd_daily_sheet, RD, DAILY_SHEET, GtkBox)

/* Its Play button activates @parent's win.play-daily. */
void rd_daily_sheet_present (GtkWindow *parent, RdLibrary *library);

/* Puts @result on the clipboard, and says so. Today's comes with the streak of @results, which may be NULL.
 */
void rd_daily_copy_result (GtkWidget *widget, const RdDailyResult *result, const GArray *results);

G_END_DECLS
