#pragma once

#include "coach/rd-budget.h"
#include "coach/rd-judge.h"
#include "coach/rd-line-cache.h"
#include "coach/rd-network.h"

G_BEGIN_DECLS

/* Expectimax, which finds the health that each move can expect: 0 is lost, and 1 is safe.
 *
 * Depth is not counted in moves but in unlikeliness: each new tile uses up 2 for every halving of its
 * chance. So a crowded board, where it matters, is searched many moves further than an open one. */

/* What is known of a board that has just slid. */
typedef struct
{
  guint64 key;
  float health;
  guint16 depth;
  guint16 generation;
} RdMemo;

/* One thread's working memory. */
typedef struct
{
  RdBudget budget;
  RdVariant variant;

  /* For a new 2 and a new 4: its chance, and the depth that it uses up for each number of empty cells. */
  float chances[2];
  guint8 costs[2][RD_MAX_CELLS + 1];

  /* The transposition table. Only entries of this generation count. */
  RdMemo *memos;
  guint shift;
  guint16 generation;

  RdLineCache lines;
} RdSearch;

typedef struct _RdChoices RdChoices;

/* Searches the board that @direction leads to. The result means nothing if the budget ran out, which
 * cannot happen at depth 0. */
typedef float (*RdProbeFunc) (RdSearch *search, const RdChoices *choices, RdDirection direction, int depth);

/* The moves from a position, and the health found for each. */
struct _RdChoices
{
  RdProbeFunc probe;
  const RdBoard *board;
  const RdNetwork *network;
  const RdJudge *judge; /* for a second opinion on a 4x4 board that it knows, or NULL */
  RdBitboard packed;

  gboolean open[RD_N_DIRECTIONS];
  float healths[RD_N_DIRECTIONS];
};

RdSearch *rd_search_new (RdVariant variant, RdEffort effort, GCancellable *cancellable);
void rd_search_free (RdSearch *self);
/* Makes what follows independent of what was searched before. */
void rd_search_forget (RdSearch *self);

/* Judges the open moves, at @depth 0 without looking ahead, and returns the best health. */
float rd_search_probe (RdSearch *self, RdChoices *choices, int depth);
/* After a probe, searches ever deeper until the budget is spent. With a @margin other than 0, moves that
 * fall behind by it are closed, and the search ends when one is left. */
void rd_search_deepen (RdSearch *self, RdChoices *choices, float margin);

/* For 4x4 and 3x4: needs the network and the packed board. */
float rd_search_probe_bitboard (RdSearch *search, const RdChoices *choices, RdDirection direction, int depth);
/* For any size: judges by rules of thumb, or by the network if there is one, which must then be for 3x3. */
float rd_search_probe_grid (RdSearch *search, const RdChoices *choices, RdDirection direction, int depth);

/* Whether the odds of @health are less than those of @best by the factor @margin. */
static inline gboolean
rd_health_is_behind (float health, float best, float margin)
{
  return best * (1 - health) > margin * health * (1 - best);
}

static inline RdMemo *
rd_search_get_memo (RdSearch *self, guint64 key)
{
  return &self->memos[(key ^ key >> 29) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> self->shift];
}

static inline gboolean
rd_search_recall (RdSearch *self, guint64 key, int depth, float *health)
{
  const RdMemo *memo = rd_search_get_memo (self, key);

  *health = memo->health;
  return memo->key == key && memo->generation == self->generation && memo->depth >= depth;
}

static inline float
rd_search_remember (RdSearch *self, guint64 key, int depth, float health)
{
  if (depth == 0 || !self->budget.is_spent)
    *rd_search_get_memo (self, key) = (RdMemo){ key, health, depth, self->generation };
  return health;
}

G_END_DECLS
