#include "ui/widgets/board/rd-keys.h"

#define COMMAND_MASK (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_HYPER_MASK | GDK_META_MASK)

/* The letter rows of a US keyboard. X11 and Wayland number keys alike, by position. */
static const struct
{
  guint first_keycode;
  const char *letters;
} letter_rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

/* In the order of RdDirection. */
static const char position_letters[] = "adws";
static const char vi_letters[] = "hlkj";
static const guint arrows[RD_N_DIRECTIONS][3] = {
  { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 },
  { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 },
  { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 },
  { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 },
};

static char
get_us_letter (guint keycode)
{
  for (gsize i = 0; i < G_N_ELEMENTS (letter_rows); i++)
    {
      guint first = letter_rows[i].first_keycode;

      if (keycode >= first && keycode - first < strlen (letter_rows[i].letters))
        return letter_rows[i].letters[keycode - first];
    }
  return '\0';
}

/* The letter that a key stands for, in lower case. Keyboards for other scripts have the US letters printed
 * on them too, so there the position decides. */
static char
get_letter (guint keyval, guint keycode)
{
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (character < 0x80)
    return g_ascii_tolower ((char) character);
  if (g_unichar_get_script (character) == G_UNICODE_SCRIPT_LATIN)
    return '\0';
  return get_us_letter (keycode);
}

static gboolean
find_direction (const char *letters, char letter, RdDirection *direction)
{
  const char *found = memchr (letters, letter, RD_N_DIRECTIONS);

  if (found != NULL)
    *direction = (RdDirection) (found - letters);
  return found != NULL;
}

/* Whether the key is @letter with exactly @modifiers, and is not taken for moving. */
static gboolean
is_command (guint keyval, guint keycode, GdkModifierType state, char letter, GdkModifierType modifiers)
{
  RdDirection direction;

  return (state & (COMMAND_MASK | GDK_SHIFT_MASK)) == modifiers && get_letter (keyval, keycode) == letter &&
         !rd_keys_get_direction (keyval, keycode, state, &direction);
}

gboolean
rd_keys_get_arrow (guint keyval, RdDirection *direction)
{
  for (RdDirection candidate = 0; candidate < RD_N_DIRECTIONS; candidate++)
    for (gsize i = 0; i < G_N_ELEMENTS (arrows[candidate]); i++)
      if (arrows[candidate][i] == keyval)
        {
          *direction = candidate;
          return TRUE;
        }
  return FALSE;
}

gboolean
rd_keys_get_direction (guint keyval, guint keycode, GdkModifierType state, RdDirection *direction)
{
  if ((state & COMMAND_MASK) != 0)
    return FALSE;

  return rd_keys_get_arrow (keyval, direction) ||
         find_direction (position_letters, get_us_letter (keycode), direction) ||
         find_direction (vi_letters, get_letter (keyval, keycode), direction);
}

gboolean
rd_keys_is_undo (guint keyval, guint keycode, GdkModifierType state)
{
  return is_command (keyval, keycode, state, 'z', 0) ||
         is_command (keyval, keycode, state, 'z', GDK_CONTROL_MASK);
}

gboolean
rd_keys_is_redo (guint keyval, guint keycode, GdkModifierType state)
{
  return is_command (keyval, keycode, state, 'y', 0) ||
         is_command (keyval, keycode, state, 'z', GDK_SHIFT_MASK) ||
         is_command (keyval, keycode, state, 'z', GDK_CONTROL_MASK | GDK_SHIFT_MASK);
}

gboolean
rd_keys_is_read_board (guint keyval, guint keycode, GdkModifierType state)
{
  return is_command (keyval, keycode, state, 'b', 0);
}

gboolean
rd_keys_is_restart (guint keyval, guint keycode, GdkModifierType state)
{
  return is_command (keyval, keycode, state, 'r', 0);
}

const char *
rd_keys_get_history_action (guint keyval, guint keycode, GdkModifierType state)
{
  if (rd_keys_is_undo (keyval, keycode, state))
    return "undo";
  if (rd_keys_is_redo (keyval, keycode, state))
    return "redo";
  if ((state & (COMMAND_MASK | GDK_SHIFT_MASK)) != 0)
    return NULL;

  switch (keyval)
    {
    case GDK_KEY_Home:
      return "go-to-opening";
    case GDK_KEY_End:
      return "go-to-latest";
    case GDK_KEY_Page_Up:
      return "previous-mark";
    case GDK_KEY_Page_Down:
      return "next-mark";
    default:
      return NULL;
    }
}
