#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* The Score, Best, Moves and Time cards.
 *
 * Signal: "record-passed" (guint64 old_record), at the move that makes a new best score. */
#define RD_TYPE_SCOREBOARD (rd_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreboard, rd_scoreboard, RD, SCOREBOARD, RdGameBox)

G_END_DECLS
