#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* The one reader of boards that people type, paste or save: see docs/formats.md for the forms. */
gboolean rd_board_parse_text (const char *text, RdBoard *board, GError **error);

/* The same, but with @is_fixed a cell may also be "x". Such a cell is empty in @board, and TRUE in @is_fixed.
 */
gboolean rd_board_parse_endgame (const char *text,
                                 RdBoard *board,
                                 gboolean is_fixed[RD_MAX_CELLS],
                                 GError **error);

/* Whether @text seems meant as a board, so that what is wrong with it is worth telling. */
gboolean rd_text_resembles_board (const char *text);

G_END_DECLS
