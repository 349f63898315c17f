#pragma once

#include "core/rd-training.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* The player's own endgames, and the runs of any. Adding is as for drills. */

gboolean rd_store_add_endgame (RdConnection *connection, const RdEndgameStart *start, GError **error);
/* With its runs, inside a transaction. */
gboolean rd_store_remove_endgame (RdConnection *connection, const RdUuid *endgame, GError **error);
/* Appends each RdEndgameStart, oldest first. */
gboolean rd_store_list_endgames (RdConnection *connection, GArray *starts, GError **error);

gboolean rd_store_add_run (RdConnection *connection, const RdRunResult *run, GError **error);
/* Appends each RdRunResult. */
gboolean rd_store_list_runs (RdConnection *connection, GArray *runs, GError **error);
gboolean rd_store_get_tally (RdConnection *connection, const RdUuid *endgame, RdTally *tally, GError **error);

G_END_DECLS
