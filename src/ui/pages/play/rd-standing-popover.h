#pragma once

#include <adwaita.h>

#include "library/rd-open-game.h"

G_BEGIN_DECLS

/* Explains the three standings, and marks the one that a game has. */
#define RD_TYPE_STANDING_POPOVER (rd_standing_popover_get_type ())
G_DECLARE_FINAL_TYPE (RdStandingPopover, rd_standing_popover, RD, STANDING_POPOVER, GtkPopover)

GtkWidget *rd_standing_popover_new (RdOpenGame *open_game);

G_END_DECLS
