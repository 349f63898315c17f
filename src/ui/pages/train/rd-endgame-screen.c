#include "config.h"

#include "ui/pages/train/rd-endgame-screen.h"

#include <glib/gi18n.h>
#include <math.h>

#include "library/rd-display.h"
#include "ui/pages/train/rd-train-words.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-speech.h"
#include "ui/widgets/cards/rd-stat-card.h"
#include "ui/widgets/coach/rd-coach-words.h"

struct _RdEndgameScreen
{
  RdTrainScreen parent_instance;

  GtkWidget *again_button;
  GtkWidget *making;
  GtkProgressBar *progress;
  GtkWidget *cancel_button;
  GtkWidget *figures;
  RdStatCard *moves;
  RdStatCard *fit;
  RdStatCard *luck;
  GtkWidget *message_card;
  GtkWidget *dot;
  GtkLabel *message_title;
  GtkLabel *message;
  GtkToggleButton *chances_button;
  GtkLabel *tally;

  RdLibrary *library;
  RdEndgameInfo info; /* without its title */
  GCancellable *cancellable;
  RdEndgameRun *run; /* NULL while one is being started, or if that failed */
  RdPosition position;
};

G_DEFINE_FINAL_TYPE (RdEndgameScreen, rd_endgame_screen, RD_TYPE_TRAIN_SCREEN)

static gboolean
is_playing (RdEndgameScreen *self)
{
  return self->run != NULL && self->run->state == RD_RUN_PLAYING;
}

/* @style is a grade's nick, which colours a dot beside the title, or NULL. */
static void
show_message (RdEndgameScreen *self, const char *style, const char *title, const char *text)
{
  g_autofree char *spoken = g_strjoin (". ", title, text, NULL);

  gtk_widget_set_css_classes (self->dot, (const char *[]){ "grade", style, NULL });
  gtk_widget_set_visible (self->dot, style != NULL);
  gtk_label_set_text (self->message_title, title);
  gtk_label_set_text (self->message, text);
  gtk_widget_set_visible (self->message_card, TRUE);
  rd_announce (GTK_WIDGET (self), spoken);
}

static void
show_chances (RdEndgameScreen *self)
{
  const RdExactMoves *moves;
  double chances[RD_N_DIRECTIONS] = { NAN, NAN, NAN, NAN };

  rd_board_marks_clear (rd_train_screen_get_marks (self));
  if (!gtk_toggle_button_get_active (self->chances_button) || !is_playing (self))
    return;

  moves = &self->run->chances;
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (moves->allowed[direction])
      {
        g_autofree char *words = rd_coach_words_chance (direction, moves->values[direction]);

        chances[direction] = moves->values[direction];
        rd_announce (GTK_WIDGET (self), words);
      }
  rd_board_marks_show_chances (rd_train_screen_get_marks (self), &self->position.board, chances, moves->best);
}

static void
show_figures (RdEndgameScreen *self)
{
  RdRunResult result = self->run->result;
  g_autofree char *moves = rd_display_number (result.moves);
  g_autofree char *fit = rd_explain_chance (result.fit);
  double luck_percent = round (result.luck * 100);
  g_autofree char *luck_size = rd_display_number ((guint64) fabs (luck_percent));
  /* Translators: a player's luck, as in "+12%" or "−3%": its sign, and then its size. */
  g_autofree char *luck = g_strdup_printf (_ ("%s%s%%"),
                                           luck_percent == 0  ? ""
                                           : luck_percent > 0 ? "+"
                                                              : "−",
                                           luck_size);

  rd_stat_card_set_value (self->moves, moves);
  rd_stat_card_set_value (self->fit, fit);
  rd_stat_card_set_value (self->luck, luck);
}

static void
update (RdEndgameScreen *self)
{
  g_autofree char *tally = rd_train_words_tally (&self->info);

  g_object_set (self->tally, "label", tally, "visible", tally != NULL, NULL);
  gtk_widget_set_visible (self->figures, self->run != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chances_button), is_playing (self));
  rd_widget_set_css_class (self->again_button, "suggested-action", self->run != NULL && !is_playing (self));
  if (self->run != NULL)
    show_figures (self);
  show_chances (self);
}

/* A table may be finished while the player is on another page. */
static void
take_focus (RdEndgameScreen *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_progress (double fraction, gpointer user_data)
{
  RdEndgameScreen *self = user_data;

  gtk_progress_bar_set_fraction (self->progress, fraction);
  if (gtk_widget_get_visible (self->making))
    return;

  gtk_widget_set_visible (self->making, TRUE);
  gtk_widget_set_visible (self->message_card, FALSE);
  gtk_widget_set_visible (self->again_button, FALSE);
  update (self);
  take_focus (self);
  rd_announce (GTK_WIDGET (self), _ ("Solving This Endgame"));
}

static void
show_goal (RdEndgameScreen *self)
{
  const RdExactMoves *moves = &self->run->chances;
  g_autofree char *target = rd_display_number (rd_exponent_to_value (self->info.start.target_exponent));
  g_autofree char *chance = rd_explain_exact_chance (moves->has_move ? moves->values[moves->best] : 0);
  /* Translators: %s is the tile that wins an endgame. */
  g_autofree char *title = g_strdup_printf (_ ("Make %s"), target);
  g_autofree char *text = g_strdup_printf (
      /* Translators: the first %s is a tile, and the second a chance such as "77%". */
      _ ("Tiles of %s and more must stay where they are. Perfect play wins %s of the time."), target, chance);
  g_autofree char *board = rd_speech_board (&self->position.board);

  show_message (self, NULL, title, text);
  rd_announce (GTK_WIDGET (self), board);
}

static void
on_started (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  RdEndgameRun *run = rd_endgames_start_run_finish (result, &error);
  RdEndgameScreen *self = user_data;

  /* The screen may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->run = run;
  gtk_widget_set_visible (self->making, FALSE);
  gtk_widget_set_visible (self->again_button, TRUE);
  if (run == NULL)
    show_message (self, NULL, _ ("Could Not Start"), error->message);
  else
    {
      self->position = (RdPosition){ .board = run->board };
      rd_train_screen_set_board (self, &self->position.board);
      show_goal (self);
    }
  update (self);
  take_focus (self);
}

static void
restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdEndgameScreen *self = RD_ENDGAME_SCREEN (widget);

  if (gtk_widget_get_visible (self->making))
    return;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->run, g_free);
  self->cancellable = g_cancellable_new ();
  rd_train_screen_set_board (self, &self->info.start.board);
  rd_endgames_start_run (&self->info.start, self->cancellable, on_progress, on_started, self);
}

static void
toggle_chances (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = RD_ENDGAME_SCREEN (widget)->chances_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
finish_run (RdEndgameScreen *self, const char *last_move)
{
  RdRunResult result = self->run->result;
  g_autofree char *summary = rd_run_result_explain (&result);
  g_autofree char *text = g_strjoin ("\n", summary, last_move, NULL);
  g_autoptr (GError) error = NULL;

  if (rd_library_keep_run (self->library, self->run, &error))
    {
      self->info.tally.n_runs++;
      self->info.tally.n_won += result.is_won;
      self->info.tally.best_fit = MAX (self->info.tally.best_fit, result.fit);
    }
  else
    rd_toast_show_text (GTK_WIDGET (self), error->message);

  if (result.is_won)
    rd_board_view_celebrate (rd_train_screen_get_board (self));
  gtk_widget_grab_focus (self->again_button);
  show_message (self, NULL, result.is_won ? _ ("You Made It") : _ ("This Run Is Lost"), text);
}

static void
show_move (RdEndgameScreen *self, const RdRunMove *move)
{
  g_autofree char *text = rd_run_move_explain (move);
  /* Translators: a move and its grade, as in "Left: Mistake". */
  g_autofree char *title =
      g_strdup_printf (C_ ("graded move", "%s: %s"), rd_explain_direction (move->step.direction),
                       rd_grade_get_title (move->grade));

  self->position.board = self->run->board;
  self->position.moves++;
  self->position.score += move->step.slide.points;
  rd_board_view_show_change (rd_train_screen_get_board (self), &(RdChange){ RD_CHANGE_MOVE, move->step },
                             &self->position);

  if (is_playing (self))
    show_message (self, rd_grade_get_nick (move->grade), title, text);
  else
    finish_run (self, move->grade >= RD_GRADE_MISTAKE ? text : NULL);
  update (self);
}

static void
rd_endgame_screen_move (RdTrainScreen *screen, RdDirection direction)
{
  RdEndgameScreen *self = RD_ENDGAME_SCREEN (screen);
  RdBoardView *board = rd_train_screen_get_board (self);
  g_autoptr (GError) error = NULL;
  RdEndgameMove kind;
  RdRunMove move;

  if (!is_playing (self))
    return;

  rd_board_view_keep_focus (board);
  kind = rd_endgame_run_check (self->run, direction);
  if (kind == RD_ENDGAME_MOVE_IDLE || kind == RD_ENDGAME_MOVE_BARRED)
    {
      rd_board_view_show_blocked (board, direction);
      if (kind == RD_ENDGAME_MOVE_BARRED)
        show_message (self, NULL, _ ("Not Allowed"), _ ("That move would shift a large tile."));
    }
  else if (rd_endgame_run_move (self->run, direction, &move, &error))
    show_move (self, &move);
  else
    show_message (self, NULL, _ ("Could Not Go On"), error->message);
}

static gboolean
rd_endgame_screen_grab_focus (GtkWidget *widget)
{
  RdEndgameScreen *self = RD_ENDGAME_SCREEN (widget);

  if (gtk_widget_get_visible (self->making))
    return gtk_widget_grab_focus (self->cancel_button);

  return gtk_widget_grab_focus (self->run != NULL && !is_playing (self)
                                    ? self->again_button
                                    : GTK_WIDGET (rd_train_screen_get_board (self)));
}

static void
rd_endgame_screen_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (RD_ENDGAME_SCREEN (widget)->cancellable);

  GTK_WIDGET_CLASS (rd_endgame_screen_parent_class)->unroot (widget);
}

static void
rd_endgame_screen_finalize (GObject *object)
{
  RdEndgameScreen *self = RD_ENDGAME_SCREEN (object);

  g_clear_pointer (&self->run, g_free);
  g_object_unref (self->cancellable);
  g_object_unref (self->library);

  G_OBJECT_CLASS (rd_endgame_screen_parent_class)->finalize (object);
}

static void
rd_endgame_screen_class_init (RdEndgameScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_endgame_screen_finalize;
  widget_class->grab_focus = rd_endgame_screen_grab_focus;
  widget_class->unroot = rd_endgame_screen_unroot;
  RD_TRAIN_SCREEN_CLASS (klass)->move = rd_endgame_screen_move;

  g_type_ensure (RD_TYPE_STAT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-endgame-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, again_button);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, making);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, progress);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, figures);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, moves);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, fit);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, luck);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, message_card);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, dot);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, message_title);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, message);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, chances_button);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameScreen, tally);
  gtk_widget_class_bind_template_callback (widget_class, show_chances);

  gtk_widget_class_install_action (widget_class, "endgame.restart", NULL, restart);
  gtk_widget_class_install_action (widget_class, "endgame.show-chances", NULL, toggle_chances);
}

static void
rd_endgame_screen_init (RdEndgameScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_endgame_screen_new (RdLibrary *library, const RdEndgameInfo *info)
{
  g_autofree char *room = rd_train_words_room (info);
  RdEndgameScreen *self = g_object_new (RD_TYPE_ENDGAME_SCREEN, "title", info->title, "status", room, NULL);

  self->library = g_object_ref (library);
  self->info = *info;
  self->info.title = NULL;
  restart (GTK_WIDGET (self), NULL, NULL);
  update (self);
  return GTK_WIDGET (self);
}
