#pragma once

#include <adwaita.h>

#include "ui/model/rd-game-controller.h"

G_BEGIN_DECLS

/* The card that tells a finished game's rank and what to do next. It shows the game as it is when made. */
#define RD_TYPE_GAME_OVER (rd_game_over_get_type ())
G_DECLARE_FINAL_TYPE (RdGameOver, rd_game_over, RD, GAME_OVER, AdwBin)

GtkWidget *rd_game_over_new (RdGameController *controller);

/* Has a screen reader read the card. */
void rd_game_over_announce (RdGameOver *self);

G_END_DECLS
