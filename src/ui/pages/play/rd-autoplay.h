#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* The coach at play, and the card that controls it. It is visible only while it plays, and stops on any
 * key, at the end of the game, and when the controller is interrupted. */
#define RD_TYPE_AUTOPLAY (rd_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (RdAutoplay, rd_autoplay, RD, AUTOPLAY, RdGameBox)

/* Speeds are moves a second. */
#define RD_AUTOPLAY_DEFAULT_SPEED 4

/* Adds the card to @bars, which must be in a window. It follows the state of the @speed action. */
RdAutoplay *rd_autoplay_new (RdGameController *controller, GtkBox *bars, GAction *speed);

void rd_autoplay_start (RdAutoplay *self);

/* The choices for win.autoplay-speed. */
GMenuModel *rd_autoplay_create_speed_menu (void);

G_END_DECLS
