#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* The eight ways to turn and mirror a board are numbered from 0, which changes nothing. */
#define RD_N_REFLECTIONS 8
/* The one that swaps rows and columns. */
#define RD_REFLECTION_TRANSPOSE 4

RdRules rd_rules_reflect (RdRules rules, guint reflection);
/* Where a cell of a board of this size goes. */
guint rd_cell_reflect (guint cell, guint rows, guint columns, guint reflection);
RdBoard rd_board_reflect (const RdBoard *board, guint reflection);
RdDirection rd_direction_reflect (RdDirection direction, guint reflection);

/* The one form that a board shares with its reflections. */
RdBoard rd_board_normalize (const RdBoard *board);

G_END_DECLS
