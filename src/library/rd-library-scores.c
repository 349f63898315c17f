#include "library/rd-library-private.h"
#include "library/rd-statistics.h"
#include "store/rd-games.h"

GArray *
rd_library_list_entries (RdLibrary *self, RdRules rules, RdTable table, GError **error)
{
  return rd_library_list_times (self, rules, 0, table, error);
}

GArray *
rd_library_list_times (RdLibrary *self, RdRules rules, guint target_exponent, RdTable table, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };
  GArray *entries = NULL;

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    entries = rd_store_list_times (attempt.connection, rules, target_exponent, table, &attempt.error);

  return entries;
}

gboolean
rd_library_get_entry (RdLibrary *self, gint64 id, RdEntry *entry, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rd_store_get_listed_entry (attempt.connection, id, entry, &attempt.error);

  return attempt.succeeded;
}

gboolean
rd_library_remove_entry (RdLibrary *self, gint64 id, GError **error)
{
  g_auto (RdAttempt) attempt = { .writes = TRUE };

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rd_store_remove_entry (attempt.connection, id, &attempt.error);

  if (attempt.succeeded)
    rd_library_emit_changed (self);

  return attempt.succeeded;
}

guint64
rd_library_get_score_to_beat (RdLibrary *self, RdGame *game)
{
  RdTable table = rd_standing_get_best_table (rd_game_get_standing (game));
  g_auto (RdAttempt) attempt = { 0 };
  g_autoptr (GArray) top = NULL;

  if (rd_game_get_record (game)->challenge.mode == RD_MODE_SPRINT)
    return 0;

  /* One of the two may be the game's own. */
  while (rd_database_try (rd_library_get_database (self), &attempt, NULL))
    top = rd_store_list_top_entries (attempt.connection, rd_game_get_rules (game), table, 2, &attempt.error);

  for (guint i = 0; top != NULL && i < top->len; i++)
    if (!g_str_equal (g_array_index (top, RdEntry, i).uuid.text, rd_game_get_entry_uuid (game, table)->text))
      return g_array_index (top, RdEntry, i).score;

  return 0;
}

RdRanking
rd_library_get_ranking (RdLibrary *self, RdOpenGame *open_game)
{
  RdGame *game = rd_open_game_get_game (open_game);
  RdRanking ranking = { .table = rd_standing_get_best_table (rd_game_get_standing (game)) };
  const RdUuid *own_uuid = rd_game_get_entry_uuid (game, ranking.table);
  guint target = rd_game_get_record (game)->challenge.target_exponent;
  g_autoptr (GArray) entries =
      rd_library_list_times (self, rd_game_get_rules (game), target, ranking.table, NULL);
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (RdEntry));
  RdEntry own = { 0 };

  /* The game's own entry comes from memory, since it may not be saved yet. */
  ranking.rank = ranking.n_entries = rd_game_get_entry (game, ranking.table, &own) ? 1 : 0;
  ranking.best = own.score;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      ranking.best = MAX (ranking.best, entry->score);
      if (g_str_equal (entry->uuid.text, own_uuid->text))
        continue;

      g_array_append_vals (rivals, entry, 1);
      ranking.n_entries++;
      if (ranking.rank > 0 && rd_entry_compare_rank (entry, &own) < 0)
        ranking.rank++;
    }

  if (target != 0)
    ranking.best = 0;
  else
    ranking.usual = rd_statistics_compute (rivals).average_score;

  return ranking;
}

static gboolean
may_have_made (const RdEntry *entry, guint exponent)
{
  /* An imported score names no tile. Even from nothing but 4s, a tile earns itself at each doubling from 8.
   */
  if (entry->top_exponent == RD_UNKNOWN)
    return (entry->score >> exponent) + 2 >= exponent;

  return MAX (entry->top_exponent, entry->lower_result.top_exponent) >= (int) exponent;
}

gboolean
rd_library_is_first_tile (RdLibrary *self, RdGame *game)
{
  const RdHistory *history = rd_game_get_history (game);
  guint newest = rd_history_get_n_moves (history);
  guint exponent = rd_history_get_top_exponent (history, newest);
  g_autoptr (GArray) entries = NULL;

  if (!rd_standing_qualifies (rd_game_get_standing (game), RD_TABLE_ALL) ||
      rd_game_get_record (game)->challenge.mode == RD_MODE_SPRINT)
    return FALSE;

  for (guint node = RD_OPENING; node < newest; node++)
    if (rd_history_get_top_exponent (history, node) >= exponent)
      return FALSE;

  entries = rd_library_list_entries (self, rd_game_get_rules (game), RD_TABLE_ALL, NULL);
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (may_have_made (entry, exponent) &&
          !g_str_equal (entry->uuid.text, rd_game_get_entry_uuid (game, RD_TABLE_ALL)->text))
        return FALSE;
    }

  return entries != NULL;
}
