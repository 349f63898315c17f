
#include "store/rd-backup.h"

#include <errno.h>
#include <string.h>

#include "store/rd-files.h"
#include "store/rd-schema.h"
#include "store/rd-sql.h"

#define N_KEPT 3
#define DRAFT_NAME "draft"

static char *
path_in_backups (const char *folder, const char *name)
{
  return g_build_filename (folder, "backups", name, NULL);
}

static char *
path_for_day (const char *folder, GDateTime *now)
{
  g_autofree char *name = g_date_time_format (now, "redouble-%Y-%m-%d.db");

  return path_in_backups (folder, name);
}

/* One that a wrong clock dated ahead was made before today's, and nobody knows how long before. */
static int
compare_newest_first (gconstpointer a, gconstpointer b, gpointer today)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int ahead = (strcmp (first, today) > 0) - (strcmp (second, today) > 0);

  return ahead != 0 ? ahead : strcmp (second, first);
}

static gboolean
copy_to_draft (RdConnection *connection, const char *draft_path, GError **error)
{
  g_autofree char *backups = path_in_backups (connection->folder, NULL);
  g_autoptr (RdConnection) draft = NULL;

  rd_file_remove_database (draft_path);
  if (!rd_folder_make (backups, error) ||
      (draft = rd_connection_open (draft_path, RD_OPEN_CREATE, error)) == NULL ||
      !rd_sql_run_script (draft, "PRAGMA journal_mode = OFF", error))
    return FALSE;

  return rd_connection_copy (connection, draft, error);
}

/* An error names @original, since the player never sees a draft. */
static gboolean
check_copy (const char *path, const char *original, GCancellable *cancellable, GError **error)
{
  g_autoptr (RdConnection) copy = rd_schema_open_to_read (path, error);

  if (copy == NULL)
    return FALSE;

  rd_connection_name_after (copy, original);
  return rd_store_require_sound (copy, cancellable, error);
}

static void
prune (const char *folder, GDateTime *now, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) paths = rd_backup_list (folder, now);
  guint n_sound = 1;

  if (paths->len <= N_KEPT)
    return;

  /* The first is the one just made. */
  for (guint i = 1; i < paths->len; i++)
    {
      if (n_sound == N_KEPT)
        rd_file_remove_database (paths->pdata[i]);
      else if (check_copy (paths->pdata[i], paths->pdata[i], cancellable, NULL))
        n_sound++;
    }
}

static gboolean
find_content (RdConnection *connection, gint64 *has_content, GError **error)
{
  const RdSchema *schema = rd_schema_get ();

  *has_content = FALSE;
  for (guint i = 0; i < schema->n_tables && !*has_content; i++)
    if (!(schema->tables[i].flags & RD_SCHEMA_NAMED_VALUES) &&
        !rd_sql_get_int (connection, rd_sql_format ("SELECT 1 FROM %s LIMIT 1", schema->tables[i].name),
                         RD_NO_VALUES, has_content, error))
      return FALSE;

  return TRUE;
}

static gboolean
make_daily (RdConnection *connection, GDateTime *now, GCancellable *cancellable, GError **error)
{
  g_autofree char *draft = path_in_backups (connection->folder, DRAFT_NAME);
  g_autofree char *path = path_for_day (connection->folder, now);
  gint64 has_content;
  gboolean made;

  if (!find_content (connection, &has_content, error))
    return FALSE;
  if (!has_content || !rd_backup_is_due (connection->folder, now))
    return TRUE;

  made = copy_to_draft (connection, draft, error) &&
         check_copy (draft, connection->path, cancellable, error) && rd_file_publish (draft, path, error);
  rd_file_remove_database (draft);
  if (made)
    prune (connection->folder, now, cancellable);

  return made;
}

gboolean
rd_backup_is_due (const char *folder, GDateTime *now)
{
  g_autofree char *path = path_for_day (folder, now);

  return !g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
rd_backup_make (RdConnection *connection, GDateTime *now, GCancellable *cancellable, GError **error)
{
  gboolean made;

  if (connection->lock == NULL)
    return rd_file_fail (error, EROFS, connection->folder);
  if (!rd_lock_try (connection->lock, RD_LOCK_BACKUP, TRUE))
    return TRUE;

  made = make_daily (connection, now, cancellable, error);
  rd_lock_release (connection->lock, RD_LOCK_BACKUP);
  return made;
}

gboolean
rd_backup_before_upgrade (RdConnection *connection, guint version, GError **error)
{
  g_autofree char *draft = path_in_backups (connection->folder, DRAFT_NAME);
  g_autofree char *name = g_strdup_printf ("redouble-version-%u.db", version);
  g_autofree char *path = path_in_backups (connection->folder, name);
  gboolean made = copy_to_draft (connection, draft, error) && rd_file_publish (draft, path, error);

  rd_file_remove_database (draft);
  return made;
}

GPtrArray *
rd_backup_list (const char *folder, GDateTime *now)
{
  g_autofree char *today = path_for_day (folder, now);
  g_autofree char *backups = path_in_backups (folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (backups, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match_simple ("^redouble-\\d{4}-\\d\\d-\\d\\d\\.db$", name, G_REGEX_RAW, 0))
      g_ptr_array_add (paths, path_in_backups (folder, name));

  g_ptr_array_sort_with_data (paths, compare_newest_first, today);
  return paths;
}
