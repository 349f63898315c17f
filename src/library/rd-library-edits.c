/* Renaming and deleting games, which need not be open for it. */

#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "store/rd-games.h"

static gboolean
rename_game (RdLibrary *self, RdConnection *connection, gint64 id, const char *name, GError **error)
{
  g_autoptr (RdLock) lock = NULL;

  /* The lock comes second, since an id that is not given out yet must not be locked. */
  if (!rd_store_rename_game (connection, id, name, error))
    return FALSE;

  lock = rd_library_take_lock (self, id, error);
  return lock != NULL;
}

static gboolean
delete_rows (RdLibrary *self, RdConnection *connection, gint64 id, gboolean with_scores, GError **error)
{
  g_auto (RdSummary) summary = { 0 };
  g_autoptr (RdLock) lock = NULL;

  if (!rd_store_get_summary (connection, id, &summary, error))
    return FALSE;

  lock = rd_library_take_lock (self, id, error);
  return lock != NULL && (!with_scores || rd_store_remove_entries_of_game (connection, id, error)) &&
         rd_store_delete_game (connection, id, error);
}

gboolean
rd_library_check_not_open_elsewhere (RdLibrary *self, gint64 id, GError **error)
{
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (RdLock) lock = NULL;

  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  lock = rd_library_take_lock (self, id, &obstacle);
  if (lock != NULL || obstacle->code != RD_ERROR_OPEN_ELSEWHERE)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&obstacle));
  return FALSE;
}

gboolean
rd_library_rename_game (RdLibrary *self, gint64 id, const char *name, GError **error)
{
  g_auto (RdAttempt) attempt = { .writes = TRUE };
  RdOpenGame *open_game;
  gboolean is_renamed;

  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  open_game = rd_library_find_open_game (self, id);
  if (open_game != NULL)
    is_renamed =
        rd_game_set_name (rd_open_game_get_game (open_game), name, error) && rd_library_flush (self, error);
  else
    {
      while (rd_database_try (self->database, &attempt, error))
        rename_game (self, attempt.connection, id, name, &attempt.error);
      is_renamed = attempt.succeeded;
    }

  if (is_renamed)
    rd_library_emit_changed (self);

  return is_renamed;
}

gboolean
rd_library_begin_deletion (RdLibrary *self, gint64 id, GError **error)
{
  RdLock *lock;

  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  if (self->deletions_lock == NULL || rd_lock_is_void (self->deletions_lock))
    {
      g_clear_pointer (&self->deletions_lock, rd_lock_unref);
      self->deletions_lock = rd_lock_open (rd_library_get_folder (self), NULL);
    }

  if (self->deletions_lock != NULL && rd_lock_try (self->deletions_lock, RD_LOCK_GAMES + id, TRUE))
    lock = rd_lock_ref (self->deletions_lock);
  else if ((lock = rd_library_take_lock (self, id, error)) == NULL)
    return FALSE;

  rd_lock_try (lock, RD_LOCK_DELETIONS + id, FALSE);
  g_hash_table_replace (self->deletions, g_memdup2 (&id, sizeof id), lock);
  return TRUE;
}

void
rd_library_end_deletion (RdLibrary *self, gint64 id)
{
  RdLock *lock;

  g_return_if_fail (RD_IS_LIBRARY (self));

  lock = g_hash_table_lookup (self->deletions, &id);
  if (lock != NULL)
    rd_lock_release (lock, RD_LOCK_DELETIONS + id);
  if (lock != NULL && lock == self->deletions_lock)
    rd_lock_release (lock, RD_LOCK_GAMES + id);
  g_hash_table_remove (self->deletions, &id);
}

gboolean
rd_library_delete_game (RdLibrary *self, gint64 id, gboolean with_scores, GError **error)
{
  g_auto (RdAttempt) attempt = { .writes = TRUE };
  RdOpenGame *open_game;

  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  /* What the game has earned stays, so it must be saved first. */
  if (!rd_library_flush (self, error))
    return FALSE;

  while (rd_database_try (self->database, &attempt, error))
    delete_rows (self, attempt.connection, id, with_scores, &attempt.error);
  if (!attempt.succeeded)
    return FALSE;

  open_game = rd_library_find_open_game (self, id);
  if (open_game != NULL)
    rd_save_queue_forget (self->save_queue, open_game);

  rd_library_emit_changed (self);
  return TRUE;
}
