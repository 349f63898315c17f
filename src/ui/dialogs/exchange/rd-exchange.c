#include "config.h"

#include "ui/dialogs/exchange/rd-exchange.h"

#include <glib/gi18n.h>

#include "core/rd-notation.h"
#include "library/rd-sharing.h"
#include "ui/dialogs/exchange/rd-exporter.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"

#define FOURS_CHOICE "option"

static void
import_value (RdImportBar *bar, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (G_VALUE_HOLDS_STRING (value))
    {
      rd_import_bar_import_text (bar, g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
      return;
    }

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, g_object_ref (link->data));
  rd_import_bar_import_files (bar, files, FALSE);
}

static gboolean
on_drop (RdImportBar *bar, const GValue *value)
{
  import_value (bar, value);
  return TRUE;
}

static void
on_files_chosen (GtkFileChooser *chooser, int response, gpointer user_data)
{
  g_autoptr (RdImportBar) bar = user_data;
  g_autoptr (GListModel) chosen =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; chosen != NULL && i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));
  rd_import_bar_import_files (bar, files,
                              g_strcmp0 (gtk_file_chooser_get_choice (chooser, FOURS_CHOICE), "true") == 0);
  g_object_unref (chooser);
}

static void
activate_import (GSimpleAction *action, GVariant *parameter, gpointer bar)
{
  /* No filter, since formats are told by content and several have no suffix at all. */
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Import Games and Scores"), rd_widget_get_window (bar),
                                   GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Import"), _ ("_Cancel"));

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  gtk_file_chooser_add_choice (GTK_FILE_CHOOSER (chooser), FOURS_CHOICE, _ ("GNOME 2048 also dealt 4s"), NULL,
                               NULL);
  g_signal_connect (chooser, "response", G_CALLBACK (on_files_chosen), g_object_ref (bar));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdImportBar) bar = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value != NULL)
    import_value (bar, value);
  else
    rd_toast_show_text (GTK_WIDGET (bar), _ ("There is no position or replay to paste"));
}

static void
activate_paste (GSimpleAction *action, GVariant *parameter, gpointer bar)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (bar);
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (bar));
}

static void
activate_copy_position (GSimpleAction *action, GVariant *parameter, gpointer bar)
{
  RdOpenGame *open_game = rd_library_get_current (rd_import_bar_get_library (bar));
  g_autofree char *text =
      rd_board_to_string (&rd_game_get_position (rd_open_game_get_game (open_game))->board);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (bar), text);
  rd_toast_show_text (bar, _ ("Position copied"));
}

static void
activate_copy_code (GSimpleAction *action, GVariant *parameter, gpointer bar)
{
  RdOpenGame *open_game = rd_library_get_current (rd_import_bar_get_library (bar));
  g_autoptr (GError) error = NULL;
  g_autofree char *code =
      rd_board_to_code (&rd_game_get_position (rd_open_game_get_game (open_game))->board, &error);

  if (code == NULL)
    {
      rd_sheet_present_message (rd_widget_get_window (bar), _ ("Could Not Copy"), error->message);
      return;
    }

  gdk_clipboard_set_text (gtk_widget_get_clipboard (bar), code);
  rd_toast_show_text (bar, _ ("Code copied"));
}

void
rd_exchange_add_actions (GActionMap *map, RdImportBar *bar)
{
  static const GActionEntry entries[] = {
    { "import", activate_import },
    { "paste", activate_paste },
    { "copy-position", activate_copy_position },
    { "copy-code", activate_copy_code },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), bar);
  rd_exporter_add_actions (map, rd_import_bar_get_library (bar));
}

GtkEventController *
rd_exchange_create_drop_target (RdImportBar *bar)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), bar, G_CONNECT_SWAPPED);
  return GTK_EVENT_CONTROLLER (target);
}
