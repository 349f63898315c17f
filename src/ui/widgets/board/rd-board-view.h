#pragma once

#include <gtk/gtk.h>

#include "core/rd-game.h"

G_BEGIN_DECLS

/* Shows a board, centred in whatever room it gets, to the eye and to screen readers. It knows no rules.
 *
 * Signal: "swiped" (guint direction), once for each mouse drag, touch swipe or touchpad swipe. */
#define RD_TYPE_BOARD_VIEW (rd_board_view_get_type ())
G_DECLARE_FINAL_TYPE (RdBoardView, rd_board_view, RD, BOARD_VIEW, GtkWidget)

/* Shows @board at once and in silence, ending every animation. */
void rd_board_view_set_board (RdBoardView *self, const RdBoard *board);
/* The same for the position of a game that has just been opened, which is announced if the view is showing.
 */
void rd_board_view_show_game (RdBoardView *self, const RdPosition *position);
/* Animates and announces @change, which led to @position. It replaces a change still in motion. */
void rd_board_view_show_change (RdBoardView *self, const RdChange *change, const RdPosition *position);
/* Nudges the tiles, and announces that they cannot move that way. */
void rd_board_view_show_blocked (RdBoardView *self, RdDirection direction);
/* A brief burst of confetti from the top tile. It says nothing, and play goes on under it. */
void rd_board_view_celebrate (RdBoardView *self);
/* Has a screen reader say @text, after whatever else this turn of the main loop announced. */
void rd_board_view_announce (RdBoardView *self, const char *text);

/* Where the board is drawn, in the view's own coordinates. */
graphene_rect_t rd_board_view_get_board_rect (RdBoardView *self);

G_END_DECLS
