#include "config.h"

#include "ui/pages/train/rd-train-overview.h"

#include <glib/gi18n.h>

#include "coach/review/rd-explain.h"
#include "library/rd-display.h"
#include "ui/pages/train/rd-columns-layout.h"
#include "ui/pages/train/rd-lesson-row.h"
#include "ui/pages/train/rd-progress-view.h"
#include "ui/pages/train/rd-train-words.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"

struct _RdTrainOverview
{
  AdwBin parent_instance;

  GtkLabel *problem;
  /* The first card has the player's mistakes, or invites a newcomer to the first lesson. */
  RdThumbnail *first_board;
  GtkLabel *first_title;
  GtkLabel *first_text;
  GtkWidget *invitation_button;
  GtkWidget *mistakes_button;
  RdThumbnail *endgames_board;
  GtkLabel *endgames_text;
  GtkWidget *endgames_button;
  GtkListBox *lessons;
  RdProgressView *progress;
};

G_DEFINE_FINAL_TYPE (RdTrainOverview, rd_train_overview, ADW_TYPE_BIN)

/* A screen reader says a card's text with its button. */
static void
set_card_text (GtkLabel *label, GtkWidget *button, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static char *
describe_drills (const RdDrillCounts *counts, gint64 now)
{
  g_autofree char *n_due = rd_display_number (counts->n_due);
  g_autofree char *when = NULL;

  if (counts->n_drills == 0)
    return g_strdup (_ ("The coach has found no clear mistake in your games yet"));
  if (counts->n_due > 0)
    return g_strdup_printf (ngettext ("%s position from your games is due",
                                      "%s positions from your games are due", counts->n_due),
                            n_due);

  when = rd_train_words_when (counts->next_due, now);
  /* Translators: %s is like "tomorrow" or "in 3 days". */
  return g_strdup_printf (_ ("All done for now. The next is due %s."), when);
}

static gboolean
show_mistakes (RdTrainOverview *self, RdLibrary *library, gboolean has_games, GError **error)
{
  gint64 now = g_get_real_time ();
  g_autoptr (GArray) drills = rd_library_list_drills (library, now, TRUE, 1, error);
  RdBoard board = rd_board_empty (RD_RULES_DEFAULT.rows, RD_RULES_DEFAULT.columns);
  g_autofree char *text = NULL;
  RdDrillCounts counts;

  if (drills == NULL || !rd_library_count_drills (library, now, &counts, error))
    return FALSE;

  if (drills->len > 0)
    board = g_array_index (drills, RdDrill, 0).exercise.board;
  text = describe_drills (&counts, now);
  gtk_label_set_text (self->first_title, _ ("Your Mistakes"));
  set_card_text (self->first_text, self->mistakes_button, text);
  rd_thumbnail_set_board (self->first_board, &board);
  gtk_widget_set_visible (self->mistakes_button, counts.n_drills > 0);
  rd_widget_set_css_class (self->mistakes_button, "suggested-action", counts.n_due > 0);
  gtk_widget_set_visible (self->invitation_button, !has_games && counts.n_drills == 0);
  return TRUE;
}

static gboolean
show_endgames (RdTrainOverview *self, RdLibrary *library, GError **error)
{
  g_autoptr (GArray) endgames = rd_library_list_endgames (library, error);
  const RdEndgameInfo *latest;
  g_autofree char *fit = NULL;
  g_autofree char *text = NULL;

  if (endgames == NULL)
    return FALSE;

  latest = &g_array_index (endgames, RdEndgameInfo, 0);
  for (guint i = 1; i < endgames->len; i++)
    if (g_array_index (endgames, RdEndgameInfo, i).tally.last.date > latest->tally.last.date)
      latest = &g_array_index (endgames, RdEndgameInfo, i);

  fit = rd_explain_chance (latest->tally.last.fit);
  /* Translators: the fit says how close to perfect an endgame was played, as in "91%". */
  text = g_strdup_printf (_ ("Every move graded exactly. Last fit: %s"), fit);
  set_card_text (self->endgames_text, self->endgames_button,
                 latest->tally.n_runs > 0 ? text : _ ("Every move graded exactly"));
  rd_thumbnail_set_board (self->endgames_board, &latest->start.board);
  return TRUE;
}

static void
show_invitation (RdTrainOverview *self, const RdLesson *first)
{
  gtk_label_set_text (self->first_title, _ ("Start Here"));
  gtk_label_set_text (self->first_text, _ ("Learn how large tiles are built, in a few minutes"));
  rd_thumbnail_set_board (self->first_board, &first->example.board);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->invitation_button), "u", first->cause);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->invitation_button), "train.open-lesson");
}

/* The rows are made once, so that a refresh leaves the focus where it is. */
static gboolean
show_lessons (RdTrainOverview *self, RdLibrary *library, RdCause costliest, GError **error)
{
  g_autoptr (GArray) lessons = rd_library_list_lessons (library, error);

  if (lessons == NULL)
    return FALSE;

  for (int i = 0; i < (int) lessons->len; i++)
    {
      const RdLessonProgress *progress = &g_array_index (lessons, RdLessonProgress, i);

      if (gtk_list_box_get_row_at_index (self->lessons, i) == NULL)
        gtk_list_box_append (self->lessons, rd_lesson_row_new (progress->lesson));
      rd_lesson_row_show (gtk_list_box_get_row_at_index (self->lessons, i), progress,
                          progress->lesson->cause == costliest);
    }

  if (gtk_widget_get_visible (self->invitation_button))
    show_invitation (self, g_array_index (lessons, RdLessonProgress, 0).lesson);
  return TRUE;
}

static gboolean
show_all (RdTrainOverview *self, RdLibrary *library, GError **error)
{
  g_autoptr (RdProgress) progress = rd_library_get_progress (library, NULL, RD_TABLE_ALL, error);

  if (progress == NULL)
    return FALSE;

  rd_progress_view_show (self->progress, progress);
  return show_mistakes (self, library, progress->points->len > 0, error) &&
         show_endgames (self, library, error) && show_lessons (self, library, progress->costliest, error);
}

static gboolean
rd_train_overview_grab_focus (GtkWidget *widget)
{
  RdTrainOverview *self = RD_TRAIN_OVERVIEW (widget);

  if (gtk_widget_get_visible (self->invitation_button))
    return gtk_widget_grab_focus (self->invitation_button);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->mistakes_button) ? self->mistakes_button
                                                                               : self->endgames_button);
}

static void
rd_train_overview_class_init (RdTrainOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rd_train_overview_grab_focus;

  g_type_ensure (RD_TYPE_COLUMNS_LAYOUT);
  g_type_ensure (RD_TYPE_PROGRESS_VIEW);
  g_type_ensure (RD_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-train-overview.ui");
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, problem);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, invitation_button);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, first_title);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, first_board);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, first_text);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, mistakes_button);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, endgames_board);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, endgames_text);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, endgames_button);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, lessons);
  gtk_widget_class_bind_template_child (widget_class, RdTrainOverview, progress);
}

static void
rd_train_overview_init (RdTrainOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_train_overview_refresh (RdTrainOverview *self, RdLibrary *library)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (RD_IS_TRAIN_OVERVIEW (self));

  if (!show_all (self, library, &error))
    gtk_label_set_text (self->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
}
