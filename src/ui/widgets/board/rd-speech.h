#pragma once

#include "core/rd-game.h"

G_BEGIN_DECLS

/* What a screen reader says of a board: translated plain text. Rows and columns are given from 0. */

/* "Row 1, column 2: 4" */
char *rd_speech_cell (const RdBoard *board, guint cell);
/* "Row 1: 2, empty, 4, 8" */
char *rd_speech_row (const RdBoard *board, guint row);
/* Every row, from the top. */
char *rd_speech_board (const RdBoard *board);
/* "Merged 8, 4. New 2 at row 1, column 4. Score 12." */
char *rd_speech_change (const RdChange *change, const RdPosition *position);
/* For a game that has just been opened: "New game. Row 1, column 2: 2. Row 3, column 1: 4." */
char *rd_speech_opened (const RdPosition *position);
const char *rd_speech_blocked (RdDirection direction);

G_END_DECLS
