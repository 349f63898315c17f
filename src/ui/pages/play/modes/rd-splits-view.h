#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* When any game made each big tile, and how far ahead of the player's best that was. */
#define RD_TYPE_SPLITS_VIEW (rd_splits_view_get_type ())
G_DECLARE_FINAL_TYPE (RdSplitsView, rd_splits_view, RD, SPLITS_VIEW, RdGameBox)

G_END_DECLS
