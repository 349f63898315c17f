#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lays out five children: the cards, the board, the game-over card, the controls and the side panel. The
 * board is as large as fits, and the others keep close to it, in its column or beside it. The side panel
 * has the whole height at one side, or in a narrow window the bottom. While it is empty it takes no room. */
#define RD_TYPE_PLAY_LAYOUT (rd_play_layout_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayLayout, rd_play_layout, RD, PLAY_LAYOUT, GtkWidget)

/* The board's width over its height. */
void rd_play_layout_set_aspect (RdPlayLayout *self, double aspect);

G_END_DECLS
