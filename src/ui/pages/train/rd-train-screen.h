#pragma once

#include <adwaita.h>

#include "ui/widgets/coach/rd-board-marks.h"

G_BEGIN_DECLS

/* The base of the screens that have a board, with a panel beside or under it.
 *
 * Properties: "title" and "status", at the top of the panel; "button", the main one, beside them; and
 * "content", the widget that scrolls below. */
#define RD_TYPE_TRAIN_SCREEN (rd_train_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdTrainScreen, rd_train_screen, RD, TRAIN_SCREEN, AdwBin)

struct _RdTrainScreenClass
{
  AdwBinClass parent_class;

  /* A key or a swipe asks for a move. It is optional. */
  void (*move) (RdTrainScreen *self, RdDirection direction);
};

/* These take any RdTrainScreen. */
RdBoardView *rd_train_screen_get_board (gpointer self);
RdBoardMarks *rd_train_screen_get_marks (gpointer self);
/* Shows @board at rest, with no marks. */
void rd_train_screen_set_board (gpointer self, const RdBoard *board);
void rd_train_screen_scroll_to_top (gpointer self);

/* Takes the keys that move. */
gboolean rd_train_screen_handle_key (gpointer self, guint keyval, guint keycode, GdkModifierType state);

G_END_DECLS
