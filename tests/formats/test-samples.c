#include <string.h>

#include "core/rd-notation.h"
#include "formats/reading.h"

static RdGame *
only_game (const RdContents *contents)
{
  g_assert_cmpuint (contents->games->len, ==, 1);
  return contents->games->pdata[0];
}

/* As a row of expected.tsv, without the file. */
static char *
describe (RdGame *game)
{
  const RdPosition *position = rd_game_get_position (game);
  g_autofree char *board = rd_board_to_string (&position->board);

  return g_strdup_printf ("%ux%u\t%s\t%u\t%" G_GUINT64_FORMAT "\t%s\t%s", position->board.rows,
                          position->board.columns, rd_variant_get_nick (rd_game_get_rules (game).variant),
                          position->moves, position->score, rd_game_is_over (game) ? "true" : "false", board);
}

static void
check_folder (const char *folder)
{
  g_autofree char *table_path = g_build_filename (folder, "expected.tsv", NULL);
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  g_assert_true (g_file_get_contents (table_path, &table, NULL, NULL));
  rows = g_strsplit (g_strchomp (table), "\n", 0);
  g_assert_cmpuint (g_strv_length (rows), >, 1);

  for (GStrv row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) parts = g_strsplit (*row, "\t", 2);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, parts[0], NULL);
      g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (RdContents) contents =
          rd_contents_read (G_INPUT_STREAM (stream), &(RdReadOptions){ 0 }, &error);
      g_autofree char *found = NULL;
      gboolean is_replay;
      RdEntry entry;
      RdGame *game;

      g_assert_no_error (error);
      game = only_game (contents);
      found = describe (game);
      g_assert_cmpstr (found, ==, parts[1]);

      is_replay = rd_game_get_position (game)->moves > 0;
      g_assert_cmpint (rd_game_get_standing (game), ==,
                       is_replay ? RD_STANDING_ASSISTED : RD_STANDING_PRACTICE);
      g_assert_false (rd_game_get_entry (game, RD_TABLE_UNASSISTED, &entry));
      g_assert_cmpint (rd_game_get_entry (game, RD_TABLE_ALL, &entry), ==, is_replay);
      if (is_replay)
        {
          g_assert_cmpuint (entry.score, ==, rd_game_get_position (game)->score);
          g_assert_cmpint (entry.finished, ==, rd_game_is_over (game));
        }
    }
}

static void
test_fixtures (void)
{
  check_folder (g_test_get_filename (G_TEST_DIST, "fixtures", "formats", NULL));
}

static void
test_public_samples (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "imports", NULL);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    check_folder (folder);
  else
    g_test_skip ("The samples from other projects are not in ../shared/imports");
}

/* If this changes, importing a file again adds a second game to every library that has it. */
static void
test_identity (void)
{
  static const struct
  {
    const char *name;
    gint64 play_ms;
  } cases[] = {
    { "verse/4x4.vrs", 15000 },
    { "verse-older/4x4.txt", 0 },
    { "android/4x4.json", 32000 },
    { "android/4x4-version-1.json", 32000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = load_fixture (cases[i].name);
      g_autoptr (RdContents) contents = read_text (text);
      RdGame *game = only_game (contents);

      g_assert_cmpstr (rd_game_get_record (game)->uuid.text, ==, "aae7f39f-1f53-864d-84c7-2b9c0b5bc624");
      g_assert_cmpint (rd_game_get_position (game)->play_ms, ==, cases[i].play_ms);
    }
}

static void
test_android_header (void)
{
  g_autofree char *text = load_fixture ("android/4x4.json");
  g_autoptr (RdContents) contents = read_text (text);
  const RdRecord *record = rd_game_get_record (only_game (contents));

  g_assert_cmpstr (rd_game_get_name (only_game (contents)), ==, "Café <b>game</b>");
  g_assert_cmpint (record->created, ==, G_GINT64_CONSTANT (1709283600) * G_USEC_PER_SEC);
  g_assert_cmpint (record->last_played - record->created, ==, 32 * G_USEC_PER_SEC);
}

static void
test_name_in_any_bytes (void)
{
  g_autoptr (RdContents) contents =
      read_text ("{\"note\":\"Zo\xeb \x93\x81\x94\t!\",\"finalBoard\":{\"pieces\":[1,0,0,0]}}"
                 "{\"moves\":[{\"first\":{\"piece\":1,\"square\":{\"x\":0,\"y\":0}}}]}");

  g_assert_cmpstr (rd_game_get_name (only_game (contents)), ==, "Zoë “\xc2\x81”\t!");
}

static void
test_android_load (void)
{
  g_autoptr (RdContents) contents =
      read_text ("{\"finalBoard\":{\"pieces\":[6,0,0,1]}}"
                 "{\"moves\":[{\"first\":{\"piece\":1,\"square\":{\"x\":1,\"y\":0}}}]}"
                 "{\"ply\":\"left\"}{\"moves\":[{\"first\":{\"piece\":2,\"square\":{\"x\":1,\"y\":1}}}]}"
                 "{\"ply\":\"load\",\"moves\":[{\"position\":{\"pieces\":[5,5,0,0]}}]}"
                 "{\"ply\":\"left\"}{\"moves\":[{\"first\":{\"piece\":1,\"square\":{\"x\":1,\"y\":1}}}]}");
  g_autofree char *before = describe (contents->games->pdata[0]);
  g_autofree char *after = describe (contents->games->pdata[1]);

  g_assert_cmpstr (before, ==, "2x2\tclassic\t1\t0\tfalse\t2 0/0 4");
  g_assert_cmpstr (after, ==, "2x2\tclassic\t1\t64\tfalse\t64 0/0 2");
  g_assert_cmpint (rd_game_get_standing (contents->games->pdata[1]), ==, RD_STANDING_PRACTICE);
}

static void
test_gnome_scores (void)
{
  g_autofree char *text = load_fixture ("gnome-scores/grid4");
  g_autoptr (RdContents) contents = read_text (text);
  const RdEntry *entries = (const RdEntry *) contents->entries->data;

  g_assert_cmpuint (contents->entries->len, ==, 3);
  g_assert_cmpuint (entries[0].score, ==, 512);
  g_assert_cmpuint (entries[1].score, ==, 2360);
  g_assert_cmpuint (entries[2].score, ==, 96);
  g_assert_cmpint (entries[1].date, ==, G_GINT64_CONSTANT (1700000600) * G_USEC_PER_SEC);
  g_assert_cmpint (entries[1].table, ==, RD_TABLE_ALL);
  g_assert_true (rd_rules_equal (entries[1].rules, (RdRules){ 4, 4, RD_VARIANT_TWOS_ONLY }));
}

static void
test_gnome_bad_lines (void)
{
  static const char *const cases[][2] = {
    { "512 1700000000 player\nsomething else\n", "Skipped 1 line*line 2, “something else”" },
    { "512 1700000000 player\n256 17000", "*line 2, “256 17000”" },
    { "512 1700000000 player\n256 170000000", "*line 2, “256 170000000”" },
    { "oops\n512 1700000000 player\n-\n", "Skipped 2 lines*line 1 on: “oops”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdContents) contents = read_text (cases[i][0]);

      g_assert_cmpuint (contents->entries->len, ==, 1);
      g_assert_cmpuint (contents->notes->len, ==, 1);
      g_assert_true (g_pattern_match_simple (cases[i][1], contents->notes->pdata[0]));
    }
}

static void
test_web_storage (void)
{
  g_autofree char *text = load_fixture ("web/storage.json");
  g_autoptr (GString) printed = g_string_new (text);
  g_autoptr (RdContents) lost = read_text ("{\"bestScore\":\"900\"}");

  g_string_replace (printed, "\\", "\\\\", 0);
  g_string_append_c (g_string_prepend_c (printed, '\''), '\'');
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (RdContents) contents = read_text (i == 0 ? text : printed->str);
      g_autofree char *found = describe (only_game (contents));

      g_assert_cmpstr (found, ==, "2x2\tclassic\t0\t12\tfalse\t0 0/8 2");
      g_assert_cmpuint (contents->entries->len, ==, 1);
      g_assert_cmpuint (g_array_index (contents->entries, RdEntry, 0).score, ==, 900);
    }

  g_assert_cmpuint (lost->games->len, ==, 0);
  g_assert_true (rd_rules_equal (g_array_index (lost->entries, RdEntry, 0).rules, RD_RULES_DEFAULT));
}

static void
test_short_texts (void)
{
  static const char *const cases[][3] = {
    { "replay_$.+)N", "verse-older", "0 0 2 4/0 0 0 2/0 0 0 2/0 0 0 0" },
    { "REPLAY:4X4$.+)N", "verse-older", "0 0 2 4/0 0 0 2/0 0 0 2/0 0 0 0" },
    { "replay$.+\r\n)N", "verse-older", "0 0 2 4/0 0 0 2/0 0 0 2/0 0 0 0" },
    { "$.+)N\n", "verse-older", "0 0 2 4/0 0 0 2/0 0 0 2/0 0 0 0" },
    { "18FF07ff15ff1334", "position", "2 256 32768 32768/0 128 32768 32768/2 32 32768 32768/2 8 8 16" },
    { "example.com/p/100000002/", "position", "2 0 0/0 0 0/0 0 4" },
    { "2;4\n0;8", "position", "2 4/0 8" },
    { "2 4; 0 8", "position", "2 4/0 8" },
    { "```\n2 4\n0 8\n```", "position", "2 4/0 8" },
    { "12000003", "position", "2 4 0 0/0 0 0 8" },
    { "'2, 2, 0 / 0, 0, 4'", "position", "2 2 0/0 0 4" },
    { "\"2\",\"4\"\n\"0\",\"8\"", "position", "2 4/0 8" },
    { "2\t4\n0\t8\n", "position", "2 4/0 8" },
    { "2\u00a04/0\u00a08", "position", "2 4/0 8" },
    { "4 1073741824\n2 2", "position", "4 1073741824/2 2" },
    { "2 2\n2 4\n4 8\n0 2", "position", "2 2/2 4/4 8/0 2" },
    { "{\"id\":18446744073709551620,\"score\":0,\"grid\":{\"size\":2,\"cells\":[[null,{\"value\":4}],[null,null]]}}",
      "web", "0 0/4 0" },
    { "\"{\\\"score\\\":0,\t\\\"grid\\\":{\\\"size\\\":2,\\\"cells\\\":[[null,{\\\"value\\\":4}],[null,null]]}}\"",
      "web", "0 0/4 0" },
    { "2 2\n2 4\n4 8", "gnome-save", "2 4/4 8" },
    { "{\"score\":1e1,\"grid\":{\"size\":2.0,\"cells\":[[null,{\"value\":4}],[null,null]]}}", "web",
      "0 0/4 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdContents) contents = read_text (cases[i][0]);
      g_autofree char *board = rd_board_to_string (&rd_game_get_position (only_game (contents))->board);

      g_assert_cmpstr (contents->format, ==, cases[i][1]);
      g_assert_cmpstr (board, ==, cases[i][2]);
    }
}

/* Everything but the time of the import. */
static char *
identify (const RdContents *contents)
{
  GString *text = g_string_new (contents->format);

  for (guint i = 0; i < contents->games->len; i++)
    g_string_append_printf (text, " %s %" G_GUINT64_FORMAT,
                            rd_game_get_record (contents->games->pdata[i])->uuid.text,
                            rd_history_get_checksum (rd_game_get_history (contents->games->pdata[i])));
  for (guint i = 0; i < contents->entries->len; i++)
    g_string_append_printf (text, " %s", g_array_index (contents->entries, RdEntry, i).uuid.text);

  return g_string_free (text, FALSE);
}

static void
assert_same_in (const char *clean, const char *saved, const char *encoding)
{
  g_autoptr (RdContents) expected = read_text (clean);
  g_autofree char *expected_identity = identify (expected);
  g_autoptr (GError) error = NULL;
  gsize length;
  g_autofree char *bytes = g_convert (saved, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_autoptr (RdContents) found = read_bytes (bytes, length, &error);
  g_autofree char *found_identity = NULL;

  g_assert_no_error (error);
  found_identity = identify (found);
  g_assert_cmpstr (found_identity, ==, expected_identity);
}

static char *
replace (const char *text, const char *old, const char *new)
{
  GString *replaced = g_string_new (text);

  g_string_replace (replaced, old, new, 0);
  return g_string_free (replaced, FALSE);
}

static void
test_as_saved (gconstpointer data)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
  const char *name = data;
  g_autofree char *clean = load_fixture (name);
  g_autoptr (GPtrArray) forms = g_ptr_array_new_with_free_func (g_free);
  gboolean is_space_data = g_str_has_prefix (name, "verse-older");

  g_ptr_array_add (forms, g_strndup (clean, strlen (clean) - 1));
  g_ptr_array_add (forms, replace (clean, "\n", "\r\n"));
  g_ptr_array_add (forms, replace (clean, "\n", "\r"));
  g_ptr_array_add (forms, g_strconcat ("\n \n", clean, "\n\n", NULL));
  g_ptr_array_add (forms, replace (clean, "\n", is_space_data ? "\n  \n " : " \t\n\n"));
  if (!g_str_has_prefix (name, "verse") && !g_str_has_prefix (name, "redouble"))
    g_ptr_array_add (forms, g_utf8_strup (clean, -1));
  if (*clean == '{')
    {
      g_autofree char *escaped = replace (clean, "\"", "\\\"");
      g_autofree char *one_line = replace (escaped, "\n", "\\n");

      g_ptr_array_add (forms, replace (clean, "\":", "\" :\n    "));
      g_ptr_array_add (forms, g_strconcat ("```json\n", clean, "```\n", NULL));
      g_ptr_array_add (forms, g_strconcat ("'", clean, "'\n", NULL));
      g_ptr_array_add (forms, g_strconcat ("\"", clean, "\"", NULL));
      if (strchr (clean, '\\') == NULL)
        g_ptr_array_add (forms, g_strconcat ("\"", one_line, "\"", NULL));
    }

  for (guint i = 0; i < forms->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (encodings); j++)
      {
        g_autofree char *marked = g_strconcat ("\ufeff", forms->pdata[i], NULL);

        assert_same_in (clean, forms->pdata[i], encodings[j]);
        if (g_str_has_prefix (encodings[j], "UTF"))
          assert_same_in (clean, marked, encodings[j]);
      }
}

/* The reader's blocks are 64 KiB, and their edge must not show, whichever character it cuts. */
static void
test_block_edge (void)
{
  g_autofree char *clean = load_fixture ("verse/4x4.vrs");

  for (gsize n_blank = 65518; n_blank < 65529; n_blank++)
    {
      g_autofree char *padding = g_strnfill (n_blank, '\n');
      g_autofree char *opening = g_strconcat ("_", padding, NULL);
      g_autofree char *saved = replace (clean, "_", opening);

      assert_same_in (clean, saved, "UTF-8");
      assert_same_in (clean, saved, n_blank % 2 == 0 ? "ISO-8859-1" : "UTF-16LE");
    }
}

/* Our own files are read some lines at a time, so an object, or its first fault, may lie past any edge. */
static void
test_long_export (void)
{
  g_autofree char *clean = load_fixture ("redouble/version-1.redouble");
  g_autofree char *padding = g_strnfill (70000, '\n');
  g_autofree char *gap = g_strconcat (",", padding, "\"entries\":[", NULL);
  g_autofree char *spread = replace (clean, ",\"entries\":[", gap);
  g_autofree char *saved = replace (spread, "\"finished\":false", "\"finished\":\u00a0FALSE");

  g_assert_cmpuint (strlen (spread), >, 2 * 70000);
  g_assert_cmpstr (saved, !=, spread);
  assert_same_in (clean, saved, "UTF-8");
  assert_same_in (clean, saved, "WINDOWS-1252");
  assert_same_in (clean, saved, "UTF-16BE");
}

int
main (int argc, char **argv)
{
  static const char *const names[] = {
    "verse/4x4.vrs",      "verse-older/4x4.txt",
    "android/4x4.json",   "android/4x4-version-1.json",
    "web/state.json",     "gnome-save/saved",
    "gnome-scores/grid4", "position/rows.txt",
    "position/link.txt",  "redouble/version-1.redouble",
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/fixtures", test_fixtures);
  g_test_add_func ("/samples/public", test_public_samples);
  g_test_add_func ("/samples/identity", test_identity);
  g_test_add_func ("/samples/android-header", test_android_header);
  g_test_add_func ("/samples/name-in-any-bytes", test_name_in_any_bytes);
  g_test_add_func ("/samples/android-load", test_android_load);
  g_test_add_func ("/samples/gnome-scores", test_gnome_scores);
  g_test_add_func ("/samples/gnome-bad-lines", test_gnome_bad_lines);
  g_test_add_func ("/samples/web-storage", test_web_storage);
  g_test_add_func ("/samples/short-texts", test_short_texts);
  g_test_add_func ("/samples/block-edge", test_block_edge);
  g_test_add_func ("/samples/long-export", test_long_export);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("/samples/as-saved/", names[i], NULL);

      g_test_add_data_func (path, names[i], test_as_saved);
    }

  return g_test_run ();
}
