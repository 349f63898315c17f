#include "config.h"

#include "ui/pages/play/rd-play-page.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "ui/model/rd-history-actions.h"
#include "ui/model/rd-replay.h"
#include "ui/pages/play/branches/rd-branches.h"
#include "ui/pages/play/modes/rd-mode-bar.h"
#include "ui/pages/play/modes/rd-splits-view.h"
#include "ui/pages/play/rd-banner.h"
#include "ui/pages/play/rd-coach-panel.h"
#include "ui/pages/play/rd-game-over.h"
#include "ui/pages/play/rd-mode-actions.h"
#include "ui/pages/play/rd-play-actions.h"
#include "ui/pages/play/rd-play-controls.h"
#include "ui/pages/play/rd-play-layout.h"
#include "ui/pages/play/rd-question-dialog.h"
#include "ui/pages/play/rd-review-mode.h"
#include "ui/pages/play/rd-scoreboard.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-board-view.h"
#include "ui/widgets/board/rd-keys.h"
#include "ui/widgets/rd-notice.h"

/* An Enter this soon after a move was pressed before the player saw the game end. */
#define STILL_PLAYING_US (300 * G_TIME_SPAN_MILLISECOND)

struct _RdPlayPage
{
  RdPage parent_instance;

  RdGameController *controller;
  RdNotice *elsewhere_notice;
  RdPlayLayout *layout;
  GtkWidget *scoreboard;
  RdBoardView *board;
  GtkBox *cards;
  AdwBin *game_over;

  RdReplay *replay;
  RdReviewMode *review;
  gint64 last_move_time;
};

G_DEFINE_FINAL_TYPE (RdPlayPage, rd_play_page, RD_TYPE_PAGE)

static gboolean
is_reviewing (RdPlayPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->review));
}

static void
update_watched (RdPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_shown = gtk_widget_get_mapped (widget);

  g_object_set (self->controller, "shown", is_shown, "watched",
                is_shown && !is_reviewing (self) && gtk_window_is_active (rd_widget_get_window (widget)),
                NULL);
}

static void
on_mode_changed (RdPlayPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->layout), !is_reviewing (self));
  update_watched (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static RdGameOver *
get_game_over (RdPlayPage *self)
{
  return RD_GAME_OVER (adw_bin_get_child (self->game_over));
}

static void
dismiss_game_over (RdPlayPage *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->game_over)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  adw_bin_set_child (self->game_over, NULL);
}

static void
update_game_over (RdPlayPage *self)
{
  dismiss_game_over (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !rd_game_is_over (rd_game_controller_get_game (self->controller)))
    return;

  adw_bin_set_child (self->game_over, rd_game_over_new (self->controller));
  g_signal_connect_swapped (get_game_over (self), "dismissed", G_CALLBACK (dismiss_game_over), self);
}

static void
on_current_changed (RdPlayPage *self)
{
  RdOpenGame *current = rd_library_get_current (rd_page_get_library (self));

  if (current != NULL)
    rd_game_controller_set_open_game (self->controller, current);
}

static void
on_game_opened (RdPlayPage *self)
{
  RdRules rules = rd_game_get_rules (rd_game_controller_get_game (self->controller));
  RdOpenGame *open_game = rd_game_controller_get_open_game (self->controller);

  /* The controller opens a game afresh when another writer has had it. */
  if (open_game != NULL)
    rd_library_set_current (rd_page_get_library (self), open_game);
  rd_settings_set_rules (rules);
  rd_play_layout_set_aspect (self->layout, (double) rules.columns / rules.rows);
  update_game_over (self);
}

static void
on_position_changed (RdPlayPage *self, const RdChange *change)
{
  update_game_over (self);
  if (get_game_over (self) != NULL)
    rd_game_over_announce (get_game_over (self));
}

static void
on_move_tried (RdPlayPage *self, RdDirection direction)
{
  rd_game_controller_move_at (self->controller, direction, rd_page_get_key_time (self));
  self->last_move_time = g_get_monotonic_time ();
}

static void
on_asked (RdPlayPage *self, const RdQuestion *question)
{
  gtk_window_present (rd_question_dialog_new (rd_widget_get_window (self), self->controller, question));
}

static void
offer_new_game (RdPlayPage *self, const GError *error)
{
  g_autofree char *body =
      /* Translators: %s tells the limit on the number of moves. */
      g_strdup_printf (_ ("%s\n\nYou can go on from this position in a new practice game."), error->message);
  RdQuestion question = { RD_QUESTION_GAME_FULL, body, _ ("Go On in a _New Game") };

  rd_game_controller_confirm (self->controller, &question, rd_play_actions_start_practice, self);
}

static void
on_failed (RdPlayPage *self, const GError *error)
{
  if (g_error_matches (error, RD_ERROR, RD_ERROR_LIMIT))
    offer_new_game (self, error);
  else if (g_error_matches (error, RD_ERROR, RD_ERROR_OPEN_ELSEWHERE))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      rd_announce (GTK_WIDGET (self), error->message);
    }
  else
    rd_toast_show_text (GTK_WIDGET (self), error->message);
}

static void
on_writable_changed (RdPlayPage *self)
{
  gboolean is_writable;

  g_object_get (self->controller, "writable", &is_writable, NULL);
  rd_notice_set_text (
      self->elsewhere_notice,
      is_writable ? NULL : _ ("This game is open elsewhere. You can play it here once it is closed there."));
}

/* Enter is Game Over's, unless the focus is on a control with its own use for it. */
static gboolean
handle_game_over_key (RdPlayPage *self, guint keyval, GdkModifierType state)
{
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;

  if (get_game_over (self) == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->game_over)) ||
      (state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape)
    dismiss_game_over (self);
  if (!is_enter || !(gtk_widget_get_state_flags (GTK_WIDGET (self->board)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    return GDK_EVENT_PROPAGATE;

  if (g_get_monotonic_time () - self->last_move_time > STILL_PLAYING_US)
    rd_game_over_play_again (get_game_over (self));
  return GDK_EVENT_STOP;
}

/* Toasts cover neither the board nor its controls. */
static GtkWidget *
rd_play_page_get_toast_anchor (RdPage *page)
{
  return is_reviewing (RD_PLAY_PAGE (page)) ? NULL : RD_PLAY_PAGE (page)->scoreboard;
}

static gboolean
rd_play_page_key_pressed (RdPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  RdPlayPage *self = RD_PLAY_PAGE (page);
  const char *action = rd_keys_get_history_action (keyval, keycode, state);
  RdMode mode = rd_game_get_record (rd_game_controller_get_game (self->controller))->challenge.mode;

  if (is_reviewing (self))
    return rd_review_mode_handle_key (self->review, keyval, keycode, state);

  if (mode == RD_MODE_SPRINT && rd_keys_is_restart (keyval, keycode, state))
    action = "restart";
  if (keyval == GDK_KEY_Escape)
    rd_game_controller_interrupt (self->controller);
  if (handle_game_over_key (self, keyval, state))
    return GDK_EVENT_STOP;
  if (action == NULL)
    return rd_board_view_handle_key (self->board, keyval, keycode, state);

  rd_board_view_keep_focus (self->board);
  g_action_group_activate_action (G_ACTION_GROUP (rd_page_get_actions (self)), action, NULL);
  return GDK_EVENT_STOP;
}

static void
rd_play_page_map (GtkWidget *widget)
{
  RdPlayPage *self = RD_PLAY_PAGE (widget);

  GTK_WIDGET_CLASS (rd_play_page_parent_class)->map (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active", G_CALLBACK (update_watched),
                            self);
  update_watched (self);
  update_game_over (self);
}

static void
rd_play_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_play_page_parent_class)->unmap (widget);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), update_watched, widget);
  update_watched (RD_PLAY_PAGE (widget));
}

static gboolean
rd_play_page_grab_focus (GtkWidget *widget)
{
  RdPlayPage *self = RD_PLAY_PAGE (widget);

  return gtk_widget_grab_focus (is_reviewing (self) ? GTK_WIDGET (self->review) : GTK_WIDGET (self->board));
}

static void
rd_play_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rd_play_page_parent_class)->constructed (object);

  g_signal_connect_object (rd_page_get_library (object), "notify::current", G_CALLBACK (on_current_changed),
                           object, G_CONNECT_SWAPPED);
  on_current_changed (RD_PLAY_PAGE (object));
}

static void
rd_play_page_dispose (GObject *object)
{
  g_clear_object (&RD_PLAY_PAGE (object)->replay);

  G_OBJECT_CLASS (rd_play_page_parent_class)->dispose (object);
}

static void
rd_play_page_class_init (RdPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rd_play_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = rd_play_page_dispose;
  widget_class->map = rd_play_page_map;
  widget_class->unmap = rd_play_page_unmap;
  widget_class->grab_focus = rd_play_page_grab_focus;
  RD_PAGE_CLASS (klass)->key_pressed = rd_play_page_key_pressed;
  RD_PAGE_CLASS (klass)->get_toast_anchor = rd_play_page_get_toast_anchor;

  g_type_ensure (RD_TYPE_BANNER);
  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_BRANCHES);
  g_type_ensure (RD_TYPE_GAME_CONTROLLER);
  g_type_ensure (RD_TYPE_NOTICE);
  g_type_ensure (RD_TYPE_PLAY_CONTROLS);
  g_type_ensure (RD_TYPE_PLAY_LAYOUT);
  g_type_ensure (RD_TYPE_SCOREBOARD);
  g_type_ensure (RD_TYPE_SPLITS_VIEW);
  g_type_ensure (RD_TYPE_MODE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, controller);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, elsewhere_notice);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, cards);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, game_over);
  gtk_widget_class_bind_template_callback (widget_class, on_asked);
  gtk_widget_class_bind_template_callback (widget_class, on_failed);
  gtk_widget_class_bind_template_callback (widget_class, on_game_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_move_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_writable_changed);
  gtk_widget_class_bind_template_callback (widget_class, rd_banner_show);
  gtk_widget_class_bind_template_callback (widget_class, rd_banner_show_record);
  gtk_widget_class_bind_template_callback (widget_class, rd_board_view_celebrate);
  gtk_widget_class_bind_template_callback (widget_class, rd_board_view_show_blocked);
}

static void
rd_play_page_init (RdPlayPage *self)
{
  GActionMap *actions = rd_page_get_actions (self);
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY;
  GtkWidget *coach_panel;

  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (rd_settings_get (), "purist-mode", self->controller, "purist", flags);
  g_settings_bind (rd_settings_get (), "ask-before-assist", self->controller, "asks-first", flags);
  g_settings_bind (rd_settings_get (), "ask-before-branch", self->controller, "branches-freely",
                   flags | G_SETTINGS_BIND_INVERT_BOOLEAN);

  rd_play_actions_add (RD_PAGE (self), self->controller);
  rd_mode_actions_add (RD_PAGE (self), self->controller);
  rd_history_actions_add (actions, self->controller);
  self->replay = rd_replay_new (self->controller, actions);
  coach_panel = rd_coach_panel_new (self->controller, self->board, actions);
  gtk_box_prepend (self->cards, coach_panel);

  self->review = rd_review_mode_new (self->controller, GTK_BOX (coach_panel), actions);
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), GTK_WIDGET (self->review));
  g_signal_connect_swapped (self->review, "notify::visible", G_CALLBACK (on_mode_changed), self);
}
