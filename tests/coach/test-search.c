#include <glib/gstdio.h>
#include <math.h>

#include "coach/coaches.h"
#include "coach/rd-selfplay.h"
#include "coach/rd-weights-file.h"
#include "core/rd-random.h"

static RdCoach *coach;

static void
assert_sound (RdSearcher *searcher, const RdBoard *board, RdVariant variant)
{
  RdAdvice advice = rd_searcher_advise (searcher, board);
  RdDirection chosen;

  g_assert_cmpint (advice.has_move, ==, !rd_board_is_over (board));
  g_assert_cmpint (rd_searcher_choose (searcher, board, &chosen), ==, advice.has_move);
  g_assert_true (!advice.has_move || (advice.possible[advice.best] && advice.possible[chosen]));

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdSlide slide;

      g_assert_cmpint (advice.possible[direction], ==, rd_board_slide (board, variant, direction, &slide));
      g_assert_true (isfinite (advice.values[direction]));
      g_assert_cmpfloat (advice.values[direction], >=, slide.points);
      g_assert_cmpfloat (advice.values[direction], <=, advice.values[advice.best]);
    }
}

static void
test_every_size_and_variant (void)
{
  static const guint top_exponents[] = { 3, 8, 17, RD_MAX_SET_EXPONENT };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
    for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
      for (guint variant = 0; variant < RD_N_VARIANTS && rows * columns > 8; variant++)
        {
          g_autoptr (RdSearcher) searcher =
              rd_searcher_new (coach, (RdRules){ rows, columns, variant }, EFFORT (100), NULL);

          for (guint i = 0; i < (rows + columns >= 7 && MAX (rows, columns) == 4 ? 400 : 4); i++)
            {
              RdBoard board = random_board (random, rows, columns, g_rand_double_range (random, 0, 1.5),
                                            top_exponents[i % 4]);

              assert_sound (searcher, &board, variant);
            }
        }
}

/* In each, left loses at once whatever tile comes, and another move does not. */
static void
test_sees_certain_loss (void)
{
  static const struct
  {
    const char *board;
    RdMethod method;
  } cases[] = {
    { "512 256 128 64/8 16 32 8/16 8 64 32/0 32 16 8", RD_METHOD_NETWORK },
    { "131072 256 128 64/8 16 32 8/16 8 64 32/0 32 16 8", RD_METHOD_NETWORK },
    { "32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/0 64 16 8", RD_METHOD_GENERAL },
    { "8 512 256 128/16 8 64 32/0 32 16 8", RD_METHOD_NETWORK },
    { "8 8192 256 128/16 8 64 32/0 32 16 8", RD_METHOD_NETWORK },
    { "64 128 32/32 8 64/0 8 16", RD_METHOD_NETWORK },
    { "2048 128 32/32 8 64/0 8 16", RD_METHOD_GENERAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdBoard board = board_from (cases[i].board);
      RdAdvice advice = advise (coach, &board, RD_VARIANT_CLASSIC, 1);

      g_assert_cmpint (advice.method, ==, cases[i].method);
      g_assert_cmpfloat (advice.values[RD_DIRECTION_LEFT], ==, 0);
      g_assert_cmpint (advice.best, !=, RD_DIRECTION_LEFT);
    }
}

static void
test_advice_ignores_what_came_before (void)
{
  g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, RD_RULES_DEFAULT, EFFORT (3000), NULL);
  RdBoard board = board_from ("512 256 128 64/2 4 8 32/0 2 4 0/0 0 2 0");
  RdAdvice first = rd_searcher_advise (searcher, &board);
  RdAdvice second;
  RdDirection direction;

  for (guint i = 0; i < 3; i++)
    rd_searcher_choose (searcher, &board, &direction);
  second = rd_searcher_advise (searcher, &board);

  g_assert_cmpmem (first.values, sizeof first.values, second.values, sizeof second.values);
}

/* Any change to the search or its data changes these counts. If that is meant, measure the strength as in
 * docs/coach.md before writing the new ones here. */
static void
test_node_counts (void)
{
  static const struct
  {
    const char *board;
    gint64 n_boards;
  } cases[] = {
    { "2 0 0 0/0 0 0 0/0 0 2 0/0 0 0 0", 184398 },
    { "32768 8192 4096 2048/2 64 512 1024/0 2 4 0/0 0 2 0", 280246 },
    { "2048 256 4 0/1024 16 2 0/512 2 0 0", 294935 },
    { "128 16 2/32 4 0/2 0 0", 299767 },
    { "512 64 8 2 0/128 16 4 0 0/32 2 0 0 0", 300042 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdBoard board = board_from (cases[i].board);
      g_autoptr (RdSearcher) searcher =
          rd_searcher_new (coach, (RdRules){ board.rows, board.columns }, EFFORT (5000), NULL);
      RdDirection direction;

      for (guint move = 1; move <= 60 && rd_searcher_choose (searcher, &board, &direction); move++)
        {
          RdSlide slide;
          RdTile tile;

          rd_board_slide (&board, RD_VARIANT_CLASSIC, direction, &slide);
          tile = rd_random_tile (1, move, &slide.board, RD_VARIANT_CLASSIC);
          board = slide.board;
          board.cells[tile.cell] = tile.exponent;
        }

      g_assert_cmpint (rd_searcher_get_n_boards (searcher), ==, cases[i].n_boards);
    }
}

static void
test_cancelling_ends_an_endless_search (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (guint side = 4; side <= 5; side++)
    {
      RdRules rules = { side, side };
      RdBoard board = rd_random_opening (1, rules);
      g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, rules, EFFORT (G_MAXINT64), cancellable);

      g_assert_true (rd_searcher_advise (searcher, &board).has_move);
    }
}

/* Floors well below what so little effort scores, which catch a broken search or the wrong weights. */
static void
test_strength (void)
{
  static const struct
  {
    RdRules rules;
    guint n_games;
    guint n_boards;
    double floor;
  } cases[] = {
    { { 4, 4 }, 4, 20, 150000 },
    { { 3, 3 }, 60, 200, 4000 },
    { { 3, 4 }, 12, 100, 28000 },
    { { 4, 3 }, 12, 100, 28000 },
    { { 3, 4, RD_VARIANT_CASCADE }, 12, 200, 16000 },
    { { 2, 6 }, 12, 200, 5000 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdSelfplay) selfplay = rd_selfplay_run (
          coach, &(RdSelfplayPlan){ cases[i].rules, cases[i].n_games, 1, RD_MAX_SELFPLAY_MOVES },
          EFFORT (cases[i].n_boards), NULL, NULL);

      g_assert_null (selfplay->notice);
      g_assert_cmpfloat (selfplay->mean_score, >, cases[i].floor);
    }
}

static void
assert_falls_back (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (RdCoach) weak = rd_coach_new (folder);
  RdBoard board = board_from ("512 256 128 64/8 16 32 8/16 8 64 32/0 32 16 8");
  RdBoard other = board_from ("2 0 0 0 0/0 0 0 0 0/0 0 0 0 0");
  RdAdvice advice = advise (weak, &board, RD_VARIANT_CLASSIC, 1000);

  g_assert_cmpint (advice.method, ==, RD_METHOD_GENERAL);
  g_assert_cmpint (advice.best, ==, RD_DIRECTION_DOWN);
  g_assert_nonnull (strstr (advice.notice, path));
  g_assert_null (advise (weak, &other, RD_VARIANT_CLASSIC, 1).notice);
}

static void
assert_refused (const char *path, const char *bytes, gsize length)
{
  g_assert_true (g_file_set_contents_full (path, bytes, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  assert_falls_back (path);
}

static void
test_missing_or_damaged_data (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autofree char *path = g_build_filename (folder, "coach.weights", NULL);
  g_autofree char *bytes = NULL;
  gsize length;
  gsize cut;
  guint64 checksum;

  g_assert_true (g_file_get_contents (COACH_FOLDER "/coach.weights", &bytes, &length, NULL));
  g_assert_cmpuint (length, <=, 10000000);

  assert_falls_back (path);
  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
  assert_falls_back (path);
  g_assert_cmpint (g_rmdir (path), ==, 0);
  assert_refused (path, bytes, 0);
  assert_refused (path, bytes, length - 8);

  bytes[length / 2] ^= 1;
  assert_refused (path, bytes, length);

  /* Too short for its blocks, with a checksum that fits. */
  cut = length / 16 * 8;
  checksum = GUINT64_TO_LE (rd_weights_checksum ((const guint8 *) bytes, cut));
  memcpy (bytes + cut, &checksum, sizeof checksum);
  assert_refused (path, bytes, cut + sizeof checksum);
}

int
main (int argc, char **argv)
{
  g_autoptr (RdCoach) shared = NULL;

  g_test_init (&argc, &argv, NULL);
  coach = shared = rd_coach_new (COACH_FOLDER);
  g_test_add_func ("/search/every-size-and-variant", test_every_size_and_variant);
  g_test_add_func ("/search/sees-certain-loss", test_sees_certain_loss);
  g_test_add_func ("/search/advice-ignores-what-came-before", test_advice_ignores_what_came_before);
  g_test_add_func ("/search/node-counts", test_node_counts);
  g_test_add_func ("/search/cancelling-ends-an-endless-search", test_cancelling_ends_an_endless_search);
  g_test_add_func ("/search/strength", test_strength);
  g_test_add_func ("/search/missing-or-damaged-data", test_missing_or_damaged_data);
  return g_test_run ();
}
