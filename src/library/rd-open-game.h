#pragma once

#include "core/rd-game.h"

G_BEGIN_DECLS

/* A game that the library has open. Every change to its RdGame is committed before the game's
 * "position-changed" signal, and the open game keeps other writers off it for as long as it lives.
 *
 * Signal: "paused" (), when there is something to save that the RdGame does not hold, such as the time on the
 * clock once the board is no longer watched. */
#define RD_TYPE_OPEN_GAME (rd_open_game_get_type ())
G_DECLARE_FINAL_TYPE (RdOpenGame, rd_open_game, RD, OPEN_GAME, GObject)

RdGame *rd_open_game_get_game (RdOpenGame *self);
/* 0 until the game is first saved. */
gint64 rd_open_game_get_id (RdOpenGame *self);
/* Clear it after use. */
RdSummary rd_open_game_summarize (RdOpenGame *self);

/* Fails with RD_ERROR_OPEN_ELSEWHERE if another writer had the game when it was opened. Such an open game
 * is only a picture, and its game must not be changed: open the game again to see whether it is free. */
gboolean rd_open_game_check_writable (RdOpenGame *self, GError **error);

/* Like rd_game_move(), with the time on the clock as the move's duration. A sprint goes by @event_ms, the
 * time of the key's event, or 0 if there is none. */
gboolean rd_open_game_move (RdOpenGame *self,
                            RdDirection direction,
                            RdMover mover,
                            guint32 event_ms,
                            GError **error);

/* Whether it is dropped once the window leaves it: the window made it, it has no name, and it is a random
 * opening with no move or a sprint that has not made its target. */
gboolean rd_open_game_is_disposable (RdOpenGame *self);
/* Makes it last all the same. */
void rd_open_game_keep (RdOpenGame *self);

/* The clock starts with a move, runs only while the board is watched (showing, in the active window),
 * and stops 30 seconds after the last move. Its time is saved when the board is no longer watched.
 * A running sprint's never stops, even while nobody has the game open. */
void rd_open_game_set_watched (RdOpenGame *self, gboolean watched);
gboolean rd_open_game_is_clock_running (RdOpenGame *self);
/* The current position's time, and at the end of the line the time on the clock too. */
gint64 rd_open_game_get_play_ms (RdOpenGame *self);

G_END_DECLS
