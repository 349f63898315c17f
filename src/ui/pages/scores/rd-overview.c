#include "config.h"

#include "ui/pages/scores/rd-overview.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/pages/scores/rd-score-chart.h"
#include "ui/pages/scores/rd-tile-tables.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-stat-card.h"

typedef struct
{
  const char *title;
  const char *value;
} Figure;

static void
describe_panel (GtkBuilder *overview, RdPanel panel, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (rd_overview_get_panel (overview, panel)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
show_figures (GtkBuilder *overview, RdPanel panel, const Figure *figures, guint n_figures)
{
  GtkWidget *row = rd_overview_get_panel (overview, panel);
  g_autoptr (GString) speech = g_string_new (NULL);

  rd_widget_remove_children (row);

  for (guint i = 0; i < n_figures; i++)
    {
      RdStatCard *card = g_object_new (RD_TYPE_STAT_CARD, "title", figures[i].title, NULL);

      rd_stat_card_set_value (card, figures[i].value);
      gtk_box_append (GTK_BOX (row), GTK_WIDGET (card));
      g_string_append_printf (speech, "%s%s · %s", i > 0 ? "\n" : "", figures[i].title, figures[i].value);
    }

  describe_panel (overview, panel, speech->str);
}

static void
show_summary (GtkBuilder *overview, RdRules rules, const RdStatistics *statistics)
{
  guint goal = rd_rules_get_goal_exponent (rules);
  /* Translators: %u is a tile, such as 2048. The share of games that made it stands under this. */
  g_autofree char *reached = g_strdup_printf (_ ("Reached %u"), 1U << goal);
  g_autofree char *percent = rd_percent_to_text (rd_statistics_get_percent_reached (statistics, goal));
  g_autofree char *finished = rd_display_number (statistics->n_finished);
  g_autofree char *average = rd_display_number (statistics->average_score);
  const Figure figures[] = {
    { _ ("Games Finished"), finished },
    { reached, percent },
    { _ ("Average"), statistics->n_finished > 0 ? average : "–" },
  };

  show_figures (overview, RD_PANEL_SUMMARY, figures, G_N_ELEMENTS (figures));
}

static void
show_totals (GtkBuilder *overview, const RdStatistics *statistics)
{
  g_autofree char *best = rd_display_number (statistics->best_score);
  g_autofree char *time = rd_display_duration (statistics->play_ms);
  const Figure figures[] = { { _ ("Best Score"), best }, { _ ("Total Play Time"), time } };

  show_figures (overview, RD_PANEL_TOTALS, figures, G_N_ELEMENTS (figures));
}

static GtkGrid *
get_grid (GtkBuilder *overview, const char *name)
{
  return GTK_GRID (gtk_builder_get_object (overview, name));
}

static void
show_panels (GtkBuilder *overview, RdMode mode)
{
  gboolean is_scores = mode != RD_MODE_SPRINT;

  gtk_widget_set_visible (rd_overview_get_panel (overview, RD_PANEL_CHART), is_scores);
  gtk_widget_set_visible (rd_overview_get_panel (overview, RD_PANEL_TOTALS), is_scores);
  gtk_widget_set_visible (rd_overview_get_panel (overview, RD_PANEL_REACHED), is_scores);
  gtk_label_set_text (
      GTK_LABEL (gtk_builder_get_object (overview, "splits_title")),
      /* Translators: a split is the time, or the number of moves, that it took to make a tile. */
      is_scores ? _ ("Best Splits on Your Own") : _ ("Best Splits"));
}

static gint64
get_time (const GArray *times, guint index)
{
  return index < times->len ? g_array_index (times, RdEntry, index).play_ms : 0;
}

GtkBuilder *
rd_overview_new (void)
{
  g_type_ensure (RD_TYPE_SCORE_CHART);
  return gtk_builder_new_from_resource ("/app/redouble/Redouble/pages/scores/rd-overview.ui");
}

GtkWidget *
rd_overview_get_panel (GtkBuilder *overview, RdPanel panel)
{
  static const char *const names[RD_N_PANELS] = { "summary", "chart", "totals", "reached", "splits" };

  return GTK_WIDGET (gtk_builder_get_object (overview, names[panel]));
}

void
rd_overview_update (GtkBuilder *overview, RdRules rules, const GArray *shown, const GArray *unassisted)
{
  RdStatistics statistics = rd_statistics_compute (shown);
  RdStatistics records = shown == unassisted ? statistics : rd_statistics_compute (unassisted);
  g_autofree char *reached = rd_tile_table_fill_reached (get_grid (overview, "reached_grid"), &statistics);
  g_autofree char *splits =
      rd_tile_table_fill_splits (get_grid (overview, "splits_grid"), &records, RD_MODE_NORMAL);

  show_panels (overview, RD_MODE_NORMAL);
  show_summary (overview, rules, &statistics);
  show_totals (overview, &statistics);
  rd_score_chart_set_entries (RD_SCORE_CHART (rd_overview_get_panel (overview, RD_PANEL_CHART)), shown);
  describe_panel (overview, RD_PANEL_REACHED, reached);
  describe_panel (overview, RD_PANEL_SPLITS, splits);
}

void
rd_overview_update_times (GtkBuilder *overview, const GArray *times)
{
  RdStatistics statistics = rd_statistics_compute (times);
  g_autofree char *splits =
      rd_tile_table_fill_splits (get_grid (overview, "splits_grid"), &statistics, RD_MODE_SPRINT);
  g_autofree char *count = rd_display_number (times->len);
  g_autofree char *best = rd_display_time (get_time (times, 0));
  g_autofree char *median =
      rd_display_time ((get_time (times, (times->len - 1) / 2) + get_time (times, times->len / 2)) / 2);
  const Figure figures[] = { { _ ("Sprints Finished"), count },
                             { _ ("Best Time"), best },
                             { _ ("Median"), median } };

  show_panels (overview, RD_MODE_SPRINT);
  show_figures (overview, RD_PANEL_SUMMARY, figures, G_N_ELEMENTS (figures));
  describe_panel (overview, RD_PANEL_SPLITS, splits);
}
