#include "config.h"

#include "ui/pages/play/rd-play-keys.h"

#include "ui/widgets/board/rd-keys.h"

static const RdKeyAction moves[RD_N_DIRECTIONS] = {
  [RD_DIRECTION_LEFT] = { "win.move", "left" },
  [RD_DIRECTION_RIGHT] = { "win.move", "right" },
  [RD_DIRECTION_UP] = { "win.move", "up" },
  [RD_DIRECTION_DOWN] = { "win.move", "down" },
};

static const RdKeyAction undo = { "win.undo" };
static const RdKeyAction redo = { "win.redo" };

static const struct
{
  guint keyval;
  RdKeyAction action;
} jumps[] = {
  { GDK_KEY_Home, { "win.go-to-opening" } },
  { GDK_KEY_End, { "win.go-to-latest" } },
  { GDK_KEY_Page_Up, { "win.previous-mark" } },
  { GDK_KEY_Page_Down, { "win.next-mark" } },
};

const RdKeyAction *
rd_play_keys_find_action (guint keyval, guint keycode, GdkModifierType state)
{
  RdDirection direction;

  if (rd_keys_get_direction (keyval, keycode, state, &direction))
    return &moves[direction];
  if (rd_keys_is_undo (keyval, keycode, state))
    return &undo;
  if (rd_keys_is_redo (keyval, keycode, state))
    return &redo;

  for (guint i = 0; i < G_N_ELEMENTS (jumps); i++)
    if (keyval == jumps[i].keyval && (state & gtk_accelerator_get_default_mod_mask ()) == 0)
      return &jumps[i].action;

  return NULL;
}
