#pragma once

#include "ui/model/rd-game-controller.h"
#include "ui/widgets/coach/rd-board-marks.h"

G_BEGIN_DECLS

/* Finds hints and marks them on the board. It drops a search when the controller is interrupted. */
#define RD_TYPE_HINTER (rd_hinter_get_type ())
G_DECLARE_FINAL_TYPE (RdHinter, rd_hinter, RD, HINTER, GObject)

/* Its reason and the coach's notice go in @bars. */
RdHinter *rd_hinter_new (RdGameController *controller, RdBoardView *board, GtkBox *bars);

void rd_hinter_start (RdHinter *self);

G_END_DECLS
