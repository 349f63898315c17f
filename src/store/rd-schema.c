#include "config.h"

#include "store/rd-schema.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "store/rd-files.h"
#include "store/rd-sql.h"
#include "store/rd-transaction.h"

/* "Rdbl" */
#define APPLICATION_ID 0x5264626c

static gboolean
run_migration (RdConnection *connection, const RdMigration *migration, GError **error)
{
  return rd_sql_run_script (connection, migration->sql, error) &&
         (migration->run == NULL || migration->run (connection, error));
}

static gboolean
run_migrations (RdConnection *connection, guint version, GError **error)
{
  const RdSchema *schema = rd_schema_get ();

  for (; version < schema->version; version++)
    if (!run_migration (connection, &schema->migrations[version], error))
      return FALSE;

  return rd_sql_run_script (
      connection,
      rd_sql_format ("PRAGMA application_id = %d; PRAGMA user_version = %u", APPLICATION_ID, version), error);
}

static gboolean
is_registered (const char *name)
{
  const RdSchema *schema = rd_schema_get ();

  for (guint i = 0; i < schema->n_tables; i++)
    if (g_str_equal (schema->tables[i].name, name))
      return TRUE;

  return FALSE;
}

gboolean
rd_schema_get_version (RdConnection *connection, guint *version, GError **error)
{
  gint64 application_id;
  gint64 found;

  if (!rd_sql_get_int (connection, "PRAGMA application_id", RD_NO_VALUES, &application_id, error) ||
      !rd_sql_get_int (connection, "PRAGMA user_version", RD_NO_VALUES, &found, error))
    return FALSE;

  if (application_id != APPLICATION_ID || found < 1)
    return rd_fail (error, RD_ERROR_DAMAGED, _ ("%s is not a Redouble database"), connection->name);
  if (found > rd_schema_get ()->version)
    return rd_fail (error, RD_ERROR_NEWER,
                    _ ("%s was written by a newer release of Redouble, and is left untouched"),
                    connection->name);

  *version = found;
  return TRUE;
}

gboolean
rd_schema_check (RdConnection *connection, GError **error)
{
  g_autoptr (RdConnection) model = rd_connection_open (":memory:", RD_OPEN_CREATE, error);
  RdQuery query;

  if (model == NULL || !rd_schema_migrate (model, 0, error))
    return FALSE;

  query = rd_query_start (model, "SELECT name, sql, tbl_name FROM sqlite_schema", RD_NO_VALUES);
  while (rd_query_next (&query))
    {
      const char *table = rd_query_get_value (&query, 2).bytes;
      gint64 is_there;

      if (!is_registered (table))
        g_critical ("The table %s is not registered, so a repair would drop it", table);

      if (rd_sql_get_int (connection, "SELECT 1 FROM sqlite_schema WHERE name = ? AND sql IS ?",
                          RD_VALUES (rd_query_get_value (&query, 0), rd_query_get_value (&query, 1)),
                          &is_there, &query.error) &&
          !is_there)
        /* Translators: this follows "FILE is damaged: ". */
        rd_sql_fail_damaged (connection, _ ("its tables are not as they were made"), &query.error);
    }

  return rd_query_finish (&query, error);
}

gboolean
rd_schema_migrate (RdConnection *connection, guint version, GError **error)
{
  return rd_connection_begin (connection, error) &&
         rd_connection_end (connection, run_migrations (connection, version, error), error);
}

gboolean
rd_schema_migrate_damaged (RdConnection *connection, guint version, GError **error)
{
  const RdSchema *schema = rd_schema_get ();

  for (; version < schema->version; version++)
    {
      g_autoptr (GError) cause = NULL;

      if (!run_migration (connection, &schema->migrations[version], &cause) &&
          cause->code != RD_ERROR_DAMAGED)
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
rd_schema_lay_out (RdConnection *connection, GError **error)
{
  return rd_sql_run_script (connection, "PRAGMA temp_store = MEMORY; VACUUM", error);
}

RdConnection *
rd_schema_create_draft (const char *path, GError **error)
{
  g_autoptr (RdConnection) draft = NULL;

  rd_file_remove_database (path);
  draft = rd_connection_open (path, RD_OPEN_CREATE, error);
  if (draft == NULL ||
      !rd_sql_run_script (draft,
                          "PRAGMA page_size = " G_STRINGIFY (
                              RD_PAGE_SIZE) "; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
                          error) ||
      !rd_schema_migrate (draft, 0, error) || !rd_schema_lay_out (draft, error))
    return NULL;

  return g_steal_pointer (&draft);
}

gboolean
rd_schema_finish_draft (RdConnection *draft, GError **error)
{
  return rd_sql_run_script (draft, "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL", error);
}

RdConnection *
rd_schema_open_to_read (const char *path, GError **error)
{
  /* With no log, SQLite would make one even to read. */
  g_autoptr (RdConnection) file =
      rd_connection_open (path, rd_file_get_size (path, "-wal") > 0 ? RD_OPEN_READ : RD_OPEN_FROZEN, error);
  g_autoptr (RdConnection) copy = NULL;
  guint version;

  if (file == NULL || !rd_schema_get_version (file, &version, error))
    return NULL;
  if (version == rd_schema_get ()->version)
    return g_steal_pointer (&file);

  copy = rd_connection_open (":memory:", RD_OPEN_CREATE, error);
  if (copy == NULL)
    return NULL;

  rd_connection_name_after (copy, path);
  return rd_connection_copy (file, copy, error) && rd_schema_migrate (copy, version, error)
             ? g_steal_pointer (&copy)
             : NULL;
}
