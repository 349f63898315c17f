#pragma once

#include "ui/widgets/board/rd-board-view.h"
#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* The coach's place under the board. It has the actions win.hint, win.autoplay and
 * win.autoplay-speed, and is empty until the coach has something to say. Given the focus, it passes it to the
 * board. */
#define RD_TYPE_COACH_PANEL (rd_coach_panel_get_type ())
G_DECLARE_FINAL_TYPE (RdCoachPanel, rd_coach_panel, RD, COACH_PANEL, RdGameBox)

/* It adds its actions to @actions. @board must be the child of a GtkOverlay. */
GtkWidget *rd_coach_panel_new (RdGameController *controller, RdBoardView *board, GActionMap *actions);

/* A section for the main menu, which is empty in purist mode. */
GMenuModel *rd_coach_panel_create_menu (void);

/* Runs @on_accept with @box once the player agrees to be helped, or says why the game cannot be. */
void rd_coach_confirm (RdGameBox *box, const RdQuestion *question, RdAcceptFunc on_accept);

G_END_DECLS
