#pragma once

#include "library/rd-drills.h"
#include "library/rd-endgames.h"

G_BEGIN_DECLS

/* What several screens of Train say, as translated plain text. */

/* "4 of 10" */
char *rd_train_words_count (guint part, guint whole);
/* "in 10 minutes", "tomorrow" or "in 3 days", from microseconds since 1970. */
char *rd_train_words_when (gint64 due, gint64 now);
/* "Percentages: Chance of losing within 100 moves" */
char *rd_train_words_legend (const RdExercise *exercise);
/* "8 free cells" */
char *rd_train_words_room (const RdEndgameInfo *info);
/* "Won 2 of 5 · Best fit 91%", or NULL with no run. */
char *rd_train_words_tally (const RdEndgameInfo *info);

G_END_DECLS
