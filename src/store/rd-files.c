#include "config.h"

#include "store/rd-files.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

#define READY_NAME RD_DATABASE_NAME ".ready"

const char *const rd_file_suffixes[] = { "", "-wal", "-shm", "-journal", NULL };

static gboolean
remove_companions (const char *path, GError **error)
{
  for (const char *const *suffix = rd_file_suffixes + 1; *suffix != NULL; suffix++)
    {
      g_autofree char *companion = g_strconcat (path, *suffix, NULL);

      if (g_unlink (companion) != 0 && errno != ENOENT)
        return rd_file_fail (error, errno, companion);
    }

  return TRUE;
}

gboolean
rd_file_fail (GError **error, int errno_value, const char *path)
{
  g_autofree char *shown = rd_text_escape (path);

  switch (errno_value)
    {
    case ENOSPC:
    case EDQUOT:
      return rd_fail (error, RD_ERROR_STORAGE, _ ("The disk that holds %s is full"), shown);
    case EACCES:
    case EPERM:
    case EROFS:
      return rd_fail (error, RD_ERROR_STORAGE, _ ("%s is read-only, or may not be opened"), shown);
    default:
      /* Translators: a file, then the system's own message, such as "Input/output error". */
      return rd_fail (error, RD_ERROR_STORAGE, _ ("%s cannot be used: %s"), shown, g_strerror (errno_value));
    }
}

gboolean
rd_folder_make (const char *path, GError **error)
{
  g_autofree char *shown = NULL;
  int errno_value;

  if (g_mkdir_with_parents (path, 0700) == 0)
    return TRUE;

  errno_value = errno;
  shown = rd_text_escape (path);
  return rd_fail (error, RD_ERROR_STORAGE, _ ("The folder %s cannot be created: %s"), shown,
                  g_strerror (errno_value));
}

gboolean
rd_folder_is_remote (const char *path)
{
  g_autoptr (GFile) folder = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE, NULL, NULL);

  return info != NULL && g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_FILESYSTEM_REMOTE);
}

gint64
rd_file_get_size (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  GStatBuf status;

  return g_stat (name, &status) == 0 ? status.st_size : -1;
}

guint64
rd_file_get_inode (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  GStatBuf status;

  return g_stat (name, &status) == 0 ? status.st_ino : 0;
}

gboolean
rd_file_write (const char *path, const char *mode, const void *bytes, gsize length, GError **error)
{
  FILE *file = g_fopen (path, mode);
  gboolean is_written;

  if (file == NULL)
    return rd_file_fail (error, errno, path);

  is_written = fwrite (bytes, 1, length, file) == length;
  return (fclose (file) == 0 && is_written) || rd_file_fail (error, errno, path);
}

gboolean
rd_file_copy (const char *from, const char *to, GError **error)
{
  /* The default GVfs would be loaded for nothing, and talk to the session bus. */
  g_autoptr (GFile) source = g_vfs_get_file_for_path (g_vfs_get_local (), from);
  g_autoptr (GFile) target = g_vfs_get_file_for_path (g_vfs_get_local (), to);
  g_autoptr (GError) cause = NULL;
  g_autofree char *shown = NULL;

  if (g_file_copy (source, target, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, &cause))
    return TRUE;
  if (cause->code == G_IO_ERROR_NO_SPACE)
    return rd_file_fail (error, ENOSPC, to);

  shown = rd_text_escape (cause->message);
  return rd_fail (error, RD_ERROR_STORAGE, "%s", shown);
}

gboolean
rd_file_sync (const char *path, GError **error)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  int errno_value;

  if (fd < 0)
    return rd_file_fail (error, errno, path);

  errno_value = g_fsync (fd) == 0 ? 0 : errno;
  close (fd);

  /* Some file systems cannot sync a folder, and say so with EINVAL. */
  return errno_value == 0 || errno_value == EINVAL || rd_file_fail (error, errno_value, path);
}

void
rd_file_start_sync (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  if (fd < 0)
    return;
  sync_file_range (fd, 0, 0, SYNC_FILE_RANGE_WRITE);
  close (fd);
}

gboolean
rd_file_publish (const char *from, const char *to, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (to);

  if (!rd_file_sync (from, error))
    return FALSE;
  if (g_rename (from, to) != 0)
    return rd_file_fail (error, errno, to);

  return rd_file_sync (folder, error);
}

gboolean
rd_file_is_database_gone (const char *path)
{
  return rd_file_get_size (path, "") < 0 && errno == ENOENT && rd_file_get_size (path, "-wal") <= 0;
}

void
rd_file_remove_database (const char *path)
{
  remove_companions (path, NULL);
  g_unlink (path);
}

char *
rd_draft_get_path (const char *folder)
{
  return g_build_filename (folder, RD_DATABASE_NAME ".draft", NULL);
}

gboolean
rd_draft_install (const char *folder, GError **error)
{
  g_autofree char *draft = rd_draft_get_path (folder);
  g_autofree char *ready = g_build_filename (folder, READY_NAME, NULL);

  return rd_file_publish (draft, ready, error) && rd_draft_finish_installing (folder, error);
}

gboolean
rd_draft_is_half_installed (const char *folder)
{
  g_autofree char *ready = g_build_filename (folder, READY_NAME, NULL);

  return g_file_test (ready, G_FILE_TEST_EXISTS);
}

gboolean
rd_draft_finish_installing (const char *folder, GError **error)
{
  g_autofree char *ready = g_build_filename (folder, READY_NAME, NULL);
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);

  /* The old log must go first: SQLite would play it into the new file. */
  return remove_companions (path, error) && rd_file_publish (ready, path, error);
}

/* GIO's own replacement writes a new local file in place, where a kill would leave half of it. */
gboolean
rd_file_replace (GFile *file, GBytes *bytes, int mode, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);

  return g_file_set_contents_full (g_file_peek_path (file), data, length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
}
