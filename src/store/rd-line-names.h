#pragma once

#include "core/rd-game.h"
#include "store/rd-connection.h"
#include "store/rd-saved.h"

G_BEGIN_DECLS

/* The names of a game's lines, which are read and written with the game. */

/* Leaves out a name that is damaged, or whose line @game lacks. That is no reason to lose the game: a check
 * finds the damage, and a recovery looks for the name in the backups. */
gboolean rd_store_read_line_names (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error);
/* Does nothing unless they have changed since @saved. */
gboolean rd_store_write_line_names (RdConnection *connection, RdGame *game, RdSaved *saved, GError **error);

G_END_DECLS
