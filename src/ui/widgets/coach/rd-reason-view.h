#pragma once

#include <gtk/gtk.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* Why one move is worse than another: a sentence, the board after each with the cells that matter marked,
 * and the risk of each. */
#define RD_TYPE_REASON_VIEW (rd_reason_view_get_type ())
G_DECLARE_FINAL_TYPE (RdReasonView, rd_reason_view, RD, REASON_VIEW, GtkBox)

typedef struct
{
  const RdBoard *board;
  RdVariant variant;
  RdDirection worse; /* both must be possible */
  RdDirection better;
  const double *risks; /* of each direction */

  /* These may be NULL. */
  const double *chances;   /* of winning an endgame, shown in place of the risks */
  const char *sentence;    /* in place of the cause's own */
  const char *worse_role;  /* in place of "You" */
  const char *better_role; /* in place of "Better" */
} RdContrast;

void rd_reason_view_show (RdReasonView *self, const RdContrast *contrast);

/* Keeps boards of up to four cells a side small, for a panel with little height. */
void rd_reason_view_set_compact (RdReasonView *self, gboolean is_compact);
/* The sentence and both captions, for a screen reader. */
char *rd_reason_view_describe (RdReasonView *self);

/* Plays on from both boards for a few moves, as the coach would, with imagined tiles. */
void rd_reason_view_play_lines (RdReasonView *self);

G_END_DECLS
