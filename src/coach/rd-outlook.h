#pragma once

#include "coach/rd-network.h"

G_BEGIN_DECLS

/* Turns health into points: the score that a board would still gain if its health were 1, from figures fitted
 * to the coach's own games. @network may be NULL. @packed is @board as that sees it, or 0 on 3x3. */
double rd_outlook_find (const RdNetwork *network, const RdBoard *board, RdBitboard packed, RdVariant variant);

guint64 rd_board_get_sum (const RdBoard *board);

G_END_DECLS
