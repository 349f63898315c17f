#pragma once

#include "library/rd-database.h"

G_BEGIN_DECLS

/* When the window ends while saving fails, its unsaved games are left in a game file, which a later launch
 * takes back. */

/* Writes the game of each RdOpenGame to the first place that works, and says where on standard error. */
void rd_rescue_leave (const char *folder, const GPtrArray *open_games);

/* Imports and removes the files that were left for @database's folder, before any game is opened. One that
 * cannot be imported yet stays. Returns the id of the last game that gained anything, or 0. */
gint64 rd_rescue_take_back (RdDatabase *database);

G_END_DECLS
