#include "config.h"

#include "store/rd-transaction.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "store/rd-sql.h"

/* A move is three frames of 4 KiB. The window checkpoints earlier than a batch, since it does so off
 * its main thread. Past the limit, a checkpoint no longer minds holding writers up. */
#define INTERACTIVE_CHECKPOINT_FRAMES 1000
#define BATCH_CHECKPOINT_FRAMES 4000
#define LIMIT_FRAMES 8000
#define RETRY_FRAMES 500
#define CHECKPOINT_PASSES 3
#define CHECKPOINT_PATIENCE_MS 20

#define PATIENCE_FACTOR_FOR_BATCH 10
#define MAX_PATIENCE_FOR_BATCH_MS 500

#define INTERACTIVE_POLL_US 50
#define BATCH_POLL_US 1000
/* Bounded, since whoever asked may have been stopped. */
#define MAX_STAND_BACK_US (2 * G_TIME_SPAN_SECOND)

static void
set_share (RdStore *store, RdLockByte byte, gboolean *is_held, gboolean wanted)
{
  if (store->lock == NULL || *is_held == wanted)
    return;

  if (wanted)
    rd_lock_try (store->lock, byte, FALSE);
  else
    rd_lock_release (store->lock, byte);

  *is_held = wanted;
}

static void
set_right_of_way (RdStore *store, gboolean wanted)
{
  set_share (store, RD_LOCK_RIGHT_OF_WAY, &store->has_right_of_way, wanted);
}

static void
set_writing (RdStore *store, gboolean wanted)
{
  set_share (store, RD_LOCK_WRITING, &store->is_writing, wanted && store->role == RD_STORE_BATCH);
}

/* SQLite's lock is not fair: without this, a bot in a tight loop would starve the window. */
static void
stand_back (RdStore *store)
{
  gint64 deadline;

  if (store->role != RD_STORE_BATCH || store->lock == NULL || store->has_right_of_way)
    return;

  deadline = g_get_monotonic_time () + MAX_STAND_BACK_US;
  while (rd_lock_is_held_by_another (store->lock, RD_LOCK_RIGHT_OF_WAY) && g_get_monotonic_time () < deadline)
    g_usleep (BATCH_POLL_US);
}

/* One of our own batches lets go as soon as a busy processor or a slow disk allows, which is no cause for
 * a notice. If it has done so since the last look, the next try is the one that counts. */
static gboolean
is_out_of_patience (RdStore *store, gint64 waited_ms)
{
  gboolean was_behind_batch = store->was_behind_batch;

  store->was_behind_batch =
      store->role == RD_STORE_INTERACTIVE && rd_lock_is_held_by_another (store->lock, RD_LOCK_WRITING);

  return waited_ms >= store->patience_ms &&
         (!(was_behind_batch || store->was_behind_batch) ||
          waited_ms >= MIN (store->patience_ms * PATIENCE_FACTOR_FOR_BATCH, MAX_PATIENCE_FOR_BATCH_MS));
}

static int
on_busy (void *data, int n_calls)
{
  RdStore *store = data;
  gint64 now = g_get_monotonic_time ();

  if (n_calls == 0)
    {
      store->waiting_since = now;
      store->was_behind_batch = FALSE;
    }
  if (is_out_of_patience (store, (now - store->waiting_since) / G_TIME_SPAN_MILLISECOND))
    return FALSE;

  if (store->role == RD_STORE_INTERACTIVE)
    {
      set_right_of_way (store, store->is_beginning);
      g_usleep (INTERACTIVE_POLL_US);
    }
  else
    {
      gboolean is_writing = store->is_writing;

      set_writing (store, is_writing && !store->is_beginning);
      g_usleep (BATCH_POLL_US);
      stand_back (store);
      set_writing (store, is_writing);
    }

  return TRUE;
}

static int
on_commit (void *data, sqlite3 *db, const char *name, int n_frames)
{
  RdStore *store = data;

  if ((guint) n_frames < store->wal_frames)
    store->checkpointed_frames = 0;
  store->wal_frames = n_frames;
  return SQLITE_OK;
}

/* Writes to a file that has lost its name would succeed, and be gone when it is closed. */
static gboolean
check_still_in_place (RdStore *store, GError **error)
{
  g_autofree char *path = NULL;

  if (!rd_store_has_moved (store))
    return TRUE;

  path = rd_text_escape (store->path);
  return rd_fail (error, RD_ERROR_STORAGE, _ ("%s was moved or deleted"), path);
}

static gboolean
commit (RdStore *store, gboolean succeeded, GError **error)
{
  gboolean committed = succeeded && rd_sql_run (store, "COMMIT", RD_NO_VALUES, error);

  /* After some errors SQLite has rolled back by itself. */
  if (!committed && !sqlite3_get_autocommit (store->db))
    rd_sql_run (store, "ROLLBACK", RD_NO_VALUES, NULL);

  set_writing (store, FALSE);
  for (RdCounter counter = 0; counter < RD_N_COUNTERS; counter++)
    {
      if (committed && store->lock != NULL && store->ids_to_note[counter] != 0)
        rd_lock_note_id (store->lock, counter, store->ids_to_note[counter]);
      store->ids_to_note[counter] = 0;
    }

  return committed;
}

void
rd_store_install_hooks (RdStore *store)
{
  sqlite3_busy_handler (store->db, on_busy, store);
  sqlite3_wal_hook (store->db, on_commit, store);
}

gboolean
rd_store_begin (RdStore *store, GError **error)
{
  gboolean began;

  if (store->frozen_by != NULL)
    {
      g_propagate_error (error, g_error_copy (store->frozen_by));
      return FALSE;
    }
  if (!check_still_in_place (store, error))
    return FALSE;

  stand_back (store);
  set_writing (store, TRUE);
  store->is_beginning = TRUE;
  began = rd_sql_run (store, "BEGIN IMMEDIATE", RD_NO_VALUES, error);
  store->is_beginning = FALSE;
  set_writing (store, began);
  if (store->role == RD_STORE_INTERACTIVE)
    set_right_of_way (store, FALSE);

  return began;
}

gboolean
rd_store_begin_reading (RdStore *store, GError **error)
{
  return rd_sql_run (store, "BEGIN", RD_NO_VALUES, error);
}

gboolean
rd_store_end (RdStore *store, gboolean succeeded, GError **error)
{
  if (!commit (store, succeeded, error))
    return FALSE;

  if (store->role == RD_STORE_BATCH && rd_store_claim_checkpoint (store))
    rd_store_checkpoint (store);

  return TRUE;
}

void
rd_store_sync (RdStore *store)
{
  sqlite3_file *log = NULL;

  sqlite3_file_control (store->db, NULL, SQLITE_FCNTL_JOURNAL_POINTER, &log);
  if (log != NULL && log->pMethods != NULL)
    log->pMethods->xSync (log, SQLITE_SYNC_NORMAL);
}

gboolean
rd_store_claim_checkpoint (RdStore *store)
{
  guint threshold = store->role == RD_STORE_BATCH ? BATCH_CHECKPOINT_FRAMES : INTERACTIVE_CHECKPOINT_FRAMES;

  if (store->wal_frames < MAX (threshold, store->checkpointed_frames + RETRY_FRAMES))
    return FALSE;

  store->checkpointed_frames = store->wal_frames;
  return TRUE;
}

void
rd_store_checkpoint (RdStore *store)
{
  guint patience_ms = store->patience_ms;
  int n_frames = 0;
  int n_moved = -1;
  int result = SQLITE_OK;

  set_right_of_way (store, TRUE);
  store->patience_ms = CHECKPOINT_PATIENCE_MS;

  /* A passive checkpoint holds no writer up, so each pass moves what was written during the one before. */
  for (guint pass = 0; pass < CHECKPOINT_PASSES && result == SQLITE_OK; pass++)
    result = sqlite3_wal_checkpoint_v2 (store->db, NULL, SQLITE_CHECKPOINT_PASSIVE, &n_frames, &n_moved);

  /* If it is far behind, a long read is in the way, and to wait for that would only hold writers up. */
  if (result == SQLITE_OK && n_frames >= LIMIT_FRAMES && n_frames - n_moved < RETRY_FRAMES)
    {
      set_writing (store, TRUE);
      result = sqlite3_wal_checkpoint_v2 (store->db, NULL, SQLITE_CHECKPOINT_RESTART, &n_frames, &n_moved);
      set_writing (store, FALSE);
    }

  /* The next write starts the log afresh, which takes a sync. Let that be this one, and not a move. */
  if (result == SQLITE_OK && n_moved == n_frames && rd_store_begin (store, NULL))
    commit (
        store,
        rd_sql_run (store,
                    "INSERT INTO state VALUES ('checkpoints', 1) ON CONFLICT DO UPDATE SET value = value + 1",
                    RD_NO_VALUES, NULL),
        NULL);

  store->patience_ms = patience_ms;
  set_right_of_way (store, FALSE);
}
