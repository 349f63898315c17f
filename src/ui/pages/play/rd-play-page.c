#include "config.h"

#include "ui/pages/play/rd-play-page.h"

#include <glib/gi18n.h>

#include "ui/pages/play/rd-coach-panel.h"
#include "ui/pages/play/rd-game-over.h"
#include "ui/pages/play/rd-play-actions.h"
#include "ui/pages/play/rd-play-controls.h"
#include "ui/pages/play/rd-play-keys.h"
#include "ui/pages/play/rd-play-layout.h"
#include "ui/pages/play/rd-replay.h"
#include "ui/pages/play/rd-scoreboard.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/board/rd-board-view.h"
#include "ui/widgets/rd-notice.h"

struct _RdPlayPage
{
  GtkBox parent_instance;

  RdNotice *elsewhere_notice;
  RdPlayLayout *layout;
  RdScoreboard *scoreboard;
  RdBoardView *board;
  RdCoachPanel *coach;
  GtkRevealer *game_over;
  RdPlayControls *controls;

  RdPlayer *player;
  RdReplay *replay;
};

G_DEFINE_FINAL_TYPE (RdPlayPage, rd_play_page, GTK_TYPE_BOX)

static void
update_watched (RdPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_showing = gtk_widget_get_mapped (widget);

  rd_open_game_set_watched (rd_player_get_open_game (self->player),
                            is_showing && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))));
  rd_scoreboard_update_clock (self->scoreboard);
}

static void
update_game_over (RdPlayPage *self)
{
  gboolean is_over =
      gtk_widget_get_mapped (GTK_WIDGET (self)) && rd_game_is_over (rd_player_get_game (self->player));

  if (is_over)
    gtk_revealer_set_child (self->game_over, rd_game_over_new (self->player));
  gtk_revealer_set_reveal_child (self->game_over, is_over);
}

/* Screen readers would still find a card that has only slid out of sight. */
static void
on_game_over_revealed (GtkRevealer *revealer)
{
  if (!gtk_revealer_get_reveal_child (revealer))
    gtk_revealer_set_child (revealer, NULL);
}

static void
celebrate_goal (RdPlayPage *self)
{
  RdGame *game = rd_player_get_game (self->player);
  guint exponent = rd_rules_get_goal_exponent (rd_game_get_rules (game));
  g_autofree char *text =
      /* Translators: %u is the goal tile, usually 2048. */
      g_strdup_printf (_ ("You made %u! Keep going."), (guint) rd_exponent_to_value (exponent));

  rd_board_view_celebrate (self->board);
  if (!rd_game_is_over (game))
    rd_toast_show_text (GTK_WIDGET (self), text);
}

static void
on_game_opened (RdPlayPage *self)
{
  const RdBoard *board = &rd_game_get_position (rd_player_get_game (self->player))->board;
  gboolean is_writable = rd_open_game_check_writable (rd_player_get_open_game (self->player), NULL);

  rd_notice_set_text (
      self->elsewhere_notice,
      is_writable ? NULL : _ ("This game is open elsewhere. You can play it here once it is closed there."));
  rd_play_layout_set_aspect (self->layout, (double) board->columns / board->rows);
  rd_board_view_show_game (self->board, rd_game_get_position (rd_player_get_game (self->player)));
  update_game_over (self);
  update_watched (self);
}

static void
on_position_changed (RdPlayPage *self, const RdChange *change)
{
  RdGame *game = rd_player_get_game (self->player);

  rd_board_view_show_change (self->board, change, rd_game_get_position (game));
  update_game_over (self);

  if (change->reached_goal)
    celebrate_goal (self);

  if (gtk_revealer_get_reveal_child (self->game_over))
    {
      g_autofree char *text = rd_game_over_describe (RD_GAME_OVER (gtk_revealer_get_child (self->game_over)));

      rd_board_view_announce (self->board, text);
    }
}

static void
on_swiped (RdPlayPage *self, RdDirection direction)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.move", "s", rd_direction_get_nick (direction));
}

/* Popovers and text entries keep their keys. */
static gboolean
is_key_ours (RdPlayPage *self, GdkEvent *event)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkNative *window = gtk_widget_get_native (widget);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  /* In newer libadwaita, a page that has been left stays mapped for a frame. */
  if (adw_view_stack_get_visible_child (ADW_VIEW_STACK (gtk_widget_get_parent (widget))) != widget)
    return FALSE;
  if (!gtk_widget_get_mapped (widget) || gdk_event_get_surface (event) != gtk_native_get_surface (window))
    return FALSE;

  return focus == NULL || !gtk_widget_get_mapped (focus) ||
         (gtk_widget_get_native (focus) == window && !GTK_IS_EDITABLE (focus));
}

static gboolean
on_key_pressed (RdPlayPage *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);
  const RdKeyAction *action = rd_play_keys_find_action (keyval, keycode, state);

  if (!is_key_ours (self, event))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape)
    rd_player_interrupt (self->player);
  if (action == NULL)
    return GDK_EVENT_PROPAGATE;

  /* Screen readers hear of a move through the board, and Space must not press a button clicked long ago. */
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self->board)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  gtk_widget_activate_action_variant (GTK_WIDGET (self), action->name,
                                      action->target != NULL ? g_variant_new_string (action->target) : NULL);
  return GDK_EVENT_STOP;
}

static void
rd_play_page_map (GtkWidget *widget)
{
  RdPlayPage *self = RD_PLAY_PAGE (widget);

  GTK_WIDGET_CLASS (rd_play_page_parent_class)->map (widget);

  update_watched (self);
  update_game_over (self);
}

static void
rd_play_page_unmap (GtkWidget *widget)
{
  RdPlayPage *self = RD_PLAY_PAGE (widget);

  GTK_WIDGET_CLASS (rd_play_page_parent_class)->unmap (widget);

  rd_player_interrupt (self->player);
  update_watched (self);
}

static gboolean
rd_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_PLAY_PAGE (widget)->board));
}

static void
rd_play_page_dispose (GObject *object)
{
  RdPlayPage *self = RD_PLAY_PAGE (object);

  g_clear_object (&self->replay);
  g_clear_object (&self->player);

  G_OBJECT_CLASS (rd_play_page_parent_class)->dispose (object);
}

static void
rd_play_page_class_init (RdPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_play_page_dispose;
  widget_class->map = rd_play_page_map;
  widget_class->unmap = rd_play_page_unmap;
  widget_class->grab_focus = rd_play_page_grab_focus;

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_COACH_PANEL);
  g_type_ensure (RD_TYPE_NOTICE);
  g_type_ensure (RD_TYPE_PLAY_CONTROLS);
  g_type_ensure (RD_TYPE_PLAY_LAYOUT);
  g_type_ensure (RD_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, elsewhere_notice);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, coach);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, game_over);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, controls);
  gtk_widget_class_bind_template_callback (widget_class, on_game_over_revealed);
  gtk_widget_class_bind_template_callback (widget_class, on_swiped);
}

static void
rd_play_page_init (RdPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_play_page_set_up (RdPlayPage *self, RdLibrary *library, GtkApplicationWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->player = rd_player_new (library, GTK_WIDGET (self));
  g_signal_connect_object (self->player, "game-opened", G_CALLBACK (on_game_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "position-changed", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "blocked", G_CALLBACK (rd_board_view_show_blocked), self->board,
                           G_CONNECT_SWAPPED);

  rd_play_actions_add (G_ACTION_MAP (window), self->player);
  self->replay = rd_replay_new (self->player, G_ACTION_MAP (window));
  rd_coach_panel_set_up (self->coach, self->player, self->board, G_ACTION_MAP (window));
  rd_scoreboard_set_player (self->scoreboard, self->player);
  rd_play_controls_set_player (self->controls, self->player);

  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (update_watched), self, G_CONNECT_SWAPPED);

  /* On the window, and ahead of the focused widget, so that a click on any button leaves the keys working. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
