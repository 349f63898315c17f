#include "library/rd-save-queue.h"

#include "library/rd-open-game-private.h"

#define RETRY_INTERVAL_MS 500

struct _RdSaveQueue
{
  GObject parent_instance;

  RdDatabase *database;
  RdConnectionRole role;
  GPtrArray *watched;
  GQueue unsaved; /* RdOpenGame, referenced */
  RdOpenGame *current;
  gboolean is_current_noted;
  gboolean is_flushing;
  GError *problem;
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (RdSaveQueue, rd_save_queue, G_TYPE_OBJECT)

static guint problem_changed_signal;

static void
enqueue (RdSaveQueue *self, RdOpenGame *open_game)
{
  if (g_queue_find (&self->unsaved, open_game) == NULL)
    g_queue_push_tail (&self->unsaved, g_object_ref (open_game));
}

static gboolean
save_first (RdSaveQueue *self, GError **error)
{
  g_autoptr (RdOpenGame) open_game = g_object_ref (g_queue_peek_head (&self->unsaved));
  g_auto (RdAttempt) attempt = { .is_urgent = TRUE };

  while (rd_database_try (self->database, &attempt, error))
    rd_open_game_save (open_game, attempt.connection, rd_database_get_folder (self->database),
                       &attempt.error);

  if (attempt.succeeded && g_queue_remove (&self->unsaved, open_game))
    g_object_unref (open_game);

  return attempt.succeeded;
}

static gboolean
replace_last_open (RdSaveQueue *self, RdConnection *connection, GError **error)
{
  gint64 id = rd_open_game_get_id (self->current);
  g_autoptr (RdLock) lock = NULL;
  gboolean is_disposable;
  gint64 previous;

  if (!rd_store_get_last_open (connection, &previous, error))
    return FALSE;
  if (previous == id)
    return TRUE;
  if (!rd_store_set_last_open (connection, id, error) ||
      !rd_store_is_disposable (connection, previous, &is_disposable, error))
    return FALSE;

  /* Whoever else has the opening is about to play it. */
  if (is_disposable)
    lock = rd_lock_game (rd_database_get_folder (self->database), previous, NULL);

  return lock == NULL || rd_store_delete_game (connection, previous, error);
}

static gboolean
note_current (RdSaveQueue *self, GError **error)
{
  g_auto (RdAttempt) attempt = { .is_urgent = TRUE, .writes = TRUE };

  while (rd_database_try (self->database, &attempt, error))
    replace_last_open (self, attempt.connection, &attempt.error);

  self->is_current_noted = attempt.succeeded;
  return attempt.succeeded;
}

static void
on_retry (gpointer data)
{
  RdSaveQueue *self = data;

  self->retry_source = 0;
  rd_save_queue_flush (self, NULL);
}

static void
schedule_flush (RdSaveQueue *self)
{
  if (self->role == RD_CONNECTION_INTERACTIVE && self->retry_source == 0)
    self->retry_source = g_timeout_add_once (RETRY_INTERVAL_MS, on_retry, self);
}

static void
set_problem (RdSaveQueue *self, GError *problem)
{
  gboolean is_news =
      g_strcmp0 (rd_save_queue_get_problem (self), problem != NULL ? problem->message : NULL) != 0;

  if (is_news)
    g_debug ("Saving: %s", problem != NULL ? problem->message : "works again");

  g_clear_error (&self->problem);
  self->problem = problem;
  if (problem != NULL)
    schedule_flush (self);
  else
    g_clear_handle_id (&self->retry_source, g_source_remove);

  if (is_news)
    g_signal_emit (self, problem_changed_signal, 0);
}

static void
on_modified (RdSaveQueue *self, RdGame *game)
{
  for (guint i = 0; i < self->watched->len; i++)
    if (rd_open_game_get_game (self->watched->pdata[i]) == game)
      {
        rd_save_queue_save (self, self->watched->pdata[i]);
        return;
      }
}

/* A few seconds on the clock are not worth a notice, so this save is not queued. */
static void
on_paused (RdSaveQueue *self, RdOpenGame *open_game)
{
  g_auto (RdAttempt) attempt = { .is_urgent = TRUE };

  if (self->is_flushing || self->problem != NULL)
    return;

  while (rd_database_try (self->database, &attempt, NULL))
    rd_open_game_save (open_game, attempt.connection, rd_database_get_folder (self->database),
                       &attempt.error);
}

static void
on_open_game_gone (gpointer data, GObject *open_game)
{
  g_ptr_array_remove (RD_SAVE_QUEUE (data)->watched, open_game);
}

static void
on_recovering (RdSaveQueue *self, GPtrArray *open_games)
{
  for (guint i = 0; i < self->watched->len; i++)
    g_ptr_array_add (open_games, g_object_ref (self->watched->pdata[i]));
}

/* The new file may hold an open game as an old backup had it, or not at all. Memory has it whole. */
static void
on_recovered (RdSaveQueue *self)
{
  for (guint i = 0; i < self->watched->len; i++)
    {
      rd_open_game_distrust_store (self->watched->pdata[i]);
      enqueue (self, self->watched->pdata[i]);
    }

  self->is_current_noted = self->current == NULL;
  rd_save_queue_flush (self, NULL);
}

static void
rd_save_queue_finalize (GObject *object)
{
  RdSaveQueue *self = RD_SAVE_QUEUE (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  while (self->watched->len > 0)
    rd_save_queue_forget (self, self->watched->pdata[0]);

  g_clear_object (&self->current);
  g_clear_object (&self->database);
  g_clear_pointer (&self->watched, g_ptr_array_unref);
  g_clear_error (&self->problem);

  G_OBJECT_CLASS (rd_save_queue_parent_class)->finalize (object);
}

static void
rd_save_queue_class_init (RdSaveQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_save_queue_finalize;

  problem_changed_signal = g_signal_new ("problem-changed", RD_TYPE_SAVE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_save_queue_init (RdSaveQueue *self)
{
  self->watched = g_ptr_array_new ();
  self->is_current_noted = TRUE;
}

RdSaveQueue *
rd_save_queue_new (RdDatabase *database, RdConnectionRole role)
{
  RdSaveQueue *self = g_object_new (RD_TYPE_SAVE_QUEUE, NULL);

  self->database = g_object_ref (database);
  self->role = role;
  g_signal_connect_object (database, "recovering", G_CALLBACK (on_recovering), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "recovered", G_CALLBACK (on_recovered), self, G_CONNECT_SWAPPED);
  return self;
}

void
rd_save_queue_watch (RdSaveQueue *self, RdOpenGame *open_game)
{
  g_ptr_array_add (self->watched, open_game);
  g_object_weak_ref (G_OBJECT (open_game), on_open_game_gone, self);
  g_signal_connect_object (open_game, "paused", G_CALLBACK (on_paused), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_open_game_get_game (open_game), "modified", G_CALLBACK (on_modified), self,
                           G_CONNECT_SWAPPED);
}

void
rd_save_queue_forget (RdSaveQueue *self, RdOpenGame *open_game)
{
  g_signal_handlers_disconnect_by_func (open_game, on_paused, self);
  if (g_ptr_array_remove (self->watched, open_game))
    g_object_weak_unref (G_OBJECT (open_game), on_open_game_gone, self);
  if (g_queue_remove (&self->unsaved, open_game))
    g_object_unref (open_game);
}

const GPtrArray *
rd_save_queue_get_watched (RdSaveQueue *self)
{
  return self->watched;
}

void
rd_save_queue_set_current (RdSaveQueue *self, RdOpenGame *open_game)
{
  g_autoptr (RdOpenGame) previous = g_steal_pointer (&self->current);

  self->current = g_object_ref (open_game);
  self->is_current_noted = FALSE;

  if (previous != NULL && previous != open_game && rd_open_game_is_disposable (previous) &&
      rd_open_game_check_writable (previous, NULL))
    {
      rd_save_queue_forget (self, previous);
      rd_open_game_let_go (previous);
    }

  rd_save_queue_flush (self, NULL);
}

RdOpenGame *
rd_save_queue_get_current (RdSaveQueue *self)
{
  return self->current;
}

void
rd_save_queue_save (RdSaveQueue *self, RdOpenGame *open_game)
{
  enqueue (self, open_game);
  rd_save_queue_flush (self, NULL);
}

gboolean
rd_save_queue_flush (RdSaveQueue *self, GError **error)
{
  GError *problem = NULL;

  /* Saving can itself modify a game, or recover. The loop below then takes up what that queued. */
  if (self->is_flushing)
    return TRUE;

  /* A batch has waited long already, and stops at its first failure. */
  if (self->role == RD_CONNECTION_INTERACTIVE || self->problem == NULL)
    {
      self->is_flushing = TRUE;
      while (problem == NULL && (self->unsaved.length > 0 || !self->is_current_noted))
        if (self->unsaved.length > 0)
          save_first (self, &problem);
        else
          note_current (self, &problem);
      self->is_flushing = FALSE;
      set_problem (self, problem);
    }

  if (self->problem != NULL)
    g_propagate_error (error, g_error_copy (self->problem));

  return self->problem == NULL;
}

const char *
rd_save_queue_get_problem (RdSaveQueue *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}

GPtrArray *
rd_save_queue_list_unsaved (RdSaveQueue *self)
{
  GPtrArray *open_games = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *link = self->unsaved.head; link != NULL; link = link->next)
    if (!rd_open_game_is_disposable (link->data))
      g_ptr_array_add (open_games, g_object_ref (link->data));

  return open_games;
}
