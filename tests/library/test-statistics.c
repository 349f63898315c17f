#include "config.h"

#include "library/rd-statistics.h"

#define TABLE(...) make_table ((RdEntry[]){ __VA_ARGS__ }, G_N_ELEMENTS (((RdEntry[]){ __VA_ARGS__ })))

static GArray *
make_table (const RdEntry *entries, guint n_entries)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (RdEntry)), entries, n_entries);
}

static GArray *
list_periods (const GArray *table, guint max_periods)
{
  g_autoptr (GArray) singles = g_array_new (FALSE, FALSE, sizeof (RdPeriod));

  for (guint i = 0; i < table->len; i++)
    rd_periods_add (singles, &g_array_index (table, RdEntry, i));

  return rd_periods_merge (singles, max_periods);
}

static void
test_empty (void)
{
  g_autoptr (GArray) table = make_table (NULL, 0);
  g_autoptr (GArray) periods = list_periods (table, 10);
  RdStatistics statistics = rd_statistics_compute (table);

  g_assert_cmpuint (statistics.n_finished, ==, 0);
  g_assert_cmpuint (statistics.average_score, ==, 0);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 11), ==, RD_UNKNOWN);
  g_assert_cmpuint (periods->len, ==, 0);
}

static void
test_averages_use_finished_games (void)
{
  g_autoptr (GArray) table = TABLE ({ .score = 90000, .top_exponent = 13, .play_ms = 500 },
                                    { .score = 20001, .top_exponent = 11, .play_ms = 30, .finished = TRUE },
                                    { .score = 10000, .top_exponent = 10, .play_ms = 4, .finished = TRUE });
  RdStatistics statistics = rd_statistics_compute (table);

  g_assert_cmpuint (statistics.n_finished, ==, 2);
  g_assert_cmpuint (statistics.average_score, ==, 15001);
  g_assert_cmpuint (statistics.best_score, ==, 90000);
  g_assert_cmpint (statistics.play_ms, ==, 534);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 10), ==, 100);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 11), ==, 50);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 13), ==, 0);
}

static void
test_unknown_figures_are_left_out (void)
{
  g_autoptr (GArray) table =
      TABLE (rd_entry_foreign (RD_RULES_DEFAULT, 300, RD_UNKNOWN, "undated"),
             { .score = 100, .top_exponent = 5, .play_ms = 70, .date = 9, .finished = TRUE });
  g_autoptr (GArray) periods = list_periods (table, 10);
  RdStatistics statistics = rd_statistics_compute (table);

  g_assert_cmpuint (statistics.average_score, ==, 200);
  g_assert_cmpint (statistics.play_ms, ==, 70);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 5), ==, 100);
  g_assert_cmpuint (periods->len, ==, 1);
  g_assert_cmpuint (g_array_index (periods, RdPeriod, 0).best_score, ==, 100);
}

static void
test_huge_figures_do_not_wrap (void)
{
  RdEntry huge = { .score = G_MAXINT64, .play_ms = G_MAXINT64, .finished = TRUE };
  g_autoptr (GArray) table = TABLE (huge, huge, huge);
  RdStatistics statistics = rd_statistics_compute (table);

  g_assert_cmpuint (statistics.average_score, ==, G_MAXINT64);
  g_assert_cmpint (statistics.play_ms, ==, G_MAXINT64);
}

static void
test_rounding_hides_no_game (void)
{
  RdStatistics statistics = { .n_reached = { 1000, 999, 666, 1 } };

  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 1), ==, 99);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 2), ==, 67);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 3), ==, 1);
}

static void
test_best_splits (void)
{
  g_autoptr (GArray) table = TABLE ({ .splits = { { 260, 9000 }, { 500, 20000 } } },
                                    { .splits = { { 270, 8000 } }, .finished = TRUE },
                                    { .splits = { { 280, 0 }, { 490, 0 }, { 990, 0 } } });
  RdStatistics statistics = rd_statistics_compute (table);
  const RdBestSplit expected[] = { { 260, 8000 }, { 490, 20000 }, { 990, RD_UNKNOWN }, { 0, RD_UNKNOWN } };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_assert_cmpuint (statistics.splits[i].fewest_moves, ==, expected[i].fewest_moves);
      g_assert_cmpint (statistics.splits[i].fastest_ms, ==, expected[i].fastest_ms);
    }
}

static void
test_periods (void)
{
  g_autoptr (GArray) table =
      TABLE ({ .score = 50, .date = 2, .finished = TRUE }, { .score = 40, .date = 5, .finished = TRUE },
             { .score = 30, .date = 1, .finished = TRUE }, { .score = 20, .date = 4, .finished = TRUE },
             { .score = 10, .date = 3, .finished = TRUE });
  g_autoptr (GArray) singles = list_periods (table, 60);
  g_autoptr (GArray) halves = list_periods (table, 2);
  const guint64 by_date[] = { 30, 50, 10, 20, 40 };
  const RdPeriod expected[] = { { 3, 50, 1, 3 }, { 2, 40, 4, 5 } };

  g_assert_cmpuint (singles->len, ==, G_N_ELEMENTS (by_date));
  for (guint i = 0; i < singles->len; i++)
    g_assert_cmpuint (g_array_index (singles, RdPeriod, i).best_score, ==, by_date[i]);

  g_assert_cmpuint (halves->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < halves->len; i++)
    {
      const RdPeriod *half = &g_array_index (halves, RdPeriod, i);

      g_assert_cmpuint (half->n_entries, ==, expected[i].n_entries);
      g_assert_cmpuint (half->best_score, ==, expected[i].best_score);
      g_assert_cmpint (half->first_date, ==, expected[i].first_date);
      g_assert_cmpint (half->last_date, ==, expected[i].last_date);
    }
}

static void
test_abandoned_starts_are_not_charted (void)
{
  g_autoptr (GArray) table =
      TABLE ({ .rules = RD_RULES_DEFAULT, .score = 9000, .top_exponent = 9, .date = 1, .finished = TRUE },
             { .rules = RD_RULES_DEFAULT, .score = 12, .top_exponent = 3, .date = 2 },
             { .rules = RD_RULES_DEFAULT, .score = 20100, .top_exponent = 11, .date = 3 });
  g_autoptr (GArray) periods = list_periods (table, 60);

  g_assert_cmpuint (periods->len, ==, 2);
  g_assert_cmpuint (g_array_index (periods, RdPeriod, 0).best_score, ==, 9000);
  g_assert_cmpuint (g_array_index (periods, RdPeriod, 1).best_score, ==, 20100);
}

static void
test_a_game_counts_by_its_best_finished_line (void)
{
  g_autoptr (GArray) table =
      TABLE ({ .score = 50000, .top_exponent = 12, .finished = TRUE, .lower_result = { 30000, 11 } });
  g_autoptr (GArray) periods = list_periods (table, 60);
  RdStatistics statistics = rd_statistics_compute (table);

  g_assert_cmpuint (statistics.best_score, ==, 50000);
  g_assert_cmpuint (statistics.average_score, ==, 30000);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 11), ==, 100);
  g_assert_cmpint (rd_statistics_get_percent_reached (&statistics, 12), ==, 0);
  g_assert_cmpuint (g_array_index (periods, RdPeriod, 0).best_score, ==, 30000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/empty", test_empty);
  g_test_add_func ("/statistics/averages-use-finished-games", test_averages_use_finished_games);
  g_test_add_func ("/statistics/unknown-figures-are-left-out", test_unknown_figures_are_left_out);
  g_test_add_func ("/statistics/huge-figures-do-not-wrap", test_huge_figures_do_not_wrap);
  g_test_add_func ("/statistics/rounding-hides-no-game", test_rounding_hides_no_game);
  g_test_add_func ("/statistics/best-splits", test_best_splits);
  g_test_add_func ("/statistics/periods", test_periods);
  g_test_add_func ("/statistics/abandoned-starts-are-not-charted", test_abandoned_starts_are_not_charted);
  g_test_add_func ("/statistics/best-finished-line", test_a_game_counts_by_its_best_finished_line);

  return g_test_run ();
}
