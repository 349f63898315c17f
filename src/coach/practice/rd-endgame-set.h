#pragma once

#include "coach/exact/rd-table-cache.h"
#include "core/rd-training.h"

G_BEGIN_DECLS

/* The built-in endgames, from the easiest and smallest up. */

guint rd_endgame_set_get_size (void);
RdEndgameStart rd_endgame_set_get_start (guint index);
/* Translated, as in "Eight Cells to 64". */
char *rd_endgame_set_get_title (guint index);

/* The rules that are played by from @start. Fails if it has no large tile, or two that could merge. */
gboolean rd_endgame_from_start (const RdEndgameStart *start, RdEndgame *endgame);

G_END_DECLS
