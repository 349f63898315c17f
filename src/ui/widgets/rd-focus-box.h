#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A box that takes the focus as a whole, which a GtkBox never does, so that the keyboard can scroll to
 * what it shows and a screen reader can say it. */
#define RD_TYPE_FOCUS_BOX (rd_focus_box_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdFocusBox, rd_focus_box, RD, FOCUS_BOX, GtkBox)

struct _RdFocusBoxClass
{
  GtkBoxClass parent_class;
};

G_END_DECLS
