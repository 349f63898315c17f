#include "config.h"

#include "coach/rd-advice.h"

#include <glib/gi18n.h>

/* Values that differ by less are the same but for rounding. */
#define TIE 1e-9

static const struct
{
  const char *nick;
  const char *title;
  /* The grade is for a move that gives up less than this share of the stake. */
  double limit;
} grades[RD_N_GRADES] = {
  /* Translators: the grades of a move, from the best to the worst, as in chess. */
  [RD_GRADE_BEST] = { "best", NC_ ("grade", "Best"), TIE },
  [RD_GRADE_GOOD] = { "good", NC_ ("grade", "Good"), 0.005 },
  [RD_GRADE_INACCURACY] = { "inaccuracy", NC_ ("grade", "Inaccuracy"), 0.02 },
  [RD_GRADE_MISTAKE] = { "mistake", NC_ ("grade", "Mistake"), 0.1 },
  [RD_GRADE_BLUNDER] = { "blunder", NC_ ("grade", "Blunder"), G_MAXDOUBLE },
};

const char *
rd_grade_get_nick (RdGrade grade)
{
  g_return_val_if_fail (grade < RD_N_GRADES, NULL);

  return grades[grade].nick;
}

const char *
rd_grade_get_title (RdGrade grade)
{
  g_return_val_if_fail (grade < RD_N_GRADES, NULL);

  return g_dpgettext2 (GETTEXT_PACKAGE, "grade", grades[grade].title);
}

double
rd_advice_get_lost_share (const RdAdvice *advice, RdDirection direction)
{
  return (advice->values[advice->best] - advice->values[direction]) / MAX (advice->stake, 1);
}

RdGrade
rd_advice_grade (const RdAdvice *advice, RdDirection direction)
{
  double share = rd_advice_get_lost_share (advice, direction);
  RdGrade grade = RD_GRADE_BEST;

  while (share >= grades[grade].limit)
    grade++;
  return grade;
}

void
rd_review_free (RdReview *review)
{
  g_free (review->moves);
  g_free (review);
}
