#pragma once

#include "coach/review/rd-explain.h"
#include "ui/widgets/board/rd-board-view.h"

G_BEGIN_DECLS

/* The coach's marks on the edges of a board, where they hide no tile. They take no input. */
#define RD_TYPE_BOARD_MARKS (rd_board_marks_get_type ())
G_DECLARE_FINAL_TYPE (RdBoardMarks, rd_board_marks, RD, BOARD_MARKS, GtkWidget)

/* @board must be the child of a GtkOverlay, which then owns the marks, with even margins if any. */
RdBoardMarks *rd_board_marks_new (RdBoardView *board);

/* Each of these replaces whatever was marked. */
void rd_board_marks_clear (RdBoardMarks *self);
void rd_board_marks_show_spinner (RdBoardMarks *self);
/* An upright label for each direction whose risk is not NAN. That of @best stands out. */
void rd_board_marks_show_risks (RdBoardMarks *self,
                                const RdBoard *board,
                                const double risks[RD_N_DIRECTIONS],
                                RdDirection best);
/* The same for exact chances of winning. */
void rd_board_marks_show_chances (RdBoardMarks *self,
                                  const RdBoard *board,
                                  const double chances[RD_N_DIRECTIONS],
                                  RdDirection best);
/* The same for a move of a review, with what was played. */
void rd_board_marks_show_move (RdBoardMarks *self, const RdGradedMove *move);

/* Gives one of the labels that are showing a ring and the colour of @grade. */
void rd_board_marks_show_played (RdBoardMarks *self, RdDirection played, RdGrade grade);

G_END_DECLS
