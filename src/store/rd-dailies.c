#include "config.h"

#include "store/rd-dailies.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "store/rd-row.h"

enum
{
  COLUMN_DAY,
  COLUMN_ENTRY_UUID,
  COLUMN_IS_REPEATED,
  COLUMN_SEAL,
  N_COLUMNS,
};

typedef struct
{
  gboolean is_noted;
  RdUuid first;         /* of the entry that the day's Unassisted game has or would have, or empty */
  gboolean is_repeated; /* another game with these tiles has a move */
} Deal;

static gboolean
read_deal (RdConnection *connection, RdDay day, Deal *deal, GError **error)
{
  RdQuery query =
      rd_query_start (connection, "SELECT * FROM dailies WHERE day = ?", RD_VALUES (rd_value_int (day)));
  RdValue row[N_COLUMNS];

  *deal = (Deal){ .is_noted = rd_query_next (&query) };
  if (deal->is_noted && !rd_query_get_sealed_row (&query, row, N_COLUMNS))
    g_set_error_literal (&query.error, RD_ERROR, RD_ERROR_DAMAGED, _ ("The record of a daily is damaged"));
  else if (deal->is_noted)
    {
      rd_uuid_parse (row[COLUMN_ENTRY_UUID].bytes, &deal->first);
      deal->is_repeated = row[COLUMN_IS_REPEATED].number != 0;
    }

  return rd_query_finish (&query, error);
}

static gboolean
write_deal (RdConnection *connection, RdDay day, const Deal *deal, GError **error)
{
  RdValue row[N_COLUMNS] = {
    [COLUMN_DAY] = rd_value_int (day),
    [COLUMN_ENTRY_UUID] = rd_value_text (deal->first.text[0] != '\0' ? deal->first.text : NULL),
    [COLUMN_IS_REPEATED] = rd_value_int (deal->is_repeated),
  };

  return rd_row_put (connection, "dailies", RD_CONFLICT_REPLACE, row, N_COLUMNS, error);
}

/* Returns whether the day is now that of @entry_uuid. */
static gboolean
claim (Deal *deal, const RdUuid *entry_uuid)
{
  if (deal->first.text[0] == '\0')
    deal->first = *entry_uuid;

  return g_str_equal (deal->first.text, entry_uuid->text);
}

gboolean
rd_store_judge_daily (RdConnection *connection, RdGame *game, gboolean is_new, GError **error)
{
  RdDay day = rd_game_get_record (game)->challenge.day;
  gint64 has_trace = FALSE;
  Deal deal;

  if (day == 0 || rd_game_is_finished (game))
    return TRUE;

  /* Games and entries still tell of a day whose row was lost to damage. */
  if (!read_deal (connection, day, &deal, error) ||
      (is_new && !rd_sql_get_int (connection,
                                  "SELECT 1 FROM games WHERE day = ?1 AND is_foreign IS NOT 1"
                                  " UNION ALL SELECT 1 FROM entries WHERE day = ?1",
                                  RD_VALUES (rd_value_int (day)), &has_trace, error)))
    return FALSE;

  if (is_new ? deal.is_noted || has_trace : deal.is_repeated)
    rd_game_lower_standing (game, RD_STANDING_ASSISTED);

  return TRUE;
}

gboolean
rd_store_find_unfinished_daily (RdConnection *connection, RdDay day, gint64 *id, GError **error)
{
  return rd_sql_get_int (connection,
                         "SELECT id FROM games WHERE day = ? AND NOT finished AND is_foreign IS NOT 1"
                         " ORDER BY standing, last_played DESC LIMIT 1",
                         RD_VALUES (rd_value_int (day)), id, error);
}

gboolean
rd_store_note_daily (RdConnection *connection, RdGame *game, GError **error)
{
  const RdRecord *record = rd_game_get_record (game);
  const RdUuid *entry_uuid = rd_game_get_entry_uuid (game, RD_TABLE_UNASSISTED);
  gboolean is_unassisted =
      record->standing == RD_STANDING_UNASSISTED || record->peaks[RD_TABLE_UNASSISTED].node != RD_OPENING;
  Deal deal;

  if (record->is_foreign || !rd_day_is_valid (record->seed) ||
      !rd_rules_equal (rd_game_get_rules (game), RD_RULES_DEFAULT))
    return TRUE;
  if (!read_deal (connection, record->seed, &deal, error))
    return FALSE;

  if (is_unassisted && record->challenge.mode == RD_MODE_DAILY && !claim (&deal, entry_uuid))
    rd_game_forfeit_unassisted (game);
  if (!g_str_equal (deal.first.text, entry_uuid->text))
    deal.is_repeated |= rd_history_get_n_moves (rd_game_get_history (game)) > 0;

  return write_deal (connection, record->seed, &deal, error);
}

gboolean
rd_store_note_daily_entry (RdConnection *connection,
                           const RdEntry *entry,
                           gboolean *is_allowed,
                           GError **error)
{
  Deal deal;

  *is_allowed = TRUE;
  if (entry->challenge.mode != RD_MODE_DAILY)
    return TRUE;
  if (!read_deal (connection, entry->challenge.day, &deal, error))
    return FALSE;

  *is_allowed = entry->table != RD_TABLE_UNASSISTED || claim (&deal, &entry->uuid);
  return write_deal (connection, entry->challenge.day, &deal, error);
}
