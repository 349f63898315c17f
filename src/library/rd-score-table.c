#include "library/rd-score-table.h"

#include "library/rd-library-private.h"
#include "store/rd-entries.h"

#define MAX_PERIODS 48

/* As much of an entry as rd_entry_compare_rank() looks at, the least first. */
typedef struct
{
  gint64 figure;
  gint64 date;
  char uuid_start[8];
  gint64 id;
} Place;

typedef struct
{
  RdScoreTable *table;
  GHashTable *hidden; /* NULL if it is empty */
  GArray *places;
  GArray *singles;
  gint64 current_entry;
} Reading;

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *first = a;
  const Place *second = b;

  if (first->figure != second->figure)
    return first->figure < second->figure ? -1 : 1;
  if (first->date != second->date)
    return first->date < second->date ? -1 : 1;
  return memcmp (first->uuid_start, second->uuid_start, sizeof first->uuid_start);
}

static void
add_entry (gpointer data, gpointer user_data)
{
  const RdEntry *entry = data;
  Reading *reading = user_data;
  Place place = { reading->table->target_exponent != 0 ? entry->play_ms : -(gint64) entry->score, entry->date,
                  .id = entry->id };

  if (reading->hidden != NULL && g_hash_table_contains (reading->hidden, &entry->id))
    return;

  memcpy (place.uuid_start, entry->uuid.text, sizeof place.uuid_start);
  g_array_append_val (reading->places, place);
  rd_statistics_add (&reading->table->statistics, entry);
  rd_periods_add (reading->singles, entry);
  if (entry->game_id != 0 && entry->game_id == reading->table->current_id && entry->node != RD_OPENING)
    reading->current_entry = entry->id;
}

static gboolean
read_table (RdScoreTable *self, RdConnection *connection, RdTable table, GHashTable *hidden, GError **error)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_autoptr (GArray) singles = g_array_new (FALSE, FALSE, sizeof (RdPeriod));
  Reading reading = { self, g_hash_table_size (hidden) > 0 ? hidden : NULL, places, singles };

  self->statistics = rd_statistics_compute (NULL);
  if (!rd_store_scan_entries (connection, self->rules, self->target_exponent, table, add_entry, &reading,
                              error) ||
      !rd_store_get_timed_targets (connection, self->rules, &self->timed_targets, error))
    return FALSE;

  g_array_sort (places, compare_places);
  self->periods = rd_periods_merge (singles, MAX_PERIODS);
  self->ids = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (gint64)), places->len);
  for (guint i = 0; i < places->len; i++)
    {
      g_array_index (self->ids, gint64, i) = g_array_index (places, Place, i).id;
      if (g_array_index (places, Place, i).id == reading.current_entry)
        self->current_rank = i + 1;
    }

  if (self->target_exponent != 0 && places->len > 0)
    {
      self->best_ms = g_array_index (places, Place, 0).figure;
      self->median_ms = (g_array_index (places, Place, (places->len - 1) / 2).figure +
                         g_array_index (places, Place, places->len / 2).figure) /
                        2;
    }

  return TRUE;
}

gboolean
rd_score_table_update (RdScoreTable **cache,
                       RdLibrary *library,
                       RdRules rules,
                       guint target_exponent,
                       RdTable table,
                       GHashTable *hidden,
                       GError **error)
{
  RdOpenGame *current = rd_library_get_current (library);
  RdScoreTable wanted = { rules, target_exponent, current != NULL ? rd_open_game_get_id (current) : 0,
                          rd_library_get_revision (library) };
  const RdScoreTable *had = *cache;
  g_auto (RdAttempt) attempt = { 0 };

  if (had != NULL && rd_rules_equal (had->rules, rules) && had->target_exponent == target_exponent &&
      had->current_id == wanted.current_id && had->revision == wanted.revision && had->revision != 0)
    return TRUE;

  while (rd_database_try (rd_library_get_database (library), &attempt, error))
    read_table (&wanted, attempt.connection, table, hidden, &attempt.error);
  if (!attempt.succeeded)
    return FALSE;

  g_clear_pointer (cache, rd_score_table_free);
  *cache = g_memdup2 (&wanted, sizeof wanted);
  return TRUE;
}

void
rd_score_table_free (RdScoreTable *self)
{
  g_array_unref (self->ids);
  g_array_unref (self->periods);
  g_free (self);
}
