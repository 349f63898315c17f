#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The desktop's own file dialogs. */

/* @option labels a check box. */
void rd_file_chooser_open_async (GtkWindow *window,
                                 const char *title,
                                 const char *option,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
/* @name is suggested, with any character that a file name cannot have replaced. */
void rd_file_chooser_save_async (GtkWindow *window,
                                 const char *title,
                                 const char *name,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
/* GFile: none if the dialog was dismissed. */
GPtrArray *rd_file_chooser_finish (GAsyncResult *result);
gboolean rd_file_chooser_is_ticked (GAsyncResult *result);

G_END_DECLS
