#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* The numbers are stored. */
typedef enum
{
  RD_METHOD_NETWORK, /* search with a trained network */
  RD_METHOD_EXACT,   /* perfect play */
  RD_METHOD_GENERAL, /* search with rules of thumb; its values are rough, and vast on large boards */
} RdMethod;

/* What a search finds. A move's value is the score that the coach expects it to gain from here to the end,
 * its own merges included. */
typedef struct
{
  RdMethod method;
  gboolean has_move; /* FALSE once the game is over */
  RdDirection best;
  gboolean possible[RD_N_DIRECTIONS];
  double values[RD_N_DIRECTIONS]; /* 0 where not possible */
  float healths[RD_N_DIRECTIONS]; /* from 0, lost, to 1, safe; unset if the values are exact */
  /* What losses are measured against: the best value, or the sum of the tiles if that is more, so that
   * the last few points of a lost game count for little. */
  double stake;
  /* Why the coach is weaker than it should be, as a translated sentence, or NULL. Never freed. */
  const char *notice;
} RdAdvice;

/* The share of the stake that @direction gives up, from 0 to 1. */
double rd_advice_get_lost_share (const RdAdvice *advice, RdDirection direction);

/* The untranslated word of the command line. */
const char *rd_method_get_nick (RdMethod method);

G_END_DECLS
