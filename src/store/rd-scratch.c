#include "store/rd-scratch.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "store/rd-files.h"
#include "store/rd-log.h"
#include "store/rd-schema.h"
#include "store/rd-sql.h"

/* Where the header counts the file's pages. If that is 0, SQLite goes by the file's size. */
#define PAGE_COUNT_OFFSET 28

static gboolean
copy_to_scratch (const char *path, const char *scratch, GError **error)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *scratch_log = g_strconcat (scratch, "-wal", NULL);

  rd_file_remove_database (scratch);
  return (rd_file_get_size (path, "") < 0 || rd_file_copy (path, scratch, error)) &&
         (rd_file_get_size (log, "") < 0 || rd_file_copy (log, scratch_log, error));
}

/* The first page holds the header and the schema, which are the same in every database of a version.
 * With a new one in its place, all the other pages can be read again. */
static gboolean
graft_first_page (const char *scratch, GError **error)
{
  g_autofree char *model_path = g_strconcat (scratch, ".model", NULL);
  g_autoptr (RdConnection) model = rd_schema_create_draft (model_path, error);
  gboolean is_built = model != NULL && rd_schema_finish_draft (model, error);
  g_autofree char *page = NULL;
  gboolean is_written;
  gsize length = 0;
  FILE *file;

  g_clear_pointer (&model, rd_connection_close);
  g_file_get_contents (model_path, &page, &length, NULL);
  rd_file_remove_database (model_path);
  if (!is_built)
    return FALSE;
  if (length < RD_PAGE_SIZE)
    return rd_file_fail (error, EIO, model_path);

  memset (page + PAGE_COUNT_OFFSET, 0, sizeof (guint32));
  file = g_fopen (scratch, rd_file_get_size (scratch, "") < 0 ? "wbe" : "r+be");
  if (file == NULL)
    return rd_file_fail (error, errno, scratch);

  is_written = fwrite (page, RD_PAGE_SIZE, 1, file) == 1;
  return (fclose (file) == 0 && is_written) || rd_file_fail (error, errno, scratch);
}

static RdConnection *
connect_to_scratch (const char *scratch, GError **error)
{
  g_autoptr (RdConnection) connection = rd_connection_open (scratch, RD_OPEN_CREATE, error);
  guint version;

  if (connection == NULL)
    return NULL;

  /* With a writable schema, SQLite reads on in a file that is shorter than its header says. */
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_WRITABLE_SCHEMA, TRUE, NULL);
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  if (!rd_sql_run_script (connection, "PRAGMA cell_size_check = ON; PRAGMA synchronous = OFF", error) ||
      !rd_schema_get_version (connection, &version, error) ||
      !rd_schema_migrate_damaged (connection, version, error))
    return NULL;

  return g_steal_pointer (&connection);
}

RdConnection *
rd_scratch_open (const char *path, const char *scratch, RdScratchFlags flags, GError **error)
{
  RdConnection *connection = NULL;

  if (copy_to_scratch (path, scratch, error) &&
      (!(flags & RD_SCRATCH_NEW_FIRST_PAGE) || graft_first_page (scratch, error)) &&
      (!(flags & RD_SCRATCH_MENDED_LOG) || rd_log_mend (scratch, error)))
    connection = connect_to_scratch (scratch, error);

  if (connection == NULL)
    rd_file_remove_database (scratch);

  return connection;
}

void
rd_scratch_close (RdConnection *connection)
{
  g_autofree char *path = g_strdup (connection->path);

  rd_connection_close (connection);
  rd_file_remove_database (path);
}
