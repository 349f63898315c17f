#include "coach/coaches.h"
#include "core/rd-error.h"

/* The score that perfect play expects, over every opening. */
static double
get_opening_value (RdSearcher *searcher, RdRules rules)
{
  guint n_cells = rules.rows * rules.columns;
  double fours = rd_variant_get_four_percent (rules.variant) / 100.0;
  double total = 0;

  for (guint first = 0; first < n_cells; first++)
    for (guint second = 0; second < first; second++)
      for (guint tiles = 0; tiles < 4; tiles++)
        {
          RdBoard board = rd_board_empty (rules.rows, rules.columns);
          RdAdvice advice;

          board.cells[first] = 1 + tiles % 2;
          board.cells[second] = 1 + tiles / 2;
          advice = rd_searcher_advise (searcher, &board);
          g_assert_cmpint (advice.method, ==, RD_METHOD_EXACT);
          total +=
              (tiles % 2 ? fours : 1 - fours) * (tiles / 2 ? fours : 1 - fours) * advice.values[advice.best];
        }

  return 2 * total / (n_cells * (n_cells - 1));
}

/* The figures come from a separate program, which solves the positions in layers by their sum. */
static void
test_known_values (void)
{
  static const struct
  {
    RdRules rules;
    double value;
  } cases[] = {
    { { 2, 2, RD_VARIANT_CLASSIC }, 66.964149 },   { { 2, 2, RD_VARIANT_EVEN_ODDS }, 55.897734 },
    { { 2, 3, RD_VARIANT_CLASSIC }, 480.258272 },  { { 3, 2, RD_VARIANT_EVEN_ODDS }, 356.627166 },
    { { 2, 4, RD_VARIANT_CLASSIC }, 2641.873036 }, { { 4, 2, RD_VARIANT_EVEN_ODDS }, 1502.291010 },
  };
  g_autoptr (RdCoach) coach = rd_coach_new ("");

  /* The last takes seconds, and shows little that the one before does not. */
  for (guint i = 0; i < G_N_ELEMENTS (cases) - !g_test_slow (); i++)
    {
      g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, cases[i].rules, EFFORT (1), NULL);

      g_assert_cmpfloat_with_epsilon (get_opening_value (searcher, cases[i].rules), cases[i].value, 1e-6);
    }
}

/* What the coach says of the positions that can follow a move, averaged by the core's own rules. */
static double
look_one_move_ahead (RdSearcher *searcher, const RdSlide *slide, RdVariant variant)
{
  double fours = rd_variant_get_four_percent (variant) / 100.0;
  double total = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (&slide->board); cell++)
    for (guint exponent = 1; exponent <= 2 && slide->board.cells[cell] == 0; exponent++)
      {
        RdBoard next = slide->board;
        RdAdvice advice;

        next.cells[cell] = exponent;
        advice = rd_searcher_advise (searcher, &next);
        total += (exponent == 2 ? fours : 1 - fours) * advice.values[advice.best];
      }

  return slide->points + total / rd_board_count_empty (&slide->board);
}

static void
test_values_follow_the_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (RdCoach) coach = rd_coach_new ("");

  for (guint i = 0; i < 2 * RD_N_VARIANTS; i++)
    {
      RdRules rules = { 2 + i % 2, 3 - i % 2, i / 2 };
      g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, rules, EFFORT (1), NULL);

      for (guint j = 0; j < 40; j++)
        {
          RdBoard board =
              random_board (random, rules.rows, rules.columns, 0.8, j % 8 ? 4 : RD_MAX_SET_EXPONENT);
          RdAdvice advice = rd_searcher_advise (searcher, &board);
          RdSlide slide;

          for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
            if (rd_board_slide (&board, rules.variant, direction, &slide))
              g_assert_cmpfloat_with_epsilon (advice.values[direction],
                                              look_one_move_ahead (searcher, &slide, rules.variant),
                                              1e-9 * (1 + advice.values[direction]));
        }
    }
}

/* The whole table takes too long for a test, and is past the limit here. A late position's is tiny. */
static void
test_3x3_uses_its_table (void)
{
  g_autoptr (RdCoach) coach = rd_coach_new ("");
  g_autoptr (RdSearcher) searcher = NULL;
  g_autoptr (GError) error = NULL;
  RdRules rules = { 3, 3, RD_VARIANT_CLASSIC };
  RdEndgame game = rd_endgame_whole_game (rules);
  RdBoard board = board_from ("1024 128 512/64 256 2/2 0 2");
  RdBoard opening = board_from ("2 0 0/0 0 0/0 0 2");
  RdDirection direction;
  RdAdvice advice;
  RdSlide slide;

  g_assert_cmpint (advise (coach, &board, rules.variant, 1).method, !=, RD_METHOD_EXACT);
  g_assert_true (rd_table_cache_make (rd_coach_get_tables (coach), &game, &board, NULL, NULL, NULL, NULL));

  searcher = rd_searcher_new (coach, rules, EFFORT (1), NULL);
  advice = rd_searcher_advise (searcher, &board);
  g_assert_cmpint (advice.method, ==, RD_METHOD_EXACT);
  g_assert_true (rd_board_slide (&board, rules.variant, advice.best, &slide));
  g_assert_cmpfloat_with_epsilon (advice.values[advice.best],
                                  look_one_move_ahead (searcher, &slide, rules.variant), 1e-3);
  g_assert_true (rd_searcher_choose (searcher, &board, &direction));
  g_assert_cmpint (direction, ==, advice.best);

  g_assert_cmpint (rd_searcher_advise (searcher, &opening).method, !=, RD_METHOD_EXACT);
  g_assert_false (rd_coach_make_table (coach, rules, NULL, NULL, NULL, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_LIMIT);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* Wherever the cancellation lands, what was solved before it must still be right. */
static void
test_cancelling_spoils_nothing (void)
{
  g_autoptr (RdCoach) coach = rd_coach_new ("");
  g_autoptr (RdCoach) undisturbed = rd_coach_new ("");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  RdBoard board = board_from ("256 128 64 2/0 0 0 0");
  g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, (RdRules){ 2, 4 }, EFFORT (1), cancellable);
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);

  rd_searcher_advise (searcher, &board);
  g_thread_join (thread);

  g_assert_cmpfloat_with_epsilon (
      advise (coach, &board, RD_VARIANT_CLASSIC, 1).values[RD_DIRECTION_DOWN],
      advise (undisturbed, &board, RD_VARIANT_CLASSIC, 1).values[RD_DIRECTION_DOWN], 1e-9);
}

int
main (int argc, char **argv)
{
  g_autoptr (ScratchFolder) cache = scratch_folder_new ();

  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but leaks. */
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_setenv ("REDOUBLE_TABLES_LIMIT_MB", "50", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/3x3-uses-its-table", test_3x3_uses_its_table);
  g_test_add_func ("/solver/known-values", test_known_values);
  g_test_add_func ("/solver/values-follow-the-rules", test_values_follow_the_rules);
  g_test_add_func ("/solver/cancelling-spoils-nothing", test_cancelling_spoils_nothing);
  return g_test_run ();
}
