#pragma once

#include "ui/pages/play/rd-player.h"
#include "ui/widgets/board/rd-board-view.h"

G_BEGIN_DECLS

/* The coach's place under the board. It has the actions win.hint, win.autoplay, win.autoplay-speed and
 * win.review, and is empty until one of them is used. Given the focus, it passes it to the board. */
#define RD_TYPE_COACH_PANEL (rd_coach_panel_get_type ())
G_DECLARE_FINAL_TYPE (RdCoachPanel, rd_coach_panel, RD, COACH_PANEL, GtkBox)

/* Call it once. @board must be the child of a GtkOverlay. */
void rd_coach_panel_set_up (RdCoachPanel *self, RdPlayer *player, RdBoardView *board, GActionMap *map);

/* A section for the main menu, which is empty in purist mode. */
GMenuModel *rd_coach_panel_create_menu (void);

G_END_DECLS
