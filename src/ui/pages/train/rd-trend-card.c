#include "config.h"

#include "ui/pages/train/rd-trend-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/review/rd-explain.h"
#include "library/rd-display.h"
#include "ui/widgets/rd-chart.h"

#define ACCURACY_STEP 10.0

struct _RdTrendCard
{
  RdFocusBox parent_instance;

  GtkLabel *title;
  GtkLabel *rules;
  GtkLabel *summary;
  GtkWidget *plot;
  GtkLabel *top;
  GtkLabel *bottom;
  RdChart *chart;

  RdMeasure measure;
  GArray *points; /* RdProgressPoint */
};

G_DEFINE_FINAL_TYPE (RdTrendCard, rd_trend_card, RD_TYPE_FOCUS_BOX)

static char *
format_value (RdTrendCard *self, double value)
{
  return self->measure == RD_MEASURE_ACCURACY ? rd_explain_chance (value / 100) : rd_display_estimate (value);
}

static char *
describe_point (RdTrendCard *self, guint index)
{
  const RdProgressPoint *point = &g_array_index (self->points, RdProgressPoint, index);
  g_autofree char *day = rd_display_day (point->date);
  g_autofree char *value = format_value (self, point->values[self->measure]);

  return g_strjoin (" · ", day, value, NULL);
}

/* The edges are round figures. Scores start from 0, and accuracy, which varies less, from near its lowest. */
static void
set_range (RdTrendCard *self, double lowest, double highest)
{
  gboolean is_accuracy = self->measure == RD_MEASURE_ACCURACY;
  double step = is_accuracy ? ACCURACY_STEP : pow (10, floor (log10 (MAX (highest, 1))));
  double top = MAX (ceil (highest / step), 1) * step;
  double bottom = is_accuracy ? MIN (floor (lowest / step) * step, top - step) : 0;
  g_autofree char *top_text = format_value (self, top);
  g_autofree char *bottom_text = format_value (self, bottom);

  rd_chart_set_range (self->chart, bottom, top);
  gtk_label_set_text (self->top, top_text);
  gtk_label_set_text (self->bottom, bottom_text);
}

static void
plot_points (RdTrendCard *self)
{
  GArray *dots = g_array_new (FALSE, FALSE, sizeof (double));
  GArray *line = g_array_new (FALSE, FALSE, sizeof (double));
  double lowest = G_MAXDOUBLE;
  double highest = 0;

  for (guint i = 0; i < self->points->len; i++)
    {
      const RdProgressPoint *point = &g_array_index (self->points, RdProgressPoint, i);

      g_array_append_vals (dots, &point->values[self->measure], 1);
      g_array_append_vals (line, &point->means[self->measure], 1);
      lowest = MIN (lowest, MIN (point->values[self->measure], point->means[self->measure]));
      highest = MAX (highest, MAX (point->values[self->measure], point->means[self->measure]));
    }
  set_range (self, lowest, highest);
  rd_chart_set_values (self->chart, line, dots, NULL);
}

static void
rd_trend_card_finalize (GObject *object)
{
  g_clear_pointer (&RD_TREND_CARD (object)->points, g_array_unref);

  G_OBJECT_CLASS (rd_trend_card_parent_class)->finalize (object);
}

static void
rd_trend_card_class_init (RdTrendCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_trend_card_finalize;

  g_type_ensure (RD_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-trend-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RdTrendCard, title);
  gtk_widget_class_bind_template_child (widget_class, RdTrendCard, rules);
  gtk_widget_class_bind_template_child (widget_class, RdTrendCard, summary);
  gtk_widget_class_bind_template_child (widget_class, RdTrendCard, plot);
  gtk_widget_class_bind_template_child (widget_class, RdTrendCard, top);
  gtk_widget_class_bind_template_child (widget_class, RdTrendCard, bottom);
  gtk_widget_class_bind_template_child (widget_class, RdTrendCard, chart);
  gtk_widget_class_bind_template_callback (widget_class, describe_point);
}

static void
rd_trend_card_init (RdTrendCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_trend_card_show (RdTrendCard *self, const RdProgress *progress, RdMeasure measure)
{
  const char *title = measure == RD_MEASURE_ACCURACY ? _ ("Accuracy") : _ ("Score");
  g_autofree char *summary = rd_progress_describe (progress, measure);
  g_autofree char *rules = NULL;

  g_return_if_fail (RD_IS_TREND_CARD (self));

  gtk_widget_set_visible (GTK_WIDGET (self), summary != NULL);
  if (summary == NULL)
    return;

  self->measure = measure;
  g_clear_pointer (&self->points, g_array_unref);
  self->points = g_array_ref (progress->points);
  plot_points (self);
  gtk_widget_set_visible (self->plot, self->points->len > 1);

  rules = rd_display_rules (progress->rules);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->rules, rules);
  gtk_label_set_text (self->summary, summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}
