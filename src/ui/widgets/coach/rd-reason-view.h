#pragma once

#include <gtk/gtk.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* Why one move is worse than another: a sentence, the board after each with the cells that matter marked,
 * and the risk of each. */
#define RD_TYPE_REASON_VIEW (rd_reason_view_get_type ())
G_DECLARE_FINAL_TYPE (RdReasonView, rd_reason_view, RD, REASON_VIEW, GtkBox)

/* Both directions must be possible. @risks may be NULL, which leaves them out. */
void rd_reason_view_show (RdReasonView *self,
                          const RdBoard *board,
                          RdVariant variant,
                          RdDirection played,
                          RdDirection better,
                          const double risks[RD_N_DIRECTIONS]);

/* Shows the exact chances of winning an endgame in place of the risks. */
void rd_reason_view_set_chances (RdReasonView *self, const double chances[RD_N_DIRECTIONS]);
/* Replaces the sentence, until the next reason is shown. */
void rd_reason_view_set_text (RdReasonView *self, const char *text);
/* Replaces "You" and "Better" under the boards, likewise. */
void rd_reason_view_set_roles (RdReasonView *self, const char *played, const char *better);
/* Keeps boards of up to four cells a side small, for a panel with little height. */
void rd_reason_view_set_compact (RdReasonView *self, gboolean is_compact);
/* The sentence and both captions, for a screen reader. */
char *rd_reason_view_describe (RdReasonView *self);

/* Plays on from both boards for a few moves, as the coach would, with imagined tiles. */
void rd_reason_view_play_lines (RdReasonView *self);

G_END_DECLS
