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
#define LABEL_GAP 5

/* The marks are drawn here because GtkScale's own are a widget each, and a line can have thousands. */
struct _RdTimeline
{
  RdGameBox parent_instance;

  GtkRange *slider;
};

G_DEFINE_FINAL_TYPE (RdTimeline, rd_timeline, RD_TYPE_GAME_BOX)

static void
draw_dot (GtkSnapshot *snapshot, const GdkRGBA *color, float x, float y)
{
  GskRoundedRect dot;

  gsk_rounded_rect_init_from_rect (
      &dot, &GRAPHENE_RECT_INIT (x - DOT_SIZE / 2.0f, y - DOT_SIZE / 2.0f, DOT_SIZE, DOT_SIZE),
      DOT_SIZE / 2.0f);
  gtk_snapshot_push_rounded_clip (snapshot, &dot);
  gtk_snapshot_append_color (snapshot, color, &dot.bounds);
  gtk_snapshot_pop (snapshot);
}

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

static void
draw_marks (RdTimeline *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const RdHistory *history = rd_game_get_history (rd_game_box_get_game (self));
  g_autoptr (GArray) landmarks = rd_history_list_landmarks (history);
  guint length = rd_history_get_end_position (history)->moves;
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  graphene_rect_t last_label = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  float last_dot = -DOT_SIZE;
  GdkRectangle trough;
  GdkRGBA color;
  double left;
  double middle;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gtk_range_get_range_rect (self->slider, &trough);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->slider), widget, trough.x,
                                    trough.y + trough.height / 2.0, &left, &middle);

  /* Backwards, so that the bigger tile gets the label where two are close. */
  for (guint i = landmarks->len; i-- > 0;)
    {
      const RdLandmark *landmark = &g_array_index (landmarks, RdLandmark, i);
      double fraction = (double) landmark->moves / length;
      float x = (float) round (left + (trough.width - 1) * (is_mirrored ? 1 - fraction : fraction));
      float y = (float) round (middle);

      if (landmark->is_fork && fabsf (x - last_dot) >= DOT_SIZE)
        {
          draw_dot (snapshot, &color, x + 0.5f, y - DOT_DISTANCE);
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

static void
rd_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (rd_game_box_get_game (widget) != NULL)
    draw_marks (RD_TIMELINE (widget), snapshot);

  GTK_WIDGET_CLASS (rd_timeline_parent_class)->snapshot (widget, snapshot);
}

static void
rd_timeline_class_init (RdTimelineClass *klass)
{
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
