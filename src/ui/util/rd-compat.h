#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Whatever differs between the versions of GTK and libadwaita that we support is decided here. */

/* Works around what GTK gets wrong, mostly for screen readers. Call it once, before any window. */
void rd_compat_mend_widgets (void);

/* Makes it safe to dismiss @toast at any time. Call it after setting its custom title, before showing it. */
void rd_compat_mend_toast (AdwToast *toast);

/* Makes it safe to destroy the parent of a message dialog that has been answered. */
void rd_compat_detach_dialog (GtkWindow *dialog);

/* Has a screen reader speak @text, whatever has the focus in @widget's window. */
void rd_compat_announce (GtkWidget *widget, const char *text);

/* Has GTK draw with cairo and never load OpenGL or Vulkan. Call it before GTK starts. */
void rd_compat_disable_gl (void);

G_END_DECLS
