#include "coach/rd-budget.h"

#include <time.h>

/* By how much one more round of search multiplies what has been spent. */
#define GROWTH 2.2

gint64
rd_budget_read (const RdBudget *self)
{
  struct timespec now;

  if (self->effort.unit == RD_EFFORT_BOARDS)
    return self->n_boards;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

void
rd_budget_open (RdBudget *self, gint64 limit)
{
  self->start = rd_budget_read (self);
  self->limit = limit;
  self->is_spent = FALSE;
}

gboolean
rd_budget_can_deepen (RdBudget *self)
{
  return !self->is_spent && (rd_budget_read (self) - self->start) * GROWTH < self->limit;
}

void
rd_budget_check (RdBudget *self)
{
  self->is_spent =
      rd_budget_read (self) - self->start >= self->limit || g_cancellable_is_cancelled (self->cancellable);
}
