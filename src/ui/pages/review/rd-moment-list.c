#include "config.h"

#include "ui/pages/review/rd-moment-list.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/widgets/coach/rd-coach-words.h"

static char *
describe_moment (const RdReview *review, const RdMoment *moment)
{
  const RdGradedMove *move = &review->moves[moment->index];
  g_autofree char *odds = rd_explain_chance (move->tile_odds);
  const char *cause = move->cause != RD_CAUSE_NONE ? rd_explain_cause (move->cause) : NULL;

  if (moment->kind == RD_MOMENT_BAD_LUCK)
    /* Translators: %s is a percentage. */
    return g_strdup_printf (_ ("A tile that bad comes %s of the time"), odds);
  if ((int) moment->index == review->losing_move)
    return g_strjoin (" · ", _ ("Lost the game"), cause, NULL);
  return g_strdup (cause != NULL ? cause : "");
}

static GtkWidget *
create_row (const RdReview *review, const RdMoment *moment)
{
  gboolean is_luck = moment->kind == RD_MOMENT_BAD_LUCK;
  g_autofree char *move = rd_coach_words_move (moment->index + 1);
  /* Translators: as in "Move 412: Bad Luck". */
  g_autofree char *title =
      is_luck ? g_strdup_printf (_ ("%s: Bad Luck"), move) : rd_coach_words_title (review, moment->index);
  g_autofree char *subtitle = describe_moment (review, moment);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  GtkWidget *dot = g_object_new (ADW_TYPE_BIN, "css-name", "dot", "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (dot, "grade");
  gtk_widget_add_css_class (dot, is_luck ? "luck" : rd_grade_get_nick (review->moves[moment->index].grade));
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), dot);
  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", moment->index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "review.show-moment");
  return row;
}

void
rd_moment_list_fill (GtkListBox *list, const RdReview *review)
{
  for (guint i = 0; i < review->n_moments; i++)
    gtk_list_box_append (list, create_row (review, &review->moments[i]));
}
