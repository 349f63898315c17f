#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A button that clicks itself, faster and faster, while it is held down. */
#define RD_TYPE_REPEAT_BUTTON (rd_repeat_button_get_type ())
G_DECLARE_FINAL_TYPE (RdRepeatButton, rd_repeat_button, RD, REPEAT_BUTTON, GtkButton)

G_END_DECLS
