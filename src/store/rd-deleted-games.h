#pragma once

#include "core/rd-game.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* What is remembered of the player's deleted games, so that an older export cannot undo what they saw. */

/* Call it inside the transaction that deletes game @id, while the game is still there. */
gboolean rd_store_remember_game (RdConnection *connection, gint64 id, GError **error);

/* For a @game that is not stored. Sets @is_known if it once was, and lowers it to the standing that it had,
 * or to assisted if it lacks moves that were played. */
gboolean rd_store_recall_game (RdConnection *connection, RdGame *game, gboolean *is_known, GError **error);

G_END_DECLS
