#include "config.h"

#include "store/rd-transaction.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "store/rd-files.h"
#include "store/rd-sql.h"

/* A move is three frames of 4 KiB. The window checkpoints earlier than a batch, since it does so off
 * its main thread. Past the limit, a checkpoint no longer minds holding writers up. */
#define INTERACTIVE_CHECKPOINT_FRAMES 1000
#define BATCH_CHECKPOINT_FRAMES 4000
#define LIMIT_FRAMES 8000
#define RETRY_FRAMES 500
#define WRITEBACK_FRAMES 128
#define CHECKPOINT_PASSES 3
#define CHECKPOINT_PATIENCE_MS 20

#define PATIENCE_FACTOR_FOR_BATCH 10
#define MAX_PATIENCE_FOR_BATCH_MS 500

#define INTERACTIVE_POLL_US 50
#define BATCH_POLL_US 1000
/* Bounded, since whoever asked may have been stopped. */
#define MAX_GIVE_WAY_US (2 * G_TIME_SPAN_SECOND)

static void
set_share (RdConnection *connection, RdLockByte byte, gboolean *is_held, gboolean wanted)
{
  if (connection->lock == NULL || *is_held == wanted)
    return;

  if (wanted)
    rd_lock_try (connection->lock, byte, FALSE);
  else
    rd_lock_release (connection->lock, byte);

  *is_held = wanted;
}

static void
set_right_of_way (RdConnection *connection, gboolean wanted)
{
  set_share (connection, RD_LOCK_RIGHT_OF_WAY, &connection->has_right_of_way, wanted);
}

static void
set_writing (RdConnection *connection, gboolean wanted)
{
  set_share (connection, RD_LOCK_WRITING, &connection->is_writing,
             wanted && connection->role == RD_CONNECTION_BATCH);
}

/* SQLite's lock is not fair: without this, a bot in a tight loop would starve the window. */
static void
give_way (RdConnection *connection)
{
  gint64 deadline;

  if (connection->role != RD_CONNECTION_BATCH || connection->lock == NULL || connection->has_right_of_way)
    return;

  deadline = g_get_monotonic_time () + MAX_GIVE_WAY_US;
  while (rd_lock_is_held_by_another (connection->lock, RD_LOCK_RIGHT_OF_WAY) &&
         g_get_monotonic_time () < deadline)
    g_usleep (BATCH_POLL_US);
}

/* One of our own batches lets go as soon as a busy processor or a slow disk allows, which is no cause for
 * a notice. If it has done so since the last look, the next try is the one that counts. */
static gboolean
is_out_of_patience (RdConnection *connection, gint64 waited_ms)
{
  gboolean was_behind_batch = connection->was_behind_batch;

  connection->was_behind_batch = connection->role == RD_CONNECTION_INTERACTIVE &&
                                 rd_lock_is_held_by_another (connection->lock, RD_LOCK_WRITING);

  return waited_ms >= connection->patience_ms &&
         (!(was_behind_batch || connection->was_behind_batch) ||
          waited_ms >= MIN (connection->patience_ms * PATIENCE_FACTOR_FOR_BATCH, MAX_PATIENCE_FOR_BATCH_MS));
}

static int
on_busy (void *data, int n_calls)
{
  RdConnection *connection = data;
  gint64 now = g_get_monotonic_time ();

  if (n_calls == 0)
    {
      connection->waiting_since = now;
      connection->was_behind_batch = FALSE;
    }
  if (is_out_of_patience (connection, (now - connection->waiting_since) / G_TIME_SPAN_MILLISECOND))
    return FALSE;

  if (connection->role == RD_CONNECTION_INTERACTIVE)
    {
      set_right_of_way (connection, connection->is_beginning);
      g_usleep (INTERACTIVE_POLL_US);
    }
  else
    {
      gboolean is_writing = connection->is_writing;

      set_writing (connection, is_writing && !connection->is_beginning);
      g_usleep (BATCH_POLL_US);
      give_way (connection);
      set_writing (connection, is_writing);
    }

  return TRUE;
}

static int
on_commit (void *data, sqlite3 *db, const char *name, int n_frames)
{
  RdConnection *connection = data;

  /* A batch waits for the sync of its own checkpoint, which is short if the disk has had a head start. */
  if (connection->role == RD_CONNECTION_BATCH &&
      (guint) n_frames / WRITEBACK_FRAMES > connection->wal_frames / WRITEBACK_FRAMES)
    rd_file_start_sync (sqlite3_filename_wal (sqlite3_db_filename (db, name)));
  if ((guint) n_frames < connection->wal_frames)
    connection->checkpointed_frames = 0;
  connection->wal_frames = n_frames;
  return SQLITE_OK;
}

static gboolean
commit (RdConnection *connection, gboolean succeeded, GError **error)
{
  gboolean committed = succeeded && rd_sql_run (connection, "COMMIT", RD_NO_VALUES, error);

  /* After some errors SQLite has rolled back by itself. */
  if (!committed && !sqlite3_get_autocommit (connection->db))
    rd_sql_run (connection, "ROLLBACK", RD_NO_VALUES, NULL);

  set_writing (connection, FALSE);
  for (RdCounter counter = 0; counter < RD_N_COUNTERS; counter++)
    {
      if (committed && connection->lock != NULL && connection->ids_to_note[counter] != 0)
        rd_lock_note_id (connection->lock, counter, connection->ids_to_note[counter]);
      connection->ids_to_note[counter] = 0;
    }

  return committed;
}

/* A second connection, since one that is in a transaction cannot make a checkpoint. */
static RdConnection *
open_mover (RdConnection *connection)
{
  g_autoptr (RdConnection) mover =
      connection->lock != NULL ? rd_connection_open (connection->path, RD_OPEN_WRITE, NULL) : NULL;

  if (mover == NULL || rd_connection_has_moved (connection))
    return NULL;

  sqlite3_db_config (mover->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  return rd_sql_run (mover, "PRAGMA user_version", RD_NO_VALUES, NULL) ? g_steal_pointer (&mover) : NULL;
}

/* Makes a checkpoint during the transaction that @connection has begun, and ends that.
 *
 * Up to SQLite 3.51.2, a checkpoint does not notice if a commit starts the log afresh just then, and later
 * commits are lost (its "WAL-reset bug"). An open transaction rules that out, whichever program commits.
 * Either it reads from the log, and then nobody can start the log afresh, or the log has been moved whole,
 * and then it keeps the checkpoint from writing. */
static gboolean
move_log (RdConnection *connection, RdConnection *mover, int *n_frames, int *n_moved)
{
  gboolean succeeded =
      rd_sql_run (connection, "PRAGMA user_version", RD_NO_VALUES, NULL) &&
      sqlite3_wal_checkpoint_v2 (mover->db, NULL, SQLITE_CHECKPOINT_PASSIVE, n_frames, n_moved) == SQLITE_OK;

  commit (connection, FALSE, NULL);
  return succeeded;
}

void
rd_connection_install_hooks (RdConnection *connection)
{
  sqlite3_busy_handler (connection->db, on_busy, connection);
  sqlite3_wal_hook (connection->db, on_commit, connection);
}

gboolean
rd_connection_begin (RdConnection *connection, GError **error)
{
  gboolean began;

  if (connection->frozen_by != NULL)
    {
      g_propagate_error (error, g_error_copy (connection->frozen_by));
      return FALSE;
    }
  /* Writes to a file that has lost its name would succeed, and be gone when it is closed. */
  if (rd_connection_has_moved (connection))
    return rd_fail (error, RD_ERROR_STORAGE, _ ("%s was moved or deleted"), connection->name);

  give_way (connection);
  set_writing (connection, TRUE);
  connection->is_beginning = TRUE;
  began = rd_sql_run (connection, "BEGIN IMMEDIATE", RD_NO_VALUES, error);
  connection->is_beginning = FALSE;
  set_writing (connection, began);
  if (connection->role == RD_CONNECTION_INTERACTIVE)
    set_right_of_way (connection, FALSE);

  return began;
}

gboolean
rd_connection_begin_reading (RdConnection *connection, GError **error)
{
  return rd_sql_run (connection, "BEGIN", RD_NO_VALUES, error);
}

gboolean
rd_connection_end (RdConnection *connection, gboolean succeeded, GError **error)
{
  gboolean must_sync = connection->is_writing && connection->is_durable;

  if (!commit (connection, succeeded, error) || (must_sync && !rd_connection_sync (connection, error)))
    return FALSE;

  if (connection->role == RD_CONNECTION_BATCH && rd_connection_claim_checkpoint (connection))
    rd_connection_checkpoint (connection);

  return TRUE;
}

gboolean
rd_connection_sync (RdConnection *connection, GError **error)
{
  sqlite3_file *log = NULL;
  int result = SQLITE_OK;

  sqlite3_file_control (connection->db, NULL, SQLITE_FCNTL_JOURNAL_POINTER, &log);
  if (log != NULL && log->pMethods != NULL)
    result = log->pMethods->xSync (log, SQLITE_SYNC_NORMAL);

  return result == SQLITE_OK || rd_sql_fail (connection, result, error);
}

gboolean
rd_connection_claim_checkpoint (RdConnection *connection)
{
  guint threshold =
      connection->role == RD_CONNECTION_BATCH ? BATCH_CHECKPOINT_FRAMES : INTERACTIVE_CHECKPOINT_FRAMES;

  if (connection->wal_frames < MAX (threshold, connection->checkpointed_frames + RETRY_FRAMES))
    return FALSE;

  connection->checkpointed_frames = connection->wal_frames;
  return TRUE;
}

void
rd_connection_checkpoint (RdConnection *connection)
{
  g_autoptr (RdConnection) mover = open_mover (connection);
  guint patience_ms = connection->patience_ms;
  gboolean is_going = mover != NULL;
  int n_frames = 0;
  int n_moved = 0;

  set_right_of_way (connection, TRUE);
  connection->patience_ms = CHECKPOINT_PATIENCE_MS;

  /* A reader holds no writer up, so each pass moves what was written during the one before. */
  for (guint pass = 0; pass < CHECKPOINT_PASSES && is_going && (pass == 0 || n_moved < n_frames); pass++)
    is_going =
        rd_connection_begin_reading (connection, NULL) && move_log (connection, mover, &n_frames, &n_moved);

  /* A pass does not count what was written while it ran, so even one that moved all may never catch up. If it
   * is far behind, a long read is in the way, and to wait for that would only hold writers up. */
  if (is_going && n_frames >= LIMIT_FRAMES && n_frames - n_moved < RETRY_FRAMES)
    is_going = rd_connection_begin (connection, NULL) && move_log (connection, mover, &n_frames, &n_moved);

  /* The next write starts the log afresh, which takes a sync. Let that be this one, and not a move. */
  if (is_going && n_moved == n_frames && rd_connection_begin (connection, NULL))
    commit (
        connection,
        rd_sql_run (connection,
                    "INSERT INTO state VALUES ('checkpoints', 1) ON CONFLICT DO UPDATE SET value = value + 1",
                    RD_NO_VALUES, NULL),
        NULL);

  g_debug ("A checkpoint moved %d of the log's %d pages", n_moved, n_frames);
  connection->patience_ms = patience_ms;
  set_right_of_way (connection, FALSE);
}
