#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Makes @sheet a modal window over @parent, and no larger than it. */
void rd_sheet_attach (GtkWindow *sheet, GtkWindow *parent);

/* Shows @content in a modal window over @parent, with @title, until Escape or Ctrl+W closes it. */
void rd_sheet_present (GtkWindow *parent, const char *title, GtkWidget *content);
/* The same window, not yet shown. */
GtkWindow *rd_sheet_new (GtkWindow *parent, const char *title, GtkWidget *content);

/* Shows a message over @parent that has only a Close button. Both texts are plain. */
void rd_sheet_present_message (GtkWindow *parent, const char *heading, const char *body);

G_END_DECLS
