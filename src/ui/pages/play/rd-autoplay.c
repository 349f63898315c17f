#include "config.h"

#include "ui/pages/play/rd-autoplay.h"

#include <glib/gi18n.h>

#include "library/rd-coaching.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/coach/rd-coach-bar.h"

#define MAX_SPEED 500
#define N_SPEEDS 4
#define SPEED_ACTION "win.autoplay-speed"

struct _RdAutoplay
{
  RdGameBox parent_instance;

  GtkBox *speeds;

  GAction *speed;
  /* Only while it plays. */
  GCancellable *run;
  guint timer;
  /* The key that stopped it, for as long as that is held and repeats. */
  guint held_keycode;
};

G_DEFINE_FINAL_TYPE (RdAutoplay, rd_autoplay, RD_TYPE_GAME_BOX)

static const guint speeds[N_SPEEDS] = { 1, RD_AUTOPLAY_DEFAULT_SPEED, 15, MAX_SPEED };

static const char *
get_speed_title (guint index)
{
  const char *titles[N_SPEEDS] = { C_ ("autoplay speed", "Slow"), C_ ("autoplay speed", "Normal"),
                                   C_ ("autoplay speed", "Fast"), C_ ("autoplay speed", "Fastest") };

  return titles[index];
}

static double
get_interval_ms (RdAutoplay *self)
{
  g_autoptr (GVariant) speed = g_action_get_state (self->speed);

  return 1000.0 / CLAMP (g_variant_get_uint32 (speed), 1, MAX_SPEED);
}

static double
get_thinking_ms (RdAutoplay *self)
{
  return MIN (get_interval_ms (self) / 2, RD_HINT_TIME_MS);
}

static void
cancel (RdAutoplay *self)
{
  g_cancellable_cancel (self->run);
  g_clear_object (&self->run);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
stop (RdAutoplay *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->run == NULL)
    return;

  cancel (self);
  gtk_widget_set_visible (widget, FALSE);
  rd_announce (widget, _ ("Autoplay stopped."));
}

static gboolean think (gpointer user_data);

static void
on_advice (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RdAutoplay *self = user_data;
  g_autoptr (GError) error = NULL;
  RdAnalysis analysis;

  /* It fails only when cancelled, and then the card may be gone. */
  if (!rd_coaching_analyse_finish (result, &analysis, NULL))
    return;

  rd_coach_bar_add_notice (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self))), analysis.advice.notice);
  if (analysis.advice.has_move &&
      !rd_open_game_move (rd_game_controller_get_open_game (rd_game_box_get_controller (self)),
                          analysis.advice.best, RD_MOVER_COACH, 0, &error))
    rd_toast_show_text (GTK_WIDGET (self), error->message);

  if (error != NULL || rd_game_is_over (rd_game_box_get_game (self)))
    stop (self);

  /* Below the priority of drawing and of input, so that a slow machine still shows it and can stop it. */
  if (self->run != NULL)
    self->timer =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                            (guint) (get_interval_ms (self) - get_thinking_ms (self)), think, self, NULL);
}

static gboolean
think (gpointer user_data)
{
  RdAutoplay *self = user_data;
  RdGame *game = rd_game_box_get_game (self);

  self->timer = 0;
  rd_coaching_advise_async (&rd_game_get_position (game)->board, rd_game_get_rules (game).variant,
                            get_thinking_ms (self), self->run, on_advice, self);
  return G_SOURCE_REMOVE;
}

static gboolean
on_key_pressed (RdAutoplay *self, guint keyval, guint keycode)
{
  self->held_keycode = self->run != NULL || keycode == self->held_keycode ? keycode : 0;
  if (self->held_keycode == 0)
    return GDK_EVENT_PROPAGATE;

  stop (self);
  return GDK_EVENT_STOP;
}

static void
forget_held_key (RdAutoplay *self)
{
  self->held_keycode = 0;
}

static void
rd_autoplay_dispose (GObject *object)
{
  RdAutoplay *self = RD_AUTOPLAY (object);

  cancel (self);
  g_clear_object (&self->speed);

  G_OBJECT_CLASS (rd_autoplay_parent_class)->dispose (object);
}

static void
rd_autoplay_class_init (RdAutoplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_autoplay_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-autoplay.ui");
  gtk_widget_class_bind_template_child (widget_class, RdAutoplay, speeds);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
rd_autoplay_init (RdAutoplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_game_box_connect (self, "interrupted", G_CALLBACK (stop));
  for (guint i = 0; i < N_SPEEDS; i++)
    {
      GtkButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", get_speed_title (i), "hexpand", TRUE,
                                        "focus-on-click", FALSE, "action-target",
                                        g_variant_new_uint32 (speeds[i]), "action-name", SPEED_ACTION, NULL);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_END);
      gtk_box_append (self->speeds, GTK_WIDGET (button));
    }
}

RdAutoplay *
rd_autoplay_new (RdGameController *controller, GtkBox *bars, GAction *speed)
{
  RdAutoplay *self = g_object_new (RD_TYPE_AUTOPLAY, "controller", controller, NULL);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (bars)));
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->speed = g_object_ref (speed);
  gtk_box_append (bars, GTK_WIDGET (self));

  /* The newest controller runs first, so this one comes before the game's keys and the shortcuts. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (forget_held_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (forget_held_key), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, keys);
  return self;
}

void
rd_autoplay_start (RdAutoplay *self)
{
  cancel (self);
  self->run = g_cancellable_new ();
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  rd_announce (GTK_WIDGET (self), _ ("Autoplay started. Press any key to stop."));
  think (self);
}

GMenuModel *
rd_autoplay_create_speed_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < N_SPEEDS; i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (get_speed_title (i), NULL);

      g_menu_item_set_action_and_target (item, SPEED_ACTION, "u", speeds[i]);
      g_menu_append_item (menu, item);
    }

  return G_MENU_MODEL (menu);
}
