#include "ui/widgets/rd-chart.h"

#include <math.h>

/* In pixels. The inset leaves room for a mark at the edge. */
#define INSET 7
#define LINE_WIDTH 1.75
#define DOT_RADIUS 2.5F

#define FILL_OPACITY 0.16
#define DOT_OPACITY 0.35F
#define AXIS_OPACITY 0.15F

struct _RdChart
{
  GtkWidget parent_instance;

  double bottom;
  double top;
  GArray *line;
  GArray *dots;
  GArray *marks;
  int cursor;
};

G_DEFINE_FINAL_TYPE (RdChart, rd_chart, GTK_TYPE_WIDGET)

static guint picked_signal;
static guint describe_signal;

static double
get_value (RdChart *self, guint index)
{
  return g_array_index (self->line, double, index);
}

static double
get_values_per_pixel (RdChart *self)
{
  return (MAX (self->line->len, 2) - 1.0) / MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET, 1);
}

/* Time runs the way the text does, as on a timeline. Mirroring twice gives @x back. */
static double
mirror (RdChart *self, double x)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? gtk_widget_get_width (widget) - x : x;
}

static graphene_point_t
get_point (RdChart *self, guint index, double value)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self)) - 2 * INSET;
  double share = CLAMP ((value - self->bottom) / (self->top - self->bottom), 0, 1);

  return GRAPHENE_POINT_INIT ((float) mirror (self, INSET + index / get_values_per_pixel (self)),
                              (float) (INSET + height * (1 - share)));
}

static guint
find_index (RdChart *self, double x)
{
  double index = round ((mirror (self, x) - INSET) * get_values_per_pixel (self));

  return rd_marks_snap (self->marks, (guint) CLAMP (index, 0, self->line->len - 1),
                        get_values_per_pixel (self));
}

/* Where many values share a pixel, the highest stands for them, so that no spike is lost. */
static void
trace (RdChart *self, cairo_t *cr, graphene_point_t *first)
{
  guint step = MAX (1, (guint) get_values_per_pixel (self));

  for (guint start = 0; start < self->line->len; start += step)
    {
      guint highest = start;
      graphene_point_t point;

      for (guint i = start; i < MIN (start + step, self->line->len); i++)
        if (isnan (get_value (self, highest)) || get_value (self, i) > get_value (self, highest))
          highest = i;
      if (isnan (get_value (self, highest)))
        continue;

      point = get_point (self, highest, get_value (self, highest));
      if (!cairo_has_current_point (cr))
        *first = point;
      cairo_line_to (cr, point.x, point.y);
    }
}

static void
draw_line (RdChart *self, cairo_t *cr, const GdkRGBA *color)
{
  double floor = get_point (self, 0, self->bottom).y;
  graphene_point_t first = { 0 };
  double last_x, last_y;

  trace (self, cr, &first);
  gdk_cairo_set_source_rgba (cr, color);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke_preserve (cr);
  if (!cairo_has_current_point (cr) || !gtk_widget_has_css_class (GTK_WIDGET (self), "filled"))
    return;

  cairo_get_current_point (cr, &last_x, &last_y);
  cairo_line_to (cr, last_x, floor);
  cairo_line_to (cr, first.x, floor);
  cairo_set_source_rgba (cr, color->red, color->green, color->blue, FILL_OPACITY);
  cairo_fill (cr);
}

static void
draw_axis_and_cursor (RdChart *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_point_t foot = get_point (self, MAX (self->cursor, 0), self->bottom);
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "window_fg_color", &color);
  if (self->cursor >= 0)
    gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (roundf (foot.x) - 1, 0, 2, foot.y + 3));

  color.alpha = AXIS_OPACITY;
  gtk_snapshot_append_color (
      snapshot, &color, &GRAPHENE_RECT_INIT (INSET, foot.y, gtk_widget_get_width (widget) - 2 * INSET, 1));
}

static void
pick (RdChart *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  double x;

  if (self->line->len > 0 && gtk_gesture_drag_get_start_point (drag, &x, NULL))
    g_signal_emit (self, picked_signal, 0, find_index (self, x + offset_x));
}

static void
on_drag_begin (RdChart *self, double x, double y, GtkGestureDrag *drag)
{
  pick (self, 0, 0, drag);
}

static gboolean
rd_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  RdChart *self = RD_CHART (widget);
  g_autofree char *text = NULL;

  if (self->line->len > 0 && !by_keyboard)
    g_signal_emit (self, describe_signal, 0, find_index (self, x), &text);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
rd_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdChart *self = RD_CHART (widget);
  GdkRGBA color;
  cairo_t *cr;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  draw_axis_and_cursor (self, snapshot);

  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  draw_line (self, cr, &color);
  cairo_destroy (cr);

  color.alpha = DOT_OPACITY;
  for (guint i = 0; self->dots != NULL && i < self->dots->len; i++)
    if (!isnan (g_array_index (self->dots, double, i)))
      rd_draw_dot (snapshot, &color, get_point (self, i, g_array_index (self->dots, double, i)), DOT_RADIUS);

  for (guint i = 0; self->marks != NULL && i < self->marks->len; i++)
    {
      const RdMark *mark = &g_array_index (self->marks, RdMark, i);

      if (mark->place < self->line->len && !isnan (get_value (self, mark->place)))
        rd_mark_draw (mark, widget, snapshot, get_point (self, mark->place, get_value (self, mark->place)));
    }
}

static void
clear_values (RdChart *self)
{
  g_array_unref (self->line);
  g_clear_pointer (&self->dots, g_array_unref);
  g_clear_pointer (&self->marks, g_array_unref);
}

static void
rd_chart_finalize (GObject *object)
{
  clear_values (RD_CHART (object));

  G_OBJECT_CLASS (rd_chart_parent_class)->finalize (object);
}

static void
rd_chart_class_init (RdChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_chart_finalize;
  widget_class->query_tooltip = rd_chart_query_tooltip;
  widget_class->snapshot = rd_chart_snapshot;

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
  describe_signal = g_signal_new ("describe", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                  g_signal_accumulator_first_wins, NULL, NULL, G_TYPE_STRING, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rd_chart_init (RdChart *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->top = 1;
  self->cursor = -1;
  self->line = g_array_new (FALSE, FALSE, sizeof (double));

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (pick), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

void
rd_chart_set_range (RdChart *self, double bottom, double top)
{
  g_return_if_fail (RD_IS_CHART (self));
  g_return_if_fail (bottom < top);

  self->bottom = bottom;
  self->top = top;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_chart_set_values (RdChart *self, GArray *line, GArray *dots, GArray *marks)
{
  g_return_if_fail (RD_IS_CHART (self));

  clear_values (self);
  self->line = line;
  self->dots = dots;
  self->marks = marks;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_chart_set_cursor (RdChart *self, int index)
{
  g_return_if_fail (RD_IS_CHART (self));

  self->cursor = index;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
