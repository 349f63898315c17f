#include "library/rd-statistics.h"

static void
improve_split (RdBestSplit *best, RdSplit split)
{
  if (split.moves == 0)
    return;

  if (best->fewest_moves == 0 || split.moves < best->fewest_moves)
    best->fewest_moves = split.moves;
  if (split.play_ms > 0 && (best->fastest_ms == RD_UNKNOWN || split.play_ms < best->fastest_ms))
    best->fastest_ms = split.play_ms;
}

/* Each score is divided before it is added, because the sum of imported scores can pass 64 bits. */
static guint64
average_finished (const GArray *entries, guint n_finished)
{
  guint64 quotients = 0;
  guint64 remainders = 0;

  if (n_finished == 0)
    return 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (entry->finished)
        {
          quotients += rd_entry_get_result (entry).score / n_finished;
          remainders += rd_entry_get_result (entry).score % n_finished;
        }
    }

  return quotients + (remainders + n_finished / 2) / n_finished;
}

/* Many players stop once they have won. Any other unfinished game says nothing of how well they play. */
static gboolean
is_played_out (const RdEntry *entry)
{
  return entry->finished || entry->top_exponent >= (int) rd_rules_get_goal_exponent (entry->rules);
}

static int
compare_dates (gconstpointer a, gconstpointer b)
{
  const RdPeriod *first = a;
  const RdPeriod *second = b;

  return (first->first_date > second->first_date) - (first->first_date < second->first_date);
}

RdStatistics
rd_statistics_compute (const GArray *entries)
{
  RdStatistics self = { 0 };

  for (guint split = 0; split < RD_N_SPLITS; split++)
    self.splits[split].fastest_ms = RD_UNKNOWN;

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      self.best_score = MAX (self.best_score, entry->score);
      if (entry->play_ms != RD_UNKNOWN)
        self.play_ms += MIN (entry->play_ms, G_MAXINT64 - self.play_ms);
      for (guint split = 0; split < RD_N_SPLITS; split++)
        improve_split (&self.splits[split], entry->splits[split]);

      if (!entry->finished)
        continue;

      self.n_finished++;
      for (int exponent = MIN (rd_entry_get_result (entry).top_exponent, RD_MAX_EXPONENT); exponent >= 0;
           exponent--)
        self.n_reached[exponent]++;
    }

  self.average_score = average_finished (entries, self.n_finished);

  return self;
}

int
rd_statistics_get_percent_reached (const RdStatistics *self, guint exponent)
{
  guint64 all = self->n_reached[0];
  guint64 reached;
  int percent;

  g_return_val_if_fail (exponent <= RD_MAX_EXPONENT, RD_UNKNOWN);

  if (all == 0)
    return RD_UNKNOWN;

  reached = self->n_reached[exponent];
  percent = (int) ((reached * 100 + all / 2) / all);

  return reached == 0 || reached == all ? percent : CLAMP (percent, 1, 99);
}

GArray *
rd_statistics_list_periods (const GArray *entries, guint max_periods)
{
  g_autoptr (GArray) singles = g_array_sized_new (FALSE, FALSE, sizeof (RdPeriod), entries->len);
  GArray *periods = g_array_new (FALSE, TRUE, sizeof (RdPeriod));

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);
      RdPeriod single = { 1, rd_entry_get_result (entry).score, entry->date, entry->date };

      if (entry->date != RD_UNKNOWN && is_played_out (entry))
        g_array_append_val (singles, single);
    }

  g_array_sort (singles, compare_dates);
  g_array_set_size (periods, MIN (singles->len, max_periods));

  for (guint i = 0; i < singles->len && periods->len > 0; i++)
    {
      const RdPeriod *single = &g_array_index (singles, RdPeriod, i);
      RdPeriod *period = &g_array_index (periods, RdPeriod, (guint64) i * periods->len / singles->len);

      if (period->n_entries++ == 0)
        period->first_date = single->first_date;
      period->last_date = single->last_date;
      period->best_score = MAX (period->best_score, single->best_score);
    }

  return periods;
}
