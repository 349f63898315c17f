#include "config.h"

#include "core/rd-entry.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-history.h"

#define MAX_PLAY_MS ((gint64) RD_MAX_MOVES * G_MAXUINT32)

static gboolean
is_unknown_or_up_to (gint64 figure, gint64 maximum)
{
  return figure >= RD_UNKNOWN && figure <= maximum;
}

guint
rd_mode_get_first_split_exponent (RdMode mode)
{
  return mode == RD_MODE_SPRINT ? RD_FIRST_SPRINT_SPLIT_EXPONENT : RD_FIRST_SPLIT_EXPONENT;
}

RdEntry
rd_entry_foreign (RdRules rules, guint64 score, gint64 date, const char *source)
{
  return (RdEntry){
    .uuid = rd_uuid_derive ("foreign entry", source, strlen (source)),
    .table = RD_TABLE_ALL,
    .rules = rules,
    .score = score,
    .top_exponent = RD_UNKNOWN,
    .moves = RD_UNKNOWN,
    .play_ms = RD_UNKNOWN,
    .date = date,
    .finished = TRUE,
  };
}

RdResult
rd_entry_get_result (const RdEntry *entry)
{
  return entry->lower_result.score != 0 ? entry->lower_result
                                        : (RdResult){ entry->score, entry->top_exponent };
}

gboolean
rd_entry_is_past (const RdEntry *entry, const RdEntry *other)
{
  return entry->score != other->score ? entry->score > other->score : entry->moves > other->moves;
}

gboolean
rd_entry_check (const RdEntry *entry, GError **error)
{
  gboolean is_possible = entry->table < RD_N_TABLES && entry->rules.variant < RD_N_VARIANTS &&
                         entry->score > 0 && entry->score <= G_MAXINT64 && entry->node <= RD_MAX_MOVES &&
                         is_unknown_or_up_to (entry->top_exponent, RD_MAX_EXPONENT) &&
                         entry->lower_result.score <= entry->score &&
                         is_unknown_or_up_to (entry->lower_result.top_exponent, RD_MAX_EXPONENT) &&
                         is_unknown_or_up_to (entry->moves, RD_MAX_MOVES) &&
                         is_unknown_or_up_to (entry->play_ms, MAX_PLAY_MS) &&
                         is_unknown_or_up_to (entry->date, RD_MAX_DATE);

  for (guint i = 0; i < RD_N_SPLITS; i++)
    is_possible &= entry->splits[i].moves <= RD_MAX_MOVES && entry->splits[i].play_ms >= 0 &&
                   entry->splits[i].play_ms <= MAX_PLAY_MS;

  if (entry->challenge.mode == RD_MODE_SPRINT)
    is_possible &= entry->play_ms != RD_UNKNOWN && entry->moves > 0;

  if (!is_possible)
    return rd_fail (error, RD_ERROR_INVALID, _ ("A score entry holds an impossible figure"));

  return rd_size_check (entry->rules.rows, entry->rules.columns, error) &&
         rd_challenge_check (entry->challenge, entry->rules, error);
}

int
rd_entry_compare_rank (gconstpointer a, gconstpointer b)
{
  const RdEntry *first = a;
  const RdEntry *second = b;
  gboolean is_by_time = first->challenge.mode == RD_MODE_SPRINT;

  if (is_by_time && first->play_ms != second->play_ms)
    return first->play_ms < second->play_ms ? -1 : 1;
  if (!is_by_time && first->score != second->score)
    return first->score > second->score ? -1 : 1;
  if (first->date != second->date)
    return first->date < second->date ? -1 : 1;
  return g_strcmp0 (first->uuid.text, second->uuid.text);
}
