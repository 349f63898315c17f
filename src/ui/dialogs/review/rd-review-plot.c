#include "config.h"

#include "ui/dialogs/review/rd-review-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "library/rd-display.h"
#include "ui/widgets/coach/rd-coach-words.h"

#define DOT_RADIUS 4
/* Room for a dot at the edge. */
#define INSET (DOT_RADIUS + 1)

typedef struct
{
  const RdReview *review;
  RdPlotKind kind;
  double top;
} Plot;

static double
get_figure (const Plot *plot, guint index)
{
  const RdGradedMove *move = &plot->review->moves[index];

  return plot->kind == RD_PLOT_DANGER ? move->danger : move->prospect;
}

static guint
find_highest (const Plot *plot, guint first, guint end)
{
  guint highest = first;

  for (guint i = first + 1; i < end; i++)
    if (get_figure (plot, i) > get_figure (plot, highest))
      highest = i;
  return highest;
}

static double
get_x (const Plot *plot, guint index, int width)
{
  return INSET + (width - 2.0 * INSET) * index / MAX (plot->review->n_moves - 1, 1);
}

static double
get_y (const Plot *plot, guint index, int height)
{
  return height - INSET - (height - 2.0 * INSET) * get_figure (plot, index) / plot->top;
}

/* Where many moves share a pixel, the highest and the lowest are drawn, so that no spike is lost. */
static void
trace (const Plot *plot, cairo_t *cr, int width, int height)
{
  guint n_moves = plot->review->n_moves;
  guint step = MAX (1, n_moves / MAX (width, 1));

  for (guint first = 0; first < n_moves; first += step)
    {
      guint end = MIN (first + step, n_moves);
      guint highest = find_highest (plot, first, end);
      guint lowest = highest;

      for (guint i = first; i < end; i++)
        if (get_figure (plot, i) < get_figure (plot, lowest))
          lowest = i;

      cairo_line_to (cr, get_x (plot, first, width), get_y (plot, MIN (highest, lowest), height));
      cairo_line_to (cr, get_x (plot, end - 1, width), get_y (plot, MAX (highest, lowest), height));
    }
  cairo_line_to (cr, width - INSET, get_y (plot, n_moves - 1, height));
}

/* A dot for a bad decision and a ring for bad luck, as in the list of moments. */
static void
draw_moments (const Plot *plot, cairo_t *cr, int width, int height)
{
  for (guint i = 0; i < plot->review->n_moments; i++)
    {
      const RdMoment *moment = &plot->review->moments[i];

      cairo_arc (cr, get_x (plot, moment->index, width), get_y (plot, moment->index, height), DOT_RADIUS, 0,
                 2 * G_PI);
      cairo_set_operator (cr,
                          moment->kind == RD_MOMENT_BAD_LUCK ? CAIRO_OPERATOR_CLEAR : CAIRO_OPERATOR_OVER);
      cairo_fill_preserve (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
      cairo_stroke (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Plot *plot = data;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  /* In a group, so that a ring clears the line under it and not the card. */
  cairo_push_group (cr);

  trace (plot, cr, width, height);
  cairo_line_to (cr, width - INSET, height - INSET);
  cairo_line_to (cr, INSET, height - INSET);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, 0.2);
  cairo_fill (cr);

  trace (plot, cr, width, height);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  if (plot->kind == RD_PLOT_PROSPECT)
    draw_moments (plot, cr, width, height);

  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static gboolean
on_query_tooltip (GtkWidget *area, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip, const Plot *plot)
{
  double along = (x - INSET) / MAX (gtk_widget_get_width (area) - 2.0 * INSET, 1);
  guint index = (guint) round (CLAMP (along, 0, 1) * (plot->review->n_moves - 1));
  g_autofree char *move = rd_coach_words_move (index + 1);
  g_autofree char *figure = plot->kind == RD_PLOT_DANGER ? rd_coach_words_percent (get_figure (plot, index))
                                                         : rd_display_estimate (get_figure (plot, index));
  g_autofree char *text = g_strjoin (" · ", move, figure, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

guint
rd_review_plot_set_up (GtkDrawingArea *area, const RdReview *review, RdPlotKind kind)
{
  Plot *plot = g_new (Plot, 1);
  guint highest;

  *plot = (Plot){ review, kind };
  highest = find_highest (plot, 0, review->n_moves);
  plot->top = MAX (get_figure (plot, highest), 1);

  gtk_drawing_area_set_draw_func (area, draw, plot, g_free);
  gtk_widget_set_has_tooltip (GTK_WIDGET (area), TRUE);
  g_signal_connect (area, "query-tooltip", G_CALLBACK (on_query_tooltip), plot);
  return highest;
}
