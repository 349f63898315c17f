#pragma once

#include "coach/exact/rd-endgame.h"

G_BEGIN_DECLS

/* How large a table would be, without listing its positions. See docs/exact.md for how good this is. */
double rd_estimate_n_positions (const RdEndgame *endgame);
/* In bytes. */
double rd_estimate_table_size (const RdEndgame *endgame);

/* Sets an RD_ERROR_LIMIT that gives the table's size and says what would fit, and returns FALSE. */
gboolean rd_estimate_refuse (const RdEndgame *endgame, guint64 limit, GError **error);

G_END_DECLS
