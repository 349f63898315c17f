#pragma once

#include "coach/rd-advice.h"
#include "coach/review/rd-cause.h"
#include "coach/review/rd-grade.h"
#include "core/rd-history.h"

G_BEGIN_DECLS

/* Raise it with any change to the search, the data or the grading, so that kept reviews are made again. */
#define RD_REVIEW_VERSION 2

#define RD_MAX_MOMENTS 5

typedef struct
{
  guint node;    /* the history node that the move led to */
  RdBoard board; /* before the move */
  RdDirection played;
  RdTile tile;
  guint64 score; /* after the move */

  RdDirection best; /* the played move if none is better */
  RdGrade grade;
  RdCause cause; /* of a mistake or blunder */
  /* As in RdAnalysis. Only a mistake's position is studied well enough to grade the other moves finely. */
  double risks[RD_N_DIRECTIONS];
  RdGrade grades[RD_N_DIRECTIONS];
  double danger;

  /* If this is not 0, an endgame's table gave the grades, by the exact chance of making that tile with the
   * large ones left in place. A chance is NAN where the move would shift one, or is not possible. */
  guint target_exponent;
  double chances[RD_N_DIRECTIONS];

  /* As in RdAppraisal. */
  double loss;
  double luck;
  double prospect; /* the final score to expect once the new tile is there, or NAN */
  double tile_cost;
  double tile_odds;
} RdGradedMove;

typedef enum
{
  RD_MOMENT_BAD_DECISION,
  RD_MOMENT_BAD_LUCK,
} RdMomentKind;

typedef struct
{
  RdMomentKind kind;
  guint index; /* in the review's moves: the move's number is one more */
  double cost; /* in points */
  double harm; /* the rise in risk, the drop in an endgame's chance, or on a solved board the share of the
                  points */
} RdMoment;

/* A line of a game, graded. */
typedef struct
{
  RdRules rules;
  RdMethod method;
  const char *notice; /* as in RdAdvice */
  gboolean is_lost;   /* the line ends with no move left */

  guint n_moves;
  RdGradedMove *moves;
  /* Grading goes from the last move back, so while it runs only the moves from this one on have grades. */
  guint first_graded;

  double accuracy; /* from 0 to 100, and 100 if there was no choice to make */
  guint counts[RD_N_GRADES];
  guint n_moments;
  RdMoment moments[RD_MAX_MOMENTS]; /* the most harmful, in the order of play */
  int losing_move;                  /* the index of the mistake that the game never got over, or -1 */
} RdReview;

/* A copy of the current line, with no move graded. Another thread can have it. */
RdReview *rd_review_new (const RdHistory *history);
RdReview *rd_review_copy (const RdReview *self);
void rd_review_free (RdReview *self);

/* The node that the line ends in. */
guint rd_review_get_end (const RdReview *self);

/* Works out the counts, the moments and the losing move from the moves that have grades. */
void rd_review_sum_up (RdReview *self);

/* These are for a move that has its grade. */

/* The risk once the new tile is there, if the best move follows. */
double rd_review_get_risk_after (const RdReview *self, guint index);
/* What a move cost, measured as a moment's harm is. */
double rd_review_get_harm (const RdReview *self, guint index);
/* The grade for a player who tries @tried in its place. A move that only the search finds good is an
 * inaccuracy if it adds as much risk as a mistake, unless exact values decide. */
RdGrade rd_review_grade_attempt (const RdReview *self, guint index, RdDirection tried);
/* Whether the tile after it was an unlikely one that did real harm. */
gboolean rd_review_is_unlucky (const RdReview *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdReview, rd_review_free)

G_END_DECLS
