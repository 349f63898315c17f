#pragma once

#include <adwaita.h>

#include "ui/model/rd-game-controller.h"

G_BEGIN_DECLS

/* The base of a widget that shows a controller's game. Its template looks properties up through
 * "controller", and its code uses rd_game_box_connect(). */
#define RD_TYPE_GAME_BOX (rd_game_box_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdGameBox, rd_game_box, RD, GAME_BOX, GtkBox)

struct _RdGameBoxClass
{
  GtkBoxClass parent_class;
};

/* Both take any RdGameBox, and give NULL until there is one. */
RdGameController *rd_game_box_get_controller (gpointer self);
RdGame *rd_game_box_get_game (gpointer self);

/* Connects @handler, with @self as its first argument, to whichever controller the box has. Call it from
 * the type's init function. A new controller counts as "notify::game", even if it has no game yet. */
void rd_game_box_connect (gpointer self, const char *detailed_signal, GCallback handler);

G_END_DECLS
