#include <string.h>

#include "core/rd-notation.h"
#include "formats/rd-board-code.h"
#include "formats/rd-board-text.h"
#include "formats/reading.h"

#define SMALL "0 2 4/0 8 16/2 4 32"

/* The board or the message, which must be the same from the reader and from an import. */
static char *
read_both_ways (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) import_error = NULL;
  g_autoptr (RdContents) contents = read_bytes (text, strlen (text), &import_error);
  g_autofree char *imported =
      contents != NULL ? rd_board_to_string (&rd_game_get_position (contents->games->pdata[0])->board)
                       : g_strdup (import_error->message);
  RdBoard board;
  char *found =
      rd_board_parse_text (text, &board, &error) ? rd_board_to_string (&board) : g_strdup (error->message);

  g_assert_cmpstr (imported, ==, found);
  return found;
}

static void
test_forms (void)
{
  static const char *const cases[][2] = {
    { "[[0,2,4],[0,8,16],[2,4,32]]", SMALL },
    { "[\n  [null, 2, 4],\n  [None, 8, 16],\n  [2, 4, 32],\n];\n", SMALL },
    { "[[ 0  2  4]\n [ 0  8 16]\n [ 2  4 32]]", SMALL },
    { "array([[ 0.,  2.,  4.],\n       [ 0.,  8., 16.],\n       [ 2.,  4., 32.]], dtype=float32)", SMALL },
    { "[0, 2, 4]\n[0, 8, 16]\n[2, 4, 32]\n", SMALL },
    { "[0 2 4; 0 8 16; 2 4 32]", SMALL },
    { "[0,2,4,0,8,16,2,4,32]", SMALL },
    { "0 2 4 0 8 16 2 4 32", SMALL },
    { "0,0,0,2,0,0,0,4,0,0,0,8,0,0,0,16", "0 0 0 2/0 0 0 4/0 0 0 8/0 0 0 16" },
    { "- 2 4/- 8 16/2 4 32", SMALL },
    { "_ 2 4\r\n_ 8 16\r\n2 4 32", SMALL },
    { "```text\n. 2 4\n. 8 16\n2 4 32\n```", SMALL },
    { "|   | 2 | 4 |\n|   | 8 | 16 |\n| 2 | 4 | 32 |", SMALL },
    { "+--+--+--+\n|  | 2| 4|\n+--+--+--+\n|  | 8|16|\n+--+--+--+\n| 2| 4|32|\n+--+--+--+", SMALL },
    { "┌──┬──┐\n│  │  │\n├──┼──┤\n│ 2│  │\n└──┴──┘", "0 0/2 0" },
    { "+--+--+\n|  |  |\n| 2|  |\n+--+--+\n|  |  |\n|  |  |\n+--+--+\n|  | 4|\n|  |  |\n+--+--+",
      "2 0/0 0/0 4" },
    { "| | 2 | 4 |\n|---|:-:|--:|\n| | 8 | 16 |\n| 2 | 4 | 32 |", SMALL },
    { "| | | |\n|---|---|---|\n| | 2 | 4 |\n| | 8 | 16 |\n| 2 | 4 | 32 |", SMALL },
    { "| - | 2 |\n| - | - |", "0 2/0 0" },
    { "  | 2 | 4\n--+---+--\n  | 8 | 16\n--+---+--\n2 | 4 | 32", SMALL },
    { "------\n0 2 4\n0 8 16\n2 4 32\n------", SMALL },
    { "\t2\t4\n\t8\t16\n2\t4\t32\n", SMALL },
    { "2\t4\t8\t16\n\t\t\t\n4\t8\t2\t4\n2\t4\t8\t2", "2 4 8 16/0 0 0 0/4 8 2 4/2 4 8 2" },
    { "\t\t\r\n\t2\t1,024\r\n\t\t\r\n", "0 0 0/0 2 1024/0 0 0" },
    { "2\t4\t\n8\t2\t\n2\t4\t\n", "2 4 0/8 2 0/2 4 0" },
    { "2\t4\t\t\n2\t2\t4\t8\n4\t4\t2\t2\n2\t\t\t\n", "2 4 0 0/2 2 4 8/4 4 2 2/2 0 0 0" },
    { "2\t\t4\n8\t2\t\n", "2 0 4/8 2 0" },
    { "0\t2\t4\t\n0\t8\t16\t\n2\t4\t32\t\n", SMALL },
    { "012034125", SMALL },
    { "\ufeff012\ufeff034125", SMALL },
    { "0x0012003401251367", "0 0 2 4/0 0 8 16/0 2 4 32/2 8 64 128" },
    { "https://example.com/?size=3&board=012034125&x=1", SMALL },
    { "https://example.com/p/f1203412", "32768 2 4 0/8 16 2 4" },
    { "Game 1 · a [2] | /p/x · 3 × 3 · Classic · Practice\n\n  .  2  4\n  .  8 16\n  2  4 32\n\nScore 0 · Move 0 of 0 · Time 0:00\n",
      SMALL },
    { "{\"id\":1,\"name\":\"a · [2]\",\"board\":[[0,2,4],[0,8,16],[2,4,32]],\"score\":4}\n", SMALL },

    { "undefined", "*keeps no lost game" },
    { "password", "*2x4 board could never make" },
    { "Wednesday", "*3x3 board could never make" },
    { "0x001200340125136", "*8, 9, 12 or 16*" },
    { "[[0,2,4],[0,8,16],[2,4", "*cut off" },
    { "[[0,2,4],[0,8,16]", "*cut off" },
    { "[[0,2],[4,8],2]", "*list of rows*" },
    { "[[0,,4],[0,,8]]", "*blank cell*" },
    { "[[0,1,2],[0,3,4]]", "“1” in row 1, column 2*" },
    { "[0,2,4,0,8,16,2,4,32,0,0,2]", "*1x12*9 or 16*" },
    { "| | | |\n|---|---|---|\n| 2 | 4 | 8 |", "*heading or empty cells*" },
    { "|---|", "*empty" },
    { "NaN\t2\n4\t8", "*“nan” in row 1, column 1*" },
    { "2 x/4 8", "“x” in row 1, column 2*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = read_both_ways (cases[i][0]);

      if (!g_pattern_match_simple (cases[i][1], found))
        g_test_fail_printf ("Case %zu: expected “%s”, but got “%s”", i, cases[i][1], found);
    }
}

static void
test_endgame (void)
{
  static const char *const texts[] = { "2 X 0/x x 4", "[[2, 'x', 0], ['x', 'x', 4]]", "2\tx\t\nx\tx\t4" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const gboolean expected[RD_MAX_CELLS] = { FALSE, TRUE, FALSE, TRUE, TRUE };
      gboolean is_fixed[RD_MAX_CELLS];
      g_autofree char *rows = NULL;
      RdBoard board;

      g_assert_true (rd_board_parse_endgame (texts[i], &board, is_fixed, NULL));
      rows = rd_board_to_string (&board);
      g_assert_cmpstr (rows, ==, "2 0 0/0 0 4");
      g_assert_cmpmem (is_fixed, sizeof is_fixed, expected, sizeof expected);
    }
}

static void
test_codes (void)
{
  static const char *const cases[][2] = {
    { SMALL, "012034125" },
    { "2 256 32768 32768/0 128 32768 32768/2 32 32768 32768/2 8 8 16", "18ff07ff15ff1334" },
    { "2 0 0/0 0 0/0 0 0/0 0 0", "A 4x3 board has no code*" },
    { "1024 0 0 0/0 0 0 0", "*could never make" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *code = NULL;
      RdBoard board;

      g_assert_true (rd_board_parse_text (cases[i][0], &board, NULL));
      code = rd_board_to_code (&board, &error);
      g_assert_true (g_pattern_match_simple (cases[i][1], code != NULL ? code : error->message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/forms", test_forms);
  g_test_add_func ("/boards/endgame", test_endgame);
  g_test_add_func ("/boards/codes", test_codes);
  return g_test_run ();
}
