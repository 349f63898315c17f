#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* A sprint's time, the time to beat and the pace. It is hidden in any other game. */
#define RD_TYPE_SPRINT_CARDS (rd_sprint_cards_get_type ())
G_DECLARE_FINAL_TYPE (RdSprintCards, rd_sprint_cards, RD, SPRINT_CARDS, RdGameBox)

G_END_DECLS
