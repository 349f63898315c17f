#include "config.h"

#include "ui/pages/play/rd-play-controls.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/pages/play/branches/rd-branches.h"
#include "ui/pages/play/rd-standing-popover.h"
#include "ui/util/rd-settings.h"
#include "ui/widgets/rd-repeat-button.h"
#include "ui/widgets/rd-timeline.h"

struct _RdPlayControls
{
  RdGameBox parent_instance;

  GtkMenuButton *speed_button;
  GtkMenuButton *standing_button;
  GtkMenuButton *branches_button;
  GtkWidget *tip;
};

G_DEFINE_FINAL_TYPE (RdPlayControls, rd_play_controls, RD_TYPE_GAME_BOX)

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
  /* Translators: a replay speed, at which each move takes as long as it did in the game. */
  g_menu_append (menu, _ ("In Real Time"), "win.replay-real-time");

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_standing_popover (GtkMenuButton *button, gpointer self)
{
  rd_standing_popover_attach (button, rd_game_controller_get_open_game (rd_game_box_get_controller (self)));
}

static void
create_branches_popover (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, rd_branches_new_popover (rd_game_box_get_controller (self)));
}

/* These popovers describe one game, and must not outlast it. */
static void
on_game_opened (RdPlayControls *self)
{
  gtk_menu_button_set_popover (self->standing_button, NULL);
  gtk_menu_button_set_popover (self->branches_button, NULL);
}

static void
on_replay_toggled (GtkToggleButton *button)
{
  gboolean is_playing = gtk_toggle_button_get_active (button);

  gtk_button_set_icon_name (GTK_BUTTON (button),
                            is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), is_playing ? _ ("Pause Replay") : _ ("Replay"));
}

static void
on_status_changed (GtkLabel *status, GParamSpec *pspec, GtkAccessible *button)
{
  gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text (status), -1);
}

/* Playing on one's own goes without saying. */
static char *
describe_status (RdPlayControls *self, RdGame *game, RdStanding standing)
{
  g_autofree char *rules = game != NULL ? rd_display_rules (rd_game_get_rules (game)) : NULL;

  return g_strjoin (" · ", rules, standing == RD_STANDING_UNASSISTED ? NULL : rd_display_standing (standing),
                    NULL);
}

static gboolean
may_look_back (RdPlayControls *self, gboolean is_purist)
{
  return !is_purist;
}

static GtkSizeGroupMode
get_size_group_mode (RdPlayControls *self, gboolean has_timeline)
{
  return has_timeline ? GTK_SIZE_GROUP_HORIZONTAL : GTK_SIZE_GROUP_NONE;
}

/* The tip stands in for undo and the timeline, which have no use yet, and so covers nothing. */
static void
update_tip (RdPlayControls *self)
{
  RdGame *game = rd_game_box_get_game (self);
  gboolean has_moves = game != NULL && rd_history_get_n_moves (rd_game_get_history (game)) > 0;

  if (has_moves && gtk_widget_get_visible (self->tip))
    g_settings_set_boolean (rd_settings_get (), "how-to-move-seen", TRUE);
  gtk_widget_set_visible (self->tip, game != NULL && !has_moves &&
                                         !g_settings_get_boolean (rd_settings_get (), "how-to-move-seen"));
}

static void
rd_play_controls_class_init (RdPlayControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_REPEAT_BUTTON);
  g_type_ensure (RD_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-play-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, speed_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, standing_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, branches_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayControls, tip);
  gtk_widget_class_bind_template_callback (widget_class, describe_status);
  gtk_widget_class_bind_template_callback (widget_class, get_size_group_mode);
  gtk_widget_class_bind_template_callback (widget_class, may_look_back);
  gtk_widget_class_bind_template_callback (widget_class, on_replay_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_status_changed);
}

static void
rd_play_controls_init (RdPlayControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->speed_button, create_speed_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->standing_button, create_standing_popover, self, NULL);
  gtk_menu_button_set_create_popup_func (self->branches_button, create_branches_popover, self, NULL);
  rd_game_box_connect (self, "notify::game", G_CALLBACK (on_game_opened));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (update_tip));
  rd_game_box_connect (self, "notify::total-moves", G_CALLBACK (update_tip));
}
