#include "config.h"

#include "ui/pages/play/rd-play-controls.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/pages/play/rd-branches-popover.h"
#include "ui/pages/play/rd-repeat-button.h"
#include "ui/pages/play/rd-standing-popover.h"
#include "ui/pages/play/rd-timeline.h"
#include "ui/util/rd-settings.h"

struct _RdPlayControls
{
  GtkBox parent_instance;

  GtkWidget *replay_box;
  GtkToggleButton *replay_button;
  GtkMenuButton *speed_button;
  GtkMenuButton *standing_button;
  GtkLabel *status;
  GtkMenuButton *branches_button;
  GtkWidget *history_row;
  RdTimeline *timeline;
  GtkWidget *tip;

  RdPlayer *player;
};

G_DEFINE_FINAL_TYPE (RdPlayControls, rd_play_controls, GTK_TYPE_BOX)

static void
create_speed_menu (GtkMenuButton *button, gpointer user_data)
{
  static const guint speeds[] = { 1, 2, 5, 10, 30, 100 };
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *label =
          g_strdup_printf (ngettext ("%u Move a Second", "%u Moves a Second", speeds[i]), speeds[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.replay-speed", "u", speeds[i]);
      g_menu_append_item (menu, item);
    }

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_standing_popover (GtkMenuButton *button, gpointer user_data)
{
  RdPlayControls *self = user_data;

  gtk_menu_button_set_popover (button, rd_standing_popover_new (rd_player_get_open_game (self->player)));
}

static void
create_branches_popover (GtkMenuButton *button, gpointer user_data)
{
  RdPlayControls *self = user_data;

  gtk_menu_button_set_popover (button, rd_branches_popover_new (rd_player_get_game (self->player)));
}

/* These popovers describe one game, and must not outlast it. */
static void
on_game_opened (RdPlayControls *self)
{
  gtk_menu_button_set_popover (self->standing_button, NULL);
  gtk_menu_button_set_popover (self->branches_button, NULL);
}

static void
on_replay_toggled (RdPlayControls *self)
{
  gboolean is_playing = gtk_toggle_button_get_active (self->replay_button);

  gtk_button_set_icon_name (GTK_BUTTON (self->replay_button),
                            is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->replay_button),
                               is_playing ? _ ("Pause Replay") : _ ("Replay"));
}

static void
update_status (RdPlayControls *self, RdGame *game)
{
  g_autofree char *rules = rd_display_rules (rd_game_get_rules (game));
  g_autofree char *status =
      g_strjoin (" · ", rules, rd_standing_get_title (rd_game_get_standing (game)), NULL);

  if (g_str_equal (status, gtk_label_get_text (self->status)))
    return;

  gtk_label_set_text (self->status, status);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->standing_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  status, -1);
}

static void
update (RdPlayControls *self)
{
  RdGame *game = rd_player_get_game (self->player);
  const RdHistory *history = rd_game_get_history (game);
  gboolean may_look = !rd_player_is_purist (self->player);
  gboolean shows_tip = rd_history_get_n_moves (history) == 0 &&
                       !g_settings_get_boolean (rd_settings_get (), "how-to-move-seen");
  guint n_forks;

  rd_history_get_forks (history, &n_forks);
  update_status (self, game);
  gtk_widget_set_visible (self->replay_box, may_look);
  gtk_widget_set_visible (self->history_row, may_look);
  gtk_widget_set_visible (GTK_WIDGET (self->branches_button), may_look && n_forks > 0);

  /* The tip stands in for undo and the timeline, which have no use yet, and so covers nothing. */
  if (gtk_widget_get_visible (self->tip) && rd_history_get_n_moves (history) > 0)
    g_settings_set_boolean (rd_settings_get (), "how-to-move-seen", TRUE);
  gtk_widget_set_visible (self->tip, shows_tip);
  gtk_widget_set_visible (GTK_WIDGET (self->timeline), !shows_tip);
}

static void
rd_play_controls_dispose (GObject *object)
{
  g_clear_object (&RD_PLAY_CONTROLS (object)->player);

  G_OBJECT_CLASS (rd_play_controls_parent_class)->dispose (object);
}

static void
rd_play_controls_class_init (RdPlayControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_play_controls_dispose;

  g_type_ensure (RD_TYPE_REPEAT_BUTTON);
  g_type_ensure (RD_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-play-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, replay_box);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, replay_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, speed_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, standing_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, status);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, branches_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, history_row);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, timeline);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, tip);
  gtk_widget_class_bind_template_callback (widget_class, on_replay_toggled);
}

static void
rd_play_controls_init (RdPlayControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->speed_button, create_speed_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->standing_button, create_standing_popover, self, NULL);
  gtk_menu_button_set_create_popup_func (self->branches_button, create_branches_popover, self, NULL);
}

void
rd_play_controls_set_player (RdPlayControls *self, RdPlayer *player)
{
  self->player = g_object_ref (player);
  rd_timeline_set_player (self->timeline, player);
  g_signal_connect_object (player, "game-opened", G_CALLBACK (on_game_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
