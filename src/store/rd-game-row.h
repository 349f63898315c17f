#pragma once

#include "core/rd-game.h"
#include "store/rd-row.h"
#include "store/rd-saved.h"

G_BEGIN_DECLS

/* A row of the games table, to and from the values that it stands for. */

/* In the table's order. A position and a peak are runs of columns. */
enum
{
  RD_GAME_ID,
  RD_GAME_UUID,
  RD_GAME_ROWS,
  RD_GAME_COLUMNS,
  RD_GAME_VARIANT,
  RD_GAME_SEED,
  RD_GAME_OPENING,
  RD_GAME_OPENING_SCORE,
  RD_GAME_CREATED,
  RD_GAME_DISPOSABLE,
  RD_GAME_NAME,
  RD_GAME_STANDING,
  RD_GAME_LAST_PLAYED,
  RD_GAME_TOTAL_MOVES,
  RD_GAME_FINISHED,
  RD_GAME_NODE,
  RD_GAME_POSITION,
  RD_GAME_END_POSITION = RD_GAME_POSITION + 4,
  RD_GAME_PEAKS = RD_GAME_END_POSITION + 4,
  RD_GAME_CHECKSUM = RD_GAME_PEAKS + 3 * RD_N_TABLES,
  RD_GAME_SEAL,
  RD_GAME_CLOCK_MS,
  RD_GAME_IS_FOREIGN,
  RD_GAME_DAY,
  RD_GAME_TARGET_EXPONENT,
  RD_GAME_ATTEMPT,
  RD_GAME_N_COLUMNS,
};

/* The row borrows from @game and from @opening, which is scratch space for it. */
void rd_game_row_fill (RdValue *row, RdGame *game, const RdSaved *saved, RdPosition *opening);

/* These return FALSE or NULL for a row that no game can have. */
gboolean rd_game_row_get_summary (const RdValue *row, RdSummary *summary);
gboolean rd_game_row_get_record (const RdValue *row, RdRecord *record);
/* With the opening alone. */
RdHistory *rd_game_row_start_history (const RdValue *row);

G_END_DECLS
