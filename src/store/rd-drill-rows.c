#include "store/rd-drill-rows.h"

#include <math.h>

#include "store/rd-training-row.h"

#define RISK_UNITS 1000.0

enum
{
  DRILL_ID,
  DRILL_UUID,
  DRILL_BOARD,
  DRILL_BEST = DRILL_BOARD + RD_BOARD_COLUMNS,
  DRILL_MISTAKE,
  DRILL_RIGHT, /* a bit for each direction */
  DRILL_RISKS,
  DRILL_GAME = DRILL_RISKS + RD_N_DIRECTIONS,
  DRILL_MOVE,
  DRILL_ADDED,
  /* These two repeat the last answer, so that an index can find what is due. */
  DRILL_ANSWERED,
  DRILL_DUE,
  DRILL_SEAL,
  N_DRILL_COLUMNS,
};

enum
{
  ANSWER_EXERCISE,
  ANSWER_NUMBER,
  ANSWER_DATE,
  ANSWER_STREAK,
  ANSWER_DUE,
  ANSWER_SEAL,
  N_ANSWER_COLUMNS,
};

#define SELECT_DRILLS "SELECT *, (SELECT id FROM games WHERE games.uuid = game_uuid) FROM drills"

/* Each names its index, and ?1 is now. A clock may be set back a minute without being wrong. */
static const struct
{
  const char *source;
  const char *order;
} groups[] = {
  [RD_DRILLS_RETURNED] = { "INDEXED BY drills_by_due WHERE answered NOTNULL AND due <= ?1", "due" },
  [RD_DRILLS_MISDATED] = { "INDEXED BY drills_by_due WHERE answered > ?1 + 60000000 AND due > ?1", "due" },
  [RD_DRILLS_NEW] = { "INDEXED BY drills_new WHERE answered ISNULL AND ?1 NOTNULL", "added DESC, id" },
  [RD_DRILLS_WAITING] = { "INDEXED BY drills_by_due WHERE answered <= ?1 + 60000000 AND due > ?1", "due" },
};

static gboolean
read_drill (RdQuery *query, const RdValue *row, gpointer element)
{
  RdDrill *drill = element;
  RdExercise *exercise = &drill->exercise;

  *drill = (RdDrill){ .id = row[DRILL_ID].number,
                      .exercise = { .best = row[DRILL_BEST].number, .mistake = row[DRILL_MISTAKE].number },
                      .game_id = rd_query_get_value (query, N_DRILL_COLUMNS).number,
                      .move = row[DRILL_MOVE].number,
                      .added = row[DRILL_ADDED].number,
                      .due = row[DRILL_DUE].number };
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      const RdValue *risk = &row[DRILL_RISKS + direction];

      exercise->is_right[direction] = row[DRILL_RIGHT].number >> direction & 1;
      exercise->risks[direction] = risk->type == SQLITE_INTEGER ? risk->number / RISK_UNITS : NAN;
    }

  return rd_training_row_get_board (&row[DRILL_BOARD], &exercise->board, &exercise->variant) &&
         rd_uuid_parse (row[DRILL_GAME].bytes, &drill->game) && exercise->best < RD_N_DIRECTIONS &&
         exercise->mistake < RD_N_DIRECTIONS && rd_exercise_is_sound (exercise);
}

static gboolean
read_answer (RdQuery *query, const RdValue *row, gpointer element)
{
  RdExerciseAnswer *answer = element;

  *answer = (RdExerciseAnswer){ .number = row[ANSWER_NUMBER].number,
                                .date = row[ANSWER_DATE].number,
                                .streak = row[ANSWER_STREAK].number,
                                .due = row[ANSWER_DUE].number };
  return rd_uuid_parse (row[ANSWER_EXERCISE].bytes, &answer->exercise);
}

/* Writes a drill as its last answer leaves it. */
static gboolean
put_drill (RdConnection *connection, const RdDrill *drill, gint64 id, const RdUuid *uuid, GError **error)
{
  const RdExercise *exercise = &drill->exercise;
  RdValue null = rd_value_text (NULL);
  RdValue row[N_DRILL_COLUMNS] = { [DRILL_ID] = rd_value_int (id),
                                   [DRILL_UUID] = rd_value_text (uuid->text),
                                   [DRILL_BEST] = rd_value_int (exercise->best),
                                   [DRILL_MISTAKE] = rd_value_int (exercise->mistake),
                                   [DRILL_RIGHT] = rd_value_int (0),
                                   [DRILL_GAME] = rd_value_text (drill->game.text),
                                   [DRILL_MOVE] = rd_value_int (drill->move),
                                   [DRILL_ADDED] = rd_value_int (drill->added) };
  RdExerciseAnswer last;

  if (!rd_store_get_last_answer (connection, uuid, &last, error))
    return FALSE;

  rd_training_row_set_board (&row[DRILL_BOARD], &exercise->board, exercise->variant);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      double risk = exercise->risks[direction];

      row[DRILL_RIGHT].number |= exercise->is_right[direction] << direction;
      row[DRILL_RISKS + direction] = isnan (risk) ? null : rd_value_int (lround (risk * RISK_UNITS));
    }
  row[DRILL_ANSWERED] = last.number > 0 ? rd_value_int (last.date) : null;
  row[DRILL_DUE] = rd_value_int (last.number > 0 ? last.due : drill->added);

  return rd_row_put (connection, "drills", RD_CONFLICT_REPLACE, row, N_DRILL_COLUMNS, error);
}

static gboolean
find_drill (RdConnection *connection, const RdUuid *uuid, gint64 *id, GError **error)
{
  return rd_sql_get_int (connection, "SELECT id FROM drills WHERE uuid = ?",
                         RD_VALUES (rd_value_text (uuid->text)), id, error);
}

gboolean
rd_store_add_drill (RdConnection *connection, const RdDrill *drill, GError **error)
{
  RdUuid uuid = rd_exercise_identify (&drill->exercise, FALSE);
  gint64 id;

  if (!find_drill (connection, &uuid, &id, error))
    return FALSE;
  if (id != 0)
    return TRUE;

  return rd_sql_get_int (connection, "SELECT max (id) FROM drills", RD_NO_VALUES, &id, error) &&
         put_drill (connection, drill, id + 1, &uuid, error);
}

gboolean
rd_store_get_drill (RdConnection *connection, gint64 id, RdDrill *drill, GError **error)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (RdDrill));
  gboolean is_read = rd_training_rows_read (
      rd_query_start (connection, SELECT_DRILLS " WHERE id = ?", RD_VALUES (rd_value_int (id))),
      N_DRILL_COLUMNS, read_drill, found, error);

  *drill = found->len > 0 ? g_array_index (found, RdDrill, 0) : (RdDrill){ 0 };
  return is_read;
}

gboolean
rd_store_list_drills (RdConnection *connection,
                      RdDrillGroup group,
                      gint64 now,
                      guint limit,
                      GArray *drills,
                      GError **error)
{
  const char *sql =
      rd_sql_format (SELECT_DRILLS " %s ORDER BY %s LIMIT ?2", groups[group].source, groups[group].order);

  return drills->len >= limit ||
         rd_training_rows_read (
             rd_query_start (connection, sql,
                             RD_VALUES (rd_value_int (now), rd_value_int (limit - drills->len))),
             N_DRILL_COLUMNS, read_drill, drills, error);
}

gboolean
rd_store_count_drills (RdConnection *connection,
                       RdDrillGroup group,
                       gint64 now,
                       gint64 *count,
                       GError **error)
{
  return rd_sql_get_int (connection, rd_sql_format ("SELECT count (*) FROM drills %s", groups[group].source),
                         RD_VALUES (rd_value_int (now)), count, error);
}

gboolean
rd_store_add_answer (RdConnection *connection, const RdExerciseAnswer *answer, GError **error)
{
  RdValue row[N_ANSWER_COLUMNS] = { rd_value_text (answer->exercise.text), rd_value_int (answer->number),
                                    rd_value_int (answer->date), rd_value_int (answer->streak),
                                    rd_value_int (answer->due) };
  RdDrill drill;
  gint64 id;

  return rd_row_put (connection, "answers", RD_CONFLICT_IGNORE, row, N_ANSWER_COLUMNS, error) &&
         find_drill (connection, &answer->exercise, &id, error) &&
         rd_store_get_drill (connection, id, &drill, error) &&
         (drill.id == 0 || put_drill (connection, &drill, id, &answer->exercise, error));
}

gboolean
rd_store_get_last_answer (RdConnection *connection,
                          const RdUuid *exercise,
                          RdExerciseAnswer *answer,
                          GError **error)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (RdExerciseAnswer));
  gboolean is_read = rd_training_rows_read (
      rd_query_start (connection,
                      "SELECT * FROM answers WHERE exercise = ? ORDER BY number DESC, date DESC LIMIT 1",
                      RD_VALUES (rd_value_text (exercise->text))),
      N_ANSWER_COLUMNS, read_answer, found, error);

  *answer = found->len > 0 ? g_array_index (found, RdExerciseAnswer, 0) : (RdExerciseAnswer){ 0 };
  return is_read;
}

gboolean
rd_store_read_drills (RdConnection *connection, RdTraining *training, GError **error)
{
  return rd_training_rows_read (rd_query_start (connection, SELECT_DRILLS " ORDER BY id", RD_NO_VALUES),
                                N_DRILL_COLUMNS, read_drill, training->drills, error) &&
         rd_training_rows_read (rd_query_start (connection, "SELECT * FROM answers", RD_NO_VALUES),
                                N_ANSWER_COLUMNS, read_answer, training->answers, error);
}
