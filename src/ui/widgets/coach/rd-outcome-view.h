#pragma once

#include <gtk/gtk.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* One half of an RdReasonView: the board that a move leads to, and a caption. */
#define RD_TYPE_OUTCOME_VIEW (rd_outcome_view_get_type ())
G_DECLARE_FINAL_TYPE (RdOutcomeView, rd_outcome_view, RD, OUTCOME_VIEW, GtkBox)

/* This stops a line that is playing. */
void rd_outcome_view_show (RdOutcomeView *self,
                           const RdBoard *board,
                           RdVariant variant,
                           RdDirection direction,
                           const gboolean is_marked[RD_MAX_CELLS],
                           const char *caption);
const char *rd_outcome_view_get_caption (RdOutcomeView *self);
void rd_outcome_view_set_compact (RdOutcomeView *self, gboolean is_compact);

/* Plays the move and the coach's next few, and stays on the last. */
void rd_outcome_view_play_line (RdOutcomeView *self);

G_END_DECLS
