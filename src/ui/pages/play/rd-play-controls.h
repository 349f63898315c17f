#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* The two rows under the board: the standing and branches, then undo, redo, the timeline, replay and Hint. */
#define RD_TYPE_PLAY_CONTROLS (rd_play_controls_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayControls, rd_play_controls, RD, PLAY_CONTROLS, RdGameBox)

G_END_DECLS
