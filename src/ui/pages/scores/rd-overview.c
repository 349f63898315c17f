#include "config.h"

#include "ui/pages/scores/rd-overview.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/pages/scores/rd-score-chart.h"
#include "ui/pages/scores/rd-tile-tables.h"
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
  GtkWidget *card = gtk_widget_get_first_child (row);

  for (guint i = 0; i < n_figures; i++, card = gtk_widget_get_next_sibling (card))
    {
      if (card == NULL)
        gtk_box_append (GTK_BOX (row), card = g_object_new (RD_TYPE_STAT_CARD, NULL));
      g_object_set (card, "title", figures[i].title, "value", figures[i].value, NULL);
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
show_times (GtkBuilder *overview, const RdScoreTable *table)
{
  g_autofree char *count = rd_display_number (table->ids->len);
  g_autofree char *best = rd_display_time (table->best_ms);
  g_autofree char *median = rd_display_time (table->median_ms);
  const Figure figures[] = { { _ ("Sprints Finished"), count },
                             { _ ("Best Time"), best },
                             { _ ("Median"), median } };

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
rd_overview_update (GtkBuilder *overview, const RdScoreTable *table)
{
  gboolean is_scores = table->target_exponent == 0;

  for (RdPanel panel = RD_PANEL_CHART; panel <= RD_PANEL_REACHED; panel++)
    gtk_widget_set_visible (rd_overview_get_panel (overview, panel), is_scores);

  if (is_scores)
    {
      show_summary (overview, table->rules, &table->statistics);
      rd_score_chart_set_periods (RD_SCORE_CHART (rd_overview_get_panel (overview, RD_PANEL_CHART)),
                                  table->periods);
    }
  else
    show_times (overview, table);
}

void
rd_overview_update_details (GtkBuilder *overview, const RdScoreTable *table, const RdScoreTable *records)
{
  gboolean is_scores = table->target_exponent == 0;
  g_autofree char *reached =
      rd_tile_table_fill_reached (get_grid (overview, "reached_grid"), &table->statistics);
  g_autofree char *splits = rd_tile_table_fill_splits (
      get_grid (overview, "splits_grid"), &records->statistics, is_scores ? RD_MODE_NORMAL : RD_MODE_SPRINT);

  gtk_label_set_text (
      GTK_LABEL (gtk_builder_get_object (overview, "splits_title")),
      /* Translators: a split is the time, or the number of moves, that it took to make a tile. */
      is_scores ? _ ("Best Splits on Your Own") : _ ("Best Splits"));
  show_totals (overview, &table->statistics);
  describe_panel (overview, RD_PANEL_REACHED, reached);
  describe_panel (overview, RD_PANEL_SPLITS, splits);
}
