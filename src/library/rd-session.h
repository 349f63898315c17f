#pragma once

#include "core/rd-game.h"

G_BEGIN_DECLS

/* A game that the library has open. Every change to its RdGame is committed before the game's
 * "position-changed" signal, and the session keeps other writers off it for as long as it lives.
 *
 * Property: "id", which is 0 until the game is first saved. */
#define RD_TYPE_SESSION (rd_session_get_type ())
G_DECLARE_FINAL_TYPE (RdSession, rd_session, RD, SESSION, GObject)

RdGame *rd_session_get_game (RdSession *self);
gint64 rd_session_get_id (RdSession *self);
/* Clear it after use. */
RdSummary rd_session_summarize (RdSession *self);

/* Fails with RD_ERROR_OPEN_ELSEWHERE if another writer had the game when it was opened. Such a session
 * is only a picture, and its game must not be changed: open the game again to see whether it is free. */
gboolean rd_session_check_writable (RdSession *self, GError **error);

/* Like rd_game_move(), with the time on the clock as the move's duration. */
gboolean rd_session_move (RdSession *self, RdDirection direction, RdMover mover, GError **error);

/* The clock starts with a move, runs only while the board is watched (showing, in the active window),
 * and stops 30 seconds after the last move. */
void rd_session_set_watched (RdSession *self, gboolean watched);
gboolean rd_session_is_clock_running (RdSession *self);
/* The current position's time, and at the end of the line the time on the clock too. */
gint64 rd_session_get_play_ms (RdSession *self);

G_END_DECLS
