#include "library/rd-clock.h"
#include "library/rd-session-private.h"

struct _RdSession
{
  GObject parent_instance;

  RdGame *game;
  RdSaved saved;
  RdLock *lock;
  GError *refusal;
  RdClock clock;
};

G_DEFINE_FINAL_TYPE (RdSession, rd_session, G_TYPE_OBJECT)

enum
{
  PROP_ID = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static gboolean
awaits_new_move (RdSession *self)
{
  return !rd_game_can_redo (self->game) && !rd_game_is_over (self->game);
}

/* Locks the game before the commit lets anyone else see its id. */
static gboolean
write_and_lock (RdSession *self,
                RdStore *store,
                const char *folder,
                RdSaved *saved,
                RdLock **lock,
                GError **error)
{
  if (!rd_store_save_game (store, self->game, saved, error))
    return FALSE;
  if (self->lock != NULL && saved->id == self->saved.id && !rd_lock_is_void (self->lock))
    return TRUE;

  *lock = rd_lock_game (folder, saved->id, error);
  return *lock != NULL;
}

static void
rd_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ID)
    g_value_set_int64 (value, RD_SESSION (object)->saved.id);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rd_session_finalize (GObject *object)
{
  RdSession *self = RD_SESSION (object);

  g_clear_object (&self->game);
  g_clear_pointer (&self->lock, rd_lock_close);
  g_clear_error (&self->refusal);

  G_OBJECT_CLASS (rd_session_parent_class)->finalize (object);
}

static void
rd_session_class_init (RdSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rd_session_get_property;
  object_class->finalize = rd_session_finalize;

  properties[PROP_ID] =
      g_param_spec_int64 ("id", NULL, NULL, 0, G_MAXINT64, 0, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rd_session_init (RdSession *self)
{
}

RdSession *
rd_session_new (RdGame *game, const RdSaved *saved, RdLock *lock, const GError *refusal)
{
  RdSession *self = g_object_new (RD_TYPE_SESSION, NULL);

  self->game = g_object_ref (game);
  self->saved = *saved;
  self->lock = lock;
  self->refusal = refusal != NULL ? g_error_copy (refusal) : NULL;
  return self;
}

gboolean
rd_session_save (RdSession *self, RdStore *store, const char *folder, GError **error)
{
  g_autoptr (RdLock) new_lock = NULL;
  RdSaved saved = self->saved;
  gint64 old_id = saved.id;

  if (!rd_store_begin (store, error) ||
      !rd_store_end (store, write_and_lock (self, store, folder, &saved, &new_lock, error), error))
    return FALSE;

  self->saved = saved;
  if (new_lock != NULL)
    {
      g_clear_pointer (&self->lock, rd_lock_close);
      self->lock = g_steal_pointer (&new_lock);
    }

  if (saved.id != old_id)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ID]);

  return TRUE;
}

void
rd_session_distrust_store (RdSession *self)
{
  self->saved.seal = 0;
}

void
rd_session_let_go (RdSession *self)
{
  g_clear_pointer (&self->lock, rd_lock_close);
}

gboolean
rd_session_is_disposable (RdSession *self)
{
  return self->saved.disposable && rd_game_get_name (self->game) == NULL &&
         rd_history_get_n_moves (rd_game_get_history (self->game)) == 0;
}

RdGame *
rd_session_get_game (RdSession *self)
{
  return self->game;
}

gint64
rd_session_get_id (RdSession *self)
{
  return self->saved.id;
}

RdSummary
rd_session_summarize (RdSession *self)
{
  RdSummary summary = rd_game_summarize (self->game);

  summary.id = self->saved.id;
  return summary;
}

gboolean
rd_session_check_writable (RdSession *self, GError **error)
{
  if (self->refusal != NULL)
    g_propagate_error (error, g_error_copy (self->refusal));

  return self->refusal == NULL;
}

gboolean
rd_session_move (RdSession *self, RdDirection direction, RdMover mover, GError **error)
{
  gint64 now = g_get_monotonic_time ();
  guint32 duration_ms = rd_clock_read_ms (&self->clock, now);

  if (!rd_session_check_writable (self, error))
    return FALSE;

  /* The clock goes first, so that whoever draws the move reads the right time. */
  rd_clock_restart (&self->clock, now);
  return rd_game_move (self->game, direction, duration_ms, mover, error);
}

void
rd_session_set_watched (RdSession *self, gboolean watched)
{
  rd_clock_set_watched (&self->clock, watched, g_get_monotonic_time ());
}

gboolean
rd_session_is_clock_running (RdSession *self)
{
  return awaits_new_move (self) && rd_clock_is_running (&self->clock, g_get_monotonic_time ());
}

gint64
rd_session_get_play_ms (RdSession *self)
{
  gint64 on_clock = awaits_new_move (self) ? rd_clock_read_ms (&self->clock, g_get_monotonic_time ()) : 0;

  return rd_game_get_position (self->game)->play_ms + on_clock;
}
