#include "config.h"

#include "ui/pages/play/rd-coach-panel.h"

#include <glib/gi18n.h>

#include "ui/model/rd-history-actions.h"
#include "ui/pages/play/rd-autoplay.h"
#include "ui/pages/play/rd-hinter.h"
#include "ui/pages/play/rd-live-coach.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"

struct _RdCoachPanel
{
  RdGameBox parent_instance;

  RdBoardView *board;
  GActionMap *actions;

  /* All are made on first use. */
  RdHinter *hinter;
  RdAutoplay *autoplay;
  RdLiveCoach *live_coach;
};

G_DEFINE_FINAL_TYPE (RdCoachPanel, rd_coach_panel, RD_TYPE_GAME_BOX)

static RdHinter *
get_hinter (RdCoachPanel *self)
{
  if (self->hinter == NULL)
    self->hinter = rd_hinter_new (rd_game_box_get_controller (self), self->board, GTK_BOX (self));
  return self->hinter;
}

/* A hint or autoplay is about the game's own position, which a review hides. */
static void
show_board (RdCoachPanel *self)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), "close-review", NULL);
}

static void
start_hint (gpointer self)
{
  rd_hinter_start (get_hinter (self));
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdCoachPanel *self = user_data;

  show_board (self);
  rd_coach_confirm (RD_GAME_BOX (self),
                    &(RdQuestion){ RD_QUESTION_ASSIST,
                                   _ ("A hint counts as help. The score you reached on your own is kept."),
                                   _ ("Show _Hint") },
                    start_hint);
}

static void
on_autoplay_visible (RdCoachPanel *self)
{
  gboolean is_playing = gtk_widget_get_visible (GTK_WIDGET (self->autoplay));

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "autoplay")),
                             g_variant_new_boolean (is_playing));
}

static void
start_autoplay (gpointer user_data)
{
  RdCoachPanel *self = user_data;

  if (self->autoplay == NULL)
    {
      self->autoplay = rd_autoplay_new (rd_game_box_get_controller (self), GTK_BOX (self),
                                        g_action_map_lookup_action (self->actions, "autoplay-speed"));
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

  rd_game_controller_interrupt (rd_game_box_get_controller (self));
  if (!g_variant_get_boolean (playing))
    return;

  show_board (self);
  rd_coach_confirm (
      RD_GAME_BOX (self),
      &(RdQuestion){
          RD_QUESTION_PRACTICE,
          _ ("Once the coach moves, this game becomes practice. What you have scored stays in its table, and further points are not ranked."),
          _ ("Start _Autoplay") },
      start_autoplay);
}

static void
clear_live_coach (RdCoachPanel *self)
{
  if (self->live_coach != NULL)
    rd_live_coach_clear (self->live_coach);
}

/* Moves that the coach or another program makes need no coaching. A daily or a sprint is a contest, which a
 * forgotten preference must not spoil. */
static gboolean
wants_live_coach (RdCoachPanel *self)
{
  gboolean can_coach, is_writable;

  if (!g_settings_get_boolean (rd_settings_get (), "live-coach") ||
      rd_game_get_record (rd_game_box_get_game (self))->challenge.mode != RD_MODE_NORMAL)
    return FALSE;

  g_object_get (rd_game_box_get_controller (self), "can-coach", &can_coach, "writable", &is_writable, NULL);
  return can_coach && is_writable &&
         (self->autoplay == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->autoplay)));
}

static void
on_position_changed (RdCoachPanel *self, const RdChange *change)
{
  if (change->kind != RD_CHANGE_MOVE || !wants_live_coach (self))
    {
      clear_live_coach (self);
      return;
    }

  if (self->live_coach == NULL)
    self->live_coach = rd_live_coach_new (rd_game_box_get_controller (self), GTK_BOX (self));
  rd_live_coach_check_move (self->live_coach);
}

static void
fill_menu (GMenu *menu)
{
  g_autoptr (GMenuModel) speeds = rd_autoplay_create_speed_menu ();
  g_autoptr (GMenu) autoplay = g_menu_new ();

  g_menu_remove_all (menu);
  if (g_settings_get_boolean (rd_settings_get (), "purist-mode"))
    return;

  g_menu_append (menu, _ ("Review _Game"), "win.review");
  g_menu_append (autoplay, _ ("_Let the Coach Play"), "win.autoplay");
  g_menu_append_section (autoplay, _ ("Speed"), speeds);
  g_menu_append_submenu (menu, _ ("Autop_lay"), G_MENU_MODEL (autoplay));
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

  if (self->autoplay != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->autoplay), self);
  g_clear_object (&self->hinter);
  g_clear_object (&self->live_coach);
  g_clear_object (&self->actions);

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
  rd_game_box_connect (self, "position-changed", G_CALLBACK (on_position_changed));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (clear_live_coach));
  rd_game_box_connect (self, "notify::purist", G_CALLBACK (clear_live_coach));
}

GtkWidget *
rd_coach_panel_new (RdGameController *controller, RdBoardView *board, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "hint", activate_hint },
    { "autoplay", .state = "false", .change_state = change_autoplay },
    { "autoplay-speed", .parameter_type = "u", .state = "uint32 " G_STRINGIFY (RD_AUTOPLAY_DEFAULT_SPEED) },
  };
  RdCoachPanel *self = g_object_new (RD_TYPE_COACH_PANEL, "controller", controller, NULL);

  self->board = board;
  self->actions = g_object_ref (actions);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  rd_action_enable_when (actions, "hint", controller, "can-hint");
  rd_action_enable_when (actions, "autoplay", controller, "can-hint");
  rd_action_enable_when (actions, "autoplay-speed", controller, "can-coach");
  return GTK_WIDGET (self);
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

void
rd_coach_confirm (RdGameBox *box, const RdQuestion *question, RdAcceptFunc on_accept)
{
  RdGameController *controller = rd_game_box_get_controller (box);

  rd_game_controller_confirm (controller, question, on_accept, box);
  if (!rd_open_game_check_writable (rd_game_controller_get_open_game (controller), NULL))
    rd_toast_show_text (GTK_WIDGET (box), _ ("No coaching while open elsewhere"));
}
