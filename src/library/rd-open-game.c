#include "library/rd-clock.h"
#include "library/rd-open-game-private.h"

struct _RdOpenGame
{
  GObject parent_instance;

  RdGame *game;
  RdSaved saved;
  RdLock *lock;
  GError *refusal;
  RdClock clock;
  RdStopwatch stopwatch;
  gboolean replaces_opening;
  GThread *thread;
};

G_DEFINE_FINAL_TYPE (RdOpenGame, rd_open_game, G_TYPE_OBJECT)

static guint paused_signal;

static gboolean
awaits_new_move (RdOpenGame *self)
{
  return !rd_game_can_redo (self->game) && !rd_game_is_over (self->game);
}

static gboolean
is_sprint (RdOpenGame *self)
{
  return rd_game_get_record (self->game)->challenge.mode == RD_MODE_SPRINT;
}

static gboolean
shows_target (RdOpenGame *self)
{
  return is_sprint (self) && rd_board_get_top_exponent (&rd_game_get_position (self->game)->board) >=
                                 rd_game_get_record (self->game)->challenge.target_exponent;
}

/* A sprint's clock starts with its first move, which therefore takes no time. */
static guint32
read_clock_ms (RdOpenGame *self, gint64 now, guint32 event_ms)
{
  return rd_game_is_sprinting (self->game) ? rd_stopwatch_read_ms (&self->stopwatch, now, event_ms)
                                           : rd_clock_read_ms (&self->clock, now);
}

/* Its id is then free, and goes to the game that asks for it. */
static gboolean
delete_opening (RdConnection *connection, gint64 id, GError **error)
{
  gboolean is_disposable;

  return rd_store_is_disposable (connection, id, &is_disposable, error) &&
         (!is_disposable || rd_store_delete_game (connection, id, error));
}

/* Locks the game before the commit lets anyone else see its id. */
static gboolean
write_and_lock (RdOpenGame *self,
                RdConnection *connection,
                const char *folder,
                RdSaved *saved,
                RdLock **lock,
                GError **error)
{
  if ((self->replaces_opening && !delete_opening (connection, saved->id, error)) ||
      !rd_store_save_game (connection, self->game, saved, error))
    return FALSE;
  if (self->lock != NULL && saved->id == self->saved.id && !rd_lock_is_void (self->lock))
    return TRUE;

  *lock = rd_lock_game (folder, saved->id, error);
  return *lock != NULL;
}

/* The save queue and the lock belong to the main thread. Should another thread drop the last reference, it
 * goes back there, and nobody is told that the game has gone until then. */
static void
rd_open_game_dispose (GObject *object)
{
  if (g_thread_self () != RD_OPEN_GAME (object)->thread)
    g_idle_add_once (g_object_unref, g_object_ref (object));
  else
    G_OBJECT_CLASS (rd_open_game_parent_class)->dispose (object);
}

static void
rd_open_game_finalize (GObject *object)
{
  RdOpenGame *self = RD_OPEN_GAME (object);

  g_clear_object (&self->game);
  g_clear_pointer (&self->lock, rd_lock_unref);
  g_clear_error (&self->refusal);

  G_OBJECT_CLASS (rd_open_game_parent_class)->finalize (object);
}

static void
rd_open_game_class_init (RdOpenGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_open_game_dispose;
  object_class->finalize = rd_open_game_finalize;

  paused_signal =
      g_signal_new ("paused", RD_TYPE_OPEN_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_open_game_init (RdOpenGame *self)
{
  self->thread = g_thread_self ();
}

RdOpenGame *
rd_open_game_new (RdGame *game, const RdSaved *saved, RdLock *lock, const GError *refusal)
{
  RdOpenGame *self = g_object_new (RD_TYPE_OPEN_GAME, NULL);
  gint64 since_played = g_get_real_time () - rd_game_get_record (game)->last_played;

  self->game = g_object_ref (game);
  self->saved = *saved;
  self->clock.counted = saved->clock_ms * G_TIME_SPAN_MILLISECOND;
  rd_stopwatch_restart (&self->stopwatch, g_get_monotonic_time () - MAX (since_played, 0), 0);
  self->lock = lock;
  self->refusal = refusal != NULL ? g_error_copy (refusal) : NULL;
  return self;
}

gboolean
rd_open_game_save (RdOpenGame *self, RdConnection *connection, const char *folder, GError **error)
{
  g_autoptr (RdLock) new_lock = NULL;
  RdSaved saved;

  self->saved.disposable &= !shows_target (self);
  saved = self->saved;
  if (!rd_connection_begin (connection, error) ||
      !rd_connection_end (connection, write_and_lock (self, connection, folder, &saved, &new_lock, error),
                          error))
    return FALSE;

  self->saved = saved;
  self->replaces_opening = FALSE;
  if (new_lock != NULL)
    {
      g_clear_pointer (&self->lock, rd_lock_unref);
      self->lock = g_steal_pointer (&new_lock);
    }

  return TRUE;
}

void
rd_open_game_distrust_store (RdOpenGame *self)
{
  self->saved.seal = 0;
}

void
rd_open_game_replace_opening (RdOpenGame *self, RdOpenGame *opening)
{
  g_return_if_fail (self->saved.id == 0 && rd_open_game_is_disposable (opening));

  self->saved.id = opening->saved.id;
  self->lock = g_steal_pointer (&opening->lock);
  self->replaces_opening = TRUE;
}

RdLock *
rd_open_game_get_lock (RdOpenGame *self)
{
  return self->lock;
}

void
rd_open_game_let_go (RdOpenGame *self)
{
  g_clear_pointer (&self->lock, rd_lock_unref);
}

gboolean
rd_open_game_is_disposable (RdOpenGame *self)
{
  return self->saved.disposable && rd_game_get_name (self->game) == NULL &&
         (is_sprint (self) ? !shows_target (self)
                           : rd_history_get_n_moves (rd_game_get_history (self->game)) == 0);
}

void
rd_open_game_keep (RdOpenGame *self)
{
  g_return_if_fail (RD_IS_OPEN_GAME (self));

  self->saved.disposable = FALSE;
  g_signal_emit (self, paused_signal, 0);
}

RdGame *
rd_open_game_get_game (RdOpenGame *self)
{
  return self->game;
}

gint64
rd_open_game_get_id (RdOpenGame *self)
{
  return self->saved.id;
}

RdSummary
rd_open_game_summarize (RdOpenGame *self)
{
  RdSummary summary = rd_game_summarize (self->game);

  summary.id = self->saved.id;
  return summary;
}

gboolean
rd_open_game_check_writable (RdOpenGame *self, GError **error)
{
  if (self->refusal != NULL)
    g_propagate_error (error, g_error_copy (self->refusal));

  return self->refusal == NULL;
}

gboolean
rd_open_game_move (RdOpenGame *self, RdDirection direction, RdMover mover, guint32 event_ms, GError **error)
{
  gint64 now = g_get_monotonic_time ();
  guint32 duration_ms = read_clock_ms (self, now, event_ms);

  if (!rd_open_game_check_writable (self, error))
    return FALSE;

  /* Whoever made a sprint, it is the window's attempt once a person starts it. */
  if (is_sprint (self) && mover == RD_MOVER_PERSON &&
      rd_history_get_n_moves (rd_game_get_history (self->game)) == 0)
    self->saved.disposable = TRUE;

  /* The clock goes first, so that whoever draws the move reads the right time. */
  rd_clock_restart (&self->clock, now);
  rd_stopwatch_restart (&self->stopwatch, now, event_ms);
  self->saved.clock_ms = 0;
  return rd_game_move (self->game, direction, duration_ms, mover, error);
}

void
rd_open_game_set_watched (RdOpenGame *self, gboolean watched)
{
  gint64 now = g_get_monotonic_time ();

  g_return_if_fail (RD_IS_OPEN_GAME (self));

  rd_clock_set_watched (&self->clock, watched, now);
  if (watched || !awaits_new_move (self) || rd_clock_read_ms (&self->clock, now) == self->saved.clock_ms)
    return;

  self->saved.clock_ms = rd_clock_read_ms (&self->clock, now);
  g_signal_emit (self, paused_signal, 0);
}

gboolean
rd_open_game_is_clock_running (RdOpenGame *self)
{
  return rd_game_is_sprinting (self->game) ||
         (awaits_new_move (self) && rd_clock_is_running (&self->clock, g_get_monotonic_time ()));
}

gint64
rd_open_game_get_play_ms (RdOpenGame *self)
{
  gint64 on_clock = awaits_new_move (self) ? read_clock_ms (self, g_get_monotonic_time (), 0) : 0;

  return rd_game_get_position (self->game)->play_ms + on_clock;
}
