#include "config.h"

#include "ui/pages/review/rd-review-view.h"

#include <glib/gi18n.h>

#include "core/rd-notation.h"
#include "ui/model/rd-history-actions.h"
#include "ui/model/rd-replay.h"
#include "ui/pages/review/rd-moment-list.h"
#include "ui/pages/review/rd-move-card.h"
#include "ui/pages/review/rd-review-marks.h"
#include "ui/pages/review/rd-review-summary.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-keys.h"
#include "ui/widgets/coach/rd-board-marks.h"
#include "ui/widgets/coach/rd-coach-words.h"
#include "ui/widgets/rd-panel-layout.h"
#include "ui/widgets/rd-repeat-button.h"
#include "ui/widgets/rd-timeline.h"

/* Moves a second, which is slow enough to see each one's labels. */
#define REPLAY_SPEED 2

typedef enum
{
  STAGE_READING,
  STAGE_QUESTION,
  STAGE_VERDICT,
} Stage;

struct _RdReviewView
{
  AdwBin parent_instance;

  RdBoardView *board;
  RdTimeline *timeline;
  GtkLabel *notice;
  RdReviewSummary *summary;
  RdMoveCard *card;
  GtkWidget *moments_box;
  GtkListBox *moments;
  GtkBox *top_row;
  GtkBox *bottom_row;
  GtkWidget *done_button;

  RdReviewSession *session;
  GSimpleActionGroup *actions;
  RdReplay *replay;
  RdBoardMarks *marks;
  Stage stage;
  /* What the card was made from, so that new grades for other moves do not disturb it. */
  gboolean shows_grade;
  gboolean shows_losing_move;
};

G_DEFINE_FINAL_TYPE (RdReviewView, rd_review_view, ADW_TYPE_BIN)

static guint play_on_signal;

static RdGameController *
get_controller (RdReviewView *self)
{
  return rd_review_session_get_controller (self->session);
}

static const RdBoard *
get_board (RdReviewView *self)
{
  return &rd_game_get_position (rd_game_controller_get_game (get_controller (self)))->board;
}

static void
activate (RdReviewView *self, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), action, NULL);
}

static gboolean
has_grade (RdReviewView *self)
{
  const RdReview *review = rd_review_session_get_review (self->session);

  return MIN (rd_review_session_get_index (self->session), review->n_moves - 1) >= review->first_graded;
}

static gboolean
is_at_losing_move (RdReviewView *self)
{
  return rd_review_session_get_review (self->session)->losing_move ==
         (int) rd_review_session_get_index (self->session);
}

static void
announce_risks (RdReviewView *self, const RdGradedMove *move)
{
  g_autofree char *text = rd_coach_words_risks (move->risks);

  rd_announce (GTK_WIDGET (self), text);
}

static void
show_place (RdReviewView *self, Stage stage)
{
  const RdReview *review = rd_review_session_get_review (self->session);
  const RdGradedMove *move = rd_review_session_get_move (self->session);
  guint index = rd_review_session_get_index (self->session);

  /* The card's buttons come and go. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->card)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  self->stage = stage;
  self->shows_grade = has_grade (self);
  self->shows_losing_move = is_at_losing_move (self);
  rd_action_set_enabled (self->actions, "try", move != NULL && move->grade >= RD_GRADE_MISTAKE);
  rd_action_set_enabled (self->actions, "play-on", index < review->n_moves || !review->is_lost);

  rd_board_marks_clear (self->marks);
  if (stage == STAGE_QUESTION)
    rd_move_card_show_question (self->card, index);
  else
    rd_move_card_show_move (self->card, review, index);
  rd_move_card_announce (self->card);

  if (stage == STAGE_READING && move != NULL)
    {
      rd_board_marks_show_move (self->marks, move);
      if (move->target_exponent == 0)
        announce_risks (self, move);
    }
}

/* For when the position stays, though the board may show a move that was tried. */
static void
change_stage (RdReviewView *self, Stage stage)
{
  rd_game_controller_interrupt (get_controller (self));
  rd_board_view_set_board (self->board, get_board (self));
  show_place (self, stage);
  rd_widget_scroll_into_view (GTK_WIDGET (self->card));
}

static void
on_position_changed (RdReviewView *self)
{
  show_place (self, STAGE_READING);
}

static void
show_completion (RdReviewView *self, const RdReview *review)
{
  gtk_button_set_label (GTK_BUTTON (self->done_button), _ ("_Done"));
  rd_moment_list_fill (self->moments, review);
  gtk_widget_set_visible (self->moments_box, review->n_moments > 0);
  if (review->notice != NULL)
    g_object_set (self->notice, "label", review->notice, "visible", TRUE, NULL);
}

static void
on_session_changed (RdReviewView *self)
{
  const RdReview *review = rd_review_session_get_review (self->session);
  g_autoptr (GArray) marks = rd_review_list_marks (review);
  gboolean has_mistakes = review->counts[RD_GRADE_MISTAKE] + review->counts[RD_GRADE_BLUNDER] > 0;

  rd_timeline_set_marks (self->timeline, marks);
  rd_action_set_enabled (self->actions, "previous-mark", has_mistakes);
  rd_action_set_enabled (self->actions, "next-mark", has_mistakes);
  if (self->stage == STAGE_READING &&
      (self->shows_grade != has_grade (self) || self->shows_losing_move != is_at_losing_move (self)))
    show_place (self, STAGE_READING);
  if (rd_review_session_is_done (self->session))
    show_completion (self, review);
}

static void
judge (RdReviewView *self, RdDirection tried)
{
  const RdReview *review = rd_review_session_get_review (self->session);
  const RdGradedMove *move = rd_review_session_get_move (self->session);

  if (!rd_board_can_slide (&move->board, tried))
    {
      rd_board_view_show_blocked (self->board, tried);
      return;
    }

  self->stage = STAGE_VERDICT;
  rd_board_view_show_slide (self->board, &move->board, review->rules.variant, tried);
  rd_move_card_show_verdict (self->card, review, rd_review_session_get_index (self->session), tried);
  rd_move_card_announce (self->card);
  rd_widget_scroll_into_view (GTK_WIDGET (self->card));
}

/* Outside Try It Yourself, a move along the timeline is a step, and one across it goes to a mistake. */
static void
on_move (RdReviewView *self, RdDirection direction)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (self->stage != STAGE_READING)
    judge (self, direction);
  else if (direction == RD_DIRECTION_UP || direction == RD_DIRECTION_DOWN)
    activate (self, direction == RD_DIRECTION_UP ? "previous-mark" : "next-mark");
  else
    activate (self, (direction == RD_DIRECTION_LEFT) != is_rtl ? "undo" : "redo");
}

/* A player who is trying moves gets the next mistake as a question too. */
static void
activate_seek_mistake (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdReviewView *self = user_data;
  gboolean forwards = g_str_equal (g_action_get_name (G_ACTION (action)), "next-mark");
  Stage stage = self->stage == STAGE_READING ? STAGE_READING : STAGE_QUESTION;

  /* The answer must not be spoken on the way. */
  g_signal_handlers_block_by_func (get_controller (self), on_position_changed, self);
  rd_review_session_seek_mistake (self->session, forwards);
  g_signal_handlers_unblock_by_func (get_controller (self), on_position_changed, self);
  change_stage (self, stage);
}

static void
activate_show_moment (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  RdReviewView *self = user_data;

  rd_game_controller_seek (get_controller (self), g_variant_get_uint32 (index));
  if (self->stage != STAGE_READING)
    change_stage (self, STAGE_READING);
  rd_widget_scroll_into_view (GTK_WIDGET (self->card));
}

static void
activate_try (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdReviewView *self = user_data;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  change_stage (self, STAGE_QUESTION);
}

static void
activate_answer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  change_stage (self, STAGE_READING);
}

static void
activate_play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit (self, play_on_signal, 0);
}

/* In a cell of the board, Escape leaves the cells. */
static gboolean
go_back (RdReviewView *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL)
    return GDK_EVENT_PROPAGATE;

  if (self->stage == STAGE_READING)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.close-review", NULL);
  else
    change_stage (self, STAGE_READING);
  return GDK_EVENT_STOP;
}

static gboolean
copy_position (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  g_autofree char *text = rd_board_to_string (get_board (RD_REVIEW_VIEW (widget)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  rd_toast_show_text (widget, _ ("Position copied"));
  return TRUE;
}

static void
on_narrow_changed (RdReviewView *self, GParamSpec *pspec, RdPanelLayout *layout)
{
  gboolean is_narrow;

  g_object_get (layout, "narrow", &is_narrow, NULL);
  rd_move_card_set_compact (self->card, is_narrow);

  /* A narrow window has no room for the heading's row. */
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self->done_button)), self->done_button);
  gtk_box_append (is_narrow ? self->bottom_row : self->top_row, self->done_button);
}

static void
on_replay_toggled (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "media-playback-pause-symbolic"
                                                     : "media-playback-start-symbolic");
}

static gboolean
rd_review_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_REVIEW_VIEW (widget)->board));
}

static void
rd_review_view_unmap (GtkWidget *widget)
{
  rd_game_controller_interrupt (get_controller (RD_REVIEW_VIEW (widget)));

  GTK_WIDGET_CLASS (rd_review_view_parent_class)->unmap (widget);
}

static void
rd_review_view_finalize (GObject *object)
{
  RdReviewView *self = RD_REVIEW_VIEW (object);

  g_object_unref (self->replay);
  g_object_unref (self->actions);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rd_review_view_parent_class)->finalize (object);
}

static void
rd_review_view_class_init (RdReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_review_view_finalize;
  widget_class->grab_focus = rd_review_view_grab_focus;
  widget_class->unmap = rd_review_view_unmap;

  play_on_signal = g_signal_new ("play-on", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  /* The window's own binding would copy the game's position, which is out of sight. */
  gtk_widget_class_add_binding (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, copy_position, NULL);

  g_type_ensure (RD_TYPE_MOVE_CARD);
  g_type_ensure (RD_TYPE_PANEL_LAYOUT);
  g_type_ensure (RD_TYPE_REPEAT_BUTTON);
  g_type_ensure (RD_TYPE_REVIEW_SUMMARY);
  g_type_ensure (RD_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/review/rd-review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, board);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, timeline);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, notice);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, summary);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, card);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, moments_box);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, moments);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, done_button);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, top_row);
  gtk_widget_class_bind_template_child (widget_class, RdReviewView, bottom_row);
  gtk_widget_class_bind_template_callback (widget_class, on_move);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_replay_toggled);
  gtk_widget_class_set_css_name (widget_class, "review");
}

static void
rd_review_view_init (RdReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->marks = rd_board_marks_new (self->board);
  self->actions = g_simple_action_group_new ();
}

static void
add_actions (RdReviewView *self)
{
  /* The first two replace those of the history, since the marks here are the mistakes. */
  static const GActionEntry entries[] = {
    { "previous-mark", activate_seek_mistake },
    { "next-mark", activate_seek_mistake },
    { "show-moment", activate_show_moment, "u" },
    { "try", activate_try },
    { "answer", activate_answer },
    { "play-on", activate_play_on },
  };
  GActionMap *map = G_ACTION_MAP (self->actions);

  rd_history_actions_add (map, get_controller (self));
  self->replay = rd_replay_new (get_controller (self), map);
  g_action_group_change_action_state (G_ACTION_GROUP (map), "replay-speed",
                                      g_variant_new_uint32 (REPLAY_SPEED));
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review", G_ACTION_GROUP (map));
}

GtkWidget *
rd_review_view_new (RdReviewSession *session)
{
  RdReviewView *self = g_object_new (RD_TYPE_REVIEW_VIEW, NULL);

  self->session = g_object_ref (session);
  add_actions (self);
  g_object_set (self->board, "game", rd_game_controller_get_game (get_controller (self)), NULL);
  g_object_set (self->timeline, "controller", get_controller (self), NULL);
  rd_review_summary_set_session (self->summary, session);

  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_controller (self), "position-changed", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  show_place (self, STAGE_READING);
  on_session_changed (self);
  return GTK_WIDGET (self);
}

gboolean
rd_review_view_handle_key (RdReviewView *self, guint keyval, guint keycode, GdkModifierType state)
{
  const char *action = rd_keys_get_history_action (keyval, keycode, state);

  g_return_val_if_fail (RD_IS_REVIEW_VIEW (self), GDK_EVENT_PROPAGATE);

  if (keyval == GDK_KEY_Escape)
    return go_back (self);
  if (action == NULL)
    return rd_board_view_handle_key (self->board, keyval, keycode, state);

  rd_board_view_keep_focus (self->board);
  activate (self, action);
  return GDK_EVENT_STOP;
}
