#pragma once

#include "library/rd-reviewing.h"
#include "ui/model/rd-game-controller.h"

G_BEGIN_DECLS

/* A review as it is read. It steps through a copy of the line, so nothing done here changes the game. At
 * each position, the move under review is the one that was played next.
 *
 * Signals:
 *   "changed" (): more moves have grades, or the work has advanced or is done.
 *   "failed" (const GError *): there will be no review. */
#define RD_TYPE_REVIEW_SESSION (rd_review_session_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewSession, rd_review_session, RD, REVIEW_SESSION, GObject)

/* Starts the work, which ends with the session. The game must have a move. A game that stands at the end
 * of its line is opened at its worst moment once that is known, unless the reader has stepped by then. */
RdReviewSession *rd_review_session_new (RdLibrary *library, RdOpenGame *open_game);

/* Of the copy. */
RdGameController *rd_review_session_get_controller (RdReviewSession *self);

/* With the grades so far. It is valid until the next "changed". */
const RdReview *rd_review_session_get_review (RdReviewSession *self);
gboolean rd_review_session_is_done (RdReviewSession *self);
RdReviewProgress rd_review_session_get_progress (RdReviewSession *self);
/* The mean accuracy of the player's other recent games under these rules, or NAN if they are too few. */
double rd_review_session_find_usual_accuracy (RdReviewSession *self);

/* The moves before the position that is showing, which is the index of the move under review. */
guint rd_review_session_get_index (RdReviewSession *self);
/* That move, or NULL at the end of the line or while it has no grade. */
const RdGradedMove *rd_review_session_get_move (RdReviewSession *self);
/* The node that this position has in the game itself. */
guint rd_review_session_get_node (RdReviewSession *self);

/* To the nearest mistake or blunder on one side, going round at the ends. Returns FALSE if there is none. */
gboolean rd_review_session_seek_mistake (RdReviewSession *self, gboolean forwards);

G_END_DECLS
