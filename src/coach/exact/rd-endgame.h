#pragma once

#include "core/rd-mode.h"
#include "core/rd-reflection.h"

G_BEGIN_DECLS

/* Whole games on boards of up to this many cells are solved when they are asked about. */
#define RD_MAX_ON_DEMAND_CELLS 8

/* What is to be solved, whatever the position. A fixed cell, written x, holds a large tile that never
 * merges and may not be shifted. Every function that takes an endgame and a board ignores what the board
 * has in those cells, so the board can be a real one. */
typedef struct
{
  RdRules rules;
  /* The tile whose making wins. It is 0 for a whole game, which is played for points and has no x. */
  guint target_exponent;
  gboolean is_fixed[RD_MAX_CELLS];
} RdEndgame;

typedef enum
{
  RD_ENDGAME_MOVE_IDLE,   /* it would change nothing */
  RD_ENDGAME_MOVE_BARRED, /* it would shift an x */
  RD_ENDGAME_MOVE_ALLOWED,
  RD_ENDGAME_MOVE_WINS,
} RdEndgameMove;

RdEndgame rd_endgame_whole_game (RdRules rules);

/* Makes an x of every tile that is at least the target. Fails if there is none, or if two could merge. */
gboolean rd_endgame_from_board (const RdBoard *board,
                                RdVariant variant,
                                guint target_exponent,
                                RdEndgame *endgame);

gboolean rd_endgame_equal (const RdEndgame *a, const RdEndgame *b);
guint rd_endgame_count_free_cells (const RdEndgame *self);
gboolean rd_endgame_is_solved_on_demand (const RdEndgame *self);

/* Slides by the endgame's rules. If the move is allowed or wins, @slide has @board's own tiles in the
 * x cells. */
RdEndgameMove rd_endgame_slide (const RdEndgame *self,
                                const RdBoard *board,
                                RdDirection direction,
                                RdSlide *slide);

/* The one form that an endgame shares with its reflections, and the reflection that leads to it. */
RdEndgame rd_endgame_normalize (const RdEndgame *self, guint *reflection);
RdEndgame rd_endgame_reflect (const RdEndgame *self, guint reflection);
/* The reflections that leave it as it is. Returns how many there are. */
guint rd_endgame_list_symmetries (const RdEndgame *self, guint reflections[RD_N_REFLECTIONS]);

/* The cells, as in "..../..../.xxx/.xxx". */
char *rd_endgame_describe_cells (const RdEndgame *self);

G_END_DECLS
