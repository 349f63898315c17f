/* The ceiling for `redouble-cli play`: commits of one small row each, with the store's settings. */

#include <glib.h>
#include <sqlite3.h>
#include <stdlib.h>

static const char setup[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF;"
    "PRAGMA cell_size_check = ON; PRAGMA wal_autocheckpoint = 4000;"
    "CREATE TABLE rows (id INTEGER PRIMARY KEY, value INTEGER)";

int
main (int argc, char **argv)
{
  sqlite3_stmt *insert = NULL;
  sqlite3 *db = NULL;
  guint64 count;
  gboolean is_working;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXUINT, &count, NULL))
    {
      g_printerr ("Usage: bare-commits NEW-FILE COUNT\n");
      return 2;
    }

  is_working = sqlite3_open (argv[1], &db) == SQLITE_OK &&
               sqlite3_exec (db, setup, NULL, NULL, NULL) == SQLITE_OK &&
               sqlite3_prepare_v2 (db, "INSERT INTO rows (value) VALUES (1)", -1, &insert, NULL) == SQLITE_OK;
  while (is_working && count-- > 0)
    is_working = sqlite3_step (insert) == SQLITE_DONE && sqlite3_reset (insert) == SQLITE_OK;

  if (!is_working)
    g_printerr ("bare-commits: %s\n", sqlite3_errmsg (db));

  sqlite3_finalize (insert);
  sqlite3_close (db);
  return is_working ? EXIT_SUCCESS : EXIT_FAILURE;
}
