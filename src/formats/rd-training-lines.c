#include "formats/rd-training-lines.h"

#include <math.h>

#include "core/rd-entry.h"
#include "core/rd-history.h"
#include "core/rd-notation.h"

#define RISK_UNITS 1000
/* Far past any real count, and safe to add to. */
#define MAX_ANSWERS 1000000000
/* No tile can change a chance by more than all of it. */
#define MAX_LUCK ((gint64) RD_MAX_MOVES * RD_RUN_UNITS)

static json_t *
write_position (const char *type, const RdBoard *board, RdVariant variant)
{
  g_autofree char *text = rd_board_to_string (board);

  return json_pack ("{ss ss ss}", "type", type, "board", text, "variant", rd_variant_get_nick (variant));
}

static json_t *
write_drill (const RdDrill *drill)
{
  const RdExercise *exercise = &drill->exercise;
  json_t *record = write_position ("drill", &exercise->board, exercise->variant);
  json_t *moves = json_object ();

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (!isnan (exercise->risks[direction]))
      json_object_set_new (moves, rd_direction_get_nick (direction),
                           json_pack ("{sb si}", "correct", exercise->is_right[direction], "risk",
                                      (int) lround (exercise->risks[direction] * RISK_UNITS)));

  json_object_update_new (
      record, json_pack ("{ss ss so ss si sI}", "best", rd_direction_get_nick (exercise->best), "mistake",
                         rd_direction_get_nick (exercise->mistake), "moves", moves, "game", drill->game.text,
                         "move", drill->move, "added_us", (json_int_t) drill->added));
  return record;
}

static json_t *
write_answer (const RdExerciseAnswer *answer)
{
  return json_pack ("{ss ss si sI si sI}", "type", "answer", "exercise", answer->exercise.text, "number",
                    answer->number, "date_us", (json_int_t) answer->date, "streak", answer->streak, "due_us",
                    (json_int_t) answer->due);
}

static json_t *
write_endgame (const RdEndgameStart *start)
{
  json_t *record = write_position ("endgame", &start->board, start->variant);

  json_object_set_new (record, "target_exponent", json_integer (start->target_exponent));
  return record;
}

static json_t *
write_run (const RdRunResult *run)
{
  return json_pack ("{ss ss sI sb si sI sI}", "type", "run", "endgame", run->endgame.text, "date_us",
                    (json_int_t) run->date, "won", run->is_won, "moves", run->moves, "fit",
                    llround (run->fit * RD_RUN_UNITS), "luck", llround (run->luck * RD_RUN_UNITS));
}

json_t *
rd_training_write_record (const RdTraining *training, guint index)
{
  if (index < training->drills->len)
    return write_drill (&g_array_index (training->drills, RdDrill, index));

  index -= training->drills->len;
  if (index < training->answers->len)
    return write_answer (&g_array_index (training->answers, RdExerciseAnswer, index));

  index -= training->answers->len;
  if (index < training->endgames->len)
    return write_endgame (&g_array_index (training->endgames, RdEndgameStart, index));

  return write_run (&g_array_index (training->runs, RdRunResult, index - training->endgames->len));
}

static gboolean
get_position (RdJson *json, json_t *record, RdBoard *board, RdVariant *variant)
{
  *variant = rd_json_get_enum (json, record, "variant", rd_variant_get_nick, RD_N_VARIANTS);
  if (rd_board_parse (rd_json_get_string (json, record, "board"), board, NULL))
    return TRUE;

  rd_json_refuse (json, "board");
  return FALSE;
}

static void
read_drill (RdJson *json, json_t *record, GArray *drills)
{
  json_t *moves = rd_json_get (json, record, "moves", JSON_OBJECT);
  RdDrill drill = { 0 };
  RdExercise *exercise = &drill.exercise;

  exercise->best = rd_json_get_enum (json, record, "best", rd_direction_get_nick, RD_N_DIRECTIONS);
  exercise->mistake = rd_json_get_enum (json, record, "mistake", rd_direction_get_nick, RD_N_DIRECTIONS);
  drill.game = rd_json_get_uuid (json, record, "game");
  drill.move = rd_json_get_int (json, record, "move", 1, RD_MAX_MOVES);
  drill.added = rd_json_get_int (json, record, "added_us", 0, RD_MAX_DATE);
  if (!get_position (json, record, &exercise->board, &exercise->variant))
    return;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      json_t *move = rd_board_can_slide (&exercise->board, direction)
                         ? rd_json_get (json, moves, rd_direction_get_nick (direction), JSON_OBJECT)
                         : NULL;

      exercise->is_right[direction] = move != NULL && rd_json_get_boolean (json, move, "correct");
      exercise->risks[direction] =
          move != NULL ? (double) rd_json_get_int (json, move, "risk", 0, RISK_UNITS) / RISK_UNITS : NAN;
    }

  if (!rd_exercise_is_sound (exercise))
    rd_json_refuse (json, "moves");
  g_array_append_val (drills, drill);
}

static void
read_answer (RdJson *json, json_t *record, GArray *answers)
{
  RdExerciseAnswer answer = { rd_json_get_uuid (json, record, "exercise") };

  answer.number = rd_json_get_int (json, record, "number", 1, MAX_ANSWERS);
  answer.date = rd_json_get_int (json, record, "date_us", 0, RD_MAX_DATE);
  answer.streak = rd_json_get_int (json, record, "streak", 0, MAX_ANSWERS);
  answer.due = rd_json_get_int (json, record, "due_us", 0, RD_MAX_DATE);
  g_array_append_val (answers, answer);
}

static void
read_endgame (RdJson *json, json_t *record, GArray *endgames)
{
  RdEndgameStart start = { .target_exponent =
                               rd_json_get_int (json, record, "target_exponent", 0, RD_MAX_EXPONENT) };

  if (get_position (json, record, &start.board, &start.variant) && !rd_endgame_start_is_sound (&start))
    rd_json_refuse (json, "target_exponent");
  g_array_append_val (endgames, start);
}

static void
read_run (RdJson *json, json_t *record, GArray *runs)
{
  RdRunResult run = { rd_json_get_uuid (json, record, "endgame") };

  run.date = rd_json_get_int (json, record, "date_us", 1, RD_MAX_DATE);
  run.is_won = rd_json_get_boolean (json, record, "won");
  run.moves = rd_json_get_int (json, record, "moves", 1, RD_MAX_MOVES);
  run.fit = (double) rd_json_get_int (json, record, "fit", 0, RD_RUN_UNITS) / RD_RUN_UNITS;
  run.luck = (double) rd_json_get_int (json, record, "luck", -MAX_LUCK, MAX_LUCK) / RD_RUN_UNITS;
  g_array_append_val (runs, run);
}

gboolean
rd_training_read_record (RdTraining *training, RdJson *json, json_t *record, GError **error)
{
  const char *type = rd_json_get_string (json, record, "type");

  if (g_str_equal (type, "drill"))
    read_drill (json, record, training->drills);
  else if (g_str_equal (type, "answer"))
    read_answer (json, record, training->answers);
  else if (g_str_equal (type, "endgame"))
    read_endgame (json, record, training->endgames);
  else if (g_str_equal (type, "run"))
    read_run (json, record, training->runs);

  return rd_json_check (json, error);
}
