#pragma once

#include "library/rd-database.h"
#include "library/rd-library.h"
#include "library/rd-save-queue.h"
#include "store/rd-lock.h"

G_BEGIN_DECLS

/* For the library's other files. The main thread reaches the store through the database, and any other
 * through rd_store_task_run(). Either holds a game's lock while it changes the stored game. */

struct _RdLibrary
{
  GObject parent_instance;

  RdLibraryMode mode;
  RdDatabase *database;
  RdSaveQueue *save_queue;
  GHashTable *deletions;  /* gint64 id to RdLock, for those that can still be undone */
  RdLock *deletions_lock; /* shared by those that are not open, as they may outnumber file descriptors */
  gboolean has_sought_rescued;
  GThread *preloader;
  RdHistory *preloaded; /* until the first game is opened */
};

RdDatabase *rd_library_get_database (RdLibrary *self);

/* The RdOpenGame of each game that this library holds the lock of, saved or not. Change such a game on
 * the main thread, through its RdGame, which saves it. */
GPtrArray *rd_library_list_open_games (RdLibrary *self);

/* The one among them with that id, not referenced, or NULL. */
RdOpenGame *rd_library_find_open_game (RdLibrary *self, gint64 id);
/* A reference to the lock that this library has on the game already, or else a new one. */
RdLock *rd_library_take_lock (RdLibrary *self, gint64 id, GError **error);

void rd_library_emit_changed (RdLibrary *self);

G_END_DECLS
