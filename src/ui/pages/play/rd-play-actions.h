#pragma once

#include "ui/pages/play/rd-player.h"

G_BEGIN_DECLS

/* Adds the actions that move in the open game and its history, and keeps them enabled as they should be:
 * move (s direction), undo, redo, seek (u moves), go-to-node (u), go-to-opening, go-to-latest,
 * previous-mark, next-mark and practice. */
void rd_play_actions_add (GActionMap *map, RdPlayer *player);

G_END_DECLS
