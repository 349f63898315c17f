#include "config.h"

#include "store/rd-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "store/rd-backup.h"
#include "store/rd-files.h"
#include "store/rd-log.h"
#include "store/rd-schema.h"
#include "store/rd-sql.h"
#include "store/rd-transaction.h"

#define POLL_INTERVAL_US 2000

/* With NORMAL, a commit survives a kill at once, and a power cut from the next sync on. */
static const char connection_settings[] = "PRAGMA journal_mode = WAL;"
                                          "PRAGMA synchronous = NORMAL;"
                                          "PRAGMA journal_size_limit = 33554432;"
                                          "PRAGMA cell_size_check = ON;"
                                          "PRAGMA secure_delete = OFF;"
                                          "PRAGMA temp_store = MEMORY;"
                                          /* A read opens the log. */
                                          "PRAGMA user_version;";

static gboolean
fail_in_use (const char *path, GError **error)
{
  g_autofree char *shown = rd_text_escape (path);

  return rd_fail (error, RD_ERROR_STORAGE, _ ("%s is locked by another program"), shown);
}

static gboolean
has_backups (const char *folder)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GPtrArray) backups = rd_backup_list (folder, now);

  return backups->len > 0;
}

/* A log or a backup without its file is damage, and not a first run. */
static gboolean
needs_installing (const char *folder, const char *path)
{
  return rd_draft_is_half_installed (folder) || (rd_file_is_database_gone (path) && !has_backups (folder));
}

static gboolean
install (const char *folder, GError **error)
{
  g_autofree char *draft_path = rd_draft_get_path (folder);
  g_autoptr (RdConnection) draft = NULL;

  if (rd_draft_is_half_installed (folder))
    return rd_draft_finish_installing (folder, error);

  draft = rd_schema_create_draft (draft_path, error);
  if (draft == NULL || !rd_schema_finish_draft (draft, error))
    return FALSE;

  g_clear_pointer (&draft, rd_connection_close);
  return rd_draft_install (folder, error);
}

/* Ends with a share of the lock on a file that is in place. Of several processes that start at once,
 * one installs it. */
static gboolean
join_users (RdLock *lock, const char *folder, const char *path, guint patience_ms, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + patience_ms * G_TIME_SPAN_MILLISECOND;

  for (;;)
    {
      gboolean installing = needs_installing (folder, path);

      if (rd_lock_try (lock, RD_LOCK_USE, installing))
        {
          if (!needs_installing (folder, path))
            return rd_lock_try (lock, RD_LOCK_USE, FALSE);
          if (installing)
            return install (folder, error) && rd_lock_try (lock, RD_LOCK_USE, FALSE);
          rd_lock_release (lock, RD_LOCK_USE);
        }

      if (g_get_monotonic_time () >= deadline)
        return fail_in_use (path, error);
      g_usleep (POLL_INTERVAL_US);
    }
}

/* SQLite would take an empty file for a new database, and delete its log. */
static gboolean
check_not_empty (const char *path, GError **error)
{
  g_autofree char *shown = NULL;
  gint64 size = rd_file_get_size (path, "");

  if (size > 1)
    return TRUE;
  if (size < 0 && errno != ENOENT)
    return rd_file_fail (error, errno, path);

  shown = rd_text_escape (path);
  return rd_fail (error, RD_ERROR_DAMAGED, size < 0 ? _ ("%s is missing") : _ ("%s is empty"), shown);
}

/* Only the first to arrive can look, since a log in use is always being written. */
static gboolean
check_log (RdConnection *self, GError **error)
{
  gboolean is_broken;

  if (rd_file_get_size (self->path, "-wal") <= 0 || !rd_lock_try (self->lock, RD_LOCK_USE, TRUE))
    return TRUE;

  is_broken = rd_log_is_broken (self->path);
  rd_lock_try (self->lock, RD_LOCK_USE, FALSE);
  /* Translators: this follows "FILE is damaged: ". */
  return !is_broken || rd_sql_fail_damaged (self, _ ("its log of the latest moves has a gap"), error);
}

static gboolean
inspect (RdConnection *self, guint *version, GError **error)
{
  gboolean is_file_read_only = sqlite3_db_readonly (self->db, "main");

  if (!rd_schema_get_version (self, version, error))
    return FALSE;
  if (!is_file_read_only && sqlite3_db_readonly (self->db, "main"))
    /* Translators: this follows "FILE is damaged: ". */
    return rd_sql_fail_damaged (self, _ ("its header forbids writing"), error);

  return check_log (self, error);
}

/* A step that fails in a sound file must not pass for damage, which would set the file aside. */
static gboolean
migrate (RdConnection *self, guint version, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!rd_sql_check_integrity (self, "PRAGMA integrity_check (1)", error) ||
      !rd_backup_before_upgrade (self, version, error))
    return FALSE;
  if (rd_schema_migrate (self, version, &cause))
    {
      g_debug ("Upgraded %s from version %u", self->name, version);
      if (!rd_schema_lay_out (self, &cause))
        g_debug ("Its newer tables could not be found without its first page: %s", cause->message);
      return TRUE;
    }
  if (cause->code == RD_ERROR_DAMAGED)
    return rd_fail (error, RD_ERROR_STORAGE, _ ("%s cannot be upgraded, and is left as it was"), self->name);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
upgrade (RdConnection *self, GError **error)
{
  guint version;
  gboolean upgraded;

  if (!inspect (self, &version, error))
    return FALSE;
  if (version == rd_schema_get ()->version)
    return TRUE;

  /* No older release may be writing meanwhile. The share goes first, or two upgraders would wait for each
   * other. */
  rd_lock_release (self->lock, RD_LOCK_USE);
  if (!rd_lock_wait (self->lock, RD_LOCK_USE, TRUE, self->patience_ms))
    return fail_in_use (self->path, error);

  upgraded = rd_schema_get_version (self, &version, error) &&
             (version == rd_schema_get ()->version || migrate (self, version, error));
  return rd_lock_try (self->lock, RD_LOCK_USE, FALSE) && upgraded;
}

static RdConnection *
open_to_write (const char *folder, RdConnectionRole role, guint patience_ms, GError **error)
{
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);
  g_autoptr (RdLock) lock = NULL;
  RdConnection *self;

  if (!rd_folder_make (folder, error) || (lock = rd_lock_open (folder, error)) == NULL ||
      !join_users (lock, folder, path, patience_ms, error) || !check_not_empty (path, error))
    return NULL;

  /* SQLite would give a new log the same permissions, which would then outlast the file's. */
  if (g_access (path, R_OK | W_OK) != 0)
    {
      rd_file_fail (error, errno, path);
      return NULL;
    }

  self = rd_connection_open (path, RD_OPEN_WRITE, error);
  if (self == NULL)
    return NULL;

  self->folder = g_strdup (folder);
  self->lock = g_steal_pointer (&lock);
  self->role = role;
  self->patience_ms = patience_ms;
  rd_connection_install_hooks (self);

  if (!upgrade (self, error) || !rd_sql_run_script (self, connection_settings, error))
    {
      rd_connection_abandon (self);
      return NULL;
    }

  /* SQLite keeps the log beside the file that a link leads to. */
  self->log_inode = rd_file_get_inode (sqlite3_db_filename (self->db, "main"), "-wal");
  self->index_inode = rd_file_get_inode (sqlite3_db_filename (self->db, "main"), "-shm");
  self->is_durable = TRUE;
  return self;
}

static RdConnection *
open_frozen (const char *folder, const GError *cause)
{
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);
  RdConnection *self;

  if (!check_not_empty (path, NULL) || rd_draft_is_half_installed (folder))
    return NULL;

  self = rd_schema_open_to_read (path, NULL);
  if (self == NULL)
    return NULL;

  self->folder = g_strdup (folder);
  self->frozen_by = g_error_copy (cause);
  return self;
}

RdConnection *
rd_store_open (const char *folder, RdConnectionRole role, guint patience_ms, GError **error)
{
  g_autoptr (GError) cause = NULL;
  RdConnection *self = open_to_write (folder, role, patience_ms, &cause);

  if (g_error_matches (cause, RD_ERROR, RD_ERROR_STORAGE))
    self = open_frozen (folder, cause);
  if (self == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));

  return self;
}

gboolean
rd_store_verify (const char *folder,
                 guint patience_ms,
                 RdProgressFunc progress,
                 gpointer data,
                 RdCheckResult *result,
                 GError **error)
{
  g_autoptr (GError) cause = NULL;
  RdConnection *connection = rd_store_open (folder, RD_CONNECTION_BATCH, patience_ms, &cause);

  if (connection != NULL)
    rd_store_check (connection, NULL, progress, data, result, &cause);
  else
    *result = (RdCheckResult){ .faults = g_ptr_array_new_with_free_func (g_free) };
  g_clear_pointer (&connection, rd_connection_abandon);

  if (g_error_matches (cause, RD_ERROR, RD_ERROR_DAMAGED))
    g_ptr_array_add (result->faults, g_strdup (cause->message));
  else if (cause != NULL)
    return rd_fail (error, cause->code, "%s", cause->message);

  return TRUE;
}

RdConnection *
rd_store_open_file (const char *path, GError **error)
{
  RdConnection *self;

  g_return_val_if_fail (path != NULL, NULL);

  self = check_not_empty (path, error) ? rd_schema_open_to_read (path, error) : NULL;
  if (self != NULL)
    rd_file_fail (&self->frozen_by, EROFS, path);

  return self;
}
