#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lays out four children: the cards, the board, the game-over card and the controls. The
 * board is as large as fits, and the others keep close to it, in its column or beside it. */
#define RD_TYPE_PLAY_LAYOUT (rd_play_layout_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayLayout, rd_play_layout, RD, PLAY_LAYOUT, GtkWidget)

/* The board's width over its height. */
void rd_play_layout_set_aspect (RdPlayLayout *self, double aspect);

G_END_DECLS
