#include <errno.h>
#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "store/rd-connection-private.h"
#include "store/rd-files.h"
#include "store/rd-sqlite-locks.h"

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

/* While a file is open, no other can get its number. */
static gboolean
has_log_moved (RdConnection *self)
{
  const char *path;

  if (self->log_inode == 0)
    return FALSE;

  path = sqlite3_db_filename (self->db, "main");
  return rd_file_get_inode (path, "-wal") != self->log_inode ||
         rd_file_get_inode (path, "-shm") != self->index_inode;
}

RdConnection *
rd_connection_open (const char *path, RdOpenMode mode, GError **error)
{
  static const int mode_flags[] = {
    [RD_OPEN_WRITE] = SQLITE_OPEN_READWRITE,
    [RD_OPEN_CREATE] = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
    [RD_OPEN_READ] = SQLITE_OPEN_READONLY,
    [RD_OPEN_FROZEN] = SQLITE_OPEN_READONLY,
  };
  static int n_opened;
  g_autoptr (RdConnection) connection = g_new0 (RdConnection, 1);
  g_autofree char *escaped = g_uri_escape_string (path, NULL, FALSE);
  g_autofree char *uri = g_strconcat ("file:", escaped, mode == RD_OPEN_FROZEN ? "?immutable=1" : "", NULL);
  int result;

  rd_connection_name_after (connection, path);
  connection->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  connection->role = RD_CONNECTION_BATCH;
  connection->serial = g_atomic_int_add (&n_opened, 1) + 1;

  rd_sqlite_locks_install ();
  result =
      sqlite3_open_v2 (uri, &connection->db, mode_flags[mode] | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL);
  if (result != SQLITE_OK)
    {
      rd_sql_fail (connection, result, error);
      return NULL;
    }

  sqlite3_extended_result_codes (connection->db, TRUE);
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, FALSE, NULL);
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_ENABLE_VIEW, FALSE, NULL);
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, FALSE, NULL);
  /* Otherwise a damaged column name would be read as a string. */
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_DQS_DML, FALSE, NULL);
  return g_steal_pointer (&connection);
}

void
rd_connection_name_after (RdConnection *self, const char *original)
{
  g_free (self->path);
  g_free (self->name);
  self->path = g_strdup (original);
  self->name = rd_text_escape (original);
}

gboolean
rd_connection_copy (RdConnection *self, RdConnection *target, GError **error)
{
  sqlite3_backup *backup = sqlite3_backup_init (target->db, "main", self->db, "main");
  int result;

  if (backup == NULL)
    return rd_sql_fail (target, sqlite3_errcode (target->db), error);

  result = sqlite3_backup_step (backup, -1);
  sqlite3_backup_finish (backup);
  if ((result & 0xff) == SQLITE_CORRUPT || (result & 0xff) == SQLITE_NOTADB)
    return rd_sql_fail_unreadable (self, sqlite3_errstr (result), error);

  return result == SQLITE_DONE || rd_sql_fail (target, result, error);
}

gboolean
rd_sql_fail_damaged (RdConnection *connection, const char *detail, GError **error)
{
  return rd_fail (error, RD_ERROR_DAMAGED, _ ("%s is damaged: %s"), connection->name, detail);
}

gboolean
rd_sql_fail_unreadable (RdConnection *connection, const char *complaint, GError **error)
{
  g_autofree char *shown = rd_text_escape (complaint);

  g_debug ("SQLite says: %s", shown);
  /* Translators: this follows "FILE is damaged: ". */
  return rd_sql_fail_damaged (connection, _ ("part of it cannot be read"), error);
}

gboolean
rd_sql_fail (RdConnection *connection, int result, GError **error)
{
  /* SQLite does not record the cause of every failed write, but errno still holds it. */
  int errno_value =
      sqlite3_system_errno (connection->db) != 0 ? sqlite3_system_errno (connection->db) : errno;

  switch (result & 0xff)
    {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
      return rd_fail (error, RD_ERROR_STORAGE, _ ("%s is locked by another program"), connection->name);
    case SQLITE_FULL:
      return rd_file_fail (error, ENOSPC, connection->path);
    case SQLITE_READONLY:
    case SQLITE_PERM:
      return rd_file_fail (error, EROFS, connection->path);
    case SQLITE_NOMEM:
      return rd_file_fail (error, ENOMEM, connection->path);
    case SQLITE_INTERRUPT:
      return rd_fail (error, RD_ERROR_CANCELLED, _ ("Cancelled"));
    /* A rejected statement may have met a schema or a row that is wrong. A check tells before any repair. */
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_TOOBIG:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return rd_sql_fail_unreadable (connection, sqlite3_errmsg (connection->db), error);
    default:
      return rd_file_fail (error, errno_value != 0 ? errno_value : EIO, connection->path);
    }
}

void
rd_connection_close (RdConnection *self)
{
  /* SQLite would write its outdated log into the file, and then remove the one that has taken its place. */
  if (has_log_moved (self) && rd_file_get_size (self->path, "-wal") >= 0)
    sqlite3_db_config (self->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);

  g_hash_table_unref (self->statements);
  sqlite3_close (self->db);
  g_clear_pointer (&self->lock, rd_lock_unref);
  g_clear_error (&self->frozen_by);
  g_free (self->folder);
  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

void
rd_connection_abandon (RdConnection *self)
{
  /* With an empty log there is nothing to move, and a normal close tidies it away. */
  if (rd_file_get_size (self->path, "-wal") > 0)
    sqlite3_db_config (self->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);

  rd_connection_close (self);
}

gboolean
rd_connection_is_frozen (RdConnection *self)
{
  return self->frozen_by != NULL;
}

gboolean
rd_connection_has_moved (RdConnection *self)
{
  int has_moved = FALSE;

  sqlite3_file_control (self->db, NULL, SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved || has_log_moved (self);
}

void
rd_connection_set_patience (RdConnection *self, guint patience_ms)
{
  self->patience_ms = patience_ms;
}

void
rd_connection_set_lenient (RdConnection *self, gboolean lenient)
{
  self->is_lenient = lenient;
}

void
rd_connection_set_durable (RdConnection *self, gboolean durable)
{
  self->is_durable = durable;
}
