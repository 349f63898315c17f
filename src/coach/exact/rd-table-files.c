#include "config.h"

#include "coach/exact/rd-table-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utime.h>

#include "core/rd-error.h"

#define SUFFIX ".table"
/* The file "A+B.table" supplements "A.table". */
#define SUPPLEMENT_MARK "+"
#define DRAFT_NAME "table.unfinished"
#define LOCK_POLL_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)

struct _RdTableDraft
{
  char *folder;
  char *path;
  /* The folder itself, locked. The system lets go of it if the process is killed. */
  int lock;
  GOutputStream *stream;
};

static void
free_info (gpointer data)
{
  RdTableInfo *info = data;

  g_free (info->path);
  g_free (info);
}

static int
compare_last_use (gconstpointer a, gconstpointer b)
{
  const RdTableInfo *first = *(RdTableInfo *const *) a;
  const RdTableInfo *second = *(RdTableInfo *const *) b;

  return (first->used < second->used) - (first->used > second->used);
}

static gboolean
fail_at_path (GError **error, const char *path)
{
  const char *cause = g_strerror (errno);
  g_autofree char *shown = g_filename_display_name (path);

  return rd_fail (error, RD_ERROR_STORAGE, "%s: %s", shown, cause);
}

static gboolean
remove_file (const char *path, GError **error)
{
  return g_unlink (path) == 0 || errno == ENOENT || fail_at_path (error, path);
}

static GPtrArray *
list_paths (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths;
}

/* Returns NULL unless the table is a supplement. */
static char *
find_base (const char *path)
{
  const char *mark = strstr (strrchr (path, G_DIR_SEPARATOR), SUPPLEMENT_MARK);

  return mark != NULL ? g_strdup_printf ("%.*s" SUFFIX, (int) (mark - path), path) : NULL;
}

static RdValueTable *
map_table (const char *path, int advice)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = NULL;
  RdValueTable *table;

  if (file == NULL)
    return NULL;

  madvise (g_mapped_file_get_contents (file), g_mapped_file_get_length (file), advice);
  bytes = g_mapped_file_get_bytes (file);
  table = rd_value_table_new (bytes);
  if (table == NULL)
    rd_table_files_remove_damaged (path);

  return table;
}

GPtrArray *
rd_table_files_list (const char *folder)
{
  g_autoptr (GPtrArray) paths = list_paths (folder);
  GPtrArray *infos = g_ptr_array_new_with_free_func (free_info);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (RdValueTable) table = map_table (paths->pdata[i], MADV_RANDOM);
      g_autofree char *base = find_base (paths->pdata[i]);
      RdTableInfo *info;
      GStatBuf status;

      if (base != NULL && !g_file_test (base, G_FILE_TEST_EXISTS))
        {
          g_unlink (paths->pdata[i]);
          continue;
        }
      if (table == NULL || g_stat (paths->pdata[i], &status) != 0)
        continue;

      info = g_new (RdTableInfo, 1);
      *info = (RdTableInfo){
        .path = g_strdup (paths->pdata[i]),
        .endgame = table->endgame,
        .is_supplement = base != NULL,
        .cell_bits = table->cell_bits,
        .n_positions = table->n_positions,
        .size = table->size,
        .used = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000,
      };
      g_ptr_array_add (infos, info);
    }

  g_ptr_array_sort (infos, compare_last_use);
  return infos;
}

RdValueTable *
rd_table_files_open (const char *path)
{
  g_utime (path, NULL);
  /* Reading ahead would make each look-up on a cold disk fetch megabytes. */
  return map_table (path, MADV_RANDOM);
}

void
rd_table_files_check (const char *path)
{
  g_autoptr (RdValueTable) table = map_table (path, MADV_SEQUENTIAL);

  if (table != NULL && !rd_value_table_is_intact (table))
    rd_table_files_remove_damaged (path);
}

void
rd_table_files_remove_damaged (const char *path)
{
  g_debug ("Removing the damaged table %s", path);
  g_unlink (path);
}

guint64
rd_table_files_get_size (const char *folder)
{
  g_autoptr (GPtrArray) paths = list_paths (folder);
  guint64 size = 0;
  GStatBuf status;

  g_ptr_array_add (paths, g_build_filename (folder, DRAFT_NAME, NULL));
  for (guint i = 0; i < paths->len; i++)
    if (g_stat (paths->pdata[i], &status) == 0)
      size += status.st_size;
  return size;
}

gboolean
rd_table_files_clear (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = list_paths (folder);
  int lock = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  gboolean is_cleared = TRUE;

  if (lock < 0)
    return errno == ENOENT || fail_at_path (error, folder);

  if (flock (lock, LOCK_EX | LOCK_NB) == 0)
    g_ptr_array_add (paths, g_build_filename (folder, DRAFT_NAME, NULL));
  for (guint i = 0; i < paths->len && is_cleared; i++)
    is_cleared = remove_file (paths->pdata[i], error);

  close (lock);
  return is_cleared;
}

static gboolean
wait_for_lock (int lock, const char *folder, GCancellable *cancellable, GError **error)
{
  while (flock (lock, LOCK_EX | LOCK_NB) != 0)
    {
      if (errno != EWOULDBLOCK)
        return fail_at_path (error, folder);
      if (g_cancellable_is_cancelled (cancellable))
        return rd_fail (error, RD_ERROR_CANCELLED, _ ("The solver was stopped"));
      g_usleep (LOCK_POLL_INTERVAL);
    }

  return TRUE;
}

RdTableDraft *
rd_table_draft_new (const char *folder, GCancellable *cancellable, GError **error)
{
  int lock =
      g_mkdir_with_parents (folder, 0700) == 0 ? open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
  RdTableDraft *self;

  if (lock < 0 || g_access (folder, W_OK) != 0)
    fail_at_path (error, folder);
  else if (wait_for_lock (lock, folder, cancellable, error))
    {
      self = g_new (RdTableDraft, 1);
      *self = (RdTableDraft){ g_strdup (folder), g_build_filename (folder, DRAFT_NAME, NULL), lock };
      /* A process that was killed may have left one. */
      g_unlink (self->path);
      return self;
    }

  if (lock >= 0)
    close (lock);
  return NULL;
}

void
rd_table_draft_free (RdTableDraft *self)
{
  g_clear_object (&self->stream);
  g_unlink (self->path);
  close (self->lock);
  g_free (self->path);
  g_free (self->folder);
  g_free (self);
}

GOutputStream *
rd_table_draft_begin (RdTableDraft *self, guint64 others_size, GError **error)
{
  g_autoptr (GPtrArray) infos = rd_table_files_list (self->folder);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), self->path);
  guint64 size = 0;

  for (guint i = 0; i < infos->len; i++)
    {
      const RdTableInfo *info = infos->pdata[i];

      if (size + info->size <= others_size)
        size += info->size;
      else if (!remove_file (info->path, error))
        return NULL;
    }

  self->stream = G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_NONE, NULL, error));
  return self->stream;
}

gboolean
rd_table_draft_keep (RdTableDraft *self, const char *base, const char *name, GError **error)
{
  g_autofree char *path = base != NULL ? g_strdup_printf ("%.*s" SUPPLEMENT_MARK "%s" SUFFIX,
                                                          (int) (strlen (base) - strlen (SUFFIX)), base, name)
                                       : g_strconcat (self->folder, G_DIR_SEPARATOR_S, name, SUFFIX, NULL);

  /* It is not synced first. What a power cut loses fails its checksum, and is made again. */
  return g_rename (self->path, path) == 0 || fail_at_path (error, path);
}
