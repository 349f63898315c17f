#include "config.h"

#include "library/rd-daily.h"

#include <glib/gi18n.h>

#include "core/rd-notation.h"
#include "library/rd-display.h"
#include "library/rd-library-private.h"
#include "store/rd-dailies.h"
#include "store/rd-entries.h"

/* @entries are those of one day. */
static RdDailyResult
sum_up_day (const RdEntry *entries, guint n_entries)
{
  const RdEntry *unassisted = NULL;
  const RdEntry *best = entries;
  gboolean is_on_time = FALSE;

  for (const RdEntry *entry = entries; entry < entries + n_entries; entry++)
    {
      if (entry->table == RD_TABLE_UNASSISTED)
        unassisted = entry;
      if (entry->score > best->score)
        best = entry;
      is_on_time |= entry == unassisted || rd_day_from_date (entry->date) == entry->challenge.day;
    }

  if (unassisted != NULL &&
      (unassisted->finished || unassisted->in_progress || unassisted->score == best->score))
    best = unassisted;

  return (RdDailyResult){
    .day = best->challenge.day,
    .score = best->score,
    .top_exponent = best->top_exponent,
    .moves = best->moves,
    .is_finished = best->finished,
    .is_unassisted = best == unassisted,
    .is_on_time = is_on_time,
  };
}

GArray *
rd_library_list_daily_results (RdLibrary *self, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };
  g_autoptr (GArray) entries = NULL;
  GArray *results;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    entries = rd_store_list_daily_entries (attempt.connection, &attempt.error);
  if (entries == NULL)
    return NULL;

  results = g_array_new (FALSE, FALSE, sizeof (RdDailyResult));
  for (guint start = 0, end = 0; start < entries->len; start = end)
    {
      const RdEntry *first = &g_array_index (entries, RdEntry, start);
      RdDailyResult result;

      while (end < entries->len &&
             g_array_index (entries, RdEntry, end).challenge.day == first->challenge.day)
        end++;
      result = sum_up_day (first, end - start);
      g_array_append_val (results, result);
    }

  return results;
}

const RdDailyResult *
rd_daily_results_find (const GArray *results, RdDay day)
{
  for (guint i = 0; i < results->len; i++)
    if (g_array_index (results, RdDailyResult, i).day == day)
      return &g_array_index (results, RdDailyResult, i);

  return NULL;
}

RdStreak
rd_daily_results_get_streak (const GArray *results, RdDay today)
{
  RdStreak streak = { 0 };
  RdDay next_day = 0;

  for (guint i = 0; i < results->len; i++)
    {
      const RdDailyResult *result = &g_array_index (results, RdDailyResult, i);

      if (!result->is_on_time || result->day > today)
        continue;

      streak.current = result->day == next_day ? streak.current + 1 : 1;
      streak.longest = MAX (streak.longest, streak.current);
      next_day = rd_day_add (result->day, 1);
    }

  if (next_day < today)
    streak.current = 0;

  return streak;
}

RdDailyResult
rd_daily_result_from_game (RdGame *game)
{
  const RdPosition *end = rd_history_get_end_position (rd_game_get_history (game));
  const RdPeak *peak = &rd_game_get_record (game)->peaks[RD_TABLE_UNASSISTED];

  return (RdDailyResult){
    .day = rd_game_get_record (game)->challenge.day,
    .score = end->score,
    .top_exponent = (int) rd_board_get_top_exponent (&end->board),
    .moves = end->moves,
    .is_finished = rd_game_is_finished (game),
    /* Help that came after the end takes nothing from the result. */
    .is_unassisted = rd_game_get_standing (game) == RD_STANDING_UNASSISTED ||
                     (peak->finished && rd_history_is_on_line (rd_game_get_history (game), peak->node)),
  };
}

char *
rd_daily_result_to_text (const RdDailyResult *result, guint streak)
{
  g_autofree char *date = rd_day_to_string (result->day);
  g_autofree char *score = rd_display_number (result->score);
  GString *text = g_string_new (NULL);

  /* Translators: %s is a date. This starts a text that players share. */
  g_string_append_printf (text, _ ("Redouble Daily %s"), date);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, ngettext ("%s point", "%s points", result->score), score);
  if (result->top_exponent != RD_UNKNOWN && result->moves != RD_UNKNOWN)
    {
      g_autofree char *tile = rd_tile_to_string (result->top_exponent);
      g_autofree char *moves = rd_display_number (result->moves);

      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("Tile %s"), tile);
      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%s move", "%s moves", result->moves), moves);
    }

  /* Translators: in a text that the player shares. */
  g_string_append_printf (text, "\n%s",
                          result->is_unassisted ? _ ("First try, no help") : _ ("With help or a second try"));
  if (!result->is_finished)
    g_string_append_printf (text, " · %s", _ ("Not finished"));
  if (streak > 1)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, ngettext ("%u day in a row", "%u days in a row", streak), streak);
    }

  return g_string_free (text, FALSE);
}

gint64
rd_library_find_unfinished_daily (RdLibrary *self, RdDay day)
{
  g_auto (RdAttempt) attempt = { 0 };
  gint64 id = 0;

  g_return_val_if_fail (RD_IS_LIBRARY (self), 0);

  while (rd_database_try (rd_library_get_database (self), &attempt, NULL))
    rd_store_find_unfinished_daily (attempt.connection, day, &id, &attempt.error);

  return g_hash_table_contains (self->deletions, &id) ? 0 : id;
}

RdOpenGame *
rd_library_start_or_resume (RdLibrary *self, const RdSetup *setup, GError **error)
{
  RdDay day = setup->challenge.day;
  gint64 id = day != 0 ? rd_library_find_unfinished_daily (self, day) : 0;
  RdOpenGame *open_game;

  if (id == 0)
    return rd_library_start_current_game (self, setup, error);

  open_game = rd_library_open_game (self, id, error);
  if (open_game != NULL)
    rd_library_set_current (self, open_game);

  return open_game;
}
