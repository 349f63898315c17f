#include "ui/pages/review/rd-review-marks.h"

static void
add_mark (GArray *marks, RdMark mark)
{
  g_array_append_val (marks, mark);
}

static void
add_grade (GArray *marks, const RdReview *review, RdGrade grade, const char *color)
{
  for (guint i = review->first_graded; i < review->n_moves; i++)
    if (review->moves[i].grade == grade && (int) i != review->losing_move)
      add_mark (marks, (RdMark){ i, color });
}

/* The graver marks come later, so that they are drawn on top. */
GArray *
rd_review_list_marks (const RdReview *review)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (RdMark));

  for (guint i = 0; i < review->n_moments; i++)
    if (review->moments[i].kind == RD_MOMENT_BAD_LUCK)
      add_mark (marks, (RdMark){ review->moments[i].index, "luck_color" });
  add_grade (marks, review, RD_GRADE_MISTAKE, "mistake_color");
  add_grade (marks, review, RD_GRADE_BLUNDER, "blunder_color");
  if (review->losing_move >= 0)
    add_mark (marks, (RdMark){ review->losing_move, "blunder_color", TRUE });

  return marks;
}
