#pragma once

#include "ui/model/rd-game-controller.h"

G_BEGIN_DECLS

/* Plays the current line by itself, from the position shown or, at its end, from the opening. */
#define RD_TYPE_REPLAY (rd_replay_get_type ())
G_DECLARE_FINAL_TYPE (RdReplay, rd_replay, RD, REPLAY, GObject)

/* Adds three actions with a state to @map: replay (b playing), replay-speed (u moves a second), and
 * replay-real-time (b), which holds until a speed is chosen, for any game whose moves were timed. */
RdReplay *rd_replay_new (RdGameController *controller, GActionMap *map);

G_END_DECLS
