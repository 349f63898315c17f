#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* How hard to think about a move. */
typedef struct
{
  enum
  {
    RD_EFFORT_MICROSECONDS, /* of this thread's CPU time */
    RD_EFFORT_BOARDS,       /* looked at, which gives the same answer every time */
  } unit;
  gint64 amount;
} RdEffort;

static inline RdEffort
rd_effort_from_ms (double time_ms)
{
  return (RdEffort){ RD_EFFORT_MICROSECONDS, (gint64) (time_ms * 1000) };
}

/* Keeps count of what a search spends. It belongs to one thread. */
typedef struct
{
  RdEffort effort;
  GCancellable *cancellable;
  gint64 n_boards;
  gint64 start;
  gint64 limit;
  gboolean is_spent;
} RdBudget;

/* A reading in the effort's unit, which only ever grows. */
gint64 rd_budget_read (const RdBudget *self);
/* Starts a search that may spend @limit. */
void rd_budget_open (RdBudget *self, gint64 limit);
/* Whether a deeper search, which costs more than all those before it, is likely to finish. */
gboolean rd_budget_can_deepen (RdBudget *self);
void rd_budget_check (RdBudget *self);

/* Counts a board. Once the budget is spent or cancelled, is_spent soon turns TRUE. */
static inline void
rd_budget_count (RdBudget *self)
{
  if (++self->n_boards % 256 == 0)
    rd_budget_check (self);
}

G_END_DECLS
