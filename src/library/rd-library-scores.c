#include "library/rd-library-private.h"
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

guint32
rd_library_get_timed_targets (RdLibrary *self, RdRules rules)
{
  g_auto (RdAttempt) attempt = { 0 };
  guint32 targets = 0;

  while (rd_database_try (rd_library_get_database (self), &attempt, NULL))
    rd_store_get_timed_targets (attempt.connection, rules, &targets, &attempt.error);

  return targets;
}

gboolean
rd_library_remove_entry (RdLibrary *self, gint64 id, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    if (rd_connection_begin (attempt.connection, &attempt.error))
      rd_connection_end (attempt.connection, rd_store_remove_entry (attempt.connection, id, &attempt.error),
                         &attempt.error);

  if (attempt.succeeded)
    rd_library_emit_changed (self);

  return attempt.succeeded;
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

      ranking.n_entries++;
      ranking.best_rival = MAX (ranking.best_rival, entry->score);
      if (ranking.rank > 0 && rd_entry_compare_rank (entry, &own) < 0)
        ranking.rank++;
    }

  if (target != 0)
    ranking.best = ranking.best_rival = 0;

  return ranking;
}
