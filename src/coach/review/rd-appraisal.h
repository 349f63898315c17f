#pragma once

#include "coach/review/rd-analyst.h"

G_BEGIN_DECLS

/* The figures of a move that was played, and of the tile that followed. */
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

RdAppraisal rd_analyst_appraise (RdAnalyst *self,
                                 const RdAnalysis *analysis,
                                 RdDirection played,
                                 RdTile tile);

G_END_DECLS
