#include "config.h"

#include "store/rd-reviews.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/rd-error.h"
#include "store/rd-row.h"

#define ACCURACY_UNITS 1000.0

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

gboolean
rd_store_put_review (RdConnection *connection, const RdReviewRow *row, GBytes *packed, GError **error)
{
  RdValue game = rd_value_int (row->game_id);
  RdValue summary[N_COLUMNS] = { game,
                                 rd_value_int (row->node),
                                 rd_value_int (row->version),
                                 rd_value_int (row->is_finished),
                                 rd_value_int (row->moves),
                                 rd_value_int ((gint64) row->score),
                                 rd_value_int (llround (row->accuracy * ACCURACY_UNITS)) };
  RdValue grades[N_GRADES_COLUMNS] = {
    game, rd_value_int (row->node), rd_value_blob (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed))
  };
  gint64 has_game;

  if (!rd_sql_get_int (connection, "SELECT 1 FROM games WHERE id = ?", &game, 1, &has_game, error))
    return FALSE;
  if (!has_game)
    return TRUE;

  rd_row_seal (summary, N_COLUMNS, COLUMN_SEAL);
  rd_row_seal (grades, N_GRADES_COLUMNS, GRADES_COLUMN_SEAL);
  return rd_sql_run (
             connection,
             "DELETE FROM review_grades WHERE game = ?1 AND node IN (SELECT node FROM reviews WHERE game = ?1 AND NOT finished)",
             &game, 1, error) &&
         rd_sql_run (connection, "DELETE FROM reviews WHERE game = ? AND NOT finished", &game, 1, error) &&
         rd_row_insert (connection, "reviews", RD_CONFLICT_REPLACE, summary, N_COLUMNS, error) &&
         rd_row_insert (connection, "review_grades", RD_CONFLICT_REPLACE, grades, N_GRADES_COLUMNS, error);
}

static gboolean
read_row (RdQuery *query, RdValue *row, guint n_columns, GError **error)
{
  return rd_query_get_sealed_row (query, row, n_columns) ||
         rd_fail (error, RD_ERROR_DAMAGED, _ ("The review of game %lld is damaged"),
                  (long long) row[COLUMN_GAME].number);
}

gboolean
rd_store_get_review (RdConnection *connection, gint64 game_id, guint node, GBytes **packed, GError **error)
{
  g_auto (RdQuery) query =
      rd_query_start (connection, "SELECT * FROM review_grades WHERE game = ? AND node = ?",
                      RD_VALUES (rd_value_int (game_id), rd_value_int (node)));
  RdValue row[N_GRADES_COLUMNS];

  *packed = NULL;
  if (!rd_query_next (&query))
    return rd_query_finish (&query, error);
  if (!read_row (&query, row, N_GRADES_COLUMNS, error))
    return FALSE;

  *packed = g_bytes_new (row[GRADES_COLUMN_PACKED].bytes, row[GRADES_COLUMN_PACKED].length);
  return TRUE;
}

gboolean
rd_store_get_accuracy (RdConnection *connection, gint64 game_id, double *accuracy, GError **error)
{
  g_auto (RdQuery) query = rd_query_start (
      connection, "SELECT r.* FROM games g JOIN reviews r ON " IS_OF_CURRENT_LINE " WHERE g.id = ?",
      RD_VALUES (rd_value_int (game_id)));
  RdValue row[N_COLUMNS];

  *accuracy = NAN;
  if (!rd_query_next (&query))
    return rd_query_finish (&query, error);
  if (!read_row (&query, row, N_COLUMNS, error))
    return FALSE;

  *accuracy = row[COLUMN_ACCURACY].number / ACCURACY_UNITS;
  return TRUE;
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
    {
      gint64 id = rd_query_get_value (&query, 0).number;

      g_array_append_val (ids, id);
    }

  return rd_query_finish (&query, error) ? g_steal_pointer (&ids) : NULL;
}
