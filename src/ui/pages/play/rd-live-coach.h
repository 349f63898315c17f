#pragma once

#include "ui/model/rd-game-controller.h"
#include "ui/widgets/coach/rd-coach-bar.h"

G_BEGIN_DECLS

/* Looks at a person's moves after they are made, warns of a blunder, and offers to take it back. Its silence
 * is help too, so the first move that it is shown makes the game assisted. No key waits for it. */
#define RD_TYPE_LIVE_COACH (rd_live_coach_get_type ())
G_DECLARE_FINAL_TYPE (RdLiveCoach, rd_live_coach, RD, LIVE_COACH, GObject)

/* Its warning goes in @bars, which must outlive it. */
RdLiveCoach *rd_live_coach_new (RdGameController *controller, GtkBox *bars);

/* For the move that led to the current position. */
void rd_live_coach_check_move (RdLiveCoach *self);
/* Removes the warning, and forgets the moves that are not checked yet. */
void rd_live_coach_clear (RdLiveCoach *self);

G_END_DECLS
