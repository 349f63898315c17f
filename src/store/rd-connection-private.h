#pragma once

#include <sqlite3.h>

#include "store/rd-connection.h"
#include "store/rd-lock.h"

G_BEGIN_DECLS

/* The inside of a connection, for the store's own files. */

struct _RdConnection
{
  sqlite3 *db;
  char *path;
  char *name; /* the path as messages show it */
  GHashTable *statements;
  guint serial; /* its number among all that the process has opened */

  /* These two are NULL for a backup or a scratch file, and the lock also for a frozen store. */
  char *folder;
  RdLock *lock;

  RdConnectionRole role;
  GError *frozen_by; /* why it cannot write, or NULL */
  gboolean is_beginning;
  gboolean is_durable;
  gboolean is_lenient;
  gboolean has_right_of_way;
  gboolean is_writing;
  gboolean was_behind_batch;
  guint patience_ms;
  gint64 waiting_since;
  guint64 log_inode; /* 0 unless it was opened to write */
  guint64 index_inode;
  guint wal_frames;
  guint checkpointed_frames;
  gint64 ids_to_note[RD_N_COUNTERS]; /* in the lock file, once the transaction commits */
};

typedef enum
{
  RD_OPEN_WRITE,
  RD_OPEN_CREATE,
  RD_OPEN_READ,
  /* Reads the main file alone, and neither locks nor creates anything. */
  RD_OPEN_FROZEN,
} RdOpenMode;

/* Connects to any file, without looking at what it holds. */
RdConnection *rd_connection_open (const char *path, RdOpenMode mode, GError **error);

/* Makes the errors of a copy name the @original, which is the file that a player knows. */
void rd_connection_name_after (RdConnection *self, const char *original);
/* Copies page by page, in one read, which holds no writer up. */
gboolean rd_connection_copy (RdConnection *self, RdConnection *target, GError **error);

/* Turns an SQLite result into RD_ERROR_STORAGE or RD_ERROR_DAMAGED, and returns FALSE. */
gboolean rd_sql_fail (RdConnection *connection, int result, GError **error);
gboolean rd_sql_fail_damaged (RdConnection *connection, const char *detail, GError **error);
/* SQLite's @complaint is never translated, so it goes only to the debug log. */
gboolean rd_sql_fail_unreadable (RdConnection *connection, const char *complaint, GError **error);

G_END_DECLS
