#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows @toast, which it takes, in the window that holds @widget or that @widget's dialog belongs to.
 * The title is plain text, never markup. Screen readers are told too. It replaces earlier toasts that have
 * no button. */
void rd_toast_show (GtkWidget *widget, AdwToast *toast);

/* A toast with this title and no button. */
void rd_toast_show_text (GtkWidget *widget, const char *text);

G_END_DECLS
