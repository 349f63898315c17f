#include "config.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-packing.h"
#include "store/rd-game-row.h"
#include "store/rd-games.h"
#include "store/rd-line-names.h"

#define SELECT_BRIEF "SELECT id, name, last_played, finished, iif (?, end_score, 0)"

static gboolean
fail_damaged (gint64 id, const char *cause, GError **error)
{
  /* Translators: the second part says how, as in "Move 12 is illegal: it moves no tile". */
  return rd_fail (error, RD_ERROR_DAMAGED, _ ("Game %lld is damaged. %s"), (long long) id, cause);
}

static gboolean
fail_not_found (gint64 id, GError **error)
{
  return rd_fail (error, RD_ERROR_NOT_FOUND, _ ("There is no game %lld"), (long long) id);
}

static gboolean
fail_bad_row (gint64 id, GError **error)
{
  return fail_damaged (id, _ ("Its record is not as it was saved"), error);
}

/* The row is valid for as long as @query runs. */
static gboolean
read_row (RdConnection *connection, gint64 id, RdQuery *query, RdValue *row, GError **error)
{
  *query = rd_query_start (connection, "SELECT * FROM games WHERE id = ?", RD_VALUES (rd_value_int (id)));
  if (!rd_query_next (query))
    return rd_query_finish (query, error) && fail_not_found (id, error);

  return (rd_query_get_sealed_row (query, row, RD_GAME_N_COLUMNS) && row[RD_GAME_ID].number == id) ||
         fail_bad_row (id, error);
}

static gboolean
read_moves (RdConnection *connection, gint64 id, RdHistory *history, GError **error)
{
  g_auto (RdQuery) query =
      rd_query_start (connection, "SELECT first_node, packed FROM moves WHERE game = ? ORDER BY first_node",
                      RD_VALUES (rd_value_int (id)));
  g_autoptr (GError) cause = NULL;

  while (rd_query_next (&query))
    {
      RdValue packed = rd_query_get_value (&query, 1);

      if (rd_query_get_value (&query, 0).number != rd_history_get_n_moves (history) + 1)
        return fail_damaged (id, _ ("Some of its moves are missing"), error);
      if (!rd_history_unpack (history, packed.bytes, packed.length, &cause))
        return fail_damaged (id, cause->message, error);
    }

  return rd_query_finish (&query, error);
}

static gboolean
read_choices (RdConnection *connection, gint64 id, RdHistory *history, guint current, GError **error)
{
  g_auto (RdQuery) query = rd_query_start (connection, "SELECT fork, child FROM redo_choices WHERE game = ?",
                                           RD_VALUES (rd_value_int (id)));
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GError) cause = NULL;

  while (rd_query_next (&query))
    {
      guint child = rd_query_get_value (&query, 1).number;

      if (child == RD_OPENING || child > rd_history_get_n_moves (history) ||
          rd_query_get_value (&query, 0).number != rd_history_get_move (history, child).parent)
        return fail_damaged (id, _ ("Redo leads to a position that does not exist"), error);
      g_array_append_val (choices, child);
    }

  return rd_query_finish (&query, error) &&
         (rd_history_restore (history, (guint *) choices->data, choices->len, current, &cause) ||
          fail_damaged (id, cause->message, error));
}

static gboolean
is_abandoned (RdConnection *connection, const RdValue *row)
{
  return row[RD_GAME_DISPOSABLE].number != 0 && row[RD_GAME_TARGET_EXPONENT].number != 0 &&
         row[RD_GAME_NAME].bytes == NULL &&
         (connection->lock == NULL ||
          !rd_lock_is_held_by_another (connection->lock, RD_LOCK_GAMES + row[RD_GAME_ID].number));
}

static int
compare_by_last_played (gconstpointer a, gconstpointer b)
{
  const RdSummary *first = a;
  const RdSummary *second = b;

  if (first->last_played != second->last_played)
    return first->last_played > second->last_played ? -1 : 1;
  return first->id > second->id ? -1 : 1;
}

GArray *
rd_store_list_games (RdConnection *connection, GError **error)
{
  g_auto (RdQuery) query = rd_query_start (connection, "SELECT * FROM games", RD_NO_VALUES);
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (RdSummary));

  g_array_set_clear_func (summaries, (GDestroyNotify) rd_summary_clear);
  while (rd_query_next (&query))
    {
      RdValue row[RD_GAME_N_COLUMNS];
      gboolean is_sealed = rd_query_get_sealed_row (&query, row, RD_GAME_N_COLUMNS);
      RdSummary summary;

      if (is_sealed && is_abandoned (connection, row))
        continue;

      if (is_sealed && rd_game_row_get_summary (row, &summary))
        g_array_append_val (summaries, summary);
      else if (!connection->is_lenient)
        fail_bad_row (row[RD_GAME_ID].number, &query.error);
    }

  if (!rd_query_finish (&query, error))
    return NULL;

  g_array_sort (summaries, compare_by_last_played);
  return g_steal_pointer (&summaries);
}

static gboolean
passes_filter (RdQuery *query, const RdGameFilter *filter)
{
  RdSummary kind = {
    .rules = { rd_query_get_value (query, 5).number, rd_query_get_value (query, 6).number,
               rd_query_get_value (query, 7).number },
    .standing = rd_query_get_value (query, 8).number,
    .challenge =
        rd_challenge_make (rd_query_get_value (query, 9).number, rd_query_get_value (query, 10).number),
  };

  return rd_game_filter_matches (filter, &kind);
}

static gboolean
passes_check (RdQuery *query, gint64 id)
{
  g_auto (RdSummary) summary = { 0 };

  return rd_store_get_summary (query->connection, id, &summary,
                               query->connection->is_lenient ? NULL : &query->error) &&
         rd_store_check_not_abandoned (query->connection, id, NULL);
}

gboolean
rd_store_list_briefs (RdConnection *connection,
                      const RdGameFilter *filter,
                      gboolean with_scores,
                      gboolean is_checked,
                      GArray *briefs,
                      GError **error)
{
  gboolean filters = memcmp (filter, &RD_GAME_FILTER_ALL, sizeof *filter) != 0;
  RdQuery query = rd_query_start (connection,
                                  filters ? SELECT_BRIEF
                                      ", rows, columns, variant, standing, day, target_exponent FROM games"
                                          : SELECT_BRIEF " FROM games",
                                  RD_VALUES (rd_value_int (with_scores)));

  while (rd_query_next (&query))
    {
      RdBrief brief = {
        .id = rd_query_get_value (&query, 0).number,
        .last_played = rd_query_get_value (&query, 2).number,
        .is_finished = rd_query_get_value (&query, 3).number != 0,
        .score = with_scores ? rd_query_get_value (&query, 4).number : 0,
      };

      if ((is_checked && !passes_check (&query, brief.id)) || (filters && !passes_filter (&query, filter)))
        continue;

      brief.name = g_strdup (rd_query_get_value (&query, 1).bytes);
      g_array_append_val (briefs, brief);
    }

  return rd_query_finish (&query, error);
}

gboolean
rd_store_get_sizes (RdConnection *connection, guint64 *sizes, GError **error)
{
  return rd_sql_get_int (connection, "SELECT sum (DISTINCT 1 << ((rows - 2) * 8 + columns - 2)) FROM games",
                         RD_NO_VALUES, (gint64 *) sizes, error);
}

gboolean
rd_store_get_revision (RdConnection *connection, guint64 *revision, GError **error)
{
  gint64 n_writes;
  /* The first counts other connections' writes, and the second this one's. */
  gboolean succeeded = rd_sql_get_int (connection, "PRAGMA data_version", RD_NO_VALUES, &n_writes, error);

  *revision =
      (guint64) connection->serial << 32 | (guint32) (n_writes + sqlite3_total_changes (connection->db));
  return succeeded;
}

GArray *
rd_store_list_game_ids (RdConnection *connection, GError **error)
{
  RdQuery query = rd_query_start (connection, "SELECT id FROM games ORDER BY id", RD_NO_VALUES);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (rd_query_next (&query))
    g_array_append_vals (ids, &(gint64){ rd_query_get_value (&query, 0).number }, 1);

  return rd_query_finish (&query, error) ? g_steal_pointer (&ids) : NULL;
}

gboolean
rd_ids_contain (const GArray *ids, gint64 id)
{
  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (g_array_index (ids, gint64, i) == id)
      return TRUE;

  return FALSE;
}

gboolean
rd_store_get_summary (RdConnection *connection, gint64 id, RdSummary *summary, GError **error)
{
  g_auto (RdQuery) query = { 0 };
  RdValue row[RD_GAME_N_COLUMNS];

  return read_row (connection, id, &query, row, error) &&
         (rd_game_row_get_summary (row, summary) || fail_bad_row (id, error));
}

gboolean
rd_store_check_not_abandoned (RdConnection *connection, gint64 id, GError **error)
{
  g_auto (RdQuery) query = { 0 };
  RdValue row[RD_GAME_N_COLUMNS];

  return read_row (connection, id, &query, row, error) &&
         (!is_abandoned (connection, row) || fail_not_found (id, error));
}

gboolean
rd_store_find_game (RdConnection *connection, const RdUuid *uuid, gint64 *id, GError **error)
{
  g_auto (RdQuery) query = rd_query_start (connection, "SELECT id FROM games WHERE uuid = ?",
                                           RD_VALUES (rd_value_text (uuid->text)));
  gint64 is_that_game = TRUE;

  /* The id comes from the index alone, and a damaged one could lead a writer to another game. */
  *id = 0;
  if (rd_query_next (&query))
    {
      *id = rd_query_get_value (&query, 0).number;
      rd_sql_get_int (connection, "SELECT 1 FROM games NOT INDEXED WHERE id = ? AND uuid = ?",
                      RD_VALUES (rd_value_int (*id), rd_value_text (uuid->text)), &is_that_game,
                      &query.error);
    }

  return rd_query_finish (&query, error) && (is_that_game || fail_bad_row (*id, error));
}

static RdHistory *
read_history (RdConnection *connection, gint64 id, const RdValue *row, GError **error)
{
  g_autoptr (RdHistory) history = rd_game_row_start_history (row);

  if (history == NULL)
    {
      fail_bad_row (id, error);
      return NULL;
    }

  rd_history_reserve (history, CLAMP (row[RD_GAME_TOTAL_MOVES].number, 0, RD_MAX_MOVES));
  return read_moves (connection, id, history, error) &&
                 read_choices (connection, id, history, row[RD_GAME_NODE].number, error)
             ? g_steal_pointer (&history)
             : NULL;
}

RdHistory *
rd_store_load_history (RdConnection *connection, gint64 id, GError **error)
{
  g_auto (RdQuery) query = { 0 };
  RdValue row[RD_GAME_N_COLUMNS];

  return read_row (connection, id, &query, row, error) ? read_history (connection, id, row, error) : NULL;
}

RdGame *
rd_store_load_game (RdConnection *connection, gint64 id, RdSaved *saved, GError **error)
{
  return rd_store_load_game_with (connection, id, NULL, saved, error);
}

RdGame *
rd_store_load_game_with (RdConnection *connection,
                         gint64 id,
                         RdHistory *known,
                         RdSaved *saved,
                         GError **error)
{
  /* While this query runs, the others read from the same moment, even if a writer is at the game. */
  g_auto (RdQuery) query = { 0 };
  g_autoptr (RdHistory) history = known;
  g_autoptr (RdGame) game = NULL;
  RdValue row[RD_GAME_N_COLUMNS];
  RdValue replayed[RD_GAME_N_COLUMNS];
  RdPosition opening;
  RdRecord record = { 0 };
  RdSaved found;

  if (!read_row (connection, id, &query, row, error))
    return NULL;
  if (!rd_game_row_get_record (row, &record))
    {
      fail_bad_row (id, error);
      return NULL;
    }

  if (history != NULL && ((gint64) rd_history_get_checksum (history) != row[RD_GAME_CHECKSUM].number ||
                          rd_history_get_current (history) != row[RD_GAME_NODE].number))
    g_clear_pointer (&history, rd_history_free);
  if (history == NULL && (history = read_history (connection, id, row, error)) == NULL)
    return NULL;

  found = (RdSaved){
    .id = id,
    .disposable = row[RD_GAME_DISPOSABLE].number != 0,
    .clock_ms = row[RD_GAME_CLOCK_MS].number,
    .seal = row[RD_GAME_SEAL].number,
    .n_moves = row[RD_GAME_TOTAL_MOVES].number,
  };
  game = rd_game_new_from_record (g_steal_pointer (&history), &record, row[RD_GAME_NAME].bytes, NULL);
  if (game != NULL)
    rd_game_row_fill (replayed, game, &found, &opening);
  if (game == NULL || replayed[RD_GAME_SEAL].number != row[RD_GAME_SEAL].number)
    {
      fail_damaged (id, _ ("Its history does not match its checksum"), error);
      return NULL;
    }

  if (!rd_store_read_line_names (connection, game, &found, error))
    return NULL;

  rd_history_get_choice_log (rd_game_get_history (game), &found.n_choices);
  if (saved != NULL)
    *saved = found;

  return g_steal_pointer (&game);
}

gboolean
rd_store_get_game_to_resume (RdConnection *connection, gint64 *id, GError **error)
{
  return rd_sql_get_int (
      connection,
      "WITH lasting AS NOT MATERIALIZED ("
      " SELECT id, last_played FROM games WHERE (disposable AND target_exponent AND name IS NULL) IS NOT TRUE)"
      "SELECT coalesce ("
      " (SELECT id FROM lasting WHERE id = (SELECT value FROM state WHERE name = 'last_open')),"
      " (SELECT id FROM lasting ORDER BY last_played DESC, id DESC LIMIT 1))",
      RD_NO_VALUES, id, error);
}
