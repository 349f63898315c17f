#include "config.h"

#include "ui/pages/play/rd-review-mode.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/model/rd-history-actions.h"
#include "ui/pages/play/rd-coach-panel.h"
#include "ui/pages/review/rd-review-view.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/coach/rd-coach-bar.h"

struct _RdReviewMode
{
  RdGameBox parent_instance;

  GtkBox *bars;
  /* Both stay while the player plays on, when the line that they show may no longer be the current one. */
  RdReviewSession *session;
  GtkWidget *view;
  GtkWidget *way_back;
};

G_DEFINE_FINAL_TYPE (RdReviewMode, rd_review_mode, RD_TYPE_GAME_BOX)

static void
drop_review (RdReviewMode *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  rd_coach_bar_clear (&self->way_back);
  if (self->view != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->view));
  g_clear_object (&self->session);
}

static void
close_review (RdReviewMode *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    drop_review (self);
}

static void
show_review (RdReviewMode *self)
{
  rd_game_controller_interrupt (rd_game_box_get_controller (self));
  rd_coach_bar_clear (&self->way_back);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
on_failed (RdReviewMode *self, const GError *error)
{
  rd_toast_show_text (GTK_WIDGET (self), error->message);
  drop_review (self);
}

static void
on_play_on (RdReviewMode *self)
{
  g_autoptr (RdReviewSession) session = g_object_ref (self->session);
  g_autofree char *number = rd_display_number (rd_review_session_get_index (session) + 1);
  g_autofree char *text = g_strdup_printf (_ ("Playing on from move %s"), number);
  GtkWidget *button;

  if (!rd_game_controller_take_control (rd_game_box_get_controller (self)))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  rd_game_go_to (rd_game_box_get_game (self), rd_review_session_get_node (session));

  /* Taking a game back from another writer opens it afresh, which drops its review. */
  if (self->session == NULL)
    return;

  button = gtk_button_new_with_label (_ ("Back to Review"));
  g_signal_connect_object (button, "clicked", G_CALLBACK (show_review), self, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->way_back, rd_coach_bar_add (self->bars, text, button));
}

static void
start_review (gpointer user_data)
{
  RdReviewMode *self = user_data;
  RdGameController *controller = rd_game_box_get_controller (self);

  drop_review (self);
  self->session = rd_review_session_new (rd_game_controller_get_library (controller),
                                         rd_game_controller_get_open_game (controller));
  rd_announce (GTK_WIDGET (self), C_ ("heading", "Review"));
  self->view = rd_review_view_new (self->session);
  g_signal_connect_object (self->session, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "play-on", G_CALLBACK (on_play_on), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), self->view);
  show_review (self);
}

/* The review of a finished line changes nothing, so it needs neither a question nor the game's lock. */
static void
activate_review (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdReviewMode *self = user_data;

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (!rd_game_is_helped_by_review (rd_game_box_get_game (self)))
    start_review (self);
  else
    rd_coach_confirm (
        RD_GAME_BOX (self),
        &(RdQuestion){ RD_QUESTION_ASSIST,
                       _ ("A review counts as help. The score you reached on your own is kept."),
                       _ ("Review _Game") },
        start_review);
}

static void
activate_close_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_review (self);
}

static gboolean
rd_review_mode_grab_focus (GtkWidget *widget)
{
  RdReviewMode *self = RD_REVIEW_MODE (widget);

  return self->view != NULL && gtk_widget_grab_focus (self->view);
}

static void
rd_review_mode_dispose (GObject *object)
{
  RdReviewMode *self = RD_REVIEW_MODE (object);

  self->view = NULL;
  g_clear_weak_pointer (&self->way_back);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_review_mode_parent_class)->dispose (object);
}

static void
rd_review_mode_class_init (RdReviewModeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_review_mode_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = rd_review_mode_grab_focus;
}

static void
rd_review_mode_init (RdReviewMode *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  rd_game_box_connect (self, "notify::game", G_CALLBACK (drop_review));
  rd_game_box_connect (self, "notify::purist", G_CALLBACK (drop_review));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (close_review));
}

RdReviewMode *
rd_review_mode_new (RdGameController *controller, GtkBox *bars, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "review", activate_review },
    { "close-review", activate_close_review },
  };
  RdReviewMode *self = g_object_new (RD_TYPE_REVIEW_MODE, "controller", controller, NULL);

  self->bars = bars;
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  rd_action_enable_when (actions, "review", controller, "can-review");
  return self;
}

gboolean
rd_review_mode_handle_key (RdReviewMode *self, guint keyval, guint keycode, GdkModifierType state)
{
  g_return_val_if_fail (self->view != NULL, GDK_EVENT_PROPAGATE);

  return rd_review_view_handle_key (RD_REVIEW_VIEW (self->view), keyval, keycode, state);
}
