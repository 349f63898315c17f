#pragma once

#include "library/rd-open-game.h"
#include "store/rd-games.h"

G_BEGIN_DECLS

/* Takes @lock, which is NULL if the game is new or its folder cannot be written. With a @refusal, which it
 * copies, the open game is only a picture. */
RdOpenGame *rd_open_game_new (RdGame *game, const RdSaved *saved, RdLock *lock, const GError *refusal);

/* Commits whatever the store lacks. */
gboolean rd_open_game_save (RdOpenGame *self, RdConnection *connection, const char *folder, GError **error);

/* Makes the next save write the whole game, for when the database has been replaced. */
void rd_open_game_distrust_store (RdOpenGame *self);

/* Gives a game that is not saved yet the id and the lock of a disposable @opening. */
void rd_open_game_replace_opening (RdOpenGame *self, RdOpenGame *opening);

/* NULL if it holds none. */
RdLock *rd_open_game_get_lock (RdOpenGame *self);

/* Gives up the game's lock, for a game that is being deleted. */
void rd_open_game_let_go (RdOpenGame *self);

G_END_DECLS
