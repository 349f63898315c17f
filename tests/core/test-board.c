#include <string.h>

#include "core/rd-error.h"
#include "core/rd-replayer.h"
#include "support/playing.h"

#define BOARDS_FOR_EACH_SIZE 40
#define REPLAYED_MOVES 25

static void
assert_slide (const char *merge, const char *before, const char *nick, const char *after, guint64 points)
{
  RdVariant variant = g_str_equal (merge, "cascade") ? RD_VARIANT_CASCADE : RD_VARIANT_CLASSIC;
  RdBoard board = board_from (before);
  RdDirection direction;
  RdSlide slide;

  g_assert_true (rd_direction_from_nick (nick, &direction));
  g_assert_cmpint (rd_board_slide (&board, variant, direction, &slide), ==, !g_str_equal (before, after));
  assert_board (&slide.board, after);
  g_assert_cmpuint (slide.points, ==, points);
}

static void
test_table_of_slides (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint n_cases = 0;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures/rules/slides.tsv", NULL),
                                      &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", 0);
  for (char **line = lines + 1; *line != NULL; line++, n_cases++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 0);

      assert_slide (fields[0], fields[1], fields[2], fields[3], g_ascii_strtoull (fields[4], NULL, 10));
    }

  g_assert_cmpuint (n_cases, ==, 1200);
}

static void
test_known_faults (void)
{
  RdBoard last_merge = board_from ("2 4 2 4/4 2 4 2/2 4 2 4/4 2 8 8");
  RdBoard stuck = board_from ("2 4 2 4/4 2 4 2/2 4 2 4/4 2 8 16");

  assert_slide ("once", "0 4 4 4", "right", "0 0 4 8", 8);
  assert_slide ("once", "2 2 4 4", "left", "4 8 0 0", 12);
  assert_slide ("once", "2 2 4 8", "left", "4 4 8 0", 4);
  assert_slide ("cascade", "2 2 4 8", "left", "16 0 0 0", 28);
  assert_slide ("once", "0 0 2/0 0 0", "left", "2 0 0/0 0 0", 0);
  assert_slide ("once", "65536 65536 0 0", "left", "131072 0 0 0", 131072);
  assert_slide ("once", "1099511627776 1099511627776", "left", "2199023255552 0", 2199023255552);
  g_assert_false (rd_board_is_over (&last_merge));
  g_assert_true (rd_board_is_over (&stuck));
}

static RdBoard
rotate_clockwise (const RdBoard *board)
{
  RdBoard rotated = rd_board_empty (board->columns, board->rows);

  for (guint row = 0; row < board->rows; row++)
    for (guint column = 0; column < board->columns; column++)
      rotated.cells[column * board->rows + board->rows - 1 - row] =
          board->cells[row * board->columns + column];

  return rotated;
}

static void
check_slide_properties (const RdBoard *board, RdVariant variant, RdDirection direction)
{
  static const RdDirection clockwise[] = { RD_DIRECTION_UP, RD_DIRECTION_DOWN, RD_DIRECTION_RIGHT,
                                           RD_DIRECTION_LEFT };
  guint64 arrived[RD_MAX_CELLS] = { 0 };
  RdBoard rotated = rotate_clockwise (board);
  RdSlide slide;
  RdSlide rotated_slide;

  g_assert_cmpint (rd_board_slide (board, variant, direction, &slide), ==,
                   rd_board_can_slide (board, direction));

  /* Each cell is the sum of the tiles that went there, so the sum of all is kept too. */
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    arrived[slide.destinations[cell]] += rd_exponent_to_value (board->cells[cell]);
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    g_assert_cmpuint (arrived[cell], ==, rd_exponent_to_value (slide.board.cells[cell]));

  rd_board_slide (&rotated, variant, clockwise[direction], &rotated_slide);
  rotated = rotate_clockwise (&slide.board);
  g_assert_true (rd_board_equal (&rotated, &rotated_slide.board));
  g_assert_cmpuint (slide.points, ==, rotated_slide.points);
}

/* The replayer shares no code with the slide, so each checks the other. */
static void
check_replayer (RdBoard board, RdVariant variant, GRand *random)
{
  guint64 score = g_rand_int (random);
  RdReplayer replayer;

  rd_replayer_start (&replayer, &board, score, variant);
  for (guint i = 0; i < REPLAYED_MOVES; i++)
    {
      RdDirection direction = g_rand_int_range (random, 0, RD_N_DIRECTIONS);
      RdTile tile = { g_rand_int_range (random, 0, (int) rd_board_get_n_cells (&board) + 1), 1 + i % 2 };
      RdBoard replayed;
      RdSlide slide;
      gboolean fits;

      g_assert_cmpint (rd_replayer_slide (&replayer, direction), ==,
                       rd_board_slide (&board, variant, direction, &slide));
      board = slide.board;
      score += slide.points;

      fits = tile.cell < rd_board_get_n_cells (&board) && board.cells[tile.cell] == 0;
      g_assert_cmpint (rd_replayer_place (&replayer, tile), ==, fits);
      if (fits)
        board.cells[tile.cell] = tile.exponent;

      g_assert_cmpuint (rd_replayer_read (&replayer, &replayed), ==, score);
      g_assert_true (rd_board_equal (&replayed, &board));
      g_assert_cmpuint (replayer.top_exponent, ==, rd_board_get_top_exponent (&board));
      g_assert_cmpint (rd_replayer_is_over (&replayer), ==, rd_board_is_over (&board));
    }
}

static void
test_replayer_on_every_size (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
    for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
      for (guint i = 0; i < BOARDS_FOR_EACH_SIZE; i++)
        {
          RdBoard board = rd_board_empty (rows, columns);
          int least = i % 5 == 0 ? RD_MAX_SET_EXPONENT - 2 : 1;
          double fullness = i % 3 == 0 ? 1 : g_rand_double (random);

          for (guint cell = 0; cell < rows * columns; cell++)
            if (cell == 0 || g_rand_double (random) < fullness)
              board.cells[cell] = g_rand_int_range (random, least, least + 3);
          check_replayer (board, i % 2 == 0 ? RD_VARIANT_CLASSIC : RD_VARIANT_CASCADE, random);
        }
}

static void
test_properties_on_every_size (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
    for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
      for (guint i = 0; i < BOARDS_FOR_EACH_SIZE; i++)
        {
          RdBoard board = rd_board_empty (rows, columns);

          for (guint cell = 0; cell < rows * columns; cell++)
            board.cells[cell] = g_rand_int_range (random, (int) i % 2, 5);
          for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
            for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
              check_slide_properties (&board, variant, direction);
        }
}

static void
test_notation (void)
{
  static const char *const spellings[] = { "2 2 0/0 0 4", " 2,2,. / .,.,4/", "2\t2\t0\r\n\r\n0\t0\t4\r\n" };
  static const struct
  {
    const char *text;
    const char *cause;
  } refusals[] = {
    { "", "empty" },
    { "2 2", "1x2" },
    { "2 2/2", "Row 2" },
    { "2,,4/8,2,", "blank cell" },
    { "2,4,\r\n8,2,\r\n", "blank cell" },
    { "0 0/0 0", "no tiles" },
    { "2 3/0 0", "“3” in row 1, column 2" },
    { "1 0/0 0", "“1” in row 1, column 1" },
    { "2 0/-2 0", "“-2” in row 2, column 1" },
    { "2 0/0 2199023255552", "row 2, column 2 is larger" },
    { "2 0/0 99999999999999999999999", "row 2, column 2 is larger" },
    { "2 0 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0 0", "2x10" },
  };
  RdBoard board;

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_assert_true (rd_board_parse (spellings[i], &board, NULL));
      assert_board (&board, "2 2 0/0 0 4");
    }

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (rd_board_parse (refusals[i].text, &board, &error));
      g_assert_nonnull (strstr (error->message, refusals[i].cause));
    }
}

static void
test_goal (void)
{
  g_assert_cmpuint (rd_rules_get_goal_exponent (RD_RULES_DEFAULT), ==, 11);
  g_assert_cmpuint (rd_rules_get_goal_exponent ((RdRules){ 3, 3 }), ==, 9);
  g_assert_cmpuint (rd_rules_get_goal_exponent ((RdRules){ 2, 2 }), ==, 4);
  g_assert_cmpuint (rd_rules_get_goal_exponent ((RdRules){ 9, 9 }), ==, 11);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/table-of-slides", test_table_of_slides);
  g_test_add_func ("/board/known-faults", test_known_faults);
  g_test_add_func ("/board/properties-on-every-size", test_properties_on_every_size);
  g_test_add_func ("/board/replayer-on-every-size", test_replayer_on_every_size);
  g_test_add_func ("/board/notation", test_notation);
  g_test_add_func ("/board/goal", test_goal);
  return g_test_run ();
}
