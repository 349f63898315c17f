#include "library/rd-display.h"

static void
test_stacked_accents_are_cut_short (void)
{
  g_autoptr (GString) name = g_string_new ("e");
  g_autofree char *shown = NULL;

  /* A joiner between the accents does not start a new letter. */
  for (guint i = 0; i < 95; i++)
    g_string_append (name, i == 50 ? "\u200d\u0301" : "\u0301\u0301");
  shown = rd_display_game_name (1, g_string_append (name, "a\u0300")->str);

  g_assert_cmpstr (shown, ==, "e\u0301\u0301\u0301\u0301\u200da\u0300");
}

static void
test_real_writing_is_whole (void)
{
  static const char *const names[] = { "Vie\u0323\u0302t", "ที่นี่", "བསྒྲུབས", "שָּׁ֑", "1\ufe0f\u20e3" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *shown = rd_display_game_name (1, names[i]);

      g_assert_cmpstr (shown, ==, names[i]);
    }
}

static void
test_file_stem (void)
{
  static const char *const cases[][2] = {
    { "Best yet.", "Best yet." }, { ".hidden", "hidden" }, { " . ..x", "x" },
    { "...", "Game 7" },          { NULL, "Game 7" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *stem = rd_display_file_stem (7, cases[i][0]);

      g_assert_cmpstr (stem, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/display/stacked-accents-are-cut-short", test_stacked_accents_are_cut_short);
  g_test_add_func ("/display/real-writing-is-whole", test_real_writing_is_whole);
  g_test_add_func ("/display/file-stem", test_file_stem);
  return g_test_run ();
}
