/* Stands in for a file manager or a browser: its argument, a file if it starts with "/" and text if not,
 * is on the clipboard and can be dragged from its window. */

#include <gtk/gtk.h>

static GdkContentProvider *
provide (const char *argument)
{
  g_autoptr (GFile) file = g_file_new_for_path (argument);

  return *argument == '/' ? gdk_content_provider_new_typed (G_TYPE_FILE, file)
                          : gdk_content_provider_new_typed (G_TYPE_STRING, argument);
}

int
main (int argc, char **argv)
{
  GdkContentProvider *content;
  GtkDragSource *source;
  GtkWidget *window;

  gtk_init ();
  content = provide (argv[argc - 1]);
  source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);

  window = g_object_new (GTK_TYPE_WINDOW, "title", "Other Program", "decorated", FALSE, "default-width", 80,
                         "default-height", 80, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  gtk_window_present (GTK_WINDOW (window));

  while (TRUE)
    g_main_context_iteration (NULL, TRUE);
}
