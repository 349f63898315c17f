#include "config.h"

#include "ui/util/rd-sheet.h"

#include <glib/gi18n.h>

#define WIDTH 440
#define HEIGHT 640

void
rd_sheet_attach (GtkWindow *sheet, GtkWindow *parent)
{
  gtk_window_set_modal (sheet, TRUE);
  gtk_window_set_destroy_with_parent (sheet, TRUE);
  gtk_window_set_transient_for (sheet, parent);
  /* A small window may be all that the screen has room for. */
  gtk_window_set_default_size (sheet, MIN (WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent))));
}

GtkWindow *
rd_sheet_new (GtkWindow *parent, const char *title, GtkWidget *content)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/app/redouble/Redouble/util/rd-sheet.ui");
  GtkWindow *sheet = GTK_WINDOW (gtk_builder_get_object (builder, "sheet"));

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "box")), content);
  gtk_window_set_title (sheet, title);
  rd_sheet_attach (sheet, parent);
  return sheet;
}

void
rd_sheet_present (GtkWindow *parent, const char *title, GtkWidget *content)
{
  gtk_window_present (rd_sheet_new (parent, title, content));
}

void
rd_sheet_present_message (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}
