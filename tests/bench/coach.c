/* The coach's strength, and how well its values foretell what it then scores: see docs/coach.md. */

#include <stdlib.h>

#include "coach-baseline.h"
#include "coach/rd-features.h"
#include "coach/rd-outlook.h"
#include "coach/rd-parallel.h"
#include "coach/rd-selfplay.h"
#include "core/rd-random.h"

#define N_BANDS 5
#define FORECAST_INTERVAL 50
#define FORECAST_BOARDS 1000
#define N_CROWDINGS 10

/* A value, beside what the game then gained. */
typedef struct
{
  double expected;
  double gained;
} Forecast;

typedef struct
{
  RdCoach *coach;
  RdRules rules;
  gint64 seed;
  double time_ms;
  int baseline_moves;

  GMutex mutex;
  RdOutcome *games;
  gint64 microseconds;
  GArray *forecasts;
  /* Legs by how many large tiles they begin with. */
  int n_begun[N_CROWDINGS];
  int n_lost[N_CROWDINGS];
} Bench;

static guint
get_crowding (guint leg)
{
  return MIN (__builtin_popcount (leg), N_CROWDINGS - 1);
}

static void
play_game (Bench *bench, guint index)
{
  const RdBudget clock = { .effort.unit = RD_EFFORT_MICROSECONDS };
  RdEffort effort = { RD_EFFORT_MICROSECONDS, (gint64) (1000 * bench->time_ms) };
  g_autoptr (RdSearcher) seer =
      rd_searcher_new (bench->coach, bench->rules, (RdEffort){ RD_EFFORT_BOARDS, FORECAST_BOARDS }, NULL);
  g_autoptr (RdSearcher) player = rd_searcher_new (bench->coach, bench->rules, effort, NULL);
  g_autoptr (GArray) forecasts = g_array_new (FALSE, FALSE, sizeof (Forecast));
  RdVariant variant = bench->rules.variant;
  RdBoard board = rd_random_opening (bench->seed + index, bench->rules);
  RdOutcome *game = &bench->games[index];
  gint64 start = rd_budget_read (&clock);
  RdDirection direction;
  guint leg = G_MAXUINT;

  while (game->moves < RD_MAX_SELFPLAY_MOVES &&
         (bench->baseline_moves > 0 ? baseline_choose (&board, variant, bench->baseline_moves, &direction)
                                    : rd_searcher_choose (player, &board, &direction)))
    {
      RdSlide slide;
      RdTile tile;

      if (rd_leg_from_sum (rd_board_get_sum (&board)) != leg)
        {
          leg = rd_leg_from_sum (rd_board_get_sum (&board));
          g_atomic_int_inc (&bench->n_begun[get_crowding (leg)]);
        }
      if (game->moves % FORECAST_INTERVAL == 0)
        {
          RdAdvice advice = rd_searcher_advise (seer, &board);
          Forecast forecast = { advice.values[advice.best], -(double) game->score };

          g_array_append_val (forecasts, forecast);
        }

      rd_board_slide (&board, variant, direction, &slide);
      tile = rd_random_tile (bench->seed + index, ++game->moves, &slide.board, variant);
      board = slide.board;
      board.cells[tile.cell] = tile.exponent;
      game->score += slide.points;
    }

  game->top_exponent = rd_board_get_top_exponent (&board);
  for (guint i = 0; i < forecasts->len; i++)
    g_array_index (forecasts, Forecast, i).gained += game->score;

  g_mutex_lock (&bench->mutex);
  bench->n_lost[get_crowding (leg)] += rd_board_is_over (&board);
  bench->microseconds += rd_budget_read (&clock) - start;
  g_array_append_vals (bench->forecasts, forecasts->data, forecasts->len);
  g_mutex_unlock (&bench->mutex);
}

static void
play_games (RdJobs *jobs, gpointer bench)
{
  guint index;

  while (rd_jobs_take (jobs, &index))
    play_game (bench, index);
}

static void
print_strength (const Bench *bench, guint n_games)
{
  static const guint exponents[] = { 9, 11, 12, 13, 14, 15, 16 };
  RdSelfplay selfplay = { .n_games = n_games, .games = bench->games };

  rd_selfplay_sum_up (&selfplay, bench->microseconds);
  g_print ("%u games, %.3f ms a move: mean %.0f +- %.0f\n", n_games, selfplay.cpu_ms_per_move,
           selfplay.mean_score, selfplay.standard_error);
  for (guint i = 0; i < G_N_ELEMENTS (exponents); i++)
    g_print ("  %u in %.1f%%", 1u << exponents[i], 100 * rd_selfplay_get_rate (&selfplay, exponents[i]));

  g_print ("\nLegs lost, by their large tiles:");
  for (guint i = 0; i < N_CROWDINGS && bench->n_begun[i] > 0; i++)
    g_print ("  %u: %d/%d", i, bench->n_lost[i], bench->n_begun[i]);
  g_print ("\n");
}

static int
compare_forecasts (gconstpointer a, gconstpointer b)
{
  double difference = ((const Forecast *) a)->expected - ((const Forecast *) b)->expected;

  return (difference > 0) - (difference < 0);
}

static void
print_calibration (GArray *forecasts)
{
  g_array_sort (forecasts, compare_forecasts);
  g_print ("%u forecasts in equal bands: expected, then gained\n", forecasts->len);

  for (guint band = 0; band < N_BANDS; band++)
    {
      guint first = band * forecasts->len / N_BANDS;
      guint n = (band + 1) * forecasts->len / N_BANDS - first;
      Forecast mean = { 0 };

      for (guint i = first; i < first + n; i++)
        {
          mean.expected += g_array_index (forecasts, Forecast, i).expected / n;
          mean.gained += g_array_index (forecasts, Forecast, i).gained / n;
        }
      g_print ("%10.0f %10.0f\n", mean.expected, mean.gained);
    }
}

int
main (int argc, char **argv)
{
  Bench bench = { .rules = RD_RULES_DEFAULT, .seed = 1, .time_ms = 0.05 };
  int n_games = 10;
  gboolean is_serial = FALSE;
  g_autofree char *size = NULL;
  g_autofree char *variant = NULL;
  g_autofree char *weights = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, "Rows and columns", "ROWSxCOLUMNS" },
    { "variant", 0, 0, G_OPTION_ARG_STRING, &variant, "The variant", "NAME" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "How many games", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &bench.seed, "Seed of the first game", "N" },
    { "time", 0, 0, G_OPTION_ARG_DOUBLE, &bench.time_ms, "CPU time a move, or 0 for no search", "MS" },
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "Try other weights", "FOLDER" },
    { "baseline", 0, 0, G_OPTION_ARG_INT, &bench.baseline_moves, "Use plain expectimax instead", "MOVES" },
    { "serial", 0, 0, G_OPTION_ARG_NONE, &is_serial, "Play on one core", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) ||
      (size != NULL && !rd_rules_parse_size (&bench.rules, size, &error)) ||
      (variant != NULL && !rd_variant_parse (variant, &bench.rules.variant, &error)))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  n_games = MAX (n_games, 1);
  bench.coach = rd_coach_new (weights != NULL ? weights : COACH_FOLDER);
  bench.games = g_new0 (RdOutcome, n_games);
  bench.forecasts = g_array_new (FALSE, FALSE, sizeof (Forecast));
  g_mutex_init (&bench.mutex);
  if (is_serial)
    for (int game = 0; game < n_games; game++)
      play_game (&bench, game);
  else
    rd_parallel_run (n_games, play_games, &bench, NULL, NULL);

  print_strength (&bench, n_games);
  if (bench.baseline_moves == 0)
    print_calibration (bench.forecasts);

  g_mutex_clear (&bench.mutex);
  g_array_unref (bench.forecasts);
  g_free (bench.games);
  rd_coach_free (bench.coach);
  return EXIT_SUCCESS;
}
