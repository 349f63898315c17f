#include "config.h"

#include "coach/review/rd-grade.h"

#include <glib/gi18n.h>

static const struct
{
  const char *nick;
  const char *title;
} grades[RD_N_GRADES] = {
  /* Translators: the grades of a move, from the best to the worst, as in chess. */
  [RD_GRADE_BEST] = { "best", NC_ ("grade", "Best") },
  [RD_GRADE_GOOD] = { "good", NC_ ("grade", "Good") },
  [RD_GRADE_INACCURACY] = { "inaccuracy", NC_ ("grade", "Inaccuracy") },
  [RD_GRADE_MISTAKE] = { "mistake", NC_ ("grade", "Mistake") },
  [RD_GRADE_BLUNDER] = { "blunder", NC_ ("grade", "Blunder") },
};

RdGrade
rd_grade_from_lost_chance (double lost)
{
  /* The first is the precision of a table. */
  static const double limits[RD_N_GRADES] = { 0, 1e-6, 0.005, 0.02, 0.1 };
  RdGrade grade = RD_GRADE_BLUNDER;

  while (grade > RD_GRADE_BEST && lost < limits[grade])
    grade--;
  return grade;
}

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
