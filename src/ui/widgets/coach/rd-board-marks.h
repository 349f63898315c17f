#pragma once

#include "coach/review/rd-explain.h"
#include "ui/widgets/board/rd-board-view.h"

G_BEGIN_DECLS

/* The coach's marks on the edges of a board, where they hide no tile. They take no input. */
#define RD_TYPE_BOARD_MARKS (rd_board_marks_get_type ())
G_DECLARE_FINAL_TYPE (RdBoardMarks, rd_board_marks, RD, BOARD_MARKS, GtkWidget)

/* @board must be the child of a GtkOverlay, which then owns the marks. */
RdBoardMarks *rd_board_marks_new (RdBoardView *board);

/* Each of these replaces whatever was marked. */
void rd_board_marks_clear (RdBoardMarks *self);
void rd_board_marks_show_spinner (RdBoardMarks *self);
void rd_board_marks_show_advice (RdBoardMarks *self, const RdAnalysis *analysis);
/* The move that was played, and the better one if there is one. */
void rd_board_marks_show_move (RdBoardMarks *self, const RdGradedMove *move);

G_END_DECLS
