#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* The card that sums up a finished game, as it is when the card is made, and offers what to do next.
 *
 * Signal: "dismissed" (), when the player would rather see the figures that it covers. */
#define RD_TYPE_GAME_OVER (rd_game_over_get_type ())
G_DECLARE_FINAL_TYPE (RdGameOver, rd_game_over, RD, GAME_OVER, RdGameBox)

GtkWidget *rd_game_over_new (RdGameController *controller);

/* Has a screen reader read the card. */
void rd_game_over_announce (RdGameOver *self);
/* Does what the suggested button does. */
void rd_game_over_play_again (RdGameOver *self);

G_END_DECLS
