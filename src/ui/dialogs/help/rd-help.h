#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Each builds its window when it is asked for, so that none costs anything at launch. */
void rd_help_present_how_to_play (GtkWindow *parent);
void rd_help_present_shortcuts (GtkWindow *parent);
void rd_help_present_about (GtkWindow *parent);

G_END_DECLS
