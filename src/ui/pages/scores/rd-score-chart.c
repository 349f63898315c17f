#include "config.h"

#include "ui/pages/scores/rd-score-chart.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "library/rd-statistics.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-card.h"

/* Fewer bars leave the rest of the width empty, so that one game does not draw a wall. */
#define MIN_COLUMNS 12
#define MIN_BAR_HEIGHT 3
#define MAX_BAR_HEIGHT 72

struct _RdScoreChart
{
  RdFocusBox parent_instance;

  GtkLabel *best;
  GtkBox *bars;
  GtkLabel *first_day;
  GtkLabel *last_day;

  guint n_bars;
};

G_DEFINE_FINAL_TYPE (RdScoreChart, rd_score_chart, RD_TYPE_FOCUS_BOX)

static char *
describe_period (const RdPeriod *period)
{
  g_autofree char *points = rd_card_text_points (period->best_score);
  g_autofree char *first = rd_display_day (period->first_date);
  g_autofree char *last = rd_display_day (period->last_date);
  g_autofree char *days = g_str_equal (first, last) ? g_strdup (first) : g_strjoin (" – ", first, last, NULL);
  g_autofree char *count = rd_display_number (period->n_entries);

  if (period->n_entries == 1)
    return g_strjoin (" · ", days, points, NULL);

  return g_strdup_printf (
      /* Translators: as in "3 Nov – Today · Best of 12 games: 32,412 points". */
      ngettext ("%s · Best of %s game: %s", "%s · Best of %s games: %s", period->n_entries), days, count,
      points);
}

static void
show_bar (GtkWidget *bar, const RdPeriod *period, guint64 top_score)
{
  g_autofree char *text = describe_period (period);
  int height = (int) (MAX_BAR_HEIGHT * (double) period->best_score / (double) top_score);

  gtk_widget_set_size_request (bar, -1, MAX (height, MIN_BAR_HEIGHT));
  gtk_widget_set_tooltip_text (bar, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  rd_widget_set_css_class (bar, "best", period->best_score == top_score);
}

static void
make_bars (RdScoreChart *self, guint n_bars)
{
  rd_widget_remove_children (GTK_WIDGET (self->bars));
  for (guint i = 0; i < MAX (n_bars, MIN_COLUMNS); i++)
    gtk_box_append (self->bars, i < n_bars
                                    ? g_object_new (ADW_TYPE_BIN, "css-name", "bar", "valign", GTK_ALIGN_END,
                                                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL)
                                    : adw_bin_new ());
  self->n_bars = n_bars;
}

/* A bar's whole column has its tooltip, as a low bar is hard to point at. */
static gboolean
query_tooltip_cb (GtkWidget *bars, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkWidget *bar = gtk_widget_pick (bars, x, gtk_widget_get_height (bars) - 2, GTK_PICK_DEFAULT);
  const char *text = bar != NULL ? gtk_widget_get_tooltip_text (bar) : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
label_chart (RdScoreChart *self, const RdPeriod *first, const RdPeriod *best, const RdPeriod *last)
{
  g_autofree char *first_day = rd_display_day (first->first_date);
  g_autofree char *last_day = rd_display_day (last->last_date);
  g_autofree char *top_score = rd_display_number (best->best_score);
  g_autofree char *first_text = describe_period (first);
  g_autofree char *best_text = describe_period (best);
  g_autofree char *last_text = describe_period (last);
  g_autofree char *description =
      /* Translators: a chart's bars, for screen readers. Each %s is like "28 Nov · 32,412 points". */
      g_strdup_printf (_ ("First: %s. Highest: %s. Latest: %s."), first_text, best_text, last_text);

  gtk_label_set_text (self->best, top_score);
  gtk_label_set_text (self->first_day, first_day);
  g_object_set (self->last_day, "label", last_day, "visible", !g_str_equal (first_day, last_day), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                  -1);
}

static void
rd_score_chart_class_init (RdScoreChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/scores/rd-score-chart.ui");
  gtk_widget_class_bind_template_child (widget_class, RdScoreChart, best);
  gtk_widget_class_bind_template_child (widget_class, RdScoreChart, bars);
  gtk_widget_class_bind_template_child (widget_class, RdScoreChart, first_day);
  gtk_widget_class_bind_template_child (widget_class, RdScoreChart, last_day);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
}

static void
rd_score_chart_init (RdScoreChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_score_chart_set_periods (RdScoreChart *self, const GArray *array)
{
  const RdPeriod *periods = (const RdPeriod *) (gconstpointer) array->data;
  const RdPeriod *best = periods;
  GtkWidget *bar;

  g_return_if_fail (RD_IS_SCORE_CHART (self));

  if (self->n_bars != array->len)
    make_bars (self, array->len);
  gtk_widget_set_visible (GTK_WIDGET (self), array->len > 0);
  if (array->len == 0)
    return;

  for (guint i = 1; i < array->len; i++)
    if (periods[i].best_score > best->best_score)
      best = &periods[i];

  bar = gtk_widget_get_first_child (GTK_WIDGET (self->bars));
  for (guint i = 0; i < array->len; i++, bar = gtk_widget_get_next_sibling (bar))
    show_bar (bar, &periods[i], best->best_score);

  label_chart (self, &periods[0], best, &periods[array->len - 1]);
  gtk_label_set_xalign (self->last_day, MIN (1, (float) array->len / MIN_COLUMNS));
}
