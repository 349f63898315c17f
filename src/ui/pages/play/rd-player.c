#include "config.h"

#include "ui/pages/play/rd-player.h"

#include <glib/gi18n.h>

#include "ui/pages/play/rd-assist-question.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"

struct _RdPlayer
{
  GObject parent_instance;

  RdLibrary *library;
  GtkWidget *page;
  RdOpenGame *open_game;
  GSignalGroup *game_signals;

  /* The dialog that is up about the open game, and what follows if the answer is yes. */
  GtkWindow *question;
  RdPlayerFunc on_accept;
  gpointer on_accept_data;
  RdDirection wanted_direction;
};

G_DEFINE_FINAL_TYPE (RdPlayer, rd_player, G_TYPE_OBJECT)

enum
{
  SIGNAL_GAME_OPENED,
  SIGNAL_POSITION_CHANGED,
  SIGNAL_CHANGED,
  SIGNAL_BLOCKED,
  SIGNAL_INTERRUPTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
withdraw_question (RdPlayer *self)
{
  GtkWindow *question = self->question;

  if (question == NULL)
    return;

  g_clear_weak_pointer (&self->question);
  g_signal_handlers_disconnect_by_data (question, self);
  gtk_window_destroy (question);
}

static void
on_response (RdPlayer *self, const char *response)
{
  g_signal_handlers_disconnect_by_data (self->question, self);
  g_clear_weak_pointer (&self->question);

  if (g_str_equal (response, "accept"))
    self->on_accept (self, self->on_accept_data);
  else if (g_str_equal (response, "return"))
    rd_game_seek (rd_player_get_game (self), G_MAXUINT);
}

static void
ask (RdPlayer *self, GtkWidget *question, RdPlayerFunc on_accept, gpointer user_data)
{
  withdraw_question (self);
  self->on_accept = on_accept;
  self->on_accept_data = user_data;
  g_set_weak_pointer (&self->question, GTK_WINDOW (question));
  g_signal_connect_swapped (question, "response", G_CALLBACK (on_response), self);

  gtk_window_set_transient_for (self->question, GTK_WINDOW (gtk_widget_get_root (self->page)));
  gtk_window_present (self->question);
}

static void
continue_in_new_game (RdPlayer *self, gpointer user_data)
{
  rd_player_start_practice (self);
}

static void
offer_new_game (RdPlayer *self, const GError *error)
{
  GtkWidget *dialog = adw_message_dialog_new (NULL, _ ("This Game Is Full"), NULL);

  adw_message_dialog_format_body (ADW_MESSAGE_DIALOG (dialog),
                                  /* Translators: %s tells the limit on the number of moves. */
                                  _ ("%s\n\nYou can go on from this position in a new practice game."),
                                  error->message);

  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"), "accept",
                                    _ ("Go On in a _New Game"), NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "accept");
  ask (self, dialog, continue_in_new_game, NULL);
}

static void
make_wanted_move (RdPlayer *self, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (!rd_open_game_move (self->open_game, self->wanted_direction, RD_MOVER_PERSON, &error))
    offer_new_game (self, error);
}

/* Opens the game again, as the other writer may have moved on or let go. A change may go ahead only from
 * the position that the person was looking at. */
static gboolean
reclaim_game (RdPlayer *self)
{
  guint seen = rd_history_get_current (rd_game_get_history (rd_player_get_game (self)));
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game =
      rd_library_open_game (self->library, rd_open_game_get_id (self->open_game), &error);

  if (open_game == NULL)
    {
      rd_toast_show_text (self->page, error->message);
      return FALSE;
    }

  rd_library_set_current (self->library, open_game);
  if (!rd_open_game_check_writable (open_game, &error))
    {
      gtk_widget_error_bell (self->page);
      rd_announce (self->page, error->message);
      return FALSE;
    }

  return rd_history_get_current (rd_game_get_history (rd_open_game_get_game (open_game))) == seen;
}

static void
emit_changed (RdPlayer *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_position_changed (RdPlayer *self, const RdChange *change)
{
  /* The question was about the position before. */
  withdraw_question (self);
  g_signal_emit (self, signals[SIGNAL_POSITION_CHANGED], 0, change);
  emit_changed (self);
}

static void
on_current_changed (RdPlayer *self)
{
  RdOpenGame *open_game = rd_library_get_current (self->library);

  if (open_game == NULL || open_game == self->open_game)
    return;

  rd_player_interrupt (self);
  withdraw_question (self);
  if (self->open_game != NULL)
    rd_open_game_set_watched (self->open_game, FALSE);

  g_signal_group_set_target (self->game_signals, rd_open_game_get_game (open_game));
  g_set_object (&self->open_game, open_game);
  g_signal_emit (self, signals[SIGNAL_GAME_OPENED], 0);
  emit_changed (self);
}

static void
on_purist_mode_changed (RdPlayer *self)
{
  rd_player_interrupt (self);
  emit_changed (self);
}

static void
rd_player_dispose (GObject *object)
{
  RdPlayer *self = RD_PLAYER (object);

  withdraw_question (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->open_game);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_player_parent_class)->dispose (object);
}

static guint
new_signal (const char *name, GType argument)
{
  return g_signal_new (name, RD_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument == G_TYPE_NONE ? 0 : 1, argument);
}

static void
rd_player_class_init (RdPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_player_dispose;

  signals[SIGNAL_GAME_OPENED] = new_signal ("game-opened", G_TYPE_NONE);
  signals[SIGNAL_POSITION_CHANGED] = new_signal ("position-changed", G_TYPE_POINTER);
  signals[SIGNAL_CHANGED] = new_signal ("changed", G_TYPE_NONE);
  signals[SIGNAL_BLOCKED] = new_signal ("blocked", G_TYPE_UINT);
  signals[SIGNAL_INTERRUPTED] = new_signal ("interrupted", G_TYPE_NONE);
}

static void
rd_player_init (RdPlayer *self)
{
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (on_position_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::standing", G_CALLBACK (emit_changed), self);
  g_signal_connect_object (rd_settings_get (), "changed::purist-mode", G_CALLBACK (on_purist_mode_changed),
                           self, G_CONNECT_SWAPPED);
}

RdPlayer *
rd_player_new (RdLibrary *library, GtkWidget *page)
{
  RdPlayer *self = g_object_new (RD_TYPE_PLAYER, NULL);

  self->library = g_object_ref (library);
  self->page = page;
  g_signal_connect_object (library, "notify::current", G_CALLBACK (on_current_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

RdLibrary *
rd_player_get_library (RdPlayer *self)
{
  return self->library;
}

RdOpenGame *
rd_player_get_open_game (RdPlayer *self)
{
  return self->open_game;
}

RdGame *
rd_player_get_game (RdPlayer *self)
{
  return self->open_game != NULL ? rd_open_game_get_game (self->open_game) : NULL;
}

gboolean
rd_player_is_purist (RdPlayer *self)
{
  return g_settings_get_boolean (rd_settings_get (), "purist-mode");
}

void
rd_player_interrupt (RdPlayer *self)
{
  g_signal_emit (self, signals[SIGNAL_INTERRUPTED], 0);
}

gboolean
rd_player_take_control (RdPlayer *self)
{
  rd_player_interrupt (self);

  if (self->question != NULL)
    {
      if (RD_IS_ASSIST_QUESTION (self->question))
        rd_assist_question_insist (RD_ASSIST_QUESTION (self->question));
      return FALSE;
    }

  return rd_open_game_check_writable (self->open_game, NULL) || reclaim_game (self);
}

void
rd_player_confirm_assist (RdPlayer *self,
                          const char *reason,
                          const char *accept_label,
                          RdPlayerFunc callback,
                          gpointer user_data)
{
  RdGame *game;

  if (!rd_player_take_control (self))
    return;

  game = rd_player_get_game (self);
  if (rd_game_get_standing (game) == RD_STANDING_UNASSISTED && !rd_game_is_finished (game) &&
      g_settings_get_boolean (rd_settings_get (), "ask-before-assist"))
    ask (self, rd_assist_question_new (reason, accept_label, rd_game_can_redo (game)), callback, user_data);
  else
    callback (self, user_data);
}

void
rd_player_confirm_practice (RdPlayer *self,
                            const char *reason,
                            const char *accept_label,
                            RdPlayerFunc callback,
                            gpointer user_data)
{
  GtkWidget *question;

  if (!rd_player_take_control (self))
    return;

  if (rd_game_get_standing (rd_player_get_game (self)) == RD_STANDING_PRACTICE ||
      !g_settings_get_boolean (rd_settings_get (), "ask-before-assist"))
    {
      callback (self, user_data);
      return;
    }

  question = rd_assist_question_new (reason, accept_label, FALSE);
  adw_message_dialog_set_heading (ADW_MESSAGE_DIALOG (question), _ ("Make This Game Practice?"));
  ask (self, question, callback, user_data);
}

void
rd_player_move (RdPlayer *self, RdDirection direction)
{
  RdGame *game;

  if (!rd_player_take_control (self))
    return;

  game = rd_player_get_game (self);
  self->wanted_direction = direction;
  if (!rd_game_can_move (game, direction))
    g_signal_emit (self, signals[SIGNAL_BLOCKED], 0, direction);
  else if (rd_game_would_branch (game, direction))
    rd_player_confirm_assist (
        self,
        _ ("This move differs from the one you made here before, so it starts a branch. What you have scored stays in the Unassisted table, and further points count only in All."),
        _ ("Start a _Branch"), make_wanted_move, NULL);
  else
    make_wanted_move (self, NULL);
}

void
rd_player_start_practice (RdPlayer *self)
{
  RdGame *game = rd_player_get_game (self);
  RdBoard board = rd_game_get_position (game)->board;
  RdSetup setup = { .rules = rd_game_get_rules (game), .board = &board };
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = rd_library_start_game (self->library, &setup, &error);

  if (open_game == NULL)
    {
      rd_toast_show_text (self->page, error->message);
      return;
    }

  rd_library_set_current (self->library, open_game);
  gtk_widget_activate_action (self->page, "win.page", "s", "play");
  rd_toast_show_text (self->page, _ ("Practice started. The other game is kept in Games."));
}
