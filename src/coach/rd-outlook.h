#pragma once

#include "coach/rd-network.h"

G_BEGIN_DECLS

/* Turns health into points. Each function gives the score that a board would still gain if its health
 * were 1, from figures fitted to the coach's own games. */

/* @packed is @board as the network sees it. */
double rd_outlook_for_packed (const RdNetwork *network,
                              const RdBoard *board,
                              RdBitboard packed,
                              RdVariant variant);
double rd_outlook_for_3x3 (RdVariant variant);
double rd_outlook_by_rules (const RdBoard *board, RdVariant variant);

guint64 rd_board_get_sum (const RdBoard *board);

G_END_DECLS
