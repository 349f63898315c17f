#include "store/rd-scratch.h"

#include <errno.h>
#include <string.h>

#include "core/rd-error.h"
#include "store/rd-files.h"
#include "store/rd-log.h"
#include "store/rd-schema.h"
#include "store/rd-sql.h"

/* Where the header counts the file's pages. If that is 0, SQLite goes by the file's size. */
#define PAGE_COUNT_OFFSET 28
#define SCHEMA_OFFSET 100
#define N_SCHEMA_COLUMNS 5

static gboolean
copy_to_scratch (const char *path, const char *scratch, GError **error)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *scratch_log = g_strconcat (scratch, "-wal", NULL);

  rd_file_remove_database (scratch);
  return (rd_file_get_size (path, "") < 0 || rd_file_copy (path, scratch, error)) &&
         (rd_file_get_size (log, "") < 0 || rd_file_copy (log, scratch_log, error));
}

/* Gives the copy the model's header, and an empty schema. */
static gboolean
write_first_page (const char *scratch, const char *model_path, GError **error)
{
  /* A leaf of a table, with no cell and all its room free. */
  static const guint8 empty_tree[] = { 0x0d, 0, 0, 0, 0, RD_PAGE_SIZE >> 8, RD_PAGE_SIZE & 0xff, 0 };
  g_autofree char *page = NULL;
  gsize length = 0;

  g_file_get_contents (model_path, &page, &length, NULL);
  if (length < RD_PAGE_SIZE)
    return rd_file_fail (error, EIO, model_path);

  memset (page + PAGE_COUNT_OFFSET, 0, sizeof (guint32));
  memcpy (page + SCHEMA_OFFSET, empty_tree, sizeof empty_tree);
  return rd_file_write (scratch, rd_file_get_size (scratch, "") < 0 ? "wbe" : "r+be", page, RD_PAGE_SIZE,
                        error);
}

/* SQLite skips what it cannot read of a writable schema, even if the disk is at fault. So the schema's pages
 * are first read by a query, which does fail, and the schema is then loaded again from the cache. */
static gboolean
load_schema (RdConnection *connection, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!rd_sql_run_script (connection, "SELECT max (sql) FROM sqlite_schema", &cause) &&
      cause->code != RD_ERROR_DAMAGED)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  return rd_sql_run_script (connection, "PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON", error);
}

static RdConnection *
open_leniently (const char *scratch, GError **error)
{
  g_autoptr (RdConnection) connection = rd_connection_open (scratch, RD_OPEN_CREATE, error);

  if (connection == NULL)
    return NULL;

  /* With a writable schema, SQLite reads on in a file that is shorter than its header says. */
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_WRITABLE_SCHEMA, TRUE, NULL);
  sqlite3_db_config (connection->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  return rd_sql_run_script (connection, "PRAGMA cell_size_check = ON", error) &&
                 load_schema (connection, error) &&
                 rd_sql_run_script (connection, "PRAGMA synchronous = OFF", error)
             ? g_steal_pointer (&connection)
             : NULL;
}

/* The schema takes several pages, and this way they are new ones, which cover nobody's data. */
static gboolean
copy_schema (const char *scratch, RdConnection *model, GError **error)
{
  g_autoptr (RdConnection) copy = open_leniently (scratch, error);
  RdValue row[N_SCHEMA_COLUMNS];
  RdQuery query;
  gint64 n_rows;

  /* The log may have a first page of its own. */
  if (copy == NULL ||
      !rd_sql_get_int (copy, "SELECT count (*) FROM sqlite_schema", RD_NO_VALUES, &n_rows, error))
    return FALSE;

  query = rd_query_start (model, "SELECT * FROM sqlite_schema", RD_NO_VALUES);
  while (n_rows == 0 && rd_query_next (&query))
    {
      for (int column = 0; column < N_SCHEMA_COLUMNS; column++)
        row[column] = rd_query_get_value (&query, column);
      rd_sql_run (copy, "INSERT INTO sqlite_schema VALUES (?, ?, ?, ?, ?)", row, N_SCHEMA_COLUMNS,
                  &query.error);
    }

  return rd_query_finish (&query, error);
}

/* The header and the schema are the same in every database of a version. With new ones in their place, all
 * the other pages can be read again. */
static gboolean
graft_schema (const char *scratch, GError **error)
{
  g_autofree char *model_path = g_strconcat (scratch, ".model", NULL);
  RdConnection *model = rd_schema_create_draft (model_path, error);
  gboolean is_grafted = model != NULL && rd_schema_finish_draft (model, error) &&
                        write_first_page (scratch, model_path, error) && copy_schema (scratch, model, error);

  g_clear_pointer (&model, rd_connection_close);
  rd_file_remove_database (model_path);
  return is_grafted;
}

static RdConnection *
connect_to_scratch (const char *scratch, GError **error)
{
  g_autoptr (RdConnection) connection = open_leniently (scratch, error);
  guint version;

  if (connection == NULL || !rd_schema_get_version (connection, &version, error) ||
      !rd_schema_migrate_damaged (connection, version, error))
    return NULL;

  return g_steal_pointer (&connection);
}

RdConnection *
rd_scratch_open (const char *path, const char *scratch, RdScratchFlags flags, GError **error)
{
  RdConnection *connection = NULL;

  if (copy_to_scratch (path, scratch, error) &&
      (!(flags & RD_SCRATCH_MENDED_LOG) || rd_log_mend (scratch, error)) &&
      (!(flags & RD_SCRATCH_NEW_FIRST_PAGE) || graft_schema (scratch, error)))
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
