#pragma once

#include "core/rd-game.h"

G_BEGIN_DECLS

/* The whole current line as a 2048verse replay, in UTF-8 and with no line end. A game that the format
 * cannot hold fails with the reason. */
char *rd_game_to_verse_replay (RdGame *game, GError **error);

G_END_DECLS
