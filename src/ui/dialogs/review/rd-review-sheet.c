#include "config.h"

#include "ui/dialogs/review/rd-review-sheet.h"

#include <glib/gi18n.h>

#include "library/rd-reviewing.h"
#include "ui/dialogs/review/rd-moment-view.h"
#include "ui/dialogs/review/rd-review-report.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/coach/rd-coach-bar.h"

struct _RdReviewSheet
{
  AdwWindow parent_instance;

  GtkWidget *back;
  AdwWindowTitle *heading;
  GtkStack *pages;
  GtkProgressBar *progress;
  GtkWidget *cancel;
  AdwClamp *report_holder;
  RdMomentView *moment_view;

  RdOpenGame *open_game;
  GtkBox *bars;
  GCancellable *work;
  RdReview *review;
  RdReviewReport *report;
  guint moment;
};

G_DEFINE_FINAL_TYPE (RdReviewSheet, rd_review_sheet, ADW_TYPE_WINDOW)

static guint play_on_signal;

static const RdHistory *
get_history (RdReviewSheet *self)
{
  return rd_game_get_history (rd_open_game_get_game (self->open_game));
}

static void
show_report (RdReviewSheet *self)
{
  gboolean was_at_moment = gtk_widget_get_visible (self->back);

  gtk_stack_set_visible_child_name (self->pages, "report");
  adw_window_title_set_subtitle (self->heading, "");
  if (was_at_moment)
    rd_review_report_focus_moment (self->report, self->moment);
  else
    rd_review_report_focus_summary (self->report);
  gtk_widget_set_visible (self->back, FALSE);

  /* Screen readers would find the stack's other pages. */
  gtk_widget_set_visible (gtk_stack_get_child_by_name (self->pages, "progress"), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->moment_view), FALSE);
}

static void
show_moment (RdReviewSheet *self, guint index)
{
  /* Translators: one of the moments that mattered in a game. */
  g_autofree char *place = g_strdup_printf (_ ("Moment %u of %u"), index + 1, self->review->n_moments);

  self->moment = index;
  gtk_widget_set_visible (self->back, TRUE);
  adw_window_title_set_subtitle (self->heading, place);
  gtk_widget_set_visible (GTK_WIDGET (self->moment_view), TRUE);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->moment_view));
  rd_moment_view_show (self->moment_view, self->review, index, get_history (self));
}

static void
activate_show_moment (GtkWidget *widget, const char *name, GVariant *index)
{
  RdReviewSheet *self = RD_REVIEW_SHEET (widget);

  show_moment (self, g_variant_get_uint32 (index));
  gtk_widget_action_set_enabled (widget, "review.previous-moment", self->review->n_moments > 1);
  gtk_widget_action_set_enabled (widget, "review.next-moment", self->review->n_moments > 1);
  gtk_widget_grab_focus (GTK_WIDGET (self->moment_view));
}

/* It goes round, as a button that was disabled at the end would lose the focus. */
static void
activate_step (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RdReviewSheet *self = RD_REVIEW_SHEET (widget);
  guint n_moments = self->review->n_moments;

  show_moment (self,
               (self->moment + (g_str_equal (name, "review.next-moment") ? 1 : n_moments - 1)) % n_moments);
}

static void
activate_play_on (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RdReviewSheet *self = RD_REVIEW_SHEET (widget);

  gtk_window_close (GTK_WINDOW (self));
  g_signal_emit (self, play_on_signal, 0, &self->review->moves[self->review->moments[self->moment].index]);
}

static void
activate_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RdReviewSheet *self = RD_REVIEW_SHEET (widget);

  if (gtk_widget_get_visible (self->back))
    show_report (self);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
on_progress (const RdReviewProgress *progress, gpointer user_data)
{
  gtk_progress_bar_set_fraction (RD_REVIEW_SHEET (user_data)->progress, progress->fraction);
}

static void
on_reviewed (GObject *open_game, GAsyncResult *result, gpointer user_data)
{
  RdReviewSheet *self = user_data;
  g_autoptr (GError) error = NULL;
  RdReview *review = rd_reviewing_finish (result, &error);

  /* Once cancelled, the sheet may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (review == NULL)
    {
      rd_toast_show_text (GTK_WIDGET (self->bars), error->message);
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  self->review = review;
  self->report = rd_review_report_new (review, get_history (self));
  adw_clamp_set_child (self->report_holder, GTK_WIDGET (self->report));
  show_report (self);
  rd_coach_bar_add_notice (self->bars, review->notice);
}

static void
rd_review_sheet_hide (GtkWidget *widget)
{
  g_cancellable_cancel (RD_REVIEW_SHEET (widget)->work);

  GTK_WIDGET_CLASS (rd_review_sheet_parent_class)->hide (widget);
}

static void
rd_review_sheet_dispose (GObject *object)
{
  RdReviewSheet *self = RD_REVIEW_SHEET (object);

  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  g_clear_object (&self->open_game);

  G_OBJECT_CLASS (rd_review_sheet_parent_class)->dispose (object);
}

static void
rd_review_sheet_finalize (GObject *object)
{
  g_clear_pointer (&RD_REVIEW_SHEET (object)->review, rd_review_free);

  G_OBJECT_CLASS (rd_review_sheet_parent_class)->finalize (object);
}

static void
rd_review_sheet_class_init (RdReviewSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_review_sheet_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_review_sheet_finalize;
  widget_class->hide = rd_review_sheet_hide;

  play_on_signal = g_signal_new ("play-on", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "review.back", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "review.show-moment", "u", activate_show_moment);
  gtk_widget_class_install_action (widget_class, "review.previous-moment", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "review.next-moment", NULL, activate_step);
  gtk_widget_class_install_action (widget_class, "review.play-on", NULL, activate_play_on);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "review.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);

  g_type_ensure (RD_TYPE_MOMENT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/review/rd-review-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, RdReviewSheet, back);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSheet, heading);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSheet, pages);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSheet, progress);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSheet, cancel);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSheet, report_holder);
  gtk_widget_class_bind_template_child (widget_class, RdReviewSheet, moment_view);
}

static void
rd_review_sheet_init (RdReviewSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->work = g_cancellable_new ();
}

RdReviewSheet *
rd_review_sheet_new (RdLibrary *library, RdOpenGame *open_game, GtkBox *bars)
{
  RdReviewSheet *self = g_object_new (RD_TYPE_REVIEW_SHEET, NULL);

  self->open_game = g_object_ref (open_game);
  self->bars = bars;
  rd_reviewing_start (library, open_game, self->work, on_progress, on_reviewed, self);
  return self;
}

void
rd_review_sheet_present (RdReviewSheet *self)
{
  rd_sheet_attach (GTK_WINDOW (self), GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->bars))));
  gtk_window_present (GTK_WINDOW (self));
  if (self->review != NULL)
    show_report (self);
  else
    gtk_widget_grab_focus (self->cancel);
}

gboolean
rd_review_sheet_covers_line (RdReviewSheet *self)
{
  const RdHistory *history = get_history (self);
  guint end = rd_history_get_line_node (history, rd_history_get_end_position (history)->moves);

  return self->review != NULL && self->review->moves[self->review->n_moves - 1].node == end;
}
