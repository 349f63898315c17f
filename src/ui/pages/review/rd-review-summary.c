#include "config.h"

#include "ui/pages/review/rd-review-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/pages/review/rd-review-marks.h"
#include "ui/util/rd-announce.h"
#include "ui/widgets/coach/rd-coach-words.h"
#include "ui/widgets/rd-chart.h"

struct _RdReviewSummary
{
  RdFocusBox parent_instance;

  GtkLabel *accuracy;
  GtkLabel *title;
  GtkLabel *counts;
  GtkProgressBar *progress;
  GtkLabel *caption;
  RdChart *chart;

  RdReviewSession *session;
};

G_DEFINE_FINAL_TYPE (RdReviewSummary, rd_review_summary, RD_TYPE_FOCUS_BOX)

/* The risk that the move at @index took, or that is left at the end of the line. */
static double
get_risk (const RdReview *review, guint index)
{
  if (index < review->first_graded || review->first_graded == review->n_moves)
    return NAN;
  if (index == review->n_moves)
    return rd_review_get_risk_after (review, index - 1);
  return review->moves[index].risks[review->moves[index].played];
}

static char *
describe_value (RdReviewSummary *self, guint index)
{
  const RdReview *review = rd_review_session_get_review (self->session);
  g_autofree char *title = NULL;
  g_autofree char *chance = NULL;

  if (isnan (get_risk (review, index)))
    return NULL;

  title = rd_coach_words_title (review, index);
  chance = rd_explain_chance (get_risk (review, index));
  return g_strjoin (" · ", title, chance, NULL);
}

static void
on_picked (RdReviewSummary *self, guint index)
{
  rd_game_controller_seek (rd_review_session_get_controller (self->session), index);
}

static void
update_cursor (RdReviewSummary *self)
{
  rd_chart_set_cursor (self->chart, (int) rd_review_session_get_index (self->session));
}

static void
update_chart (RdReviewSummary *self, const RdReview *review)
{
  GArray *risks = g_array_sized_new (FALSE, FALSE, sizeof (double), review->n_moves + 1);

  for (guint i = 0; i <= review->n_moves; i++)
    g_array_append_vals (risks, &(double){ get_risk (review, i) }, 1);
  rd_chart_set_values (self->chart, risks, NULL, rd_review_list_marks (review));
}

static char *
describe_counts (const RdReview *review)
{
  guint n_mistakes = review->counts[RD_GRADE_MISTAKE];
  guint n_blunders = review->counts[RD_GRADE_BLUNDER];
  g_autofree char *mistakes =
      g_strdup_printf (ngettext ("%'u mistake", "%'u mistakes", n_mistakes), n_mistakes);
  g_autofree char *blunders =
      g_strdup_printf (ngettext ("%'u blunder", "%'u blunders", n_blunders), n_blunders);

  return g_strjoin (" · ", mistakes, blunders, NULL);
}

static char *
compare_accuracy (double accuracy, double usual)
{
  long lead = isnan (usual) ? 0 : lround (accuracy) - lround (usual);

  if (isnan (usual))
    return g_strdup (_ ("Accuracy"));
  if (lead == 0)
    return g_strdup (_ ("Accuracy, the same as your usual"));
  /* Translators: a number of percentage points, here and in the next. */
  return lead > 0 ? g_strdup_printf (_ ("Accuracy, %ld above your usual"), lead)
                  : g_strdup_printf (_ ("Accuracy, %ld below your usual"), -lead);
}

static char *
describe_peak (const RdReview *review)
{
  g_autofree char *move = NULL;
  g_autofree char *chance = NULL;
  guint peak = 0;

  for (guint i = 1; i < review->n_moves; i++)
    if (get_risk (review, i) > get_risk (review, peak))
      peak = i;

  move = rd_coach_words_move (peak + 1);
  chance = rd_explain_chance (get_risk (review, peak));
  /* Translators: a chart, for screen readers, as in "Highest: 94%, Move 412". */
  return g_strdup_printf (_ ("Highest: %s, %s"), chance, move);
}

static void
show_result (RdReviewSummary *self, const RdReview *review)
{
  /* Translators: a percentage. */
  g_autofree char *accuracy = g_strdup_printf (_ ("%d%%"), (int) lround (review->accuracy));
  g_autofree char *title =
      compare_accuracy (review->accuracy, rd_review_session_find_usual_accuracy (self->session));
  g_autofree char *name = g_strdup_printf ("%s %s. %s", accuracy, title, gtk_label_get_text (self->counts));
  g_autofree char *peak = describe_peak (review);
  g_autofree char *description = g_strjoin (". ", gtk_label_get_text (self->caption), peak, NULL);

  gtk_label_set_text (self->accuracy, accuracy);
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  rd_announce (GTK_WIDGET (self), name);
}

static void
show_progress (RdReviewSummary *self, RdReviewProgress progress)
{
  const char *title = progress.is_making_table ? _ ("Solving 3 × 3…") : _ ("Going over your moves…");

  if (progress.is_making_table)
    gtk_label_set_text (self->counts, _ ("This is done once. From then on, reviews and hints are exact."));
  if (!g_str_equal (title, gtk_label_get_text (self->title)))
    {
      gtk_label_set_text (self->title, title);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    }
  gtk_progress_bar_set_fraction (self->progress, progress.fraction);
}

static void
update (RdReviewSummary *self)
{
  const RdReview *review = rd_review_session_get_review (self->session);
  g_autofree char *counts = describe_counts (review);

  gtk_label_set_text (self->counts, review->first_graded < review->n_moves ? counts : "");
  update_chart (self, review);
  if (rd_review_session_is_done (self->session))
    show_result (self, review);
  else
    show_progress (self, rd_review_session_get_progress (self->session));
}

static void
rd_review_summary_class_init (RdReviewSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/review/rd-review-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, RdReviewSummary, accuracy);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSummary, title);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSummary, counts);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSummary, progress);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSummary, caption);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSummary, chart);
  gtk_widget_class_bind_template_callback (widget_class, describe_value);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
}

static void
rd_review_summary_init (RdReviewSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_review_summary_set_session (RdReviewSummary *self, RdReviewSession *session)
{
  g_autofree char *caption = rd_explain_risk (rd_review_session_get_review (session)->rules);

  g_return_if_fail (self->session == NULL);

  self->session = session;
  gtk_label_set_text (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_LABEL, caption, -1);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_review_session_get_controller (session), "position-changed",
                           G_CALLBACK (update_cursor), self, G_CONNECT_SWAPPED);
  update (self);
  update_cursor (self);
}
