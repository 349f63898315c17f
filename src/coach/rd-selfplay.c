#include "coach/rd-selfplay.h"

#include <math.h>

#include "coach/rd-parallel.h"
#include "coach/rd-steady-player.h"
#include "core/rd-random.h"

typedef struct
{
  RdCoach *coach;
  const RdSelfplayPlan *plan;
  RdEffort effort;
  RdSelfplay *result;
  gint64 *microseconds;
} Match;

/* One of @searcher and @steady is NULL. Neither sees the seed. */
static RdOutcome
play_game (RdSearcher *searcher, RdSteadyPlayer *steady, const RdSelfplayPlan *plan, guint64 seed)
{
  RdVariant variant = plan->rules.variant;
  RdBoard position = plan->board != NULL ? *plan->board : rd_random_opening (seed, plan->rules);
  RdOutcome outcome = { 0 };
  RdDirection direction;

  while (outcome.moves < plan->max_moves &&
         (steady != NULL ? rd_steady_player_choose (steady, &position, &direction)
                         : rd_searcher_choose (searcher, &position, &direction)))
    {
      RdSlide slide;
      RdTile tile;

      rd_board_slide (&position, variant, direction, &slide);
      tile = rd_random_tile (seed, ++outcome.moves, &slide.board, variant);
      position = slide.board;
      position.cells[tile.cell] = tile.exponent;
      outcome.score += slide.points;
    }

  outcome.top_exponent = rd_board_get_top_exponent (&position);
  outcome.finished = rd_board_is_over (&position);
  return outcome;
}

static void
play_games (RdJobs *jobs, gpointer data)
{
  const Match *match = data;
  const RdBudget clock = { .effort.unit = RD_EFFORT_MICROSECONDS };
  const RdSelfplayPlan *plan = match->plan;
  g_autoptr (RdSteadyPlayer) steady =
      plan->is_steady ? rd_steady_player_new (match->coach, plan->rules) : NULL;
  guint game;

  while (rd_jobs_take (jobs, &game))
    {
      g_autoptr (RdSearcher) searcher =
          steady == NULL ? rd_searcher_new (match->coach, plan->rules, match->effort, NULL) : NULL;
      gint64 start = rd_budget_read (&clock);

      if (game == 0)
        match->result->notice =
            steady != NULL ? rd_steady_player_get_notice (steady) : rd_searcher_get_notice (searcher);
      match->result->games[game] = play_game (searcher, steady, plan, plan->seed + game);
      match->microseconds[game] = rd_budget_read (&clock) - start;
    }
}

RdSelfplay *
rd_selfplay_run (RdCoach *coach,
                 const RdSelfplayPlan *plan,
                 RdEffort effort,
                 RdProgressFunc progress,
                 gpointer user_data)
{
  guint n_games = plan->n_games;
  g_autofree gint64 *microseconds = g_new0 (gint64, n_games);
  RdSelfplay *result =
      g_memdup2 (&(RdSelfplay){ NULL, n_games, g_new0 (RdOutcome, n_games) }, sizeof *result);
  Match match = { coach, plan, effort, result, microseconds };
  gint64 total = 0;

  rd_parallel_run (n_games, play_games, &match, progress, user_data);
  for (guint i = 0; i < n_games; i++)
    total += microseconds[i];

  rd_selfplay_sum_up (result, total);
  return result;
}

void
rd_selfplay_sum_up (RdSelfplay *selfplay, gint64 microseconds)
{
  guint n_games = selfplay->n_games;
  double n_moves = 0;
  double total = 0;
  double squares = 0;

  for (guint i = 0; i < n_games; i++)
    {
      total += selfplay->games[i].score;
      n_moves += selfplay->games[i].moves;
    }
  selfplay->mean_score = total / n_games;
  selfplay->cpu_ms_per_move = n_moves > 0 ? microseconds / 1000.0 / n_moves : 0;

  for (guint i = 0; i < n_games; i++)
    squares += pow (selfplay->games[i].score - selfplay->mean_score, 2);
  selfplay->standard_error = n_games > 1 ? sqrt (squares / (n_games - 1) / n_games) : 0;
}

void
rd_selfplay_free (RdSelfplay *selfplay)
{
  g_free (selfplay->games);
  g_free (selfplay);
}

double
rd_selfplay_get_rate (const RdSelfplay *selfplay, guint exponent)
{
  guint n = 0;

  for (guint i = 0; i < selfplay->n_games; i++)
    n += selfplay->games[i].top_exponent >= exponent;
  return (double) n / selfplay->n_games;
}
