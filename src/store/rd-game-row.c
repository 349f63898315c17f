#include "store/rd-game-row.h"

#include <string.h>

#include "core/rd-text.h"

static gboolean
is_up_to (const RdValue *value, gint64 maximum)
{
  return value->type == SQLITE_INTEGER && value->number >= 0 && value->number <= maximum;
}

static RdValue
value_from_board (const RdBoard *board)
{
  return rd_value_blob (board->cells, rd_board_get_n_cells (board));
}

static void
fill_position (RdValue *columns, const RdPosition *position)
{
  columns[0] = value_from_board (&position->board);
  columns[1] = rd_value_int (position->moves);
  columns[2] = rd_value_int ((gint64) position->score);
  columns[3] = rd_value_int (position->play_ms);
}

static gboolean
get_rules (const RdValue *row, RdRules *rules)
{
  *rules = (RdRules){ row[RD_GAME_ROWS].number, row[RD_GAME_COLUMNS].number, row[RD_GAME_VARIANT].number };
  return rd_size_check (row[RD_GAME_ROWS].number, row[RD_GAME_COLUMNS].number, NULL) &&
         is_up_to (&row[RD_GAME_VARIANT], RD_N_VARIANTS - 1);
}

static RdChallenge
get_challenge (const RdValue *row)
{
  return rd_challenge_make (row[RD_GAME_DAY].number, row[RD_GAME_TARGET_EXPONENT].number);
}

static gboolean
get_board (const RdValue *value, RdRules rules, RdBoard *board)
{
  *board = rd_board_empty (rules.rows, rules.columns);
  if (value->length != rd_board_get_n_cells (board))
    return FALSE;

  memcpy (board->cells, value->bytes, value->length);
  return rd_board_get_top_exponent (board) <= RD_MAX_EXPONENT;
}

static gboolean
get_position (const RdValue *columns, RdRules rules, RdPosition *position)
{
  position->moves = columns[1].number;
  position->score = columns[2].number;
  position->play_ms = columns[3].number;
  return get_board (&columns[0], rules, &position->board) && is_up_to (&columns[1], RD_MAX_MOVES) &&
         is_up_to (&columns[2], G_MAXINT64) && is_up_to (&columns[3], G_MAXINT64);
}

void
rd_game_row_fill (RdValue *row, RdGame *game, const RdSaved *saved, RdPosition *opening)
{
  const RdHistory *history = rd_game_get_history (game);
  const RdRecord *record = rd_game_get_record (game);
  RdRules rules = rd_game_get_rules (game);

  *opening = rd_history_get_position (history, RD_OPENING);

  row[RD_GAME_ID] = rd_value_int (saved->id);
  row[RD_GAME_UUID] = rd_value_text (record->uuid.text);
  row[RD_GAME_ROWS] = rd_value_int (rules.rows);
  row[RD_GAME_COLUMNS] = rd_value_int (rules.columns);
  row[RD_GAME_VARIANT] = rd_value_int (rules.variant);
  row[RD_GAME_SEED] = rd_value_int ((gint64) record->seed);
  row[RD_GAME_OPENING] = value_from_board (&opening->board);
  row[RD_GAME_OPENING_SCORE] = rd_value_int ((gint64) opening->score);
  row[RD_GAME_CREATED] = rd_value_int (record->created);
  row[RD_GAME_DISPOSABLE] = rd_value_int (saved->disposable);
  row[RD_GAME_NAME] = rd_value_text (rd_game_get_name (game));
  row[RD_GAME_STANDING] = rd_value_int (record->standing);
  row[RD_GAME_LAST_PLAYED] = rd_value_int (record->last_played);
  row[RD_GAME_TOTAL_MOVES] = rd_value_int (rd_history_get_n_moves (history));
  row[RD_GAME_FINISHED] = rd_value_int (rd_game_is_finished (game));
  row[RD_GAME_NODE] = rd_value_int (rd_history_get_current (history));
  fill_position (&row[RD_GAME_POSITION], rd_history_get_current_position (history));
  fill_position (&row[RD_GAME_END_POSITION], rd_history_get_end_position (history));

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      RdValue *columns = &row[RD_GAME_PEAKS + 3 * table];

      columns[0] = rd_value_int (record->peaks[table].node);
      columns[1] = rd_value_int (record->peaks[table].date);
      columns[2] = rd_value_int (record->peaks[table].finished);
    }

  row[RD_GAME_CHECKSUM] = rd_value_int ((gint64) rd_history_get_checksum (history));
  row[RD_GAME_CLOCK_MS] = rd_value_int (saved->clock_ms);
  row[RD_GAME_IS_FOREIGN] = rd_value_int (record->is_foreign);
  row[RD_GAME_DAY] = rd_value_int (record->challenge.day);
  row[RD_GAME_TARGET_EXPONENT] = rd_value_int (record->challenge.target_exponent);
  row[RD_GAME_ATTEMPT] = rd_value_int (record->attempt);
  rd_row_seal (row, RD_GAME_N_COLUMNS, RD_GAME_SEAL);
}

gboolean
rd_game_row_get_summary (const RdValue *row, RdSummary *summary)
{
  const char *name = row[RD_GAME_NAME].bytes;
  RdSummary read = {
    .id = row[RD_GAME_ID].number,
    .challenge = get_challenge (row),
    .attempt = row[RD_GAME_ATTEMPT].number,
    .standing = row[RD_GAME_STANDING].number,
    .is_foreign = row[RD_GAME_IS_FOREIGN].number != 0,
    .last_played = row[RD_GAME_LAST_PLAYED].number,
    .total_moves = row[RD_GAME_TOTAL_MOVES].number,
  };

  if (read.id <= 0 || read.id >= RD_MAX_ID || !get_rules (row, &read.rules) ||
      !rd_challenge_check (read.challenge, read.rules, NULL) || read.attempt >= RD_N_ATTEMPT_STATES ||
      !is_up_to (&row[RD_GAME_STANDING], RD_N_STANDINGS - 1) ||
      !is_up_to (&row[RD_GAME_LAST_PLAYED], RD_MAX_DATE) ||
      !is_up_to (&row[RD_GAME_TOTAL_MOVES], RD_MAX_MOVES) ||
      !get_position (&row[RD_GAME_POSITION], read.rules, &read.current) ||
      !get_position (&row[RD_GAME_END_POSITION], read.rules, &read.end) ||
      read.current.moves > read.end.moves || read.end.moves > read.total_moves ||
      (name != NULL && !rd_name_check (name, NULL)))
    return FALSE;

  read.name = g_strdup (name);
  *summary = read;
  return TRUE;
}

gboolean
rd_game_row_get_record (const RdValue *row, RdRecord *record)
{
  record->seed = row[RD_GAME_SEED].number;
  record->standing = row[RD_GAME_STANDING].number;
  record->is_foreign = row[RD_GAME_IS_FOREIGN].number != 0;
  record->challenge = get_challenge (row);
  record->attempt = row[RD_GAME_ATTEMPT].number;
  record->created = row[RD_GAME_CREATED].number;
  record->last_played = row[RD_GAME_LAST_PLAYED].number;

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      const RdValue *columns = &row[RD_GAME_PEAKS + 3 * table];

      record->peaks[table] = (RdPeak){ columns[0].number, columns[1].number, columns[2].number != 0 };
    }

  return rd_uuid_parse (row[RD_GAME_UUID].bytes, &record->uuid);
}

RdHistory *
rd_game_row_start_history (const RdValue *row)
{
  RdRules rules;
  RdBoard opening;

  if (!get_rules (row, &rules) || !get_board (&row[RD_GAME_OPENING], rules, &opening))
    return NULL;

  return rd_history_new (&opening, row[RD_GAME_OPENING_SCORE].number, rules.variant, NULL);
}
