#pragma once

#include "ui/app/rd-window.h"

G_BEGIN_DECLS

/* Adds the actions that choose the open game: new-game, edit-position, open-game (x id),
 * open-position ((xu) id, node), and close-game (x id), which makes another game current so that this one can
 * be deleted. */
void rd_game_actions_add (RdWindow *window);

G_END_DECLS
