#pragma once

#include <adwaita.h>

#include "core/rd-game.h"

G_BEGIN_DECLS

/* Lists the lines that a game has when the popover is made, and switches to the one chosen. */
#define RD_TYPE_BRANCHES_POPOVER (rd_branches_popover_get_type ())
G_DECLARE_FINAL_TYPE (RdBranchesPopover, rd_branches_popover, RD, BRANCHES_POPOVER, GtkPopover)

GtkWidget *rd_branches_popover_new (RdGame *game);

G_END_DECLS
