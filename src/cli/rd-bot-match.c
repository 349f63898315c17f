#include "config.h"

#include "cli/rd-bot-match.h"

#include <glib/gi18n.h>

#include "cli/rd-bot.h"
#include "cli/rd-cli-state.h"
#include "core/rd-error.h"
#include "core/rd-text.h"

/* A bot that picks at random is never blocked this often. */
#define MAX_BLOCKED_MOVES 100
#define DEFAULT_TIMEOUT 10
#define MAX_TIMEOUT 3600

static RdBot *
start_bot (const char *command, const char *text, GError **error)
{
  char *end = NULL;
  double timeout = text != NULL ? g_ascii_strtod (text, &end) : DEFAULT_TIMEOUT;

  if (end == NULL || (*end == '\0' && timeout > 0 && timeout <= MAX_TIMEOUT))
    return rd_bot_start (command, timeout, error);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is not a time: use seconds, above 0 and up to %d"), rd_text_excerpt (text).text,
               MAX_TIMEOUT);
  return NULL;
}

static gboolean
ask_for_move (RdBot *bot, const RdSummary *summary, RdDirection *direction, GError **error)
{
  g_autofree char *state = rd_json_free_to_text (rd_state_to_json (summary));

  for (guint i = 0; i < MAX_BLOCKED_MOVES; i++)
    {
      g_autofree char *answer = rd_bot_ask (bot, state, error);

      if (answer == NULL)
        return FALSE;

      if (!rd_direction_from_nick (answer, direction))
        /* Translators: keep the four directions in English. */
        return rd_fail (error, RD_ERROR_INVALID,
                        _ ("The bot answered “%s”, which is not left, right, up or down"),
                        rd_text_excerpt (answer).text);

      if (rd_board_can_slide (&summary->current.board, *direction))
        return TRUE;
    }

  /* Translators: keep “legal” in English. */
  return rd_fail (error, RD_ERROR_INVALID,
                  _ ("The bot gave 100 blocked moves in a row: a state’s “legal” lists the possible ones"));
}

static gboolean
play_game (RdBot *bot, const RdSelfplayPlan *plan, guint index, RdOutcome *outcome, GError **error)
{
  RdSetup setup = {
    .rules = plan->rules, .has_seed = TRUE, .seed = plan->seed + index, .board = plan->board, .practice = TRUE
  };
  g_autoptr (RdGame) game = rd_game_new (&setup, error);
  const RdPosition *end;

  if (game == NULL)
    return FALSE;

  while (!rd_game_is_over (game) && rd_game_get_position (game)->moves < plan->max_moves)
    {
      g_auto (RdSummary) summary = rd_game_summarize (game);
      RdDirection direction;

      summary.id = index + 1;
      if (!ask_for_move (bot, &summary, &direction, error) ||
          !rd_game_move (game, direction, 0, RD_MOVER_SCRIPT, error))
        {
          /* Translators: what went wrong follows. */
          g_prefix_error (error, _ ("Game %u, move %u: "), index + 1, summary.current.moves + 1);
          return FALSE;
        }
    }

  end = rd_game_get_position (game);
  *outcome = (RdOutcome){ .score = end->score,
                          .top_exponent = rd_board_get_top_exponent (&end->board),
                          .moves = end->moves,
                          .finished = rd_game_is_over (game) };
  return TRUE;
}

RdSelfplay *
rd_bot_match_play (const char *command,
                   const char *timeout,
                   const RdSelfplayPlan *plan,
                   RdProgressBar *bar,
                   GError **error)
{
  g_autoptr (RdBot) bot = start_bot (command, timeout, error);
  g_autoptr (RdSelfplay) results = g_new0 (RdSelfplay, 1);

  if (bot == NULL)
    return NULL;

  results->n_games = plan->n_games;
  results->games = g_new0 (RdOutcome, plan->n_games);
  for (guint i = 0; i < plan->n_games; i++)
    {
      rd_progress_bar_update ((double) i / plan->n_games, bar);
      if (!play_game (bot, plan, i, &results->games[i], error))
        return NULL;
    }

  rd_selfplay_sum_up (results, rd_bot_stop (g_steal_pointer (&bot)));
  return g_steal_pointer (&results);
}
