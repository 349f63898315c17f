#include "config.h"

#include "ui/model/rd-replay.h"

#include "ui/model/rd-history-actions.h"

#define DEFAULT_SPEED 5
#define MAX_SPEED 1000
/* Faster speeds take several moves at a time, as nobody could see each. */
#define MAX_STEPS_PER_SECOND 50

struct _RdReplay
{
  GObject parent_instance;

  RdGameController *controller;
  GSimpleAction *playing;
  GSimpleAction *real_time;
  gboolean is_in_real_time;
  gint64 opening_time; /* when a replay in real time was at the opening, by the monotonic clock */
  guint speed;
  guint timer;
};

G_DEFINE_FINAL_TYPE (RdReplay, rd_replay, G_TYPE_OBJECT)

static void
pause_replay (RdReplay *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_simple_action_set_state (self->playing, g_variant_new_boolean (FALSE));
}

static gboolean
on_timer (gpointer user_data)
{
  RdReplay *self = user_data;
  RdGame *game = rd_game_controller_get_game (self->controller);

  if (self->speed <= MAX_STEPS_PER_SECOND)
    rd_game_redo (game);
  else
    rd_game_seek (game, rd_game_get_position (game)->moves + self->speed / MAX_STEPS_PER_SECOND);

  if (!rd_game_can_redo (game))
    pause_replay (self);

  return G_SOURCE_CONTINUE;
}

/* How long it is until move @moves of the line is due. */
static gint64
get_wait_ms (RdReplay *self, guint moves)
{
  const RdHistory *history = rd_game_get_history (rd_game_controller_get_game (self->controller));

  return rd_history_get_position (history, rd_history_get_line_node (history, moves)).play_ms -
         (g_get_monotonic_time () - self->opening_time) / G_TIME_SPAN_MILLISECOND;
}

/* Every move is due at a time since the opening, so that delays do not add up. */
static gboolean
on_real_timer (gpointer user_data)
{
  RdReplay *self = user_data;
  RdGame *game = rd_game_controller_get_game (self->controller);
  guint length = rd_history_get_end_position (rd_game_get_history (game))->moves;
  guint shown = rd_game_get_position (game)->moves;
  guint due = shown;

  while (due < length && get_wait_ms (self, due + 1) <= 0)
    due++;

  if (due == shown + 1)
    rd_game_redo (game);
  else
    rd_game_seek (game, due);

  if (due == length)
    pause_replay (self);
  else if (self->timer != 0)
    self->timer = g_timeout_add_full (
        G_PRIORITY_DEFAULT_IDLE, CLAMP (get_wait_ms (self, due + 1), 1000 / MAX_STEPS_PER_SECOND, G_MAXINT),
        on_real_timer, self, NULL);

  return G_SOURCE_REMOVE;
}

static void
start_timer (RdReplay *self)
{
  RdGame *game = rd_game_controller_get_game (self->controller);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->is_in_real_time && rd_history_get_end_position (rd_game_get_history (game))->play_ms > 0)
    {
      self->opening_time =
          g_get_monotonic_time () - rd_game_get_position (game)->play_ms * G_TIME_SPAN_MILLISECOND;
      self->timer = g_idle_add (on_real_timer, self);
      return;
    }

  /* Below the priority of drawing, so that a slow machine shows the replay and does not just run it. */
  self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 1000 / MIN (self->speed, MAX_STEPS_PER_SECOND),
                                    on_timer, self, NULL);
}

static void
change_playing (GSimpleAction *action, GVariant *playing, gpointer user_data)
{
  RdReplay *self = user_data;

  pause_replay (self);
  if (!g_variant_get_boolean (playing) || !rd_game_controller_take_control (self->controller))
    return;

  if (!rd_game_can_redo (rd_game_controller_get_game (self->controller)))
    rd_game_seek (rd_game_controller_get_game (self->controller), 0);

  start_timer (self);
  g_simple_action_set_state (action, playing);
}

static void
change_real_time (GSimpleAction *action, GVariant *is_on, gpointer user_data)
{
  RdReplay *self = user_data;

  self->is_in_real_time = g_variant_get_boolean (is_on);
  g_simple_action_set_state (action, is_on);
  if (self->timer != 0)
    start_timer (self);
}

static void
change_speed (GSimpleAction *action, GVariant *speed, gpointer user_data)
{
  RdReplay *self = user_data;

  self->speed = CLAMP (g_variant_get_uint32 (speed), 1, MAX_SPEED);
  g_simple_action_set_state (action, g_variant_new_uint32 (self->speed));
  g_action_change_state (G_ACTION (self->real_time), g_variant_new_boolean (FALSE));
}

static void
rd_replay_dispose (GObject *object)
{
  RdReplay *self = RD_REPLAY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->playing);
  g_clear_object (&self->real_time);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (rd_replay_parent_class)->dispose (object);
}

static void
rd_replay_class_init (RdReplayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_replay_dispose;
}

static void
rd_replay_init (RdReplay *self)
{
  self->speed = DEFAULT_SPEED;
}

RdReplay *
rd_replay_new (RdGameController *controller, GActionMap *map)
{
  static const GActionEntry entries[] = {
    { "replay", .state = "false", .change_state = change_playing },
    { "replay-real-time", .state = "false", .change_state = change_real_time },
    { "replay-speed", .parameter_type = "u", .state = "uint32 " G_STRINGIFY (DEFAULT_SPEED),
      .change_state = change_speed },
  };
  RdReplay *self = g_object_new (RD_TYPE_REPLAY, NULL);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  self->playing = g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (map, "replay")));
  self->real_time = g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (map, "replay-real-time")));
  self->controller = g_object_ref (controller);
  g_signal_connect_object (controller, "interrupted", G_CALLBACK (pause_replay), self, G_CONNECT_SWAPPED);
  rd_action_enable_when (map, "replay", controller, "can-replay");
  return self;
}
