#include "config.h"

#include "ui/dialogs/exchange/rd-file-chooser.h"

#include <glib/gi18n.h>

#define OPTION_ID "option"

static void
on_response (GtkNativeDialog *dialog, int response, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GListModel) chosen =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog)) : NULL;
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; chosen != NULL && i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));

  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
}

/* Takes @chooser, which nothing else keeps alive. */
static void
show (GtkWindow *window, GtkFileChooserNative *chooser, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (window, NULL, callback, user_data);

  g_task_set_task_data (task, chooser, g_object_unref);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
rd_file_chooser_open_async (GtkWindow *window,
                            const char *title,
                            const char *option,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  /* No filter, since formats are told by content and several have no suffix at all. */
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Import"), _ ("_Cancel"));

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  gtk_file_chooser_add_choice (GTK_FILE_CHOOSER (chooser), OPTION_ID, option, NULL, NULL);
  show (window, chooser, callback, user_data);
}

void
rd_file_chooser_save_async (GtkWindow *window,
                            const char *title,
                            const char *name,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), _ ("_Cancel"));
  g_autofree char *allowed = g_strdelimit (g_strdup (name), "/\\:*?\"<>|", '-');

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), allowed);
  show (window, chooser, callback, user_data);
}

GPtrArray *
rd_file_chooser_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

gboolean
rd_file_chooser_is_ticked (GAsyncResult *result)
{
  return g_strcmp0 (gtk_file_chooser_get_choice (g_task_get_task_data (G_TASK (result)), OPTION_ID),
                    "true") == 0;
}
