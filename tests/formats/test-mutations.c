/* A quick stand-in for the fuzzers in tests/fuzz, on the same seeds. */

#include "formats/reading.h"

#define N_MUTANTS 250

static void
mutate (GString *text, GRand *random)
{
  static const char *const pieces[] = { "\"", "\\",   "{",    "}",  "[", ",",    "-",       "0",
                                        "9",  "null", "1e99", "\n", " ", "\xc3", "\\ud83d", "4294967296" };
  gsize at = g_rand_int_range (random, 0, text->len);
  gsize length = g_rand_int_range (random, 1, 12);
  g_autofree char *stretch = g_strndup (text->str + at, length);

  switch (g_rand_int_range (random, 0, 5))
    {
    case 0:
      text->str[at] = g_rand_int_range (random, 0, 256);
      break;
    case 1:
      text->str[at] ^= 1 << g_rand_int_range (random, 0, 3);
      break;
    case 2:
      g_string_erase (text, at, MIN (length, text->len - at - 1));
      break;
    case 3:
      g_string_insert (text, at, stretch);
      break;
    default:
      g_string_insert (text, at, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
    }
}

static void
test_mutants (gconstpointer format)
{
  g_autoptr (GDir) folder =
      g_dir_open (g_test_get_filename (G_TEST_DIST, "fixtures", "formats", format, NULL), 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (2048);
      g_autofree char *path = g_build_filename (format, name, NULL);
      g_autofree char *seed = load_fixture (path);
      guint n_accepted = 0;

      for (guint i = 0; i < N_MUTANTS; i++)
        {
          g_autoptr (GString) text = g_string_new (seed);

          for (guint j = 0; j <= i % 3; j++)
            mutate (text, random);
          n_accepted += check_any_input (text->str, text->len);
        }

      g_assert_cmpuint (n_accepted, >, 0);
      g_assert_cmpuint (n_accepted, <, N_MUTANTS);
    }
}

int
main (int argc, char **argv)
{
  static const char *const formats[] = { "android",  "gnome-save", "gnome-scores", "position",
                                         "redouble", "verse",      "verse-older",  "web" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *path = g_strconcat ("/mutations/", formats[i], NULL);

      g_test_add_data_func (path, formats[i], test_mutants);
    }

  return g_test_run ();
}
