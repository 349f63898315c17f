/* SQLite's log, beside other programs and other threads. A layer under SQLite steps in at chosen moments. */

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "library/rd-maintenance.h"
#include "store/rd-sql.h"
#include "store/trial.h"

/* Of the locks on the log's index. */
#define CHECKPOINT_LOCK 1
#define LONG_LOG_FRAMES 9000

static const char *program;
static sqlite3_vfs *real_vfs;
static const sqlite3_io_methods *real_methods;
static sqlite3_io_methods methods;

static struct
{
  const char *folder; /* NULL unless the next checkpoint is to be interrupted */
  RdConnection *writer;
  gboolean is_interrupting;
  gboolean has_begun;
  gboolean is_relentless; /* the writer commits during every checkpoint, unless it is held up */
  guint n_commits;
} race;

/* It stops a backup or a repair where that starts its new file. */
static struct
{
  const char *suffix; /* of that file, or NULL while the gate is open */
  GAsyncQueue *arrivals;
  GAsyncQueue *permits;
} gate;

static void
set_last_open (RdConnection *connection, gint64 id)
{
  g_assert_true (rd_connection_begin (connection, NULL));
  g_assert_true (rd_connection_end (connection, rd_store_set_last_open (connection, id, NULL), NULL));
}

/* Just before the checkpoint, another one moves the whole log into the file. */
static int
on_lock (sqlite3_file *file, int offset, int n, int flags)
{
  if (race.folder != NULL && !race.is_interrupting && offset == CHECKPOINT_LOCK && (flags & SQLITE_SHM_LOCK))
    {
      race.is_interrupting = race.has_begun = TRUE;
      set_last_open (race.writer, 7);
      trial_run_sql (race.folder, "SELECT * FROM state; PRAGMA wal_checkpoint");
      race.is_interrupting = FALSE;
    }

  return real_methods->xShmLock (file, offset, n, flags);
}

/* SQLite calls this once the checkpoint has read how long the log is. A commit now starts the log afresh. */
static int
on_unfetch (sqlite3_file *file, sqlite3_int64 offset, void *page)
{
  if (race.folder != NULL && !race.is_interrupting && race.has_begun)
    {
      race.folder = NULL;
      set_last_open (race.writer, 8);
    }

  return real_methods->xUnfetch (file, offset, page);
}

/* Only a checkpoint writes to the database itself. */
static int
on_write (sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
  if (race.is_relentless && rd_connection_begin (race.writer, NULL))
    rd_connection_end (race.writer, rd_store_set_last_open (race.writer, ++race.n_commits, NULL), NULL);

  return real_methods->xWrite (file, bytes, length, offset);
}

static int
on_open (sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *out_flags)
{
  const char *suffix = g_atomic_pointer_get (&gate.suffix);
  int result;

  if (suffix != NULL && path != NULL && g_str_has_suffix (path, suffix) && (flags & SQLITE_OPEN_CREATE))
    {
      g_async_queue_push (gate.arrivals, file);
      g_async_queue_pop (gate.permits);
    }

  result = real_vfs->xOpen (real_vfs, path, file, flags, out_flags);
  if (result == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB) && race.writer != NULL)
    {
      real_methods = file->pMethods;
      methods = *real_methods;
      methods.xShmLock = on_lock;
      methods.xUnfetch = on_unfetch;
      methods.xWrite = on_write;
      file->pMethods = &methods;
    }

  return result;
}

static void
test_commit_during_a_checkpoint_is_kept (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (RdConnection) connection = NULL;
  gint64 last_open;

  trial_play (open_game, 20);
  race.writer = rd_store_open (folder, RD_CONNECTION_INTERACTIVE, 50, NULL);
  connection = trial_open_store (folder);
  race.folder = folder;
  rd_connection_checkpoint (connection);
  g_assert_null (race.folder);

  /* An upset checkpoint counts this as moved already, once the log has outgrown its old length. */
  set_last_open (race.writer, 9);
  trial_play (open_game, 100);
  g_clear_pointer (&race.writer, rd_connection_close);
  g_clear_pointer (&connection, rd_connection_close);
  g_clear_object (&open_game);
  g_clear_object (&library);

  connection = trial_open_store (folder);
  g_assert_true (rd_store_get_last_open (connection, &last_open, NULL));
  g_assert_cmpint (last_open, ==, 9);
  trial_assert_sound (folder);
}

static void
test_checkpoint_catches_up_with_a_writer (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdConnection) connection = NULL;

  race.writer = rd_store_open (folder, RD_CONNECTION_INTERACTIVE, 1, NULL);
  connection = trial_open_store (folder);
  for (gint64 id = 100; race.writer->wal_frames < LONG_LOG_FRAMES; id++)
    set_last_open (race.writer, id);

  race.is_relentless = TRUE;
  rd_connection_checkpoint (connection);
  race.is_relentless = FALSE;
  g_assert_cmpuint (race.n_commits, >, 0);

  set_last_open (race.writer, 99);
  g_assert_cmpuint (race.writer->wal_frames, <, 10);
  g_clear_pointer (&race.writer, rd_connection_close);
}

static void
test_locks_outlast_a_look_at_the_files (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (GSubprocess) visitor = NULL;
  g_autoptr (GBytes) log = NULL;

  /* This opens and closes every file, as a file chooser does. */
  scratch_folder_free (trial_folder_copy (folder));

  /* The last program to leave removes the log. */
  visitor = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, "--visit", folder, NULL);
  g_assert_true (g_subprocess_wait_check (visitor, NULL, NULL));
  log = trial_read (folder, "redouble.db-wal");
  g_assert_nonnull (log);

  g_clear_object (&open_game);
  g_clear_object (&library);
  g_assert_null (trial_read (folder, "redouble.db-wal"));
}

static void
test_last_connection_removes_the_log (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  RdConnection *first = trial_open_store (folder);
  RdConnection *second = trial_open_store (folder);

  set_last_open (first, 1);
  rd_connection_close (first);
  rd_connection_close (second);
  g_assert_null (trial_read (folder, "redouble.db-wal"));
}

static void
test_replaced_file_is_noticed (gconstpointer name)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (RdConnection) connection = trial_open_store (folder);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = trial_read (folder, name);

  g_assert_no_errno (g_unlink (path));
  trial_write (folder, name, bytes);
  g_assert_true (rd_connection_has_moved (connection));
  g_clear_pointer (&connection, rd_connection_abandon);

  trial_play (open_game, 20);
  g_assert_null (rd_library_get_problem (library));
  trial_assert_would_survive_a_kill (folder, open_game);
}

static void
test_log_does_not_wait_for_the_backup (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (RdConnection) connection = trial_open_store (folder);
  RdMaintenance *maintenance = rd_maintenance_new (folder, NULL, NULL);
  gint64 n_checkpoints = 0;

  g_assert_nonnull (open_game);
  g_atomic_pointer_set (&gate.suffix, "/draft");
  rd_maintenance_back_up_if_due (maintenance);
  g_async_queue_pop (gate.arrivals);

  /* These two are done in order, and the second leaves a trace. */
  rd_maintenance_start (maintenance, RD_MAINTENANCE_SYNC);
  rd_maintenance_start (maintenance, RD_MAINTENANCE_CHECKPOINT);
  for (g_test_timer_start (); n_checkpoints == 0 && g_test_timer_elapsed () < 10; g_usleep (1000))
    rd_sql_get_int (connection, "SELECT value FROM state WHERE name = 'checkpoints'", RD_NO_VALUES,
                    &n_checkpoints, NULL);
  g_assert_cmpint (n_checkpoints, ==, 1);

  g_async_queue_push (gate.permits, maintenance);
  rd_maintenance_free (maintenance);
  g_atomic_pointer_set (&gate.suffix, NULL);
}

static void
play_on (gpointer library)
{
  RdOpenGame *open_game = rd_library_get_current (library);

  g_assert_null (rd_library_open_game (library, 1, NULL));
  trial_play (open_game, 5);
}

static void
test_play_goes_on_during_a_long_repair (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autofree char *report = NULL;

  trial_play (open_game, 5);
  g_clear_object (&open_game);
  open_game = trial_start (library, 4, 2);
  rd_library_set_current (library, open_game);
  trial_run_sql (folder, "DELETE FROM moves WHERE game = 1");
  trial_catch_report (library, &report);

  g_atomic_pointer_set (&gate.suffix, ".draft");
  g_idle_add_once (play_on, library);
  while (rd_library_get_problem (library) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (strstr (rd_library_get_problem (library), "being checked and repaired"));

  g_async_queue_pop (gate.arrivals);
  g_async_queue_push (gate.permits, library);
  while (report == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (rd_library_get_problem (library));
  trial_assert_would_survive_a_kill (folder, open_game);
  g_atomic_pointer_set (&gate.suffix, NULL);
}

int
main (int argc, char **argv)
{
  static sqlite3_vfs vfs;

  if (argc == 3 && g_str_equal (argv[1], "--visit"))
    {
      rd_connection_close (trial_open_store (argv[2]));
      return 0;
    }

  program = argv[0];
  gate.arrivals = g_async_queue_new ();
  gate.permits = g_async_queue_new ();
  real_vfs = sqlite3_vfs_find (NULL);
  vfs = *real_vfs;
  vfs.zName = "interrupting";
  vfs.xOpen = on_open;
  sqlite3_vfs_register (&vfs, TRUE);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/log/commit-during-a-checkpoint-is-kept", test_commit_during_a_checkpoint_is_kept);
  g_test_add_func ("/log/checkpoint-catches-up-with-a-writer", test_checkpoint_catches_up_with_a_writer);
  g_test_add_func ("/log/locks-outlast-a-look-at-the-files", test_locks_outlast_a_look_at_the_files);
  g_test_add_func ("/log/last-connection-removes-the-log", test_last_connection_removes_the_log);
  g_test_add_data_func ("/log/replaced/log", "redouble.db-wal", test_replaced_file_is_noticed);
  g_test_add_data_func ("/log/replaced/index", "redouble.db-shm", test_replaced_file_is_noticed);
  g_test_add_func ("/log/does-not-wait-for-the-backup", test_log_does_not_wait_for_the_backup);
  g_test_add_func ("/log/play-goes-on-during-a-long-repair", test_play_goes_on_during_a_long_repair);
  return g_test_run ();
}
