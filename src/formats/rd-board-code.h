#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* 2048verse's code for a position: one base-36 exponent a cell, alone, after "0x", or in a link. */

/* Both take lower-case text with no space around it. */
gboolean rd_text_has_board_code (const char *text);
gboolean rd_board_parse_code (const char *text, RdBoard *board, GError **error);

/* Fails for a board whose code could not be read back. */
char *rd_board_to_code (const RdBoard *board, GError **error);

G_END_DECLS
