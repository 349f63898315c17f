#pragma once

#include "coach/rd-bitboard.h"
#include "coach/rd-dice.h"

G_BEGIN_DECLS

#define RD_STEADY_N_WORTHS (2 * (gsize) RD_N_ROWS)

/* The steady player of 4x4, whose chance of losing is a move's risk. Of the slides after which the new tile
 * is least likely to end the game, it takes the one whose rows and columns are worth most by this table,
 * which is its file byte for byte. */
typedef struct
{
  /* For the lines on the edge, and then for the inner ones, the worth in points of all that a line can hold.
   * Little-endian. */
  gint32 worths[RD_STEADY_N_WORTHS];
} RdSteadyTable;

/* A weaker player of another style, whose table holds the rules of thumb. It keeps its large tiles in the top
 * left corner if it @is_cornered, and else in any. It is built on first use, and kept. */
const RdSteadyTable *rd_steady_table_get_by_rules (gboolean is_cornered);

/* Returns FALSE if there is no move. */
gboolean rd_steady_table_choose (const RdSteadyTable *self,
                                 RdBitboard board,
                                 RdVariant variant,
                                 RdDirection *direction);

/* Plays on from a board that has just slid, and returns how many of @n_moves it could make. */
guint rd_steady_table_play_out (const RdSteadyTable *self,
                                RdBitboard slid,
                                RdVariant variant,
                                guint n_moves,
                                RdDice *dice);

/* Roughly the points that it still scores from a board that has just slid. */
double rd_steady_table_forecast (const RdSteadyTable *self, RdBitboard slid);

/* The points that making a board's tiles from 2s scores. A board's worth is these and the forecast. */
guint rd_steady_table_count_points (RdBitboard board);

G_END_DECLS
