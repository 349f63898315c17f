#include "config.h"

#include "ui/pages/train/rd-round-screen.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "library/rd-display.h"
#include "ui/pages/train/rd-train-words.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-speech.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/coach/rd-reason-view.h"

/* How long the player's move stays on the board, before the position comes back with each move's risk. */
#define ANSWER_MS 700
#define THUMBNAIL_SIZE 52

struct _RdRoundScreen
{
  RdTrainScreen parent_instance;

  GtkWidget *next_button;
  GtkBox *pips;
  GtkWidget *question;
  GtkLabel *variant_note;
  GtkWidget *verdict;
  GtkLabel *verdict_title;
  RdReasonView *reason;
  GtkLabel *legend;
  GtkLabel *footnote;
  GtkWidget *summary;
  GtkLabel *tally;
  GtkLabel *advice;
  GtkListBox *answers;

  RdLibrary *library;
  const RdLesson *lesson; /* NULL for the player's own mistakes */
  RdRound *round;
  guint index; /* of the exercise on the board */
  guint n_answered;
  guint risks_id;
};

G_DEFINE_FINAL_TYPE (RdRoundScreen, rd_round_screen, RD_TYPE_TRAIN_SCREEN)

static const RdRoundItem *
get_item (RdRoundScreen *self)
{
  return &self->round->items[self->index];
}

static const char *
get_verdict_title (const RdVerdict *verdict)
{
  return verdict->is_right ? _ ("Correct") : _ ("Not Quite");
}

static const char *
get_verdict_style (const RdVerdict *verdict)
{
  return verdict->is_right ? "success" : "error";
}

static void
show_pips (RdRoundScreen *self)
{
  rd_widget_remove_children (GTK_WIDGET (self->pips));
  for (guint i = 0; i < self->round->length; i++)
    {
      const RdRoundItem *item = &self->round->items[i];
      GtkWidget *pip = g_object_new (ADW_TYPE_BIN, "css-name", "pip", "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      if (item->is_answered || i == self->index)
        gtk_widget_add_css_class (pip, item->is_answered ? get_verdict_style (&item->verdict) : "accent");
      gtk_box_append (self->pips, pip);
    }
}

/* @card is the question, the verdict or the summary. */
static void
show_card (RdRoundScreen *self, GtkWidget *card)
{
  guint length = self->round->length;
  g_autofree char *status = rd_train_words_count (self->index + 1, length);
  const char *label = self->n_answered < length ? _ ("_Next") : _ ("_Summary");

  g_object_set (self, "status", card == self->summary ? _ ("Round finished") : status, NULL);
  /* The button has the focus, and a new label of its own would be spoken three times. */
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->next_button))),
                       card == self->summary ? _ ("_Done") : label);
  gtk_widget_set_visible (self->next_button, card != self->question);
  gtk_widget_set_visible (self->question, card == self->question);
  gtk_widget_set_visible (self->verdict, card == self->verdict);
  gtk_widget_set_visible (self->summary, card == self->summary);
  show_pips (self);
  rd_train_screen_scroll_to_top (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_risks (gpointer user_data)
{
  RdRoundScreen *self = user_data;
  const RdExercise *exercise = &get_item (self)->exercise;
  const RdVerdict *verdict = &get_item (self)->verdict;
  RdBoardMarks *marks = rd_train_screen_get_marks (self);

  g_clear_handle_id (&self->risks_id, g_source_remove);
  rd_train_screen_set_board (self, &exercise->board);
  rd_board_marks_show_risks (marks, &exercise->board, exercise->risks, exercise->best);
  if (verdict->is_right)
    rd_board_marks_show_played (marks, verdict->better, RD_GRADE_BEST);
  else
    rd_board_marks_show_played (marks, verdict->worse, RD_GRADE_BLUNDER);
}

static void
announce_question (RdRoundScreen *self)
{
  g_autofree char *count = rd_train_words_count (self->index + 1, self->round->length);
  g_autofree char *board = rd_speech_board (&get_item (self)->exercise.board);
  /* Translators: a screen reader says this, with a count such as "3 of 10" and then the rows of the board. */
  g_autofree char *text = g_strdup_printf (_ ("Position %s. Which move is best? %s"), count, board);

  rd_announce (GTK_WIDGET (self), text);
}

static void
show_question (RdRoundScreen *self)
{
  const RdExercise *exercise;

  self->index = self->n_answered;
  exercise = &get_item (self)->exercise;
  g_clear_handle_id (&self->risks_id, g_source_remove);
  rd_train_screen_set_board (self, &exercise->board);
  g_object_set (self->variant_note, "label", rd_variant_get_title (exercise->variant), "visible",
                exercise->variant != RD_RULES_DEFAULT.variant, NULL);
  show_card (self, self->question);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    announce_question (self);
}

/* NULL for a lesson's exercise, which has no date. */
static char *
describe_return (RdRoundScreen *self, const RdRoundItem *item)
{
  g_autofree char *when = NULL;

  if (self->lesson != NULL || item->due == 0)
    return NULL;

  when = rd_train_words_when (item->due, g_get_real_time ());
  /* Translators: said of an exercise. %s is like "tomorrow" or "in 3 days". */
  return g_strdup_printf (_ ("Comes back %s"), when);
}

static void
show_footnote (RdRoundScreen *self, const RdRoundItem *item)
{
  g_autofree char *text = describe_return (self, item);

  if (text != NULL && item->game_id != 0)
    {
      g_autofree char *comes_back = g_steal_pointer (&text);
      g_autofree char *game = rd_display_game_name (item->game_id, NULL);
      g_autofree char *move = rd_display_number (item->move);

      /* Translators: as in "Game 12, move 412 · Comes back tomorrow". */
      text = g_strdup_printf (_ ("%s, move %s · %s"), game, move, comes_back);
    }
  g_object_set (self->footnote, "label", text, "visible", text != NULL, NULL);
}

static void
show_verdict (RdRoundScreen *self)
{
  const RdRoundItem *item = get_item (self);
  const RdVerdict *verdict = &item->verdict;
  RdContrast contrast = { &item->exercise.board, item->exercise.variant, verdict->worse, verdict->better,
                          item->exercise.risks };
  g_autofree char *legend = rd_train_words_legend (&item->exercise);
  g_autofree char *reason = NULL;
  g_autofree char *spoken = NULL;

  gtk_label_set_text (self->verdict_title, get_verdict_title (verdict));
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict_title),
                              (const char *[]){ "heading", get_verdict_style (verdict), NULL });
  gtk_label_set_text (self->legend, legend);
  if (verdict->is_right)
    {
      contrast.worse_role = C_ ("whose move", "Worse");
      contrast.better_role = C_ ("whose move", "You");
    }
  rd_reason_view_show (self->reason, &contrast);
  show_footnote (self, item);
  show_card (self, self->verdict);

  reason = rd_reason_view_describe (self->reason);
  spoken = g_strjoin (". ", get_verdict_title (verdict), reason, NULL);
  rd_announce (GTK_WIDGET (self), spoken);
}

static GtkWidget *
create_answer_row (RdRoundScreen *self, const RdRoundItem *item)
{
  RdCause cause = item->verdict.reason.cause;
  g_autofree char *comes_back = describe_return (self, item);
  g_autofree char *subtitle = g_strjoin (
      "\n", cause != RD_CAUSE_NONE ? rd_explain_cause (cause) : _ ("No simple cause"), comes_back, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", get_verdict_title (&item->verdict),
                    "subtitle", subtitle, "activatable", TRUE, NULL);
  GtkWidget *thumbnail = rd_thumbnail_new (THUMBNAIL_SIZE);

  rd_thumbnail_set_board (RD_THUMBNAIL (thumbnail), &item->exercise.board);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), thumbnail);
  gtk_widget_add_css_class (row, item->verdict.is_right ? "right" : "wrong");
  return row;
}

static void
show_summary (RdRoundScreen *self)
{
  guint length = self->round->length;
  guint n_right = rd_round_count_right (self->round);
  g_autofree char *count = rd_train_words_count (n_right, length);
  /* Translators: as in "7 of 10 correct". */
  g_autofree char *tally = g_strdup_printf (_ ("%s correct"), count);

  rd_widget_remove_children (GTK_WIDGET (self->answers));
  for (guint i = 0; i < length; i++)
    gtk_list_box_append (self->answers, create_answer_row (self, &self->round->items[i]));

  gtk_label_set_text (self->tally, tally);
  gtk_label_set_text (self->advice,
                      n_right == length ? _ ("Well played.") : _ ("Those you missed will come back."));
  show_card (self, self->summary);
  rd_announce (GTK_WIDGET (self), tally);
}

static gboolean
start_round (RdRoundScreen *self, GError **error)
{
  g_autoptr (RdRound) round = self->lesson != NULL
                                  ? rd_round_new_for_lesson (self->library, self->lesson->cause, error)
                                  : rd_round_new_for_drills (self->library, error);

  if (round == NULL)
    return FALSE;
  if (round->length == 0)
    return rd_fail (error, RD_ERROR_NOT_FOUND, _ ("There is nothing to practice yet"));

  g_clear_pointer (&self->round, rd_round_free);
  self->round = g_steal_pointer (&round);
  self->n_answered = 0;
  show_question (self);
  return TRUE;
}

static void
on_answer_activated (RdRoundScreen *self, GtkListBoxRow *row)
{
  self->index = gtk_list_box_row_get_index (row);
  show_risks (self);
  show_verdict (self);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdRoundScreen *self = RD_ROUND_SCREEN (widget);

  if (gtk_widget_get_visible (self->summary))
    gtk_widget_activate_action (widget, "train.back", NULL);
  else if (self->n_answered == self->round->length)
    show_summary (self);
  else
    show_question (self);
}

static void
start_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if (!start_round (RD_ROUND_SCREEN (widget), &error))
    rd_toast_show_text (widget, error->message);
}

static void
rd_round_screen_move (RdTrainScreen *screen, RdDirection direction)
{
  RdRoundScreen *self = RD_ROUND_SCREEN (screen);
  RdBoardView *board = rd_train_screen_get_board (self);
  const RdExercise *exercise = &get_item (self)->exercise;
  g_autoptr (GError) error = NULL;

  if (get_item (self)->is_answered)
    return;

  if (!rd_board_can_slide (&exercise->board, direction))
    {
      rd_board_view_show_blocked (board, direction);
      return;
    }

  if (!rd_round_answer (self->round, self->index, direction, &error))
    rd_toast_show_text (GTK_WIDGET (self), error->message);
  self->n_answered++;
  rd_board_view_show_slide (board, &exercise->board, exercise->variant, direction);
  self->risks_id = g_timeout_add_once (ANSWER_MS, show_risks, self);
  show_verdict (self);
}

static gboolean
rd_round_screen_grab_focus (GtkWidget *widget)
{
  RdRoundScreen *self = RD_ROUND_SCREEN (widget);

  return gtk_widget_grab_focus (get_item (self)->is_answered ? self->next_button
                                                             : GTK_WIDGET (rd_train_screen_get_board (self)));
}

static void
rd_round_screen_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_round_screen_parent_class)->map (widget);

  if (!get_item (RD_ROUND_SCREEN (widget))->is_answered)
    announce_question (RD_ROUND_SCREEN (widget));
}

static void
rd_round_screen_dispose (GObject *object)
{
  g_clear_handle_id (&RD_ROUND_SCREEN (object)->risks_id, g_source_remove);

  G_OBJECT_CLASS (rd_round_screen_parent_class)->dispose (object);
}

static void
rd_round_screen_finalize (GObject *object)
{
  g_clear_pointer (&RD_ROUND_SCREEN (object)->round, rd_round_free);
  g_object_unref (RD_ROUND_SCREEN (object)->library);

  G_OBJECT_CLASS (rd_round_screen_parent_class)->finalize (object);
}

static void
rd_round_screen_class_init (RdRoundScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_round_screen_dispose;
  G_OBJECT_CLASS (klass)->finalize = rd_round_screen_finalize;
  widget_class->grab_focus = rd_round_screen_grab_focus;
  widget_class->map = rd_round_screen_map;
  RD_TRAIN_SCREEN_CLASS (klass)->move = rd_round_screen_move;

  g_type_ensure (RD_TYPE_REASON_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-round-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, next_button);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, pips);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, question);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, variant_note);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, verdict);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, verdict_title);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, reason);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, legend);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, footnote);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, summary);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, tally);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, advice);
  gtk_widget_class_bind_template_child (widget_class, RdRoundScreen, answers);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_activated);
  gtk_widget_class_bind_template_callback (widget_class, rd_reason_view_play_lines);

  gtk_widget_class_install_action (widget_class, "round.next", NULL, go_on);
  gtk_widget_class_install_action (widget_class, "round.again", NULL, start_again);
}

static void
rd_round_screen_init (RdRoundScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_round_screen_new (RdLibrary *library, const RdLesson *lesson, GError **error)
{
  RdRoundScreen *self = g_object_new (RD_TYPE_ROUND_SCREEN, "title",
                                      lesson != NULL ? lesson->title : _ ("Your Mistakes"), NULL);

  self->library = g_object_ref (library);
  self->lesson = lesson;
  if (start_round (self, error))
    return GTK_WIDGET (self);

  g_object_unref (g_object_ref_sink (self));
  return NULL;
}
