#include "config.h"

#include "library/rd-progress.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/review/rd-explain.h"
#include "library/rd-display.h"
#include "library/rd-library-private.h"
#include "store/rd-reviews.h"

/* With more games, more of them are compared, which shows smaller changes. */
#define MAX_COMPARED_GAMES 50
/* A habit that has been shed stops showing after this many games. */
#define COST_GAMES 30
/* In standard errors. With ten games on each side, chance alone passes this about one time in twenty. */
#define TREND_SIGNIFICANCE 2.1

typedef struct
{
  double mean;
  double variance; /* of the mean */
} Estimate;

/* Of the values as they are, or of their logarithms. */
static Estimate
estimate (const RdProgressPoint *points, guint n_points, RdMeasure measure, gboolean is_of_logs)
{
  Estimate result = { n_points > 0 ? 0 : NAN };
  double values[MAX_COMPARED_GAMES];

  for (guint i = 0; i < n_points; i++)
    {
      values[i] = is_of_logs ? log1p (points[i].values[measure]) : points[i].values[measure];
      result.mean += values[i] / n_points;
    }
  for (guint i = 0; n_points > 1 && i < n_points; i++)
    result.variance += pow (values[i] - result.mean, 2) / (n_points - 1) / n_points;
  return result;
}

static RdComparison
compare (const RdProgress *self, RdMeasure measure)
{
  const RdProgressPoint *recent =
      &g_array_index (self->points, RdProgressPoint, self->points->len - self->n_recent);
  const RdProgressPoint *earlier = recent - self->n_earlier;
  RdComparison result = { RD_TREND_UNKNOWN, estimate (recent, self->n_recent, measure, FALSE).mean,
                          estimate (earlier, self->n_earlier, measure, FALSE).mean };
  /* One lucky game can double a score, so scores are compared by their ratios. */
  Estimate now = estimate (recent, self->n_recent, measure, measure == RD_MEASURE_SCORE);
  Estimate before = estimate (earlier, self->n_earlier, measure, measure == RD_MEASURE_SCORE);
  double margin = TREND_SIGNIFICANCE * sqrt (now.variance + before.variance);

  if (self->n_earlier < RD_PROGRESS_WINDOW)
    return result;

  if (now.mean - before.mean > margin && result.recent > result.earlier)
    result.trend = RD_TREND_UP;
  else if (before.mean - now.mean > margin && result.recent < result.earlier)
    result.trend = RD_TREND_DOWN;
  else
    result.trend = RD_TREND_LEVEL;
  return result;
}

/* @rows has the latest first. */
static void
add_points (RdProgress *self, const GArray *rows)
{
  g_array_set_size (self->points, rows->len);
  for (guint i = 0; i < rows->len; i++)
    {
      const RdReviewRow *row = &g_array_index (rows, RdReviewRow, rows->len - 1 - i);
      RdProgressPoint *point = &g_array_index (self->points, RdProgressPoint, i);
      guint n_before = MIN (i, RD_PROGRESS_WINDOW - 1);

      *point = (RdProgressPoint){ row->game_id, row->date, { row->accuracy, (double) row->score } };
      for (RdMeasure measure = 0; measure < RD_N_MEASURES; measure++)
        point->means[measure] = estimate (point - n_before, n_before + 1, measure, FALSE).mean;
    }
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  double difference = ((const RdCauseCost *) b)->share - ((const RdCauseCost *) a)->share;

  return (difference > 0) - (difference < 0);
}

static void
add_costs (RdProgress *self, const GArray *rows)
{
  RdCauseCost costs[RD_N_CAUSES] = { 0 };
  double total = 0;

  self->n_cost_games = MIN (rows->len, COST_GAMES);
  for (guint i = 0; i < self->n_cost_games; i++)
    for (RdCause cause = 0; cause < RD_N_CAUSES; cause++)
      {
        const RdReviewCost *cost = &g_array_index (rows, RdReviewRow, i).costs[cause];

        costs[cause].n_mistakes += cost->n_mistakes;
        costs[cause].share += cost->harm;
        total += cost->harm;
      }

  for (RdCause cause = 0; cause < RD_N_CAUSES; cause++)
    if (costs[cause].share > 0)
      g_array_append_vals (self->costs,
                           &(RdCauseCost){ cause, costs[cause].n_mistakes, costs[cause].share / total }, 1);

  g_array_sort (self->costs, compare_costs);
  for (guint i = 0; i < self->costs->len && self->costliest == RD_CAUSE_NONE; i++)
    self->costliest = g_array_index (self->costs, RdCauseCost, i).cause;
}

static GArray *
read_rows (RdConnection *connection, gboolean has_rules, RdTable table, RdProgress *progress, GError **error)
{
  if (!has_rules && !rd_store_find_reviewed_rules (connection, table, &progress->rules, error))
    return NULL;
  return rd_store_list_counted_reviews (connection, progress->rules, table, RD_PROGRESS_MAX_GAMES,
                                        &progress->n_reviewed, error);
}

RdProgress *
rd_library_get_progress (RdLibrary *self, const RdRules *rules, RdTable table, GError **error)
{
  g_autoptr (RdProgress) progress = g_new0 (RdProgress, 1);
  g_auto (RdAttempt) attempt = { 0 };
  g_autoptr (GArray) rows = NULL;

  progress->rules = rules != NULL ? *rules : RD_RULES_DEFAULT;
  /* It has room from the start, so that even with no point it has an end to count back from. */
  progress->points = g_array_sized_new (FALSE, FALSE, sizeof (RdProgressPoint), RD_PROGRESS_MAX_GAMES);
  progress->costs = g_array_new (FALSE, FALSE, sizeof (RdCauseCost));
  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rows = read_rows (attempt.connection, rules != NULL, table, progress, &attempt.error);
  if (rows == NULL)
    return NULL;

  add_points (progress, rows);
  add_costs (progress, rows);
  progress->n_recent = MIN (rows->len, CLAMP (rows->len / 2 / RD_PROGRESS_WINDOW * RD_PROGRESS_WINDOW,
                                              RD_PROGRESS_WINDOW, MAX_COMPARED_GAMES));
  progress->n_earlier = MIN (rows->len - progress->n_recent, progress->n_recent);
  for (RdMeasure measure = 0; measure < RD_N_MEASURES; measure++)
    progress->comparisons[measure] = compare (progress, measure);
  return g_steal_pointer (&progress);
}

void
rd_progress_free (RdProgress *self)
{
  g_array_unref (self->points);
  g_array_unref (self->costs);
  g_free (self);
}

static char *
display (double value, RdMeasure measure)
{
  return measure == RD_MEASURE_SCORE ? rd_display_estimate (value) : rd_explain_chance (value / 100);
}

char *
rd_progress_describe (const RdProgress *self, RdMeasure measure)
{
  const RdComparison *comparison = &self->comparisons[measure];
  guint n = self->n_recent;
  g_autofree char *recent = NULL;
  g_autofree char *earlier = NULL;

  if (n == 0)
    return NULL;

  recent = display (comparison->recent, measure);
  if (n == 1)
    /* Translators: %s is an accuracy such as 74% or a score, here and in the next four. */
    return g_strdup_printf (_ ("%s in your only reviewed game"), recent);
  if (comparison->trend == RD_TREND_UNKNOWN)
    return g_strdup_printf (ngettext ("%s over your last %u game, too few to show a trend",
                                      "%s over your last %u games, too few to show a trend", n),
                            recent, n);

  earlier = display (comparison->earlier, measure);
  if (comparison->trend == RD_TREND_LEVEL || g_str_equal (recent, earlier))
    return g_strdup_printf (ngettext ("%s over your last %u game, with no clear change",
                                      "%s over your last %u games, with no clear change", n),
                            recent, n);
  if (comparison->trend == RD_TREND_UP)
    return g_strdup_printf (
        ngettext ("%s over your last %u game, up from %s", "%s over your last %u games, up from %s", n),
        recent, n, earlier);
  return g_strdup_printf (
      ngettext ("%s over your last %u game, down from %s", "%s over your last %u games, down from %s", n),
      recent, n, earlier);
}
