#include "config.h"

#include "ui/widgets/rd-timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/rd-lines.h"
#include "library/rd-display.h"

/* In pixels. Distances are from the middle of the slider's trough. */
#define TICK_DISTANCE 6
#define TICK_LENGTH 5
#define DOT_DISTANCE 9
#define DOT_SIZE 5
#define MARK_DISTANCE 16
#define MARK_REACH 6
#define LABEL_GAP 5

/* Where the moves lie, in the timeline's coordinates. The step is negative if text runs from the right. */
typedef struct
{
  double start;
  double step;
  float middle;
} Scale;

/* The marks are drawn here because GtkScale's own are a widget each, and a line can have thousands. */
struct _RdTimeline
{
  RdGameBox parent_instance;

  GtkRange *slider;
  GArray *marks;
};

G_DEFINE_FINAL_TYPE (RdTimeline, rd_timeline, RD_TYPE_GAME_BOX)

/* Leaves the label out if it would run into @last, the one drawn before, and otherwise becomes that. */
static void
draw_label (RdTimeline *self,
            GtkSnapshot *snapshot,
            const GdkRGBA *color,
            guint exponent,
            graphene_point_t top_center,
            graphene_rect_t *last)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  graphene_rect_t bounds;
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  bounds = GRAPHENE_RECT_INIT (roundf (top_center.x - (float) width / 2), top_center.y, (float) width, 1);
  bounds.origin.x = CLAMP (bounds.origin.x, 0, (float) (gtk_widget_get_width (GTK_WIDGET (self)) - width));
  if (graphene_rect_intersection (&bounds, last, NULL))
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &bounds.origin);
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
  graphene_rect_inset_r (&bounds, -LABEL_GAP, 0, last);
}

static Scale
get_scale (RdTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double length = gtk_adjustment_get_upper (gtk_range_get_adjustment (self->slider));
  GdkRectangle trough;
  double left;
  double middle;

  gtk_range_get_range_rect (self->slider, &trough);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->slider), widget, trough.x,
                                    trough.y + trough.height / 2.0, &left, &middle);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    return (Scale){ left + trough.width - 1, -(trough.width - 1) / length, (float) round (middle) };
  return (Scale){ left, (trough.width - 1) / length, (float) round (middle) };
}

static void
draw_marks (RdTimeline *self, GtkSnapshot *snapshot)
{
  Scale scale = get_scale (self);

  for (guint i = 0; i < self->marks->len; i++)
    {
      const RdMark *mark = &g_array_index (self->marks, RdMark, i);

      rd_mark_draw (mark, GTK_WIDGET (self), snapshot,
                    GRAPHENE_POINT_INIT ((float) (scale.start + scale.step * mark->place),
                                         scale.middle - MARK_DISTANCE));
    }
}

static void
draw_landmarks (RdTimeline *self, GtkSnapshot *snapshot)
{
  g_autoptr (GArray) landmarks =
      rd_history_list_landmarks (rd_game_get_history (rd_game_box_get_game (self)));
  Scale scale = get_scale (self);
  graphene_rect_t last_label = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  float last_dot = -DOT_SIZE;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &color);

  /* Backwards, so that the bigger tile gets the label where two are close. */
  for (guint i = landmarks->len; i-- > 0;)
    {
      const RdLandmark *landmark = &g_array_index (landmarks, RdLandmark, i);
      float x = (float) round (scale.start + scale.step * landmark->moves);
      float y = scale.middle;

      if (landmark->is_fork && fabsf (x - last_dot) >= DOT_SIZE)
        {
          rd_draw_dot (snapshot, &color, GRAPHENE_POINT_INIT (x + 0.5f, y - DOT_DISTANCE), DOT_SIZE / 2.0f);
          last_dot = x;
        }
      if (landmark->exponent != 0)
        {
          gtk_snapshot_append_color (snapshot, &color,
                                     &GRAPHENE_RECT_INIT (x, y + TICK_DISTANCE, 1, TICK_LENGTH));
          draw_label (self, snapshot, &color, landmark->exponent,
                      GRAPHENE_POINT_INIT (x, y + TICK_DISTANCE + TICK_LENGTH), &last_label);
        }
    }
}

static void
show_place (RdTimeline *self, const RdHistory *history)
{
  guint moves = rd_history_get_current_position (history)->moves;
  guint length = rd_history_get_end_position (history)->moves;
  g_autofree char *moves_text = rd_display_number (moves);
  g_autofree char *length_text = rd_display_number (length);
  /* Translators: a place in a game's history, as in "Move 12 of 340". */
  g_autofree char *place = g_strdup_printf (_ ("Move %s of %s"), moves_text, length_text);

  gtk_adjustment_configure (gtk_range_get_adjustment (self->slider), moves, 0, MAX (length, 1), 1, 1, 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->slider), length > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, place,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update (RdTimeline *self)
{
  if (rd_game_box_get_game (self) != NULL)
    show_place (self, rd_game_get_history (rd_game_box_get_game (self)));
}

/* The slider follows the game, whether or not the game follows the slider. */
static void
on_value_changed (RdTimeline *self)
{
  guint moves = (guint) lround (gtk_range_get_value (self->slider));

  if (moves == rd_game_get_position (rd_game_box_get_game (self))->moves)
    return;

  rd_game_controller_seek (rd_game_box_get_controller (self), moves);
  update (self);
}

/* A press among the marks goes to the nearest one exactly, which the slider is too coarse for. */
static void
on_pressed (RdTimeline *self, int n_presses, double x, double y, GtkGesture *click)
{
  Scale scale = get_scale (self);
  double place = MAX (round ((x - scale.start) / scale.step), 0);

  if (y > scale.middle - MARK_DISTANCE + MARK_REACH)
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  rd_game_controller_seek (rd_game_box_get_controller (self),
                           rd_marks_snap (self->marks, (guint) place, 1 / fabs (scale.step)));
}

static void
rd_timeline_finalize (GObject *object)
{
  g_clear_pointer (&RD_TIMELINE (object)->marks, g_array_unref);

  G_OBJECT_CLASS (rd_timeline_parent_class)->finalize (object);
}

static void
rd_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (rd_game_box_get_game (widget) != NULL)
    draw_landmarks (RD_TIMELINE (widget), snapshot);
  if (RD_TIMELINE (widget)->marks != NULL)
    draw_marks (RD_TIMELINE (widget), snapshot);

  GTK_WIDGET_CLASS (rd_timeline_parent_class)->snapshot (widget, snapshot);
}

static void
rd_timeline_class_init (RdTimelineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_timeline_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = rd_timeline_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "timeline");
}

static void
rd_timeline_init (RdTimeline *self)
{
  self->slider = g_object_new (GTK_TYPE_SCALE, "round-digits", 0, "hexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Timeline"), -1);
  g_signal_connect_swapped (self->slider, "value-changed", G_CALLBACK (on_value_changed), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->slider));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (update));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (update));
}

void
rd_timeline_set_marks (RdTimeline *self, GArray *marks)
{
  g_autoptr (GArray) old = NULL;

  g_return_if_fail (RD_IS_TIMELINE (self));

  old = g_steal_pointer (&self->marks);
  if (old == NULL)
    {
      GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

      gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
      g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
      gtk_widget_add_controller (GTK_WIDGET (self), click);
    }

  self->marks = g_array_ref (marks);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
