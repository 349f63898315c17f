#pragma once

#include "formats/rd-board-text.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* Games and boards as text for other programs. rd_board_parse_text() reads a board. */

typedef enum
{
  RD_SHARE_VERSE, /* the whole current line, as a 2048verse replay */
  RD_SHARE_CODE,  /* the current position, as its code */
} RdShareFormat;

/* With no line end. A game that the format cannot hold fails with the reason. */
char *rd_game_share (RdGame *game, RdShareFormat format, GError **error);

/* A copy of a stored game, to look at. It takes no lock, and what is done to it is not saved. */
RdGame *rd_library_read_game (RdLibrary *self, gint64 id, GError **error);

G_END_DECLS
