#pragma once

#include "coach/rd-coach.h"
#include "coach/rd-dice.h"

G_BEGIN_DECLS

/* The fixed, quick player whose chance of losing is a move's risk. On 4x4 it plays by its own table, and on
 * other boards it takes the move that the coach likes at first sight. It belongs to one thread. */
typedef struct _RdSteadyPlayer RdSteadyPlayer;

/* @coach must outlive it. */
RdSteadyPlayer *rd_steady_player_new (RdCoach *coach, RdRules rules);
void rd_steady_player_free (RdSteadyPlayer *self);

/* Why it does not play as it should, or NULL. It lives as long as the coach. */
const char *rd_steady_player_get_notice (const RdSteadyPlayer *self);

/* Returns FALSE if there is no move. */
gboolean rd_steady_player_choose (RdSteadyPlayer *self, const RdBoard *board, RdDirection *direction);

/* Whether it plays this board by its table, which is some fifty times as fast. */
gboolean rd_steady_player_is_fast (const RdSteadyPlayer *self, const RdBoard *board);

/* Plays on from a board that has just slid, once for each of the @n_trials elements of @lengths, which get
 * how many of @n_moves it made. */
void rd_steady_player_play_out (RdSteadyPlayer *self,
                                const RdBoard *slid,
                                guint n_moves,
                                RdDice *dice,
                                guint *lengths,
                                guint n_trials);

/* Roughly the points that it still scores from a board that has just slid, or NAN if it cannot tell. */
double rd_steady_player_forecast (const RdSteadyPlayer *self, const RdBoard *slid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSteadyPlayer, rd_steady_player_free)

G_END_DECLS
