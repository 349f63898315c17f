#include "config.h"

#include "store/rd-entries.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-packing.h"
#include "store/rd-dailies.h"
#include "store/rd-row.h"

enum
{
  COLUMN_ID,
  COLUMN_UUID,
  COLUMN_ROWS,
  COLUMN_COLUMNS,
  COLUMN_VARIANT,
  COLUMN_RANKING,
  COLUMN_GAME,
  COLUMN_NODE,
  COLUMN_SCORE,
  COLUMN_TOP_EXPONENT,
  COLUMN_MOVES,
  COLUMN_PLAY_MS,
  COLUMN_DATE,
  COLUMN_FINISHED,
  COLUMN_SPLITS,
  COLUMN_SEAL,
  COLUMN_RESULT_SCORE,
  COLUMN_RESULT_TOP_EXPONENT,
  COLUMN_DAY,
  COLUMN_TARGET_EXPONENT,
  N_COLUMNS,

  /* Lists add these from the entry's game. */
  COLUMN_GAME_STANDING = N_COLUMNS,
  COLUMN_GAME_FINISHED,
};

#define PEAK_NODE "iif (e.ranking = 0, g.unassisted_node, g.all_node)"
#define SELECT_WITH_GAME                                                                                     \
  "SELECT e.*, g.standing, g.finished FROM entries e LEFT JOIN games g ON g.id = e.game AND e.node != 0"
#define WHERE_IN_TABLE                                                                                       \
  " WHERE e.rows = ? AND e.columns = ? AND e.variant = ? AND e.ranking = ? AND coalesce (e.target_exponent, 0) = ?"

static const char select_strays[] = "SELECT e.* FROM entries e JOIN games g ON g.id = e.game"
                                    " WHERE e.node != 0 AND e.node != " PEAK_NODE;

/* An entry with no position is never lowered. */
static const char update_row[] =
    "UPDATE entries SET game = ?7, node = ?8, score = ?9, top_exponent = ?10,"
    " moves = ?11, play_ms = ?12, date = ?13, finished = ?14, splits = ?15, seal = ?16,"
    " result_score = ?17, result_top_exponent = ?18, day = ?19, target_exponent = ?20"
    " WHERE id = ?1 AND (node != 0 OR (score, moves) <= (?9, ?11))";

/* An entry's row, with the bytes that it borrows. */
typedef struct
{
  RdValue values[N_COLUMNS];
  GByteArray *splits;
} Row;

static void
row_clear (Row *row)
{
  g_clear_pointer (&row->splits, g_byte_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Row, row_clear)

static Row
row_from_entry (const RdEntry *entry)
{
  Row row = { .splits = g_byte_array_new () };
  RdValue *values = row.values;
  guint n_splits = RD_N_SPLITS;

  while (n_splits > 0 && entry->splits[n_splits - 1].moves == 0)
    n_splits--;
  for (guint i = 0; i < n_splits; i++)
    {
      rd_varint_append (row.splits, entry->splits[i].moves);
      rd_varint_append (row.splits, entry->splits[i].play_ms);
    }

  values[COLUMN_ID] = rd_value_int (entry->id);
  values[COLUMN_UUID] = rd_value_text (entry->uuid.text);
  values[COLUMN_ROWS] = rd_value_int (entry->rules.rows);
  values[COLUMN_COLUMNS] = rd_value_int (entry->rules.columns);
  values[COLUMN_VARIANT] = rd_value_int (entry->rules.variant);
  values[COLUMN_RANKING] = rd_value_int (entry->table);
  values[COLUMN_GAME] = rd_value_int (entry->game_id);
  values[COLUMN_NODE] = rd_value_int (entry->node);
  values[COLUMN_SCORE] = rd_value_int ((gint64) entry->score);
  values[COLUMN_TOP_EXPONENT] = rd_value_int (entry->top_exponent);
  values[COLUMN_MOVES] = rd_value_int (entry->moves);
  values[COLUMN_PLAY_MS] = rd_value_int (entry->play_ms);
  values[COLUMN_DATE] = rd_value_int (entry->date);
  values[COLUMN_FINISHED] = rd_value_int (entry->finished);
  values[COLUMN_SPLITS] = rd_value_blob (row.splits->data, row.splits->len);
  values[COLUMN_RESULT_SCORE] = rd_value_int ((gint64) entry->lower_result.score);
  values[COLUMN_RESULT_TOP_EXPONENT] = rd_value_int (entry->lower_result.top_exponent);
  values[COLUMN_DAY] = rd_value_int (entry->challenge.day);
  values[COLUMN_TARGET_EXPONENT] = rd_value_int (entry->challenge.target_exponent);
  rd_row_seal (values, N_COLUMNS, COLUMN_SEAL);
  return row;
}

static gboolean
write_entry (RdConnection *connection, RdConflict conflict, const RdEntry *entry, GError **error)
{
  g_auto (Row) row = row_from_entry (entry);

  return rd_row_insert (connection, "entries", conflict, row.values, N_COLUMNS, error);
}

static gboolean
update_entry (RdConnection *connection, const RdEntry *entry, GError **error)
{
  g_auto (Row) row = row_from_entry (entry);

  return rd_sql_run (connection, update_row, row.values, N_COLUMNS, error);
}

static gboolean
unpack_splits (const RdValue *packed, RdSplit *splits)
{
  const guint8 *cursor = packed->bytes;
  const guint8 *end = packed->length > 0 ? cursor + packed->length : cursor;

  for (guint i = 0; i < RD_N_SPLITS && cursor != end; i++)
    {
      guint64 moves;
      guint64 play_ms;

      if (!rd_varint_read (&cursor, end, RD_MAX_MOVES, &moves) ||
          !rd_varint_read (&cursor, end, G_MAXINT64, &play_ms))
        return FALSE;
      splits[i] = (RdSplit){ moves, (gint64) play_ms };
    }

  return cursor == end;
}

static gboolean
read_entry (RdQuery *query, RdEntry *entry, GError **error)
{
  RdValue row[N_COLUMNS];
  gboolean is_sealed = rd_query_get_sealed_row (query, row, N_COLUMNS);

  *entry = (RdEntry){
    .id = row[COLUMN_ID].number,
    .rules = { row[COLUMN_ROWS].number, row[COLUMN_COLUMNS].number, row[COLUMN_VARIANT].number },
    .challenge = rd_challenge_make (row[COLUMN_DAY].number, row[COLUMN_TARGET_EXPONENT].number),
    .table = row[COLUMN_RANKING].number,
    .game_id = row[COLUMN_GAME].number,
    .node = row[COLUMN_NODE].number,
    .score = row[COLUMN_SCORE].number,
    .top_exponent = (int) row[COLUMN_TOP_EXPONENT].number,
    .moves = row[COLUMN_MOVES].number,
    .play_ms = row[COLUMN_PLAY_MS].number,
    .date = row[COLUMN_DATE].number,
    .finished = row[COLUMN_FINISHED].number != 0,
    .lower_result = { row[COLUMN_RESULT_SCORE].number, (int) row[COLUMN_RESULT_TOP_EXPONENT].number },
  };

  return (is_sealed && rd_uuid_parse (row[COLUMN_UUID].bytes, &entry->uuid) &&
          unpack_splits (&row[COLUMN_SPLITS], entry->splits) && rd_entry_check (entry, NULL)) ||
         rd_fail (error, RD_ERROR_DAMAGED, _ ("Score entry %lld is damaged"), (long long) entry->id);
}

static gboolean
fail_not_found (gint64 id, GError **error)
{
  return rd_fail (error, RD_ERROR_NOT_FOUND, _ ("There is no score entry %lld"), (long long) id);
}

/* Sets @entry's id to 0 if the query finds none. */
static gboolean
read_one (RdConnection *connection, const char *sql, RdValue key, RdEntry *entry, GError **error)
{
  RdQuery query = rd_query_start (connection, sql, &key, 1);

  *entry = (RdEntry){ 0 };
  if (rd_query_next (&query))
    read_entry (&query, entry, &query.error);

  return rd_query_finish (&query, error);
}

static GArray *
read_list (RdQuery *query, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (RdEntry));

  while (rd_query_next (query))
    {
      RdValue standing = rd_query_get_value (query, COLUMN_GAME_STANDING);
      RdEntry entry;

      if (!read_entry (query, &entry, query->connection->is_lenient ? NULL : &query->error))
        continue;

      if (standing.type == SQLITE_NULL)
        entry.game_id = 0;
      else
        entry.in_progress = entry.challenge.mode != RD_MODE_SPRINT &&
                            !rd_query_get_value (query, COLUMN_GAME_FINISHED).number &&
                            rd_standing_qualifies (standing.number, entry.table);
      g_array_append_val (entries, entry);
    }

  return rd_query_finish (query, error) ? g_steal_pointer (&entries) : NULL;
}

/* A stored entry that shares a UUID with @entry belongs to the same table, unless a file was forged. */
static gboolean
check_same_table (const RdEntry *stored, const RdEntry *entry, GError **error)
{
  return stored->id == 0 ||
         (stored->table == entry->table && rd_rules_equal (stored->rules, entry->rules) &&
          stored->challenge.target_exponent == entry->challenge.target_exponent) ||
         rd_fail (error, RD_ERROR_INVALID, _ ("The score entry %s is already stored in another table"),
                  entry->uuid.text);
}

static gboolean
insert_entry (RdConnection *connection, RdEntry *entry, GError **error)
{
  return rd_sql_take_id (connection, RD_COUNTER_ENTRIES, &entry->id, error) &&
         write_entry (connection, RD_CONFLICT_FAIL, entry, error);
}

/* Finds or makes the row for a game's entry, and links it. */
static gboolean
link_entry (RdConnection *connection, RdEntry *entry, RdSavedEntry *saved, GError **error)
{
  RdEntry stored;

  if (!rd_store_find_entry (connection, &entry->uuid, &stored, error) ||
      !check_same_table (&stored, entry, error))
    return FALSE;

  if (stored.id == 0 && !insert_entry (connection, entry, error))
    return FALSE;

  *saved = (RdSavedEntry){ .id = stored.id != 0 ? stored.id : entry->id };
  if (!rd_entry_is_past (&stored, entry))
    return TRUE;

  /* Its position is not in this game's history. */
  stored.game_id = entry->game_id;
  stored.node = RD_OPENING;
  return update_entry (connection, &stored, error);
}

GArray *
rd_store_list_times (RdConnection *connection,
                     RdRules rules,
                     guint target_exponent,
                     RdTable table,
                     GError **error)
{
  RdQuery query = rd_query_start (connection, SELECT_WITH_GAME WHERE_IN_TABLE,
                                  RD_VALUES (rd_value_int (rules.rows), rd_value_int (rules.columns),
                                             rd_value_int (rules.variant), rd_value_int (table),
                                             rd_value_int (target_exponent)));
  GArray *entries = read_list (&query, error);

  if (entries != NULL)
    g_array_sort (entries, rd_entry_compare_rank);

  return entries;
}

gboolean
rd_store_scan_entries (RdConnection *connection,
                       RdRules rules,
                       guint target_exponent,
                       RdTable table,
                       GFunc func,
                       gpointer user_data,
                       GError **error)
{
  RdQuery query = rd_query_start (connection, "SELECT * FROM entries e" WHERE_IN_TABLE,
                                  RD_VALUES (rd_value_int (rules.rows), rd_value_int (rules.columns),
                                             rd_value_int (rules.variant), rd_value_int (table),
                                             rd_value_int (target_exponent)));
  RdEntry entry;

  while (rd_query_next (&query))
    if (read_entry (&query, &entry, connection->is_lenient ? NULL : &query.error))
      func (&entry, user_data);

  return rd_query_finish (&query, error);
}

gboolean
rd_store_get_listed_entry (RdConnection *connection, gint64 id, RdEntry *entry, GError **error)
{
  RdQuery query =
      rd_query_start (connection, SELECT_WITH_GAME " WHERE e.id = ?", RD_VALUES (rd_value_int (id)));
  g_autoptr (GArray) found = read_list (&query, error);

  if (found == NULL)
    return FALSE;
  if (found->len == 0)
    return fail_not_found (id, error);

  *entry = g_array_index (found, RdEntry, 0);
  return TRUE;
}

/* Here and for the targets, most rows may match, and a scan is then several times faster than the index. */
GArray *
rd_store_list_top_entries (RdConnection *connection,
                           RdRules rules,
                           RdTable table,
                           guint count,
                           GError **error)
{
  RdQuery query = rd_query_start (
      connection,
      SELECT_WITH_GAME
      " WHERE e.id IN (SELECT id FROM entries NOT INDEXED"
      " WHERE ranking = ? AND rows = ? AND columns = ? AND variant = ?"
      " AND coalesce (target_exponent, 0) = 0 ORDER BY score DESC LIMIT ?) ORDER BY e.score DESC",
      RD_VALUES (rd_value_int (table), rd_value_int (rules.rows), rd_value_int (rules.columns),
                 rd_value_int (rules.variant), rd_value_int (count)));

  return read_list (&query, error);
}

GArray *
rd_store_list_daily_entries (RdConnection *connection, GError **error)
{
  RdQuery query =
      rd_query_start (connection, SELECT_WITH_GAME " WHERE e.day > 0 ORDER BY e.day, e.id", RD_NO_VALUES);

  return read_list (&query, error);
}

gboolean
rd_store_get_timed_targets (RdConnection *connection, RdRules rules, guint32 *targets, GError **error)
{
  gint64 bits = 0;
  gboolean succeeded = rd_sql_get_int (
      connection,
      "SELECT sum (DISTINCT 1 << target_exponent) FROM entries NOT INDEXED"
      " WHERE target_exponent BETWEEN 1 AND 31 AND rows = ? AND columns = ? AND variant = ?",
      RD_VALUES (rd_value_int (rules.rows), rd_value_int (rules.columns), rd_value_int (rules.variant)),
      &bits, error);

  *targets = bits;
  return succeeded;
}

GArray *
rd_store_list_gameless_entries (RdConnection *connection, GError **error)
{
  RdQuery query =
      rd_query_start (connection, SELECT_WITH_GAME " WHERE g.id IS NULL ORDER BY e.id", RD_NO_VALUES);

  return read_list (&query, error);
}

gboolean
rd_store_find_entry (RdConnection *connection, const RdUuid *uuid, RdEntry *entry, GError **error)
{
  return read_one (connection, "SELECT * FROM entries WHERE uuid = ?", rd_value_text (uuid->text), entry,
                   error);
}

gboolean
rd_store_get_entry (RdConnection *connection, gint64 id, RdEntry *entry, GError **error)
{
  return read_one (connection, "SELECT * FROM entries WHERE id = ?", rd_value_int (id), entry, error) &&
         (entry->id != 0 || fail_not_found (id, error));
}

gboolean
rd_store_save_entry_of_game (RdConnection *connection,
                             RdGame *game,
                             gint64 game_id,
                             RdTable table,
                             RdSavedEntry *saved,
                             GError **error)
{
  g_auto (Row) row = { 0 };
  RdEntry entry;

  if (!rd_game_get_entry (game, table, &entry))
    return TRUE;

  entry.game_id = game_id;
  if (saved->id == 0 && !link_entry (connection, &entry, saved, error))
    return FALSE;

  entry.id = saved->id;
  row = row_from_entry (&entry);
  if (row.values[COLUMN_SEAL].number == saved->seal)
    return TRUE;

  saved->seal = row.values[COLUMN_SEAL].number;
  return rd_sql_run (connection, update_row, row.values, N_COLUMNS, error);
}

gboolean
rd_store_add_entry (RdConnection *connection, const RdEntry *entry, gboolean *added, GError **error)
{
  RdEntry adding = *entry;
  RdEntry stored;

  if (!rd_store_find_entry (connection, &entry->uuid, &stored, error) ||
      !check_same_table (&stored, entry, error) ||
      !rd_store_note_daily_entry (connection, entry, added, error))
    return FALSE;
  if (!*added)
    return TRUE;

  adding.id = stored.id;
  adding.game_id = stored.game_id;
  adding.node = RD_OPENING;
  *added = rd_entry_is_past (entry, &stored);
  if (stored.id == 0)
    return insert_entry (connection, &adding, error);

  return !*added || update_entry (connection, &adding, error);
}

gboolean
rd_store_restore_entry (RdConnection *connection, const RdEntry *entry, GError **error)
{
  return write_entry (connection, RD_CONFLICT_IGNORE, entry, error);
}

gboolean
rd_store_drop_misplaced_entry (RdConnection *connection, RdGame *game, RdTable table, GError **error)
{
  RdRules rules = rd_game_get_rules (game);

  return rd_sql_run (
      connection,
      "DELETE FROM entries WHERE uuid = ?"
      " AND (rows, columns, variant, ranking, coalesce (target_exponent, 0)) != (?, ?, ?, ?, ?)",
      RD_VALUES (rd_value_text (rd_game_get_entry_uuid (game, table)->text), rd_value_int (rules.rows),
                 rd_value_int (rules.columns), rd_value_int (rules.variant), rd_value_int (table),
                 rd_value_int (rd_game_get_record (game)->challenge.target_exponent)),
      error);
}

gboolean
rd_store_detach_stray_entries (RdConnection *connection, GError **error)
{
  RdQuery query = rd_query_start (connection, select_strays, RD_NO_VALUES);
  RdEntry stored;

  while (rd_query_next (&query) && read_entry (&query, &stored, &query.error))
    {
      stored.node = RD_OPENING;
      update_entry (connection, &stored, &query.error);
    }

  return rd_query_finish (&query, error);
}

gboolean
rd_store_check_entry_of_game (RdConnection *connection,
                              RdGame *game,
                              gint64 game_id,
                              RdTable table,
                              GError **error)
{
  RdEntry earned;
  RdEntry stored;

  if (!rd_game_get_entry (game, table, &earned))
    return TRUE;
  if (!rd_store_find_entry (connection, &earned.uuid, &stored, error))
    return FALSE;

  return (stored.game_id == game_id && check_same_table (&stored, &earned, NULL) &&
          (stored.node == RD_OPENING ? stored.score >= earned.score
                                     : stored.score == earned.score && stored.node == earned.node)) ||
         rd_fail (error, RD_ERROR_DAMAGED, _ ("The score entry of game %lld is missing or wrong"),
                  (long long) game_id);
}

gboolean
rd_store_check_entry_links (RdConnection *connection, GError **error)
{
  RdQuery query = rd_query_start (connection, select_strays, RD_NO_VALUES);

  if (rd_query_next (&query))
    g_set_error (&query.error, RD_ERROR, RD_ERROR_DAMAGED,
                 _ ("Score entry %lld points at game %lld, which lacks its moves"),
                 (long long) rd_query_get_value (&query, COLUMN_ID).number,
                 (long long) rd_query_get_value (&query, COLUMN_GAME).number);

  return rd_query_finish (&query, error);
}
