#include "config.h"

#include "ui/model/rd-game-controller.h"

#include <glib/gi18n.h>

#include "library/rd-follow.h"

typedef enum
{
  PROP_LIBRARY = 1,
  PROP_OPEN_GAME,
  PROP_GAME,
  PROP_PURIST,
  PROP_ASKS_FIRST,
  PROP_BRANCHES_FREELY,
  PROP_SHOWN,
  PROP_WATCHED,
  PROP_ASKING,
  PROP_SCORE,
  PROP_MOVES,
  PROP_TOTAL_MOVES,
  PROP_STANDING,
  PROP_OVER,
  PROP_WRITABLE,
  PROP_CAN_SWITCH_LINE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_CAN_REPLAY,
  PROP_CAN_COACH,
  PROP_CAN_HINT,
  PROP_CAN_REVIEW,
  N_PROPS,
} Property;

enum
{
  SIGNAL_POSITION_CHANGED,
  SIGNAL_BLOCKED,
  SIGNAL_INTERRUPTED,
  SIGNAL_ASKED,
  SIGNAL_QUESTION_IGNORED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

struct _RdGameController
{
  GObject parent_instance;

  RdLibrary *library;
  RdOpenGame *open_game;
  RdGame *game;
  GSignalGroup *game_signals;
  guint follow_source;
  /* The value of each property that is no object. */
  guint64 values[N_PROPS];

  RdAcceptFunc on_accept;
  gpointer on_accept_data;
  RdDirection wanted_direction;
  guint32 wanted_event_ms;
};

G_DEFINE_FINAL_TYPE (RdGameController, rd_game_controller, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
publish (RdGameController *self, Property id, guint64 value)
{
  if (self->values[id] == value)
    return;

  self->values[id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
on_follow_due (gpointer user_data)
{
  RdGameController *self = user_data;
  g_autoptr (RdOpenGame) picture = g_object_ref (self->open_game);
  guint source = self->follow_source;
  guint delay_ms = rd_library_follow (self->library, picture);

  /* A handler of the game's signals may have stopped or restarted the following. */
  if (self->follow_source == source)
    self->follow_source = g_timeout_add_once (delay_ms, on_follow_due, self);
}

/* A game that is open elsewhere is followed for as long as it is on the screen. */
static void
update_following (RdGameController *self)
{
  if (self->values[PROP_WRITABLE] || !self->values[PROP_SHOWN])
    g_clear_handle_id (&self->follow_source, g_source_remove);
  else if (self->follow_source == 0)
    self->follow_source = g_timeout_add_once (0, on_follow_due, self);
}

static void
publish_game (RdGameController *self)
{
  RdGame *game = self->game;
  gboolean may_look = !self->values[PROP_PURIST];
  gboolean may_coach = may_look && self->values[PROP_SHOWN];
  const RdHistory *history;
  guint n_forks;

  if (game == NULL)
    return;

  history = rd_game_get_history (game);
  rd_history_get_forks (history, &n_forks);

  g_object_freeze_notify (G_OBJECT (self));
  publish (self, PROP_SCORE, rd_game_get_position (game)->score);
  publish (self, PROP_MOVES, rd_game_get_position (game)->moves);
  publish (self, PROP_TOTAL_MOVES, rd_history_get_n_moves (history));
  publish (self, PROP_STANDING, rd_game_get_standing (game));
  publish (self, PROP_OVER, rd_game_is_over (game));
  publish (self, PROP_WRITABLE,
           self->open_game == NULL || rd_open_game_check_writable (self->open_game, NULL));
  publish (self, PROP_CAN_SWITCH_LINE, may_look && n_forks > 0);
  publish (self, PROP_CAN_UNDO, may_look && rd_game_can_undo (game));
  publish (self, PROP_CAN_REDO, may_look && rd_game_can_redo (game));
  publish (self, PROP_CAN_REPLAY, may_look && self->values[PROP_TOTAL_MOVES] > 0);
  /* With the board out of sight, a slipped shortcut would cost a game its standing unseen. */
  publish (self, PROP_CAN_COACH, may_coach);
  publish (self, PROP_CAN_HINT, may_coach && !self->values[PROP_OVER]);
  publish (self, PROP_CAN_REVIEW, may_coach && self->values[PROP_TOTAL_MOVES] > 0);
  update_following (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
set_watched (RdGameController *self, gboolean is_watched)
{
  if (self->open_game != NULL)
    rd_open_game_set_watched (self->open_game, is_watched);
}

static void
switch_game (RdGameController *self, RdOpenGame *open_game, RdGame *game)
{
  if (game == self->game)
    return;

  rd_game_controller_interrupt (self);
  publish (self, PROP_ASKING, FALSE);
  set_watched (self, FALSE);

  g_object_freeze_notify (G_OBJECT (self));
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  if (g_set_object (&self->open_game, open_game))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OPEN_GAME]);
  set_watched (self, self->values[PROP_WATCHED] != 0);
  publish_game (self);
  g_object_thaw_notify (G_OBJECT (self));
}

/* Opens the game again, as the other writer may have moved on or let go. A change may go ahead only from
 * the position that the person was looking at. */
static gboolean
reclaim_game (RdGameController *self)
{
  guint seen = rd_history_get_current (rd_game_get_history (self->game));
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game =
      rd_library_open_game (self->library, rd_open_game_get_id (self->open_game), &error);

  if (open_game != NULL)
    rd_game_controller_set_open_game (self, open_game);

  if (open_game == NULL || !rd_open_game_check_writable (open_game, &error))
    {
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
      return FALSE;
    }

  return rd_history_get_current (rd_game_get_history (self->game)) == seen;
}

static gboolean
must_ask (RdGameController *self, RdQuestionKind kind)
{
  RdStanding standing = rd_game_get_standing (self->game);

  if (kind == RD_QUESTION_GAME_FULL)
    return TRUE;
  /* A sprint that has ended has nothing left to lose. */
  if (rd_game_get_record (self->game)->attempt != RD_ATTEMPT_OPEN)
    return FALSE;
  if (kind == RD_QUESTION_BRANCH && self->values[PROP_BRANCHES_FREELY])
    return FALSE;
  if (kind == RD_QUESTION_PRACTICE)
    return self->values[PROP_ASKS_FIRST] && standing != RD_STANDING_PRACTICE;

  return self->values[PROP_ASKS_FIRST] && standing == RD_STANDING_UNASSISTED &&
         !rd_game_is_finished (self->game);
}

static void
make_wanted_move (gpointer user_data)
{
  RdGameController *self = user_data;
  g_autoptr (GError) error = NULL;

  if (self->open_game != NULL)
    rd_open_game_move (self->open_game, self->wanted_direction, RD_MOVER_PERSON, self->wanted_event_ms,
                       &error);
  else
    rd_game_move (self->game, self->wanted_direction, 0, RD_MOVER_PERSON, &error);

  if (error != NULL)
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
}

static void
on_position_changed (RdGameController *self, const RdChange *change)
{
  /* The question was about the position before. */
  publish (self, PROP_ASKING, FALSE);
  publish_game (self);
  g_signal_emit (self, signals[SIGNAL_POSITION_CHANGED], 0, change);
}

static void
rd_game_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RdGameController *self = RD_GAME_CONTROLLER (object);
  GValue number = G_VALUE_INIT;

  if (id == PROP_LIBRARY)
    g_value_set_object (value, self->library);
  else if (id == PROP_OPEN_GAME)
    g_value_set_object (value, self->open_game);
  else if (id == PROP_GAME)
    g_value_set_object (value, self->game);
  else
    {
      g_value_set_uint64 (g_value_init (&number, G_TYPE_UINT64), self->values[id]);
      g_value_transform (&number, value);
    }
}

static void
rd_game_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdGameController *self = RD_GAME_CONTROLLER (object);

  if (id == PROP_LIBRARY)
    {
      if (g_set_object (&self->library, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
    }
  else if (id == PROP_OPEN_GAME)
    rd_game_controller_set_open_game (self, g_value_get_object (value));
  else if (id == PROP_GAME)
    rd_game_controller_set_game (self, g_value_get_object (value));
  else if (self->values[id] != (guint64) g_value_get_boolean (value))
    {
      publish (self, id, g_value_get_boolean (value));
      if (id == PROP_PURIST || id == PROP_SHOWN)
        rd_game_controller_interrupt (self);
      set_watched (self, self->values[PROP_WATCHED] != 0);
      publish_game (self);
    }
}

static void
rd_game_controller_dispose (GObject *object)
{
  RdGameController *self = RD_GAME_CONTROLLER (object);

  set_watched (self, FALSE);
  g_clear_handle_id (&self->follow_source, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->open_game);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_game_controller_parent_class)->dispose (object);
}

static guint
new_signal (const char *name, GType argument)
{
  return g_signal_new (name, RD_TYPE_GAME_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument == G_TYPE_NONE ? 0 : 1, argument);
}

static void
rd_game_controller_class_init (RdGameControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags writable = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = rd_game_controller_get_property;
  object_class->set_property = rd_game_controller_set_property;
  object_class->dispose = rd_game_controller_dispose;

  properties[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY, writable);
  properties[PROP_OPEN_GAME] = g_param_spec_object ("open-game", NULL, NULL, RD_TYPE_OPEN_GAME, writable);
  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, RD_TYPE_GAME, writable);
  properties[PROP_PURIST] = g_param_spec_boolean ("purist", NULL, NULL, FALSE, writable);
  properties[PROP_ASKS_FIRST] = g_param_spec_boolean ("asks-first", NULL, NULL, FALSE, writable);
  properties[PROP_BRANCHES_FREELY] = g_param_spec_boolean ("branches-freely", NULL, NULL, FALSE, writable);
  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, writable);
  properties[PROP_WATCHED] = g_param_spec_boolean ("watched", NULL, NULL, FALSE, writable);
  properties[PROP_ASKING] = g_param_spec_boolean ("asking", NULL, NULL, FALSE, readable);
  properties[PROP_SCORE] = g_param_spec_uint64 ("score", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  properties[PROP_MOVES] = g_param_spec_uint ("moves", NULL, NULL, 0, RD_MAX_MOVES, 0, readable);
  properties[PROP_TOTAL_MOVES] = g_param_spec_uint ("total-moves", NULL, NULL, 0, RD_MAX_MOVES, 0, readable);
  properties[PROP_STANDING] =
      g_param_spec_enum ("standing", NULL, NULL, RD_TYPE_STANDING, RD_STANDING_UNASSISTED, readable);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, readable);
  properties[PROP_WRITABLE] = g_param_spec_boolean ("writable", NULL, NULL, TRUE, readable);
  properties[PROP_CAN_SWITCH_LINE] = g_param_spec_boolean ("can-switch-line", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REPLAY] = g_param_spec_boolean ("can-replay", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_COACH] = g_param_spec_boolean ("can-coach", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_HINT] = g_param_spec_boolean ("can-hint", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REVIEW] = g_param_spec_boolean ("can-review", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_POSITION_CHANGED] = new_signal ("position-changed", G_TYPE_POINTER);
  signals[SIGNAL_BLOCKED] = new_signal ("blocked", G_TYPE_UINT);
  signals[SIGNAL_INTERRUPTED] = new_signal ("interrupted", G_TYPE_NONE);
  signals[SIGNAL_ASKED] = new_signal ("asked", G_TYPE_POINTER);
  signals[SIGNAL_QUESTION_IGNORED] = new_signal ("question-ignored", G_TYPE_NONE);
  signals[SIGNAL_FAILED] = new_signal ("failed", G_TYPE_ERROR);
}

static void
rd_game_controller_init (RdGameController *self)
{
  self->values[PROP_WRITABLE] = TRUE;
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_data (self->game_signals, "position-changed", G_CALLBACK (on_position_changed), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_swapped (self->game_signals, "notify", G_CALLBACK (publish_game), self);
}

RdGameController *
rd_game_controller_new (RdLibrary *library)
{
  return g_object_new (RD_TYPE_GAME_CONTROLLER, "library", library, NULL);
}

RdLibrary *
rd_game_controller_get_library (RdGameController *self)
{
  return self->library;
}

RdOpenGame *
rd_game_controller_get_open_game (RdGameController *self)
{
  return self->open_game;
}

void
rd_game_controller_set_open_game (RdGameController *self, RdOpenGame *open_game)
{
  g_return_if_fail (RD_IS_OPEN_GAME (open_game));

  switch_game (self, open_game, rd_open_game_get_game (open_game));
}

RdGame *
rd_game_controller_get_game (RdGameController *self)
{
  return self->game;
}

void
rd_game_controller_set_game (RdGameController *self, RdGame *game)
{
  g_return_if_fail (RD_IS_GAME (game));

  switch_game (self, NULL, game);
}

void
rd_game_controller_interrupt (RdGameController *self)
{
  g_signal_emit (self, signals[SIGNAL_INTERRUPTED], 0);
}

gboolean
rd_game_controller_take_control (RdGameController *self)
{
  g_return_val_if_fail (self->game != NULL, FALSE);

  rd_game_controller_interrupt (self);
  if (self->values[PROP_ASKING])
    {
      g_signal_emit (self, signals[SIGNAL_QUESTION_IGNORED], 0);
      return FALSE;
    }

  return self->open_game == NULL || rd_open_game_check_writable (self->open_game, NULL) ||
         reclaim_game (self);
}

void
rd_game_controller_confirm (RdGameController *self,
                            const RdQuestion *question,
                            RdAcceptFunc on_accept,
                            gpointer user_data)
{
  if (!rd_game_controller_take_control (self))
    return;

  if (!must_ask (self, question->kind))
    {
      on_accept (user_data);
      return;
    }

  self->on_accept = on_accept;
  self->on_accept_data = user_data;
  publish (self, PROP_ASKING, TRUE);
  g_signal_emit (self, signals[SIGNAL_ASKED], 0, question);
}

void
rd_game_controller_answer (RdGameController *self, RdAnswer answer)
{
  g_return_if_fail (self->values[PROP_ASKING]);

  publish (self, PROP_ASKING, FALSE);
  if (answer == RD_ANSWER_ACCEPT)
    self->on_accept (self->on_accept_data);
  else if (answer == RD_ANSWER_RETURN)
    rd_game_seek (self->game, G_MAXUINT);
}

void
rd_game_controller_move (RdGameController *self, RdDirection direction)
{
  rd_game_controller_move_at (self, direction, 0);
}

void
rd_game_controller_move_at (RdGameController *self, RdDirection direction, guint32 event_ms)
{
  RdQuestion question = {
    RD_QUESTION_BRANCH,
    _ ("Changing a move counts as help. The score you reached on your own is kept, and so are the moves you undid."),
    _ ("_Play This Move"),
  };

  if (!rd_game_controller_take_control (self))
    return;

  self->wanted_direction = direction;
  self->wanted_event_ms = event_ms;
  if (!rd_game_can_move (self->game, direction))
    g_signal_emit (self, signals[SIGNAL_BLOCKED], 0, direction);
  else if (rd_game_would_branch (self->game, direction))
    rd_game_controller_confirm (self, &question, make_wanted_move, self);
  else
    make_wanted_move (self);
}

void
rd_game_controller_seek (RdGameController *self, guint moves)
{
  if (rd_game_controller_take_control (self))
    rd_game_seek (self->game, moves);
}
