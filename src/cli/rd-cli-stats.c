#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "coach/review/rd-explain.h"
#include "core/rd-notation.h"
#include "library/rd-display.h"
#include "library/rd-progress.h"
#include "library/rd-statistics.h"

static json_t *
reached_to_json (const RdStatistics *statistics)
{
  json_t *object = json_object ();

  for (guint exponent = 1; exponent <= RD_MAX_EXPONENT && statistics->n_reached[exponent] > 0; exponent++)
    {
      g_autofree char *tile = rd_tile_to_string (exponent);

      json_object_set_new (object, tile, json_integer (statistics->n_reached[exponent]));
    }

  return object;
}

static json_t *
comparison_to_json (const RdProgress *progress, RdMeasure measure)
{
  static const char *const trends[] = {
    [RD_TREND_LEVEL] = "level", [RD_TREND_UP] = "up", [RD_TREND_DOWN] = "down"
  };
  const RdComparison *comparison = &progress->comparisons[measure];

  return json_pack ("{so so si si ss?}", "recent", rd_json_real (comparison->recent), "earlier",
                    rd_json_real (comparison->earlier), "recent_games", progress->n_recent, "earlier_games",
                    progress->n_earlier, "trend", trends[comparison->trend]);
}

static json_t *
costs_to_json (const GArray *costs)
{
  json_t *array = json_array ();

  for (guint i = 0; i < costs->len; i++)
    {
      const RdCauseCost *cost = &g_array_index (costs, RdCauseCost, i);

      json_array_append_new (array,
                             json_pack ("{ss? si so}", "cause", rd_cause_get_nick (cost->cause), "mistakes",
                                        cost->n_mistakes, "share", rd_json_real (cost->share)));
    }

  return array;
}

static json_t *
points_to_json (const GArray *points)
{
  json_t *array = json_array ();

  for (guint i = 0; i < points->len; i++)
    {
      const RdProgressPoint *point = &g_array_index (points, RdProgressPoint, i);

      json_array_append_new (array, json_pack ("{sI so so sI so so}", "game", (json_int_t) point->game_id,
                                               "date", rd_json_date (point->date), "accuracy",
                                               rd_json_real (point->values[RD_MEASURE_ACCURACY]), "score",
                                               (json_int_t) point->values[RD_MEASURE_SCORE], "mean_accuracy",
                                               rd_json_real (point->means[RD_MEASURE_ACCURACY]), "mean_score",
                                               rd_json_real (point->means[RD_MEASURE_SCORE])));
    }

  return array;
}

static json_t *
stats_to_json (const RdStatistics *statistics, const RdProgress *progress)
{
  return json_pack (
      "{si so so so so si so s{so so} so so}", "games", statistics->n_finished, "mean_score",
      statistics->n_finished > 0 ? json_integer ((json_int_t) statistics->average_score) : json_null (),
      "best_score",
      statistics->best_score > 0 ? json_integer ((json_int_t) statistics->best_score) : json_null (),
      "play_ms", rd_json_figure (statistics->play_ms), "reached", reached_to_json (statistics), "reviewed",
      progress->n_reviewed, "accuracy", rd_json_real (progress->comparisons[RD_MEASURE_ACCURACY].recent),
      "trends", "accuracy", comparison_to_json (progress, RD_MEASURE_ACCURACY), "score",
      comparison_to_json (progress, RD_MEASURE_SCORE), "causes", costs_to_json (progress->costs), "history",
      points_to_json (progress->points));
}

static void
append_figures (GString *text, const RdStatistics *statistics, const RdProgress *progress)
{
  g_autoptr (RdTextTable) table = rd_text_table_new ("ll", NULL);

  rd_text_table_add_figure (table, _ ("Finished games"), rd_display_number (statistics->n_finished));
  rd_text_table_add_figure (table, _ ("Best score"),
                            statistics->best_score > 0 ? rd_display_number (statistics->best_score) : NULL);
  rd_text_table_add_figure (table, _ ("Average score"),
                            statistics->n_finished > 0 ? rd_display_number (statistics->average_score)
                                                       : NULL);
  rd_text_table_add_figure (table, _ ("Time played"), rd_display_duration (statistics->play_ms));
  rd_text_table_add_figure (table, _ ("Reviewed games"), rd_display_number (progress->n_reviewed));
  rd_text_table_add_figure (table, _ ("Accuracy"), rd_progress_describe (progress, RD_MEASURE_ACCURACY));
  rd_text_table_add_figure (table, _ ("Score"), rd_progress_describe (progress, RD_MEASURE_SCORE));
  rd_text_table_append_to (table, text);
}

static void
append_costs (GString *text, const GArray *costs)
{
  g_autoptr (RdTextTable) table =
      rd_text_table_new ("lrr", _ ("What costs you most"), _ ("Mistakes"), _ ("Share"), NULL);

  for (guint i = 0; i < costs->len; i++)
    {
      const RdCauseCost *cost = &g_array_index (costs, RdCauseCost, i);

      rd_text_table_add (table, rd_explain_cause (cost->cause));
      rd_text_table_take (table, rd_display_number (cost->n_mistakes));
      rd_text_table_take (table, rd_explain_chance (cost->share));
    }

  g_string_append_c (text, '\n');
  rd_text_table_append_to (table, text);
}

static void
append_text (GString *text, const RdStatistics *statistics, const RdProgress *progress, gboolean all)
{
  g_autofree char *title = rd_display_rules (progress->rules);

  g_string_append_printf (text, "%s · %s\n\n", title,
                          all ? _ ("All") : rd_standing_get_title (RD_STANDING_UNASSISTED));
  append_figures (text, statistics, progress);
  if (progress->costs->len > 0)
    append_costs (text, progress->costs);
}

gboolean
rd_cli_stats (RdCli *cli, GError **error)
{
  g_autoptr (RdProgress) progress = NULL;
  g_autoptr (GArray) entries = NULL;
  gboolean all = FALSE;
  RdStatistics statistics;
  RdTable table;
  const GOptionEntry options[] = {
    RD_SIZE_OPTION (cli),
    RD_VARIANT_OPTION (cli),
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Count assisted games too"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, options, 0, 0, error))
    return FALSE;

  table = all ? RD_TABLE_ALL : RD_TABLE_UNASSISTED;
  if ((entries = rd_library_list_entries (cli->library, cli->rules, table, error)) == NULL ||
      (progress = rd_library_get_progress (cli->library, &cli->rules, table, error)) == NULL)
    return FALSE;

  statistics = rd_statistics_compute (entries);
  if (cli->json)
    return rd_cli_print_json (stats_to_json (&statistics, progress), error);

  append_text (cli->output, &statistics, progress, all);
  return TRUE;
}
