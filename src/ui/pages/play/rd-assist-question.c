#include "config.h"

#include "ui/pages/play/rd-assist-question.h"

#include <glib/gi18n.h>

#include "ui/pages/play/rd-play-keys.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-settings.h"

struct _RdAssistQuestion
{
  AdwMessageDialog parent_instance;

  GtkCheckButton *dont_ask;
  GtkLabel *reminder;
};

G_DEFINE_FINAL_TYPE (RdAssistQuestion, rd_assist_question, ADW_TYPE_MESSAGE_DIALOG)

/* A quick player is several keys ahead when the question appears, and arrows would move its focus. */
static gboolean
on_key_pressed (RdAssistQuestion *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (rd_play_keys_find_action (keyval, keycode, state) == NULL)
    return GDK_EVENT_PROPAGATE;

  rd_assist_question_insist (self);
  return GDK_EVENT_STOP;
}

static void
rd_assist_question_response (AdwMessageDialog *dialog, const char *response)
{
  if (gtk_check_button_get_active (RD_ASSIST_QUESTION (dialog)->dont_ask))
    g_settings_set_boolean (rd_settings_get (), "ask-before-assist", FALSE);
}

/* The check box would have the focus, and Enter would tick it. */
static void
rd_assist_question_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_assist_question_parent_class)->map (widget);

  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (widget)));
}

static void
rd_assist_question_class_init (RdAssistQuestionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = rd_assist_question_map;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rd_assist_question_response;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-assist-question.ui");
  gtk_widget_class_bind_template_child (widget_class, RdAssistQuestion, dont_ask);
  gtk_widget_class_bind_template_child (widget_class, RdAssistQuestion, reminder);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
rd_assist_question_init (RdAssistQuestion *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_assist_question_new (const char *reason, const char *accept_label, gboolean can_return)
{
  AdwMessageDialog *dialog = g_object_new (RD_TYPE_ASSIST_QUESTION, "body", reason, NULL);
  const char *safe = can_return ? "return" : "close";

  adw_message_dialog_add_response (dialog, "accept", accept_label);
  adw_message_dialog_add_response (dialog, safe, can_return ? _ ("_Return to Latest Move") : _ ("_Cancel"));
  adw_message_dialog_set_response_appearance (dialog, safe, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, safe);
  return GTK_WIDGET (dialog);
}

void
rd_assist_question_insist (RdAssistQuestion *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->reminder), TRUE);
  gtk_widget_error_bell (GTK_WIDGET (self));
  rd_announce (GTK_WIDGET (self), gtk_label_get_text (self->reminder));
}
