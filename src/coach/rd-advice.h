#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* What the coach says, as plain values. A move's value is the score that the coach expects it to gain
 * from here to the end, its own merges included. */

/* "Soon", in the chance of losing soon. */
#define RD_DANGER_MOVES 10
#define RD_MAX_MOMENTS 5

typedef enum
{
  RD_METHOD_NETWORK, /* search with the trained network: 4x4 and 3x3 */
  RD_METHOD_EXACT,   /* perfect play: boards of up to 8 cells */
  RD_METHOD_GENERAL, /* search with rules of thumb; its values are rough, and vast on large boards */
} RdMethod;

typedef struct
{
  RdMethod method;
  gboolean has_move; /* FALSE once the game is over */
  RdDirection best;
  gboolean possible[RD_N_DIRECTIONS];
  double values[RD_N_DIRECTIONS]; /* 0 where not possible */
  /* What losses are measured against: the best value, or the sum of the tiles if that is more, so that
   * the last few points of a lost game count for little. */
  double stake;
  /* Why the coach is weaker than it should be, as a translated sentence, or NULL. Never freed. */
  const char *notice;
} RdAdvice;

typedef enum
{
  RD_GRADE_BEST,
  RD_GRADE_GOOD,
  RD_GRADE_INACCURACY,
  RD_GRADE_MISTAKE,
  RD_GRADE_BLUNDER,
} RdGrade;

#define RD_N_GRADES 5

typedef struct
{
  guint node; /* the history node that the move led to; the choice was made in its parent */
  RdDirection played;
  RdDirection best; /* the played move if none is better */
  RdGrade grade;
  double value;    /* of the best move */
  double loss;     /* that, minus the played move's value */
  double luck;     /* what the new tile added to the played move's value: negative if it hurt */
  double prospect; /* the final score to expect once the new tile is there */
  /* The chance, from 0 to 1, of losing within RD_DANGER_MOVES moves, after the played and the best move. */
  double danger;
  double best_danger;
} RdGradedMove;

typedef enum
{
  RD_MOMENT_BAD_DECISION,
  RD_MOMENT_BAD_LUCK,
} RdMomentKind;

typedef struct
{
  RdMomentKind kind;
  guint index;  /* in the review's moves: the move's number is one more */
  double cost;  /* in points */
  double share; /* of what was at stake, from 0 to 1 */
} RdMoment;

/* The current line of a game, graded. */
typedef struct
{
  RdMethod method;
  const char *notice; /* as in RdAdvice */
  double accuracy;    /* from 0 to 100; 100 if there was no choice to make */
  guint n_moves;
  RdGradedMove *moves;
  guint counts[RD_N_GRADES];
  guint n_moments;
  RdMoment moments[RD_MAX_MOMENTS]; /* the costliest, in the order of play */
} RdReview;

/* The untranslated word of the command line. */
const char *rd_grade_get_nick (RdGrade grade);
/* Translated. */
const char *rd_grade_get_title (RdGrade grade);

/* How @direction, which must be possible, would be graded in a review. */
RdGrade rd_advice_grade (const RdAdvice *advice, RdDirection direction);
/* The share of the stake that @direction gives up, from 0 to 1. */
double rd_advice_get_lost_share (const RdAdvice *advice, RdDirection direction);

void rd_review_free (RdReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdReview, rd_review_free)

G_END_DECLS
