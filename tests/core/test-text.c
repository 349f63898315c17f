#include "core/rd-error.h"
#include "core/rd-text.h"
#include "core/rd-uuid.h"

static void
test_escape (void)
{
  static const char *const cases[][2] = {
    { "<b>x</b> & 100%_ é 游", "<b>x</b> & 100%_ é 游" },
    { "a\033[2Jb\n", "a\\x1b[2Jb\\x0a" },
    { "\xc2\x9b\x7f", "\\x9b\\x7f" },
    { "a\xe2\x80\xaez\xe2\x80\xac", "a\\u202ez\\u202c" },
    { "\xff", "\xef\xbf\xbd" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *escaped = rd_text_escape (cases[i][0]);

      g_assert_cmpstr (escaped, ==, cases[i][1]);
    }
}

static void
test_names_are_counted_in_characters (void)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 200; i++)
    g_string_append (name, "游");
  g_assert_true (rd_name_check (name->str, NULL));

  g_assert_false (rd_name_check (g_string_append_c (name, 'x')->str, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_LIMIT);
  g_assert_false (rd_name_check ("\xff", NULL));
}

/* Imports are told apart by these, so they must never change. */
static void
test_derived_uuid (void)
{
  RdUuid uuid = rd_uuid_derive ("copy", "abc", 3);

  g_assert_cmpstr (uuid.text, ==, "a97f160d-84b4-8568-8147-1bb433a1d899");
  g_assert_true (rd_uuid_parse ("0A1B2C3D-0000-4000-8000-00000000000F", &uuid));
  g_assert_cmpstr (uuid.text, ==, "0a1b2c3d-0000-4000-8000-00000000000f");
  g_assert_false (rd_uuid_parse ("0a1b2c3d", &uuid));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/escape", test_escape);
  g_test_add_func ("/text/names-are-counted-in-characters", test_names_are_counted_in_characters);
  g_test_add_func ("/text/derived-uuid", test_derived_uuid);
  return g_test_run ();
}
