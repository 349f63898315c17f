#pragma once

#include "library/rd-session.h"
#include "store/rd-games.h"

G_BEGIN_DECLS

/* Takes @lock, which is NULL if the game is new or its folder cannot be written. With a @refusal, which it
 * copies, the session is only a picture. */
RdSession *rd_session_new (RdGame *game, const RdSaved *saved, RdLock *lock, const GError *refusal);

/* Commits whatever the store lacks. */
gboolean rd_session_save (RdSession *self, RdStore *store, const char *folder, GError **error);

/* Makes the next save write the whole game, for when the database has been replaced. */
void rd_session_distrust_store (RdSession *self);

/* Gives up the game's lock, for a game that is being deleted. */
void rd_session_let_go (RdSession *self);

/* Whether it is a random opening that the window made, with no move and no name. */
gboolean rd_session_is_disposable (RdSession *self);

G_END_DECLS
