#pragma once

#include "ui/pages/play/rd-player.h"

G_BEGIN_DECLS

/* The two rows under the board: replay, the standing and branches, then undo, redo and the timeline. */
#define RD_TYPE_PLAY_CONTROLS (rd_play_controls_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayControls, rd_play_controls, RD, PLAY_CONTROLS, GtkBox)

void rd_play_controls_set_player (RdPlayControls *self, RdPlayer *player);

G_END_DECLS
