#include "config.h"

#include "ui/pages/play/rd-question-dialog.h"

#include <glib/gi18n.h>

#include "ui/util/rd-announce.h"
#include "ui/util/rd-settings.h"
#include "ui/widgets/board/rd-keys.h"

struct _RdQuestionDialog
{
  AdwMessageDialog parent_instance;

  GtkCheckButton *dont_ask;
  GtkLabel *reminder;

  gboolean is_branch;
  /* NULL once the question is answered or withdrawn. */
  RdGameController *controller;
};

G_DEFINE_FINAL_TYPE (RdQuestionDialog, rd_question_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
insist (RdQuestionDialog *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->reminder), TRUE);
  gtk_widget_error_bell (GTK_WIDGET (self));
  rd_announce (GTK_WIDGET (self), gtk_label_get_text (self->reminder));
}

static void
on_withdrawn (RdQuestionDialog *self)
{
  g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->controller), self);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* A quick player is several keys ahead when the question appears, and arrows would move its focus. */
static gboolean
on_key_pressed (RdQuestionDialog *self, guint keyval, guint keycode, GdkModifierType state)
{
  RdDirection direction;

  if (!rd_keys_get_direction (keyval, keycode, state, &direction) &&
      rd_keys_get_history_action (keyval, keycode, state) == NULL)
    return GDK_EVENT_PROPAGATE;

  insist (self);
  return GDK_EVENT_STOP;
}

static void
rd_question_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  RdQuestionDialog *self = RD_QUESTION_DIALOG (dialog);
  RdGameController *controller = g_steal_pointer (&self->controller);
  RdAnswer answer = g_str_equal (response, "accept") ? RD_ANSWER_ACCEPT : RD_ANSWER_CANCEL;

  if (controller == NULL)
    return;

  /* The box comes ticked for a branch, so there it counts only with a yes. */
  if (gtk_check_button_get_active (self->dont_ask) && (!self->is_branch || answer == RD_ANSWER_ACCEPT))
    g_settings_set_boolean (rd_settings_get (), self->is_branch ? "ask-before-branch" : "ask-before-assist",
                            FALSE);
  g_signal_handlers_disconnect_by_data (controller, self);
  rd_game_controller_answer (controller, g_str_equal (response, "return") ? RD_ANSWER_RETURN : answer);
}

/* The check box would have the focus, and Enter would tick it. */
static void
rd_question_dialog_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_question_dialog_parent_class)->map (widget);

  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (widget)));
}

static void
rd_question_dialog_class_init (RdQuestionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = rd_question_dialog_map;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rd_question_dialog_response;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-question-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RdQuestionDialog, dont_ask);
  gtk_widget_class_bind_template_child (widget_class, RdQuestionDialog, reminder);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
rd_question_dialog_init (RdQuestionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
rd_question_dialog_new (GtkWindow *parent, RdGameController *controller, const RdQuestion *question)
{
  static const char *const headings[] = {
    [RD_QUESTION_ASSIST] = N_ ("Play with Help?"),
    [RD_QUESTION_BRANCH] = N_ ("Try a Different Move?"),
    [RD_QUESTION_PRACTICE] = N_ ("Make This Game Practice?"),
    [RD_QUESTION_GAME_FULL] = N_ ("This Game Is Full"),
  };
  RdQuestionDialog *self = g_object_new (RD_TYPE_QUESTION_DIALOG, "transient-for", parent, "heading",
                                         _ (headings[question->kind]), "body", question->body, NULL);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (self);
  gboolean is_branch = question->kind == RD_QUESTION_BRANCH;
  /* Who has undone a move and made another means it, and needs telling only once. */
  const char *suggested = is_branch || question->kind == RD_QUESTION_GAME_FULL ? "accept" : "close";

  if (is_branch)
    adw_message_dialog_add_response (dialog, "return", _ ("_Keep My Moves"));
  else
    adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "accept", question->accept_label);
  adw_message_dialog_set_response_appearance (dialog, suggested, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, suggested);
  gtk_widget_set_visible (GTK_WIDGET (self->dont_ask), question->kind != RD_QUESTION_GAME_FULL);
  gtk_check_button_set_active (self->dont_ask, is_branch);

  self->is_branch = is_branch;
  self->controller = controller;
  g_signal_connect_object (controller, "notify::asking", G_CALLBACK (on_withdrawn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "question-ignored", G_CALLBACK (insist), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
