#include "config.h"

#include "ui/dialogs/review/rd-moment-view.h"

#include "ui/util/rd-announce.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/coach/rd-board-marks.h"
#include "ui/widgets/coach/rd-coach-words.h"

struct _RdMomentView
{
  GtkBox parent_instance;

  RdBoardView *board;
  GtkLabel *title;
  GtkLabel *story;
  RdThumbnail *result;
  GtkWidget *play_on;

  RdBoardMarks *marks;
};

G_DEFINE_FINAL_TYPE (RdMomentView, rd_moment_view, GTK_TYPE_BOX)

static gboolean
rd_moment_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RD_MOMENT_VIEW (widget)->play_on);
}

static void
rd_moment_view_class_init (RdMomentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rd_moment_view_grab_focus;

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/review/rd-moment-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RdMomentView, board);
  gtk_widget_class_bind_template_child (widget_class, RdMomentView, title);
  gtk_widget_class_bind_template_child (widget_class, RdMomentView, story);
  gtk_widget_class_bind_template_child (widget_class, RdMomentView, result);
  gtk_widget_class_bind_template_child (widget_class, RdMomentView, play_on);
  gtk_widget_class_set_css_name (widget_class, "momentview");
}

static void
rd_moment_view_init (RdMomentView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->marks = rd_board_marks_new (self->board);
}

void
rd_moment_view_show (RdMomentView *self, const RdReview *review, guint index, const RdHistory *history)
{
  const RdMoment *moment = &review->moments[index];
  const RdGradedMove *move = &review->moves[moment->index];
  RdStep step = rd_history_get_step (history, move->node);
  RdPosition after = rd_history_get_position (history, move->node);
  g_autofree char *title = rd_coach_words_moment_title (moment);
  g_autofree char *story = rd_coach_words_moment (review, moment, history);
  g_autofree char *speech = g_strjoin ("\n", title, story, NULL);

  rd_board_view_set_board (self->board, &step.before);
  rd_board_marks_show_move (self->marks, move);
  rd_thumbnail_set_board (self->result, &after.board);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->story, story);
  rd_announce (GTK_WIDGET (self), speech);
}
