#pragma once

#include "core/rd-game.h"

G_BEGIN_DECLS

/* A whole game in one block of memory, a tenth of the size, for holding very many. Free it with g_free(). */
typedef struct _RdPackedGame RdPackedGame;

RdPackedGame *rd_game_pack (RdGame *game);
const RdRecord *rd_packed_game_get_record (const RdPackedGame *self);
/* Replays it into a new game. */
RdGame *rd_packed_game_unpack (const RdPackedGame *self);

G_END_DECLS
