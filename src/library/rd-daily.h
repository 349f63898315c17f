#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* What a day's daily came to. */
typedef struct
{
  RdDay day;
  guint64 score;
  int top_exponent; /* this and the next may be RD_UNKNOWN */
  gint64 moves;
  gboolean is_finished;
  gboolean is_unassisted;
  gboolean is_on_time; /* a game of that day was played on that day, which counts for the streak */
} RdDailyResult;

typedef struct
{
  guint current; /* up to today or, while today is still to be played, up to yesterday */
  guint longest;
} RdStreak;

/* RdDailyResult, by day. Each is the Unassisted game's, unless that was broken off and another has passed it.
 */
GArray *rd_library_list_daily_results (RdLibrary *self, GError **error);
/* NULL if @results have none for @day. */
const RdDailyResult *rd_daily_results_find (const GArray *results, RdDay day);
RdStreak rd_daily_results_get_streak (const GArray *results, RdDay today);

/* As far as the current line of a daily has got. */
RdDailyResult rd_daily_result_from_game (RdGame *game);
/* A few lines to share, which give no move away. */
char *rd_daily_result_to_text (const RdDailyResult *result, guint streak);

/* The id of the player's own unfinished daily of @day, or 0. Of several, it stands best and was played last.
 */
gint64 rd_library_find_unfinished_daily (RdLibrary *self, RdDay day);
/* Like rd_library_start_current_game(), but for a daily it goes on with that game if there is one. */
RdOpenGame *rd_library_start_or_resume (RdLibrary *self, const RdSetup *setup, GError **error);

G_END_DECLS
