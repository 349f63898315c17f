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

/* Long division, with digits of 32 bits. */
static guint64
get_average (const RdStatistics *self)
{
  guint64 low = self->low_sum + self->n_finished / 2;
  guint64 high = self->high_sum + (low >> 32);

  return (high / self->n_finished << 32) + (high % self->n_finished << 32 | (guint32) low) / self->n_finished;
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
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    rd_statistics_add (&self, &g_array_index (entries, RdEntry, i));

  return self;
}

void
rd_statistics_add (RdStatistics *self, const RdEntry *entry)
{
  RdResult result = rd_entry_get_result (entry);

  self->best_score = MAX (self->best_score, entry->score);
  if (entry->play_ms != RD_UNKNOWN)
    self->play_ms += MIN (entry->play_ms, G_MAXINT64 - self->play_ms);
  for (guint split = 0; split < RD_N_SPLITS; split++)
    improve_split (&self->splits[split], entry->splits[split]);

  if (!entry->finished)
    return;

  self->n_finished++;
  self->high_sum += result.score >> 32;
  self->low_sum += (guint32) result.score;
  self->average_score = get_average (self);
  for (int exponent = MIN (result.top_exponent, RD_MAX_EXPONENT); exponent >= 0; exponent--)
    self->n_reached[exponent]++;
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

void
rd_periods_add (GArray *singles, const RdEntry *entry)
{
  if (entry->date != RD_UNKNOWN && is_played_out (entry))
    g_array_append_vals (singles,
                         &(RdPeriod){ 1, rd_entry_get_result (entry).score, entry->date, entry->date }, 1);
}

GArray *
rd_periods_merge (GArray *singles, guint max_periods)
{
  GArray *periods = g_array_new (FALSE, TRUE, sizeof (RdPeriod));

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
