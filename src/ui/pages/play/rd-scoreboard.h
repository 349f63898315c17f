#pragma once

#include "ui/pages/play/rd-player.h"

G_BEGIN_DECLS

/* The Score, Best, Moves and Time cards. It also announces a new record. */
#define RD_TYPE_SCOREBOARD (rd_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreboard, rd_scoreboard, RD, SCOREBOARD, GtkBox)

void rd_scoreboard_set_player (RdScoreboard *self, RdPlayer *player);

/* Call it when the game's clock may have started or stopped other than by a move. */
void rd_scoreboard_update_clock (RdScoreboard *self);

G_END_DECLS
