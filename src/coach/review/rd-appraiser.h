#pragma once

#include "coach/rd-coach.h"
#include "coach/review/rd-analyst.h"

G_BEGIN_DECLS

/* Puts figures on a move that was played and on the tile that followed. It belongs to one thread. */
typedef struct _RdAppraiser RdAppraiser;

typedef struct
{
  /* In points. */
  double loss;
  double luck;
  double outlook; /* still to come after the tile, or NAN where that would be guesswork */
  /* The share of the position's worth that the tile took, and the chance of one at least as bad. */
  double tile_cost;
  double tile_odds;
  /* For accuracy: how far the move fell short, and how far a random one would. */
  double shortfall;
  double random_shortfall;
} RdAppraisal;

/* @coach and @cancellable, which may be NULL, must outlive it. */
RdAppraiser *rd_appraiser_new (RdCoach *coach, RdRules rules, GCancellable *cancellable);
void rd_appraiser_free (RdAppraiser *self);

RdAppraisal rd_appraiser_appraise (RdAppraiser *self,
                                   const RdAnalysis *analysis,
                                   RdDirection played,
                                   RdTile tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdAppraiser, rd_appraiser_free)

G_END_DECLS
