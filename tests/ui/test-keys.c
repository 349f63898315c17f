#include "ui/widgets/board/rd-keys.h"

/* Key codes, named after the US layout. */
enum
{
  AT_Q = 24,
  AT_W = 25,
  AT_Y = 29,
  AT_A = 38,
  AT_S = 39,
  AT_D = 40,
  AT_H = 43,
  AT_J = 44,
  AT_K = 45,
  AT_L = 46,
  AT_Z = 52,
  AT_B = 56,
  ELSEWHERE = 200,
};

static const struct
{
  guint keyval;
  guint keycode;
  GdkModifierType state;
  const char *meaning;
} cases[] = {
  { GDK_KEY_Left, ELSEWHERE, 0, "left" },
  { GDK_KEY_Down, ELSEWHERE, GDK_SHIFT_MASK, "down" },
  { GDK_KEY_KP_Up, ELSEWHERE, 0, "up" },
  { GDK_KEY_KP_6, ELSEWHERE, 0, "right" },
  { GDK_KEY_KP_5, ELSEWHERE, 0, "" },
  { GDK_KEY_6, ELSEWHERE, 0, "" },
  { GDK_KEY_w, AT_W, 0, "up" },
  { GDK_KEY_a, AT_A, 0, "left" },
  { GDK_KEY_S, AT_S, GDK_LOCK_MASK, "down" },
  { GDK_KEY_d, AT_D, 0, "right" },
  { GDK_KEY_h, AT_H, 0, "left" },
  { GDK_KEY_J, AT_J, GDK_LOCK_MASK, "down" },
  { GDK_KEY_k, AT_K, 0, "up" },
  { GDK_KEY_l, AT_L, 0, "right" },
  { GDK_KEY_Left, ELSEWHERE, GDK_CONTROL_MASK, "" },
  { GDK_KEY_w, AT_W, GDK_ALT_MASK, "" },
  { GDK_KEY_h, AT_H, GDK_SUPER_MASK, "" },
  { GDK_KEY_Shift_L, ELSEWHERE, 0, "" },
  { GDK_KEY_z, AT_Z, 0, "undo" },
  { GDK_KEY_z, AT_Z, GDK_CONTROL_MASK, "undo" },
  { GDK_KEY_z, AT_Z, GDK_ALT_MASK, "" },
  { GDK_KEY_Z, AT_Z, GDK_LOCK_MASK, "undo" },
  { GDK_KEY_Z, AT_Z, GDK_SHIFT_MASK, "redo" },
  { GDK_KEY_z, AT_Z, GDK_LOCK_MASK | GDK_SHIFT_MASK, "redo" },
  { GDK_KEY_Z, AT_Z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "redo" },
  { GDK_KEY_y, AT_Y, 0, "redo" },
  { GDK_KEY_b, AT_B, 0, "read" },
  /* AZERTY */
  { GDK_KEY_z, AT_W, 0, "up" },
  { GDK_KEY_Z, AT_W, GDK_SHIFT_MASK, "up" },
  { GDK_KEY_z, AT_W, GDK_CONTROL_MASK, "undo" },
  { GDK_KEY_q, AT_A, 0, "left" },
  { GDK_KEY_a, AT_Q, 0, "" },
  { GDK_KEY_w, AT_Z, 0, "" },
  /* QWERTZ */
  { GDK_KEY_z, AT_Y, 0, "undo" },
  { GDK_KEY_y, AT_Z, 0, "redo" },
  /* Dvorak, then Bépo */
  { GDK_KEY_comma, AT_W, 0, "up" },
  { GDK_KEY_h, AT_J, 0, "left" },
  { GDK_KEY_agrave, AT_Z, 0, "" },
  /* Russian */
  { GDK_KEY_Cyrillic_tse, AT_W, 0, "up" },
  { GDK_KEY_Cyrillic_er, AT_H, 0, "left" },
  { GDK_KEY_Cyrillic_ya, AT_Z, 0, "undo" },
  { GDK_KEY_Cyrillic_ya, AT_Z, GDK_CONTROL_MASK, "undo" },
  { GDK_KEY_Cyrillic_YA, AT_Z, GDK_SHIFT_MASK, "redo" },
  { GDK_KEY_Cyrillic_EN, AT_Y, GDK_LOCK_MASK, "redo" },
  { GDK_KEY_Cyrillic_i, AT_B, 0, "read" },
};

static void
test_each_key_has_one_meaning (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint keyval = cases[i].keyval;
      guint keycode = cases[i].keycode;
      GdkModifierType state = cases[i].state;
      RdDirection direction;
      gboolean moves = rd_keys_get_direction (keyval, keycode, state, &direction);
      g_autofree char *meaning =
          g_strconcat (moves ? rd_direction_get_nick (direction) : "",
                       rd_keys_is_undo (keyval, keycode, state) ? "undo" : "",
                       rd_keys_is_redo (keyval, keycode, state) ? "redo" : "",
                       rd_keys_is_read_board (keyval, keycode, state) ? "read" : "", NULL);

      g_test_message ("%s at %u with %#x", gdk_keyval_name (keyval), keycode, state);
      g_assert_cmpstr (meaning, ==, cases[i].meaning);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/keys/each-key-has-one-meaning", test_each_key_has_one_meaning);

  return g_test_run ();
}
