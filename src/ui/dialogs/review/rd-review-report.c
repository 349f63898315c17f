#include "config.h"

#include "ui/dialogs/review/rd-review-report.h"

#include <glib/gi18n.h>

#include "coach/review/rd-risk.h"
#include "library/rd-display.h"
#include "ui/dialogs/review/rd-review-plot.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"
#include "ui/widgets/coach/rd-coach-words.h"

#define THUMBNAIL_SIZE 64

struct _RdReviewReport
{
  GtkBox parent_instance;

  GtkWidget *summary;
  GtkLabel *accuracy;
  GtkLabel *length;
  GtkGrid *grades;
  GtkWidget *chart;
  GtkLabel *top_prospect;
  GtkDrawingArea *prospects;
  GtkLabel *danger_title;
  GtkLabel *top_danger;
  GtkDrawingArea *dangers;
  GtkLabel *first_move;
  GtkLabel *last_move;
  GtkListBox *moments;
  GtkWidget *no_moments;
  GtkLabel *method;
};

G_DEFINE_FINAL_TYPE (RdReviewReport, rd_review_report, GTK_TYPE_BOX)

static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

static GtkWidget *
create_dot (const char *css_class)
{
  GtkWidget *dot = g_object_new (ADW_TYPE_BIN, "css-name", "dot", "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (dot, css_class);
  return dot;
}

static void
fill_summary (RdReviewReport *self, const RdReview *review)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autofree char *name = NULL;

  take_text (self->accuracy, rd_coach_words_percent (review->accuracy / 100));
  take_text (self->length, rd_card_text_moves (review->n_moves));

  for (RdGrade grade = 0; grade < RD_N_GRADES; grade++)
    {
      g_autofree char *count = rd_display_number (review->counts[grade]);
      const char *title = rd_grade_get_title (grade);

      gtk_grid_attach (self->grades, create_dot (rd_grade_get_nick (grade)), 0, grade, 1, 1);
      gtk_grid_attach (self->grades,
                       g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL), 1,
                       grade, 1, 1);
      gtk_grid_attach (self->grades,
                       g_object_new (GTK_TYPE_LABEL, "label", count, "xalign", 1.0, "css-classes",
                                     (const char *[]){ "heading", "numeric", NULL }, NULL),
                       2, grade, 1, 1);
      g_string_append_printf (counts, "%s%s: %s", grade > 0 ? ", " : "", title, count);
    }

  /* Translators: as in "Accuracy 87%, 1,630 moves". */
  name = g_strdup_printf (_ ("Accuracy %s, %s"), gtk_label_get_text (self->accuracy),
                          gtk_label_get_text (self->length));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->summary), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, counts->str, -1);
}

static void
fill_chart (RdReviewReport *self, const RdReview *review)
{
  guint richest = rd_review_plot_set_up (self->prospects, review, RD_PLOT_PROSPECT);
  guint riskiest = rd_review_plot_set_up (self->dangers, review, RD_PLOT_DANGER);
  g_autofree char *first = rd_display_estimate (review->moves[0].prospect);
  g_autofree char *top = rd_display_estimate (review->moves[richest].prospect);
  g_autofree char *last = rd_display_estimate (review->moves[review->n_moves - 1].prospect);
  g_autofree char *danger = rd_coach_words_percent (review->moves[riskiest].danger);
  g_autofree char *prospects = NULL;
  g_autofree char *dangers = NULL;
  g_autofree char *description = NULL;

  /* Translators: the highest value in a chart. */
  take_text (self->top_prospect, g_strdup_printf (_ ("up to %s"), top));
  take_text (self->top_danger, g_strdup_printf (_ ("up to %s"), danger));
  take_text (self->danger_title, g_strdup_printf (ngettext ("Chance of Losing in %u Move",
                                                            "Chance of Losing in %u Moves", RD_DANGER_MOVES),
                                                  RD_DANGER_MOVES));
  take_text (self->first_move, rd_coach_words_move (1));
  take_text (self->last_move, rd_coach_words_move (review->n_moves));

  prospects =
      /* Translators: a chart, for screen readers. Each %s is a score. */
      g_strdup_printf (_ ("The score within reach began at %s, peaked at %s on move %u, and ended at %s."),
                       first, top, richest + 1, last);
  if (review->moves[riskiest].danger > 0)
    /* Translators: %s is a percentage. */
    dangers =
        g_strdup_printf (_ ("The chance of losing soon peaked at %s on move %u."), danger, riskiest + 1);
  else
    dangers = g_strdup (_ ("The game was never in danger."));

  description = g_strjoin (" ", prospects, dangers, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static GtkWidget *
create_moment_row (const RdReview *review, guint index, const RdHistory *history)
{
  const RdMoment *moment = &review->moments[index];
  RdStep step = rd_history_get_step (history, review->moves[moment->index].node);
  g_autofree char *title = rd_coach_words_moment_title (moment);
  g_autofree char *story = rd_coach_words_moment (review, moment, history);
  GtkWidget *thumbnail = rd_thumbnail_new (THUMBNAIL_SIZE);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, story);
  rd_thumbnail_set_board (RD_THUMBNAIL (thumbnail), &step.before);
  adw_action_row_add_prefix (row, thumbnail);
  adw_action_row_add_suffix (row, create_dot (moment->kind == RD_MOMENT_BAD_LUCK ? "luck" : "decision"));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "review.show-moment");
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, story, -1);
  return GTK_WIDGET (row);
}

static const char *
describe_method (RdMethod method)
{
  if (method == RD_METHOD_EXACT)
    return _ (
        "Moves are compared with perfect play. The score within reach is its average from each position.");
  if (method == RD_METHOD_GENERAL)
    return _ ("Here the coach goes by rules of thumb, so its figures are rough.");
  return _ (
      "The score within reach is what the coach expects to finish on, if it takes over after that move.");
}

static void
rd_review_report_class_init (RdReviewReportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/review/rd-review-report.ui");
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, summary);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, accuracy);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, length);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, grades);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, chart);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, top_prospect);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, prospects);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, danger_title);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, top_danger);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, dangers);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, first_move);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, last_move);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, moments);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, no_moments);
  gtk_widget_class_bind_template_child (widget_class, RdReviewReport, method);
  gtk_widget_class_set_css_name (widget_class, "reviewreport");
}

static void
rd_review_report_init (RdReviewReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The charts run from left to right in every language. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->first_move)), GTK_TEXT_DIR_LTR);
}

RdReviewReport *
rd_review_report_new (const RdReview *review, const RdHistory *history)
{
  RdReviewReport *self = g_object_new (RD_TYPE_REVIEW_REPORT, NULL);

  fill_summary (self, review);
  fill_chart (self, review);
  for (guint i = 0; i < review->n_moments; i++)
    gtk_list_box_append (self->moments, create_moment_row (review, i, history));
  gtk_widget_set_visible (self->no_moments, review->n_moments == 0);
  gtk_label_set_text (self->method, describe_method (review->method));
  return self;
}

void
rd_review_report_focus_summary (RdReviewReport *self)
{
  gtk_widget_grab_focus (self->summary);
}

void
rd_review_report_focus_moment (RdReviewReport *self, guint index)
{
  /* The first row is the one that stands in for no moments. */
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->moments, index + 1)));
}
