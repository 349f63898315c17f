#pragma once

#include <adwaita.h>

#include "library/rd-open-game.h"

G_BEGIN_DECLS

/* Gives @button a popover that explains the three standings, and marks the one that the game has. */
void rd_standing_popover_attach (GtkMenuButton *button, RdOpenGame *open_game);

G_END_DECLS
