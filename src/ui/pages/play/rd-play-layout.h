#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives the board as much room as it can have, and keeps the rest close to it: in its column, or beside it
 * in a wide window. Its children are, in this order:
 *
 *   the scoreboard
 *   the controls, whose first child is the status row
 *   Game Over, which in a column frames the board, and takes the place of the scoreboard and the status row
 *   the banner, which lies over the scoreboard
 *   the board
 *   the cards
 *   the figures, which show only beside the board */
#define RD_TYPE_PLAY_LAYOUT (rd_play_layout_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayLayout, rd_play_layout, RD, PLAY_LAYOUT, GtkWidget)

/* The board's width over its height. */
void rd_play_layout_set_aspect (RdPlayLayout *self, double aspect);

G_END_DECLS
