#pragma once

#include <gtk/gtk.h>

#include "core/rd-game.h"

G_BEGIN_DECLS

/* Shows a board, centred in whatever room it gets, to the eye and to screen readers. It knows no rules.
 *
 * Property: "game", any RdGame, saved or not, which the view follows and does not keep alive. With none,
 * the functions below say what to show.
 * Signal: "move" (guint direction), once for each key, mouse drag, touch swipe or touchpad swipe. */
#define RD_TYPE_BOARD_VIEW (rd_board_view_get_type ())
G_DECLARE_FINAL_TYPE (RdBoardView, rd_board_view, RD, BOARD_VIEW, GtkWidget)

/* Shows @board at once and in silence, ending every animation. */
void rd_board_view_set_board (RdBoardView *self, const RdBoard *board);
/* Animates and announces @change, which led to @position. It replaces a change still in motion. */
void rd_board_view_show_change (RdBoardView *self, const RdChange *change, const RdPosition *position);
/* Animates a slide from @board, with no new tile and in silence. */
void rd_board_view_show_slide (RdBoardView *self,
                               const RdBoard *board,
                               RdVariant variant,
                               RdDirection direction);
/* Nudges the tiles, and announces that they cannot move that way. */
void rd_board_view_show_blocked (RdBoardView *self, RdDirection direction);
/* A brief burst of confetti from the top tile. It says nothing, and play goes on under it. */
void rd_board_view_celebrate (RdBoardView *self);

/* Emits "move" for a key that moves, if the view is showing. A page passes its keys on to this. */
gboolean rd_board_view_handle_key (RdBoardView *self, guint keyval, guint keycode, GdkModifierType state);
/* Takes the focus unless a cell has it. Screen readers hear of a move through the board, and Space must not
 * press a button that was clicked long ago. */
void rd_board_view_keep_focus (RdBoardView *self);

/* Where the board is drawn, in the view's own coordinates. */
graphene_rect_t rd_board_view_get_board_rect (RdBoardView *self);

G_END_DECLS
