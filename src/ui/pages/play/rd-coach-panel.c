#include "config.h"

#include "ui/pages/play/rd-coach-panel.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/dialogs/review/rd-review-sheet.h"
#include "ui/pages/play/rd-autoplay.h"
#include "ui/pages/play/rd-hinter.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/coach/rd-coach-bar.h"

struct _RdCoachPanel
{
  GtkBox parent_instance;

  RdPlayer *player;
  RdBoardView *board;
  GSimpleAction *hint_action;
  GSimpleAction *autoplay_action;
  GSimpleAction *speed_action;
  GSimpleAction *review_action;

  /* All are made on first use. A closed review is only hidden, so that it can be shown again. */
  RdHinter *hinter;
  RdAutoplay *autoplay;
  RdReviewSheet *review;
  GtkWidget *way_back;
};

G_DEFINE_FINAL_TYPE (RdCoachPanel, rd_coach_panel, GTK_TYPE_BOX)

static RdHinter *
get_hinter (RdCoachPanel *self)
{
  if (self->hinter == NULL)
    self->hinter = rd_hinter_new (self->player, self->board, GTK_BOX (self));
  return self->hinter;
}

static void
explain_refusal (RdCoachPanel *self)
{
  if (!rd_open_game_check_writable (rd_player_get_open_game (self->player), NULL))
    rd_toast_show_text (GTK_WIDGET (self), _ ("No coaching while open elsewhere"));
}

static void
start_hint (RdPlayer *player, gpointer self)
{
  rd_hinter_start (get_hinter (self));
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdCoachPanel *self = user_data;

  rd_player_confirm_assist (
      self->player,
      _ ("A hint counts as help. What you have scored stays in the Unassisted table, and further points count only in All."),
      _ ("Show _Hint"), start_hint, self);
  explain_refusal (self);
}

static void
on_autoplay_visible (RdCoachPanel *self)
{
  gboolean is_playing = gtk_widget_get_visible (GTK_WIDGET (self->autoplay));

  g_simple_action_set_state (self->autoplay_action, g_variant_new_boolean (is_playing));
  /* A small window has no room for both cards. */
  if (self->way_back != NULL)
    gtk_widget_set_visible (self->way_back, !is_playing);
}

static void
start_autoplay (RdPlayer *player, gpointer user_data)
{
  RdCoachPanel *self = user_data;

  if (self->autoplay == NULL)
    {
      self->autoplay = rd_autoplay_new (player, GTK_BOX (self), G_ACTION (self->speed_action));
      g_signal_connect_object (self->autoplay, "notify::visible", G_CALLBACK (on_autoplay_visible), self,
                               G_CONNECT_SWAPPED);
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  rd_autoplay_start (self->autoplay);
}

static void
change_autoplay (GSimpleAction *action, GVariant *playing, gpointer user_data)
{
  RdCoachPanel *self = user_data;

  rd_player_interrupt (self->player);
  if (!g_variant_get_boolean (playing))
    return;

  rd_player_confirm_practice (
      self->player,
      _ ("Once the coach moves, this game becomes practice. What you have scored stays in its table, and further points are not ranked."),
      _ ("Start _Autoplay"), start_autoplay, self);
  explain_refusal (self);
}

static void
remove_way_back (RdCoachPanel *self)
{
  if (self->way_back != NULL && gtk_widget_get_parent (self->way_back) != NULL)
    rd_coach_bar_remove (self->way_back);
  g_clear_weak_pointer (&self->way_back);
}

static void
drop_review (RdCoachPanel *self)
{
  RdReviewSheet *review = self->review;

  remove_way_back (self);
  g_clear_weak_pointer (&self->review);
  if (review != NULL)
    gtk_window_destroy (GTK_WINDOW (review));
}

static void
return_to_review (RdCoachPanel *self)
{
  rd_player_interrupt (self->player);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  rd_review_sheet_present (self->review);
}

static void
on_play_on (RdCoachPanel *self, const RdGradedMove *move)
{
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;
  const RdHistory *history;
  GtkWidget *button;

  if (!rd_player_take_control (self->player))
    return;

  history = rd_game_get_history (rd_player_get_game (self->player));
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  rd_game_go_to (rd_player_get_game (self->player), rd_history_get_move (history, move->node).parent);
  rd_hinter_show_move (get_hinter (self), move);

  number = rd_display_number (rd_history_get_depth (history, move->node));
  text = g_strdup_printf (_ ("Playing on from move %s"), number);
  button = gtk_button_new_with_label (_ ("Back to Review"));
  g_signal_connect_object (button, "clicked", G_CALLBACK (return_to_review), self, G_CONNECT_SWAPPED);
  remove_way_back (self);
  g_set_weak_pointer (&self->way_back, rd_coach_bar_add (GTK_BOX (self), text, button));
}

static void
start_review (RdPlayer *player, gpointer user_data)
{
  RdCoachPanel *self = user_data;

  if (self->review == NULL || !rd_review_sheet_covers_line (self->review))
    {
      drop_review (self);
      g_set_weak_pointer (&self->review,
                          rd_review_sheet_new (rd_player_get_open_game (player), GTK_BOX (self)));
      g_signal_connect_object (self->review, "play-on", G_CALLBACK (on_play_on), self, G_CONNECT_SWAPPED);
    }

  rd_review_sheet_present (self->review);
}

static void
activate_review (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdCoachPanel *self = user_data;

  rd_player_confirm_assist (
      self->player,
      _ ("A review counts as help. What you have scored stays in the Unassisted table, and further points count only in All."),
      _ ("Review _Game"), start_review, self);
  explain_refusal (self);
}

/* From another page, a slipped shortcut would cost a game its standing unseen. */
static void
update_enabled (RdCoachPanel *self)
{
  RdGame *game = self->player != NULL ? rd_player_get_game (self->player) : NULL;
  gboolean may_help, may_move;

  if (game == NULL)
    return;

  may_help = gtk_widget_get_mapped (GTK_WIDGET (self)) && !rd_player_is_purist (self->player);
  may_move = may_help && !rd_game_is_over (game);
  g_simple_action_set_enabled (self->hint_action, may_move);
  g_simple_action_set_enabled (self->autoplay_action, may_move);
  g_simple_action_set_enabled (self->speed_action, may_help);
  g_simple_action_set_enabled (self->review_action,
                               may_help && rd_history_get_n_moves (rd_game_get_history (game)) > 0);
}

static void
fill_menu (GMenu *menu)
{
  g_autoptr (GMenuModel) speeds = rd_autoplay_create_speed_menu ();

  g_menu_remove_all (menu);
  if (g_settings_get_boolean (rd_settings_get (), "purist-mode"))
    return;

  g_menu_append (menu, _ ("Review _Game"), "win.review");
  g_menu_append (menu, _ ("Autop_lay"), "win.autoplay");
  g_menu_append_submenu (menu, _ ("Autoplay _Speed"), speeds);
}

static gboolean
rd_coach_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_COACH_PANEL (widget)->board));
}

static void
rd_coach_panel_dispose (GObject *object)
{
  RdCoachPanel *self = RD_COACH_PANEL (object);

  g_clear_weak_pointer (&self->way_back);
  drop_review (self);
  if (self->autoplay != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->autoplay), self);
  g_clear_object (&self->hinter);
  g_clear_object (&self->hint_action);
  g_clear_object (&self->autoplay_action);
  g_clear_object (&self->speed_action);
  g_clear_object (&self->review_action);
  g_clear_object (&self->player);

  G_OBJECT_CLASS (rd_coach_panel_parent_class)->dispose (object);
}

static void
rd_coach_panel_class_init (RdCoachPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_coach_panel_dispose;
  widget_class->grab_focus = rd_coach_panel_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "coachpanel");
}

static void
rd_coach_panel_init (RdCoachPanel *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  g_signal_connect_after (self, "map", G_CALLBACK (update_enabled), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_enabled), NULL);
}

static GSimpleAction *
ref_action (GActionMap *map, const char *name)
{
  return g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)));
}

void
rd_coach_panel_set_up (RdCoachPanel *self, RdPlayer *player, RdBoardView *board, GActionMap *map)
{
  static const GActionEntry entries[] = {
    { "hint", activate_hint },
    { "autoplay", .state = "false", .change_state = change_autoplay },
    { "autoplay-speed", .parameter_type = "u", .state = "uint32 " G_STRINGIFY (RD_AUTOPLAY_DEFAULT_SPEED) },
    { "review", activate_review },
  };

  self->player = g_object_ref (player);
  self->board = board;

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  self->hint_action = ref_action (map, "hint");
  self->autoplay_action = ref_action (map, "autoplay");
  self->speed_action = ref_action (map, "autoplay-speed");
  self->review_action = ref_action (map, "review");

  g_signal_connect_object (player, "changed", G_CALLBACK (update_enabled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "game-opened", G_CALLBACK (drop_review), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_settings_get (), "changed::purist-mode", G_CALLBACK (drop_review), self,
                           G_CONNECT_SWAPPED);
}

GMenuModel *
rd_coach_panel_create_menu (void)
{
  GMenu *menu = g_menu_new ();

  fill_menu (menu);
  g_signal_connect_object (rd_settings_get (), "changed::purist-mode", G_CALLBACK (fill_menu), menu,
                           G_CONNECT_SWAPPED);
  return G_MENU_MODEL (menu);
}
