#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Whatever differs between the versions of GTK and libadwaita that we support is decided here. */

/* Has a screen reader speak @text, whatever has the focus in @widget's window. */
void rd_compat_announce (GtkWidget *widget, const char *text);

G_END_DECLS
