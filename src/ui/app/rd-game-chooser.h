#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Chooses a size, a variant and a mode, and starts that game. It belongs in a popover, which it closes. */
#define RD_TYPE_GAME_CHOOSER (rd_game_chooser_get_type ())
G_DECLARE_FINAL_TYPE (RdGameChooser, rd_game_chooser, RD, GAME_CHOOSER, GtkBox)

G_END_DECLS
