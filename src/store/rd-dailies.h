#pragma once

#include "core/rd-game.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Which days' tiles the player has been dealt, and the one game of each day that may be Unassisted. This
 * outlives the games and their entries. A game with a day's seed has that day's tiles, whatever its mode. */

/* Takes an unfinished daily out of Unassisted if its tiles are known from another game: for a new one if
 * there has been any, and for the day's first once another has a move. */
gboolean rd_store_judge_daily (RdConnection *connection, RdGame *game, gboolean is_new, GError **error);

/* See rd_library_find_unfinished_daily(). */
gboolean rd_store_find_unfinished_daily (RdConnection *connection, RdDay day, gint64 *id, GError **error);

/* The rest write, inside a transaction. */

/* Notes @game under its day, if it has one. Should another be that day's Unassisted game, @game gives up
 * what it has earned in that table. */
gboolean rd_store_note_daily (RdConnection *connection, RdGame *game, GError **error);
/* The same for an entry with no game. Clears @is_allowed if it must be left out. */
gboolean rd_store_note_daily_entry (RdConnection *connection,
                                    const RdEntry *entry,
                                    gboolean *is_allowed,
                                    GError **error);

G_END_DECLS
