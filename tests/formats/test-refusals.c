#include <string.h>

#include "formats/reading.h"

#define ANDROID "{\"finalBoard\":{\"pieces\":[1,0,0,2]}}"
#define PLACE(x, y) "{\"moves\":[{\"first\":{\"piece\":1,\"square\":{\"x\":" #x ",\"y\":" #y "}}}]}"
#define WEB(cell) "{\"score\":0,\"grid\":{\"size\":2,\"cells\":[[null," cell "],[null,null]]}}"

static void
assert_refused (const char *text, gsize length, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdContents) contents = read_bytes (text, length, &error);

  if (contents != NULL || !g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("%s: expected “%s”, but got “%s”", text, pattern,
                        error != NULL ? error->message : "");
}

static void
test_messages (void)
{
  static const char *const cases[][2] = {
    { "", "*empty" },
    { "\ufeff \r\n", "*empty" },
    { "Dear \033[2Jdiary", "*known format*Dear \\x1b[2Jdiary*" },
    { "{\"name\":\"package\"}", "This is JSON, but*" },
    { "{\"gri", "Line 1: *cut off" },
    { "{\"grid\":\n\n/* */}", "Line 3: *not valid JSON" },
    { "{\"grid\":\"\\udc00\"}", "*not valid JSON" },
    { "{\"grid\":\"\\ud800x\"}", "*not valid JSON" },
    { "'{\"grid\":", "*cut off" },
    { "{\"grid\":{},\"score\":18446744073709551620}", "*“score”*not possible" },
    { "{\"grid\":{\"size\":10,\"cells\":[]},\"score\":0}", "*10x10*" },
    { "{\"grid\":{\"size\":3,\"cells\":[]},\"score\":0}", "*do not match its size" },
    { WEB ("null"), "*no tiles" },
    { WEB ("{\"value\":6}"), "*“6” in row 2, column 1*" },
    { WEB ("{\"value\":2199023255552}"), "*row 2, column 1*2^40" },
    { WEB ("{\"value\":2,\"position\":{\"x\":1,\"y\":0}}"), "*“position”*" },
    { ANDROID, "Record 1: *cut off*" },
    { ANDROID PLACE (0, 0) "{\"ply\":\"right\"}", "Record 3: *cut off*" },
    { ANDROID PLACE (0, 0) "{\"ply\":\"left\"}" PLACE (1, 1), "Record 3: Move 1 is illegal*" },
    { ANDROID PLACE (0, 0) "{\"ply\":\"down\"}" PLACE (2, 0), "Record 3: Move 1 is illegal*" },
    { ANDROID PLACE (0, 0) "{\"ply\":\"down\"}{\"ply\":\"up\"}", "Record 3: No new tile*" },
    { ANDROID PLACE (0, 0) PLACE (0, 1) PLACE (1, 1), "Record 3: *without a move" },
    { ANDROID "{\"ply\":\"sideways\"}", "Record 1: “ply”*" },
    { "{\"finalBoard\":{\"pieces\":[1,0,0]}}", "Line 1: “pieces”*" },
    { "4x4-1_", "Record 1: *cut off" },
    { "4x4-1_00000g0", "Record 3: *cut off" },
    { "4x4-1_000000", "Record 2: *not on an empty cell" },
    { "4x4-1_00000g00w", "Record 3: Move 1 is illegal: it moves no tile" },
    { "4x4-1_0?0", "Record 1: “?” is not a character*" },
    { "1x4-1_000", "*1x4*" },
    { "replay_$.+)N  ", "Record 7: Move 5 is illegal*a space is a move*" },
    { "replay_$.\ufffd", "Record 3: *wrong encoding" },
    { "replay_$.\xc3\x84\xc3", "Line 1 is cut off*" },
    { "1 4\n2 0 0 2\n0\n", "*GNOME 2048 board is 1x4*one row*" },
    { "4 4\n2 0 0 2\n0 0 0 0\n", "Line 4: *cut off" },
    { "3 3\n2 0 0\n\n0 0\n0 0 0\n", "Line 4: *3x3*" },
    { "2 3\n2 0 0\n0 5 0\n", "Line 3: “5”*" },
    { "2 4 8/2 4", "Row 2*" },
    { "2,4,\n8,2,\n", "*blank cell*" },
    { "2,,4\n8,2,\n", "*blank cell*" },
    { "2\t\t4\n8\t2\n", "*blank cell*" },
    { "REPLAY_v1RPL_B64_AAAA", "*another program’s format*" },
    { "$.+)N  ", "*known format*" },
    { "{\"bestScore\":\"high\"}", "*“bestScore”*not possible" },
    { "18ff07ff15ff133", "*8, 9, 12 or 16*" },
    { "{\"format\":\"redouble\",\"version\":3}", "*newer release*version 3*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], strlen (cases[i][0]), cases[i][1]);

  assert_refused ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, "*not text*");
}

static void
test_scores_need_their_size (void)
{
  static const struct
  {
    const char *name;
    guint side;
  } cases[] = {
    { "grid3", 3 },
    { "GRID5 (2).txt", 5 },
    { "grid-4", 4 },
    { "grid4 from the old grid folder", 4 },
    { "caf\xe9 scores 5x5.txt", 5 },
    { "grid4x4", 4 },
    { NULL },
    { "scores.txt" },
    { "grid2048" },
    { "grid3x5" },
    { "grid3 and grid4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GInputStream) stream =
          g_memory_input_stream_new_from_data ("512 1700000000 player", -1, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (RdContents) contents = rd_contents_read (stream, &(RdReadOptions){ cases[i].name }, &error);

      g_assert_cmpuint (contents != NULL ? g_array_index (contents->entries, RdEntry, 0).rules.rows : 0, ==,
                        cases[i].side);
      g_assert_true (contents != NULL || strstr (error->message, "name it grid3, grid4 or grid5") != NULL);
    }
}

/* A 2048verse replay that is cut between records is a shorter replay, so it is not among these. */
static void
test_every_cut (void)
{
  static const char *const names[] = { "android/4x4.json", "web/state.json", "redouble/version-1.redouble" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = g_strchomp (load_fixture (names[i]));

      for (gsize length = 1; length < strlen (text);
           length += text[length] == '}' || text[length] == '"' ? 1 : 2)
        assert_refused (text, length, "*cut off*");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/refusals/messages", test_messages);
  g_test_add_func ("/refusals/scores-need-their-size", test_scores_need_their_size);
  g_test_add_func ("/refusals/every-cut", test_every_cut);
  return g_test_run ();
}
