#pragma once

#include "core/rd-day.h"
#include "core/rd-rules.h"
#include "core/rd-standing.h"

G_BEGIN_DECLS

/* Figures as people read them, in their locale. All return plain text, never markup. */

/* "32,412" */
char *rd_display_number (guint64 number);
/* The same for a figure of 0 or more from the coach, rounded, or "1.2e+18" if it is vast. */
char *rd_display_estimate (double number);
/* "74.5%" */
char *rd_display_percent (double percent);
/* "24:08", or "1:02:03" */
char *rd_display_duration (gint64 milliseconds);
/* "1:02.345", for a sprint. */
char *rd_display_time (gint64 milliseconds);
/* "Today", "Yesterday", "Tuesday", "28 Nov" or "28 Nov 2025", from microseconds since 1970. */
char *rd_display_day (gint64 date);
/* "26 December 2026" */
char *rd_display_date (RdDay day);
/* "4 × 4" */
char *rd_display_size (RdRules rules);
/* "4 × 4 · Classic" */
char *rd_display_rules (RdRules rules);
/* "On Your Own", "With Help" or "Practice": the window's words for a standing. It is a static string. */
const char *rd_display_standing (RdStanding standing);
/* @name on one line with control characters spelled out, or "Game 12" if it is NULL. */
char *rd_display_game_name (gint64 id, const char *name);
/* The same, to start a file's name with, so that the file is not hidden. */
char *rd_display_file_stem (gint64 id, const char *name);

G_END_DECLS
