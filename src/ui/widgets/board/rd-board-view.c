#include "config.h"

#include "ui/widgets/board/rd-board-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/util/rd-announce.h"
#include "ui/util/rd-settings.h"
#include "ui/widgets/board/rd-cells.h"
#include "ui/widgets/board/rd-confetti.h"
#include "ui/widgets/board/rd-keys.h"
#include "ui/widgets/board/rd-painter.h"
#include "ui/widgets/board/rd-speech.h"
#include "ui/widgets/board/rd-swipe.h"
#include "ui/widgets/board/rd-theme.h"

#define MINIMUM_SIZE 140
#define NATURAL_SIZE 480

/* An animation's first frame would show its start, which is what is already on the screen. Beginning
 * part of a frame in lets that frame answer the key. */
#define HEAD_START_MS 8.0

struct _RdBoardView
{
  GtkWidget parent_instance;

  GSignalGroup *game_signals;
  RdMotion motion;
  AdwAnimation *motion_clock;
  AdwAnimation *confetti_clock;
  guint confetti_cell;

  RdPainter *painter;
  RdCells *cells;
  GtkWidget *focus_ring;
};

enum
{
  PROP_GAME = 1,
};

static guint move_signal;

G_DEFINE_FINAL_TYPE (RdBoardView, rd_board_view, GTK_TYPE_WIDGET)

static RdGeometry
get_geometry (RdBoardView *self)
{
  return rd_geometry_fit (&self->motion.board, gtk_widget_get_width (GTK_WIDGET (self)),
                          gtk_widget_get_height (GTK_WIDGET (self)));
}

static gboolean
is_running (AdwAnimation *clock)
{
  return adw_animation_get_state (clock) == ADW_ANIMATION_PLAYING;
}

/* Runs @clock up to @duration, in milliseconds at normal speed. libadwaita skips to the end by itself when
 * the system asks for reduced motion or the view is hidden. */
static void
start_clock (AdwAnimation *clock, double duration)
{
  /* By the "animation-speed" setting: off, fast, normal and slow. */
  static const double stretches[] = { 0, 0.55, 1, 2.2 };
  double stretch = stretches[g_settings_get_enum (rd_settings_get (), "animation-speed")];

  adw_animation_reset (clock);
  if (duration * stretch > 0)
    {
      adw_timed_animation_set_value_to (ADW_TIMED_ANIMATION (clock), duration);
      adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (clock),
                                        (guint) ((duration - HEAD_START_MS) * stretch));
      adw_animation_play (clock);
    }
}

static void
start_motion (RdBoardView *self, const RdMotion *motion)
{
  self->motion = *motion;
  start_clock (self->motion_clock, rd_motion_get_duration (motion));
  rd_cells_set_board (self->cells, &motion->board);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "tabbed-to");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_clock_tick (double time, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static AdwAnimation *
create_clock (GtkWidget *widget)
{
  AdwAnimation *clock =
      adw_timed_animation_new (widget, HEAD_START_MS, HEAD_START_MS, 0,
                               adw_callback_animation_target_new (on_clock_tick, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (clock), ADW_LINEAR);
  return clock;
}

static void
on_swipe (GtkWidget *widget, RdDirection direction)
{
  g_signal_emit (widget, move_signal, 0, direction);
}

static void
on_position_changed (RdBoardView *self, const RdChange *change, RdGame *game)
{
  rd_board_view_show_change (self, change, rd_game_get_position (game));
}

static void
on_game_set (RdBoardView *self, RdGame *game)
{
  rd_board_view_set_board (self, &rd_game_get_position (game)->board);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      g_autofree char *text = rd_speech_opened (rd_game_get_position (game));

      rd_announce (GTK_WIDGET (self), text);
    }
}

static gboolean
on_key_pressed (RdBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  RdDirection direction;
  guint cell;

  if (rd_keys_is_read_board (keyval, keycode, state))
    {
      g_autofree char *text = rd_speech_board (&self->motion.board);

      rd_announce (GTK_WIDGET (self), text);
      return GDK_EVENT_STOP;
    }
  if ((state & GDK_CONTROL_MASK) != 0 && rd_keys_get_arrow (keyval, &direction))
    {
      if (!rd_cells_walk (self->cells, direction))
        rd_announce (GTK_WIDGET (self), _ ("Edge of the board."));
      return GDK_EVENT_STOP;
    }
  if (keyval == GDK_KEY_Escape && rd_cells_get_focus (self->cells, &cell))
    return gtk_widget_grab_focus (GTK_WIDGET (self));
  return GDK_EVENT_PROPAGATE;
}

/* The board is one stop for Tab, not one for each cell. */
static gboolean
rd_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  gtk_widget_add_css_class (widget, "tabbed-to");
  return gtk_widget_grab_focus (widget);
}

static void
rd_board_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = MINIMUM_SIZE;
  *natural = NATURAL_SIZE;
}

static void
rd_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdBoardView *self = RD_BOARD_VIEW (widget);
  RdGeometry geometry = rd_geometry_fit (&self->motion.board, width, height);

  rd_cells_allocate (self->cells, &geometry);
  gtk_widget_measure (self->focus_ring, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->focus_ring,
                            &(GtkAllocation){ geometry.x, geometry.y, geometry.width, geometry.height }, -1);
}

static void
rd_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdBoardView *self = RD_BOARD_VIEW (widget);
  RdGeometry geometry = get_geometry (self);
  double time = is_running (self->motion_clock) ? adw_animation_get_value (self->motion_clock) : G_MAXDOUBLE;
  RdScene scene;

  rd_motion_get_scene (&self->motion, time, &scene);
  rd_painter_draw_scene (self->painter, snapshot, &geometry, &scene);
  GTK_WIDGET_CLASS (rd_board_view_parent_class)->snapshot (widget, snapshot);
  if (is_running (self->confetti_clock))
    rd_confetti_draw (snapshot, &geometry, self->confetti_cell,
                      adw_animation_get_value (self->confetti_clock));
}

static void
rd_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_signal_group_set_target (RD_BOARD_VIEW (object)->game_signals, g_value_get_object (value));
}

static void
rd_board_view_dispose (GObject *object)
{
  RdBoardView *self = RD_BOARD_VIEW (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->motion_clock);
  g_clear_object (&self->confetti_clock);
  g_clear_pointer (&self->painter, rd_painter_free);
  g_clear_pointer (&self->cells, rd_cells_free);
  g_clear_pointer (&self->focus_ring, gtk_widget_unparent);

  G_OBJECT_CLASS (rd_board_view_parent_class)->dispose (object);
}

static void
rd_board_view_class_init (RdBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rd_board_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = rd_board_view_dispose;
  widget_class->focus = rd_board_view_focus;
  widget_class->measure = rd_board_view_measure;
  widget_class->size_allocate = rd_board_view_size_allocate;
  widget_class->snapshot = rd_board_view_snapshot;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, RD_TYPE_GAME, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  move_signal = g_signal_new ("move", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
rd_board_view_init (RdBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->motion.board = rd_board_empty (RD_RULES_DEFAULT.rows, RD_RULES_DEFAULT.columns);
  self->motion_clock = create_clock (widget);
  self->confetti_clock = create_clock (widget);
  self->painter = rd_painter_new (widget);
  self->cells = rd_cells_new (widget);
  self->focus_ring = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                   "css-name", "boardring", "can-target", FALSE, NULL);
  gtk_widget_set_parent (self->focus_ring, widget);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (on_position_changed),
                                  self);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (on_game_set), self);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"), -1);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (widget, keys);
  rd_swipe_watch (widget, on_swipe);
  rd_theme_watch (widget);
}

void
rd_board_view_set_board (RdBoardView *self, const RdBoard *board)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  adw_animation_reset (self->confetti_clock);
  start_motion (self, &(RdMotion){ .kind = RD_MOTION_STILL, .board = *board });
}

void
rd_board_view_show_change (RdBoardView *self, const RdChange *change, const RdPosition *position)
{
  static const RdMotionKind kinds[] = {
    [RD_CHANGE_MOVE] = RD_MOTION_FORWARD,
    [RD_CHANGE_UNDO] = RD_MOTION_BACKWARD,
    [RD_CHANGE_REDO] = RD_MOTION_FORWARD,
    [RD_CHANGE_JUMP] = RD_MOTION_STILL,
  };
  g_autofree char *text = NULL;

  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  start_motion (self, &(RdMotion){ kinds[change->kind], position->board, change->step });
  text = rd_speech_change (change, position);
  rd_announce (GTK_WIDGET (self), text);
}

void
rd_board_view_show_slide (RdBoardView *self, const RdBoard *board, RdVariant variant, RdDirection direction)
{
  RdStep step = { .before = *board, .direction = direction };

  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  rd_board_slide (board, variant, direction, &step.slide);
  start_motion (self, &(RdMotion){ RD_MOTION_FORWARD, step.slide.board, step });
}

void
rd_board_view_show_blocked (RdBoardView *self, RdDirection direction)
{
  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  /* A key held down would otherwise cut its own move short, and then make the tiles shiver. */
  if (!is_running (self->motion_clock))
    start_motion (self, &(RdMotion){ RD_MOTION_NUDGE, self->motion.board, { .direction = direction } });
  rd_announce (GTK_WIDGET (self), rd_speech_blocked (direction));
}

void
rd_board_view_celebrate (RdBoardView *self)
{
  const RdBoard *board;

  g_return_if_fail (RD_IS_BOARD_VIEW (self));

  board = &self->motion.board;
  self->confetti_cell = 0;
  while (board->cells[self->confetti_cell] != rd_board_get_top_exponent (board))
    self->confetti_cell++;
  start_clock (self->confetti_clock, RD_CONFETTI_MS);
}

gboolean
rd_board_view_handle_key (RdBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  RdDirection direction;

  g_return_val_if_fail (RD_IS_BOARD_VIEW (self), GDK_EVENT_PROPAGATE);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !rd_keys_get_direction (keyval, keycode, state, &direction))
    return GDK_EVENT_PROPAGATE;

  rd_board_view_keep_focus (self);
  g_signal_emit (self, move_signal, 0, direction);
  return GDK_EVENT_STOP;
}

void
rd_board_view_keep_focus (RdBoardView *self)
{
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

graphene_rect_t
rd_board_view_get_board_rect (RdBoardView *self)
{
  RdGeometry geometry = get_geometry (self);

  return rd_geometry_get_board (&geometry);
}
