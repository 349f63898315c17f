#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A handle on the data folder's lock file. Each byte of that file is a lock, which belongs to the
 * handle and not to its process, and which the kernel lets go when the process dies. */
typedef struct _RdLock RdLock;

typedef enum
{
  /* Shared by every connection. Exclusive to create, upgrade or replace the database. */
  RD_LOCK_USE,
  /* While anyone shares this, batch writers wait. */
  RD_LOCK_RIGHT_OF_WAY,
  RD_LOCK_BACKUP,
  /* Shared by a batch while it writes, so that the window can tell it from a stranger. */
  RD_LOCK_WRITING,
  /* Plus a game's id: its one writer. */
  RD_LOCK_GAMES = 16,
} RdLockByte;

/* Plus a game's id: its deletion can still be undone. */
#define RD_LOCK_DELETIONS (G_GINT64_CONSTANT (1) << 49)

typedef enum
{
  RD_COUNTER_GAMES,
  RD_COUNTER_ENTRIES,
} RdCounter;

#define RD_N_COUNTERS 2

RdLock *rd_lock_open (const char *folder, GError **error);
RdLock *rd_lock_ref (RdLock *self);
void rd_lock_unref (RdLock *self);

/* Fails at once if another handle is in the way. A shared lock can be made exclusive, and back. */
gboolean rd_lock_try (RdLock *self, gint64 byte, gboolean exclusive);
gboolean rd_lock_wait (RdLock *self, gint64 byte, gboolean exclusive, guint patience_ms);
void rd_lock_release (RdLock *self, gint64 byte);
gboolean rd_lock_is_held_by_another (RdLock *self, gint64 byte);

/* Whether its file has been deleted, so that it keeps no newcomer out. */
gboolean rd_lock_is_void (RdLock *self);

/* A handle that holds game @id, or RD_ERROR_OPEN_ELSEWHERE. */
RdLock *rd_lock_game (const char *folder, gint64 id, GError **error);

/* The file also notes the last ids given out, so that none is reused even if the database is destroyed. */
void rd_lock_note_id (RdLock *self, RdCounter counter, gint64 id);
gint64 rd_lock_get_noted_id (RdLock *self, RdCounter counter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdLock, rd_lock_unref)

G_END_DECLS
