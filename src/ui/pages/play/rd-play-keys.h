#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  const char *target; /* a string, or NULL */
} RdKeyAction;

/* What a key press does on the Play page, or NULL. These keys are not accelerators: the other pages
 * and every text entry need them for themselves. */
const RdKeyAction *rd_play_keys_find_action (guint keyval, guint keycode, GdkModifierType state);

G_END_DECLS
