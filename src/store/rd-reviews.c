#include "config.h"

#include "store/rd-reviews.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/rd-error.h"
#include "core/rd-packing.h"
#include "store/rd-drill-rows.h"
#include "store/rd-row.h"

#define ACCURACY_UNITS 1000.0
#define HARM_UNITS 1000.0

#define COUNTED "FROM reviews WHERE rows = ?1 AND columns = ?2 AND variant = ?3 AND standing <= ?4"

/* Whether review r is of the current line of game g. */
#define IS_OF_CURRENT_LINE "r.game = g.id AND r.moves = g.end_moves AND r.score = g.end_score"

enum
{
  COLUMN_GAME,
  COLUMN_NODE,
  COLUMN_VERSION,
  COLUMN_FINISHED,
  COLUMN_MOVES,
  COLUMN_SCORE,
  COLUMN_ACCURACY,
  /* These five come from the game. The standing is NULL if the review does not count. */
  COLUMN_ROWS,
  COLUMN_COLUMNS,
  COLUMN_VARIANT,
  COLUMN_DATE,
  COLUMN_STANDING,
  COLUMN_COSTS,
  COLUMN_SEAL,
  N_COLUMNS,
};

/* The table of grades begins with the same two columns. */
enum
{
  GRADES_COLUMN_PACKED = COLUMN_NODE + 1,
  GRADES_COLUMN_SEAL,
  N_GRADES_COLUMNS,
};

static GByteArray *
pack_costs (const RdReviewCost *costs)
{
  GByteArray *bytes = g_byte_array_new ();

  for (guint cause = 0; cause < RD_MAX_REVIEW_COSTS; cause++)
    if (costs[cause].n_mistakes > 0)
      {
        rd_varint_append (bytes, cause);
        rd_varint_append (bytes, costs[cause].n_mistakes);
        rd_varint_append (bytes, llround (costs[cause].harm * HARM_UNITS));
      }

  return bytes;
}

static void
unpack_costs (const RdValue *value, RdReviewCost *costs)
{
  const guint8 *cursor = value->bytes;
  const guint8 *end = value->length > 0 ? cursor + value->length : cursor;
  guint64 cause;
  guint64 n_mistakes;
  guint64 harm;

  while (rd_varint_read (&cursor, end, RD_MAX_REVIEW_COSTS - 1, &cause) &&
         rd_varint_read (&cursor, end, G_MAXUINT, &n_mistakes) &&
         rd_varint_read (&cursor, end, G_MAXINT64, &harm))
    costs[cause] = (RdReviewCost){ n_mistakes, harm / HARM_UNITS };
}

/* Fills in the columns that come from the game. A line that has counted before keeps its date and standing.
 * @own is the game's UUID if it is the player's, and else empty. */
static gboolean
describe_game (RdConnection *connection, RdValue *summary, gboolean *has_game, RdUuid *own, GError **error)
{
  RdQuery query = rd_query_start (
      connection,
      "SELECT g.rows, g.columns, g.variant, iif (r.node = ?2, r.date, last_played),"
      " CASE WHEN r.node = ?2 THEN r.standing WHEN r.node ISNULL AND ?3 AND g.standing != ?4"
      " AND ifnull (g.target_exponent, 0) = 0 THEN g.standing END,"
      " iif (is_foreign, NULL, uuid)"
      " FROM games g LEFT JOIN reviews r ON r.game = g.id AND r.standing NOTNULL WHERE g.id = ?1",
      RD_VALUES (summary[COLUMN_GAME], summary[COLUMN_NODE], summary[COLUMN_FINISHED],
                 rd_value_int (RD_STANDING_PRACTICE)));

  *own = (RdUuid){ "" };
  *has_game = rd_query_next (&query);
  if (*has_game)
    {
      for (int column = COLUMN_ROWS; column <= COLUMN_STANDING; column++)
        summary[column] = rd_query_get_value (&query, column - COLUMN_ROWS);
      rd_uuid_parse (rd_query_get_value (&query, COLUMN_STANDING + 1 - COLUMN_ROWS).bytes, own);
    }

  return rd_query_finish (&query, error);
}

static gboolean
add_drills (RdConnection *connection, const GArray *drills, const RdUuid *game, GError **error)
{
  gint64 now = MAX (g_get_real_time (), 0);

  for (guint i = 0; i < drills->len; i++)
    {
      RdDrill drill = g_array_index (drills, RdDrill, i);

      drill.game = *game;
      drill.added = now;
      if (!rd_store_add_drill (connection, &drill, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
rd_store_put_review (RdConnection *connection,
                     const RdReviewRow *row,
                     GBytes *packed,
                     const GArray *drills,
                     GError **error)
{
  g_autoptr (GByteArray) costs = pack_costs (row->costs);
  RdValue game = rd_value_int (row->game_id);
  RdValue summary[N_COLUMNS] = { game,
                                 rd_value_int (row->node),
                                 rd_value_int (row->version),
                                 rd_value_int (row->is_finished),
                                 rd_value_int (row->moves),
                                 rd_value_int ((gint64) row->score),
                                 rd_value_int (llround (row->accuracy * ACCURACY_UNITS)),
                                 [COLUMN_COSTS] = rd_value_blob (costs->data, costs->len) };
  RdValue grades[N_GRADES_COLUMNS] = {
    game, rd_value_int (row->node), rd_value_blob (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed))
  };
  gboolean has_game;
  RdUuid own;

  if (!describe_game (connection, summary, &has_game, &own, error))
    return FALSE;
  if (!has_game)
    return TRUE;

  return rd_sql_run (
             connection,
             "DELETE FROM review_grades WHERE game = ?1 AND node IN (SELECT node FROM reviews WHERE game = ?1 AND NOT finished)",
             &game, 1, error) &&
         rd_sql_run (connection, "DELETE FROM reviews WHERE game = ? AND NOT finished", &game, 1, error) &&
         rd_row_put (connection, "reviews", RD_CONFLICT_REPLACE, summary, N_COLUMNS, error) &&
         rd_row_put (connection, "review_grades", RD_CONFLICT_REPLACE, grades, N_GRADES_COLUMNS, error) &&
         (own.text[0] == '\0' || add_drills (connection, drills, &own, error));
}

static gboolean
next_row (RdQuery *query, RdValue *row, guint n_columns)
{
  return rd_query_next (query) &&
         (rd_query_get_sealed_row (query, row, n_columns) ||
          rd_fail (&query->error, RD_ERROR_DAMAGED, _ ("The review of game %lld is damaged"),
                   (long long) row[COLUMN_GAME].number));
}

gboolean
rd_store_get_review (RdConnection *connection, gint64 game_id, guint node, GBytes **packed, GError **error)
{
  RdQuery query = rd_query_start (connection, "SELECT * FROM review_grades WHERE game = ? AND node = ?",
                                  RD_VALUES (rd_value_int (game_id), rd_value_int (node)));
  RdValue row[N_GRADES_COLUMNS];

  *packed = next_row (&query, row, N_GRADES_COLUMNS)
                ? g_bytes_new (row[GRADES_COLUMN_PACKED].bytes, row[GRADES_COLUMN_PACKED].length)
                : NULL;
  return rd_query_finish (&query, error);
}

gboolean
rd_store_get_accuracy (RdConnection *connection, gint64 game_id, double *accuracy, GError **error)
{
  RdQuery query = rd_query_start (
      connection, "SELECT r.* FROM games g JOIN reviews r ON " IS_OF_CURRENT_LINE " WHERE g.id = ?",
      RD_VALUES (rd_value_int (game_id)));
  RdValue row[N_COLUMNS];

  *accuracy = next_row (&query, row, N_COLUMNS) ? row[COLUMN_ACCURACY].number / ACCURACY_UNITS : NAN;
  return rd_query_finish (&query, error);
}

GArray *
rd_store_list_unreviewed (RdConnection *connection, guint version, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  RdQuery query = rd_query_start (connection,
                                  "SELECT id FROM games g WHERE finished AND end_moves > 0 AND NOT EXISTS"
                                  " (SELECT 1 FROM reviews r WHERE " IS_OF_CURRENT_LINE " AND version = ?)"
                                  " ORDER BY last_played DESC, id DESC",
                                  RD_VALUES (rd_value_int (version)));

  while (rd_query_next (&query))
    g_array_append_vals (ids, &(gint64){ rd_query_get_value (&query, 0).number }, 1);

  return rd_query_finish (&query, error) ? g_steal_pointer (&ids) : NULL;
}

static RdValue
get_lowest_standing (RdTable table)
{
  return rd_value_int (table == RD_TABLE_ALL ? RD_STANDING_ASSISTED : RD_STANDING_UNASSISTED);
}

GArray *
rd_store_list_counted_reviews (RdConnection *connection,
                               RdRules rules,
                               RdTable table,
                               guint limit,
                               guint *n_counted,
                               GError **error)
{
  const RdValue values[] = { rd_value_int (rules.rows), rd_value_int (rules.columns),
                             rd_value_int (rules.variant), get_lowest_standing (table),
                             rd_value_int (limit) };
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (RdReviewRow));
  RdQuery query = rd_query_start (connection, "SELECT * " COUNTED " ORDER BY date DESC, game DESC LIMIT ?5",
                                  values, G_N_ELEMENTS (values));
  RdValue row[N_COLUMNS];
  gint64 count;

  while (next_row (&query, row, N_COLUMNS))
    {
      RdReviewRow review = { row[COLUMN_GAME].number,
                             row[COLUMN_NODE].number,
                             row[COLUMN_VERSION].number,
                             TRUE,
                             row[COLUMN_MOVES].number,
                             row[COLUMN_SCORE].number,
                             row[COLUMN_ACCURACY].number / ACCURACY_UNITS,
                             .date = row[COLUMN_DATE].number };

      unpack_costs (&row[COLUMN_COSTS], review.costs);
      g_array_append_val (rows, review);
    }

  if (!rd_query_finish (&query, error) || !rd_sql_get_int (connection, "SELECT count (*) " COUNTED, values,
                                                           G_N_ELEMENTS (values) - 1, &count, error))
    return NULL;

  *n_counted = count;
  return g_steal_pointer (&rows);
}

gboolean
rd_store_find_reviewed_rules (RdConnection *connection, RdTable table, RdRules *rules, GError **error)
{
  RdQuery query = rd_query_start (
      connection, "SELECT * FROM reviews WHERE standing <= ? ORDER BY date DESC, game DESC LIMIT 1",
      RD_VALUES (get_lowest_standing (table)));
  RdValue row[N_COLUMNS];

  if (next_row (&query, row, N_COLUMNS))
    *rules = (RdRules){ row[COLUMN_ROWS].number, row[COLUMN_COLUMNS].number, row[COLUMN_VARIANT].number };
  return rd_query_finish (&query, error);
}
