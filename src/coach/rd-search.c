#include "coach/rd-search.h"

#include <math.h>
#include <string.h>

#define DEPTH_STEP 3
#define MAX_DEPTH 150
/* A short search is quicker with a table that stays in the processor's cache. */
#define SMALL_TABLE_BITS 16
#define LARGE_TABLE_BITS 19
#define LARGE_EFFORT 100000

RdSearch *
rd_search_new (RdVariant variant, RdEffort effort, GCancellable *cancellable)
{
  RdSearch *self = g_new0 (RdSearch, 1);
  guint bits = effort.amount < LARGE_EFFORT ? SMALL_TABLE_BITS : LARGE_TABLE_BITS;

  self->budget = (RdBudget){ .effort = effort, .cancellable = cancellable };
  self->variant = variant;
  self->lines.variant = variant;
  self->memos = g_new0 (RdMemo, 1 << bits);
  self->shift = 64 - bits;
  self->generation = 1;

  self->chances[1] = rd_variant_get_four_percent (variant) / 100.0f;
  self->chances[0] = 1 - self->chances[1];
  for (guint tile = 0; tile < 2 && self->chances[tile] > 0; tile++)
    for (guint n_empty = 1; n_empty <= RD_MAX_CELLS; n_empty++)
      self->costs[tile][n_empty] = 1 + lround (2 * log2 (n_empty / self->chances[tile]));

  return self;
}

void
rd_search_free (RdSearch *self)
{
  g_free (self->memos);
  g_free (self);
}

void
rd_search_forget (RdSearch *self)
{
  self->budget.n_boards = 0;
  if (++self->generation == 0)
    {
      memset (self->memos, 0, sizeof (RdMemo) << (64 - self->shift));
      self->generation = 1;
    }
}

static float
probe_open_moves (RdSearch *self, const RdChoices *choices, int depth, float healths[RD_N_DIRECTIONS])
{
  float best = 0;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      healths[direction] = choices->open[direction] ? choices->probe (self, choices, direction, depth) : 0;
      best = MAX (best, healths[direction]);
    }

  return best;
}

float
rd_search_probe (RdSearch *self, RdChoices *choices, int depth)
{
  return probe_open_moves (self, choices, depth, choices->healths);
}

/* Returns how many stay open. */
static guint
close_laggards (RdChoices *choices, float margin)
{
  float best = 0;
  guint n_open = 0;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    best = MAX (best, choices->healths[direction]);

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      if (rd_health_is_behind (choices->healths[direction], best, margin))
        choices->open[direction] = FALSE;
      n_open += choices->open[direction];
    }

  return n_open;
}

void
rd_search_deepen (RdSearch *self, RdChoices *choices, float margin)
{
  for (int depth = 1; depth <= MAX_DEPTH && rd_budget_can_deepen (&self->budget); depth += DEPTH_STEP)
    {
      float healths[RD_N_DIRECTIONS];

      probe_open_moves (self, choices, depth, healths);
      if (self->budget.is_spent)
        return;

      memcpy (choices->healths, healths, sizeof healths);
      if (margin != 0 && close_laggards (choices, margin) < 2)
        return;
    }
}
