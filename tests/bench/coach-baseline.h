#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* Expectimax as it is usually first written, to compare the coach with: a fixed number of moves ahead, no
 * tables, and a weight for each cell that rewards a snake. Returns FALSE if there is no move. */
gboolean baseline_choose (const RdBoard *board, RdVariant variant, guint n_moves, RdDirection *direction);

G_END_DECLS
