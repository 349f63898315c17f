#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* Reads rows of face values split by "/" or line ends. Cells are split by spaces, tabs or commas,
 * and "0" or "." is empty. A board with a blank cell, or without any tile, is refused. */
gboolean rd_board_parse (const char *text, RdBoard *board, GError **error);

/* Sets a cell from the text of its face value, or refuses it by its place. Both count from 0. */
gboolean rd_board_parse_cell (RdBoard *board, guint row, guint column, const char *text, GError **error);

/* Checks that a game can start from @board: its size, a tile at least, and none past the limit. */
gboolean rd_board_check (const RdBoard *board, GError **error);

/* A tile as the board shows it, with no separator: "2048". */
char *rd_tile_to_string (guint exponent);
/* As in "2 2 0/0 0 4". */
char *rd_board_to_string (const RdBoard *board);

G_END_DECLS
