#include "config.h"

#include "ui/app/rd-save-warning.h"

#include <glib/gi18n.h>

#include "ui/dialogs/exchange/rd-exporter.h"
#include "ui/util/rd-compat.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/rd-notice.h"

struct _RdSaveWarning
{
  AdwBin parent_instance;

  RdNotice *notice;
  RdLibrary *library;

  guint inhibitor;
  GtkWindow *quit_question;
  /* A report that came before the window was shown. */
  char *report;
};

G_DEFINE_FINAL_TYPE (RdSaveWarning, rd_save_warning, ADW_TYPE_BIN)

static void
inhibit_logout (RdSaveWarning *self, gboolean inhibit)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (inhibit == (self->inhibitor != 0))
    return;

  if (inhibit)
    self->inhibitor = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                               _ ("Some moves are not saved"));
  else
    {
      gtk_application_uninhibit (application, self->inhibitor);
      self->inhibitor = 0;
    }
}

static void
on_problem_changed (RdSaveWarning *self)
{
  const char *problem = rd_library_get_problem (self->library);
  g_autofree char *text =
      /* Translators: %s is the cause, such as "The disk is full". */
      problem != NULL ? g_strdup_printf (_ ("Moves are not being saved, but you can play on.\n%s"), problem)
                      : NULL;

  rd_notice_set_text (self->notice, text);
  inhibit_logout (self, problem != NULL);
}

static void
show_report (RdSaveWarning *self)
{
  g_autofree char *report = g_steal_pointer (&self->report);

  if (report != NULL)
    rd_sheet_present_message (rd_widget_get_window (self), _ ("Saved Games Were Damaged"), report);
}

static void
on_recovered (RdSaveWarning *self, const char *report)
{
  g_free (self->report);
  self->report = g_strdup (report);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_report (self);
}

static void
on_quit_response (RdSaveWarning *self, const char *response, GtkWindow *dialog)
{
  rd_compat_detach_dialog (dialog);
  g_clear_weak_pointer (&self->quit_question);

  if (g_str_equal (response, "quit"))
    gtk_window_destroy (rd_widget_get_window (self));
  else if (g_str_equal (response, "export"))
    rd_exporter_save_unsaved_and_close (rd_widget_get_window (self), self->library);
}

static void
ask_about_unsaved (RdSaveWarning *self, const GError *cause)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (rd_widget_get_window (self), _ ("Quit with Unsaved Moves?"), NULL));

  adw_message_dialog_format_body (
      dialog,
      /* Translators: %s is the cause, such as "The disk is full". */
      _ ("%s\n\nYour latest moves may be lost unless you export them to a file, which you can import later."),
      cause->message);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "quit", _ ("_Quit Anyway"), "export",
                                    _ ("_Export…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "export", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_response_appearance (dialog, "quit", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_quit_response), self, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->quit_question, GTK_WINDOW (dialog));
}

static gboolean
has_unsaved_moves (RdLibrary *library)
{
  g_autoptr (GPtrArray) open_games = rd_library_list_unsaved (library);

  for (guint i = 0; i < open_games->len; i++)
    if (rd_history_get_n_moves (rd_game_get_history (rd_open_game_get_game (open_games->pdata[i]))) > 0)
      return TRUE;

  return FALSE;
}

static void
rd_save_warning_dispose (GObject *object)
{
  RdSaveWarning *self = RD_SAVE_WARNING (object);

  g_clear_weak_pointer (&self->quit_question);
  g_clear_pointer (&self->report, g_free);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_save_warning_parent_class)->dispose (object);
}

static void
rd_save_warning_class_init (RdSaveWarningClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_save_warning_dispose;
}

static void
rd_save_warning_init (RdSaveWarning *self)
{
  self->notice = g_object_new (RD_TYPE_NOTICE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->notice));
  g_signal_connect_after (self, "map", G_CALLBACK (show_report), NULL);
}

RdSaveWarning *
rd_save_warning_new (RdLibrary *library)
{
  RdSaveWarning *self = g_object_new (RD_TYPE_SAVE_WARNING, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (library, "notify::problem", G_CALLBACK (on_problem_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "recovered", G_CALLBACK (on_recovered), self, G_CONNECT_SWAPPED);
  return self;
}

gboolean
rd_save_warning_may_quit (RdSaveWarning *self)
{
  g_autoptr (GError) error = NULL;

  if (rd_library_flush (self->library, &error) || !has_unsaved_moves (self->library))
    return TRUE;

  if (self->quit_question == NULL)
    ask_about_unsaved (self, error);
  gtk_window_present (self->quit_question);
  return FALSE;
}
