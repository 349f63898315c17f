#pragma once

#include <gdk/gdk.h>

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* The keys that GTK's shortcuts cannot express, because they go by position or must outlast Caps Lock and
 * a layout with no Latin letters. All take the arguments of GtkEventControllerKey::key-pressed. */

/* Arrows, the keypad, the keys in the W A S D positions, and H J K L; never with Ctrl, Alt or Super. */
gboolean rd_keys_get_direction (guint keyval, guint keycode, GdkModifierType state, RdDirection *direction);

/* Z or Ctrl+Z. A key that moves, such as Z on AZERTY, is neither undo nor redo. */
gboolean rd_keys_is_undo (guint keyval, guint keycode, GdkModifierType state);
/* Y, Shift+Z or Ctrl+Shift+Z. */
gboolean rd_keys_is_redo (guint keyval, guint keycode, GdkModifierType state);
/* The name of the action for those two, Home, End, Page Up or Page Down, or else NULL. */
const char *rd_keys_get_history_action (guint keyval, guint keycode, GdkModifierType state);

/* B, which has a screen reader read the whole board. */
gboolean rd_keys_is_restart (guint keyval, guint keycode, GdkModifierType state);
gboolean rd_keys_is_read_board (guint keyval, guint keycode, GdkModifierType state);
/* An arrow or keypad arrow, whatever is held with it. */
gboolean rd_keys_get_arrow (guint keyval, RdDirection *direction);

G_END_DECLS
