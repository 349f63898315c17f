#pragma once

#include "library/rd-database.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* For the library's other files.
 *
 * The main thread reaches the store through the database. A worker thread opens a connection of its own, with
 * rd_store_open (folder, RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, …), and closes it before it returns. It
 * takes rd_lock_game() before it changes a stored game, and hands any RD_ERROR_DAMAGED to
 * rd_database_recover() on the main thread. */

RdDatabase *rd_library_get_database (RdLibrary *self);

/* The RdOpenGame of each game that this library holds the lock of, saved or not. Change such a game on
 * the main thread, through its RdGame, which saves it. */
GPtrArray *rd_library_list_open_games (RdLibrary *self);

void rd_library_emit_changed (RdLibrary *self);

G_END_DECLS
