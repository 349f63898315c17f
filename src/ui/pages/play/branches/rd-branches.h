#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* A game's lines, the newest first, to switch to, name and compare. It reads them only while it is shown. */
#define RD_TYPE_BRANCHES (rd_branches_get_type ())
G_DECLARE_FINAL_TYPE (RdBranches, rd_branches, RD, BRANCHES, RdGameBox)

GtkWidget *rd_branches_new_popover (RdGameController *controller);

G_END_DECLS
