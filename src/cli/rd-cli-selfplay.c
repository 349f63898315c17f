#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-bot-match.h"
#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "coach/rd-selfplay.h"
#include "core/rd-notation.h"
#include "core/rd-random.h"
#include "core/rd-text.h"
#include "library/rd-coaching.h"
#include "library/rd-display.h"

#define DEFAULT_TIME_MS 1
#define DEFAULT_GAMES 10
#define MAX_GAMES 1000000

/* Leaves the default alone if @text is NULL. */
static gboolean
parse_count (const char *option, const char *text, guint maximum, guint *count, GError **error)
{
  guint64 number = *count;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 1, maximum, &number, NULL))
    {
      *count = (guint) number;
      return TRUE;
    }

  /* Translators: the second %s is an option, such as --games. */
  return rd_cli_fail_usage (error, _ ("“%s” is not a number for %s: use 1 to %u"),
                            rd_text_excerpt (text).text, option, maximum);
}

static gboolean
parse_player (const char *text, gboolean *is_steady, GError **error)
{
  *is_steady = text != NULL && g_ascii_strcasecmp (text, "steady") == 0;
  if (text == NULL || *is_steady || g_ascii_strcasecmp (text, "coach") == 0)
    return TRUE;

  /* Translators: keep the two names in English. */
  return rd_cli_fail_usage (error, _ ("“%s” is not a player: use coach or steady"),
                            rd_text_excerpt (text).text);
}

static guint
count_unfinished (const RdSelfplay *selfplay)
{
  guint n = 0;

  for (guint i = 0; i < selfplay->n_games; i++)
    n += !selfplay->games[i].finished;
  return n;
}

static json_t *
selfplay_to_json (const RdSelfplay *selfplay)
{
  json_t *scores = json_array ();
  json_t *top_tiles = json_array ();
  json_t *rates = json_object ();

  for (guint i = 0; i < selfplay->n_games; i++)
    {
      json_array_append_new (scores, json_integer ((json_int_t) selfplay->games[i].score));
      json_array_append_new (
          top_tiles, json_integer ((json_int_t) rd_exponent_to_value (selfplay->games[i].top_exponent)));
    }

  for (guint exponent = 1; rd_selfplay_get_rate (selfplay, exponent) > 0; exponent++)
    {
      g_autofree char *tile = rd_tile_to_string (exponent);

      json_object_set_new (rates, tile, rd_json_real (rd_selfplay_get_rate (selfplay, exponent)));
    }

  return json_pack ("{si so so so so so si si so}", "games", selfplay->n_games, "mean_score",
                    rd_json_real (selfplay->mean_score), "standard_error",
                    rd_json_real (selfplay->standard_error), "scores", scores, "top_tiles", top_tiles,
                    "tile_rates", rates, "lost", selfplay->n_games - count_unfinished (selfplay),
                    "unfinished", count_unfinished (selfplay), "cpu_ms_per_move",
                    rd_json_real (selfplay->cpu_ms_per_move));
}

static void
append_selfplay_text (GString *output, const RdSelfplay *selfplay)
{
  g_autoptr (RdTextTable) table = rd_text_table_new ("lr", NULL);

  rd_text_table_add_figure (table, _ ("Games"), rd_display_number (selfplay->n_games));
  if (count_unfinished (selfplay) > 0)
    {
      /* Translators: how many games ended with no move left. */
      rd_text_table_add_figure (table, _ ("Lost"),
                                rd_display_number (selfplay->n_games - count_unfinished (selfplay)));
      rd_text_table_add_figure (table, _ ("Stopped unfinished"),
                                rd_display_number (count_unfinished (selfplay)));
    }
  rd_text_table_add_figure (table, _ ("Mean score"), rd_display_estimate (selfplay->mean_score));
  if (selfplay->n_games > 1)
    rd_text_table_add_figure (table, _ ("Standard error"), rd_display_estimate (selfplay->standard_error));
  rd_text_table_add_figure (table, _ ("CPU ms a move"), g_strdup_printf ("%.3f", selfplay->cpu_ms_per_move));

  /* From the highest tile that every game made. */
  for (guint exponent = 1; rd_selfplay_get_rate (selfplay, exponent) > 0; exponent++)
    if (rd_selfplay_get_rate (selfplay, exponent + 1) < 1)
      {
        g_autofree char *tile = rd_tile_to_string (exponent);
        /* Translators: %s is a tile, such as 2048. The share of games that made it follows. */
        g_autofree char *label = g_strdup_printf (_ ("Reached %s"), tile);

        rd_text_table_add_figure (table, label,
                                  rd_display_percent (100 * rd_selfplay_get_rate (selfplay, exponent)));
      }

  rd_text_table_append_to (table, output);
}

gboolean
rd_cli_selfplay (RdCli *cli, GError **error)
{
  g_autofree char *board_text = NULL;
  g_autofree char *games = NULL;
  g_autofree char *moves = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *player = NULL;
  g_autofree char *time = NULL;
  g_autofree char *bot = NULL;
  g_autofree char *bot_timeout = NULL;
  g_autoptr (RdSelfplay) selfplay = NULL;
  RdSelfplayPlan plan = { .n_games = DEFAULT_GAMES,
                          .max_moves = RD_MAX_SELFPLAY_MOVES,
                          .seed = rd_random_seed () };
  RdProgressBar bar = { 0 };
  double time_ms = DEFAULT_TIME_MS;
  RdBoard board;
  const GOptionEntry entries[] = {
    RD_SIZE_OPTION (cli),
    RD_VARIANT_OPTION (cli),
    { "board", 0, 0, RD_OPTION_TEXT, &board_text, N_ ("Start from a position, such as “2 2 0/0 0 4”"),
      "BOARD" },
    { "games", 0, 0, RD_OPTION_TEXT, &games, N_ ("How many games to play"), "N" },
    { "moves", 0, 0, RD_OPTION_TEXT, &moves, N_ ("Stop each game after so many moves"), "N" },
    { "seed", 0, 0, RD_OPTION_TEXT, &seed, N_ ("Choose the seed of the new tiles"), "N" },
    /* Translators: keep the two names in English. */
    { "player", 0, 0, RD_OPTION_TEXT, &player,
      N_ ("coach, or steady for the player whose losses give the risk"), "NAME" },
    { "time", 0, 0, RD_OPTION_TEXT, &time, N_ ("Milliseconds of CPU time for each move"), "MS" },
    { "bot", 0, 0, RD_OPTION_TEXT, &bot,
      N_ ("Let this program play: it gets a state a line, and answers a direction"), "COMMAND" },
    { "bot-timeout", 0, 0, RD_OPTION_TEXT, &bot_timeout, N_ ("How long the bot may take to answer"),
      "SECONDS" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error) ||
      (board_text != NULL && !rd_cli_parse_board (cli, board_text, &board, error)) ||
      !parse_count ("--games", games, MAX_GAMES, &plan.n_games, error) ||
      !parse_count ("--moves", moves, RD_MAX_MOVES, &plan.max_moves, error) ||
      !parse_player (player, &plan.is_steady, error) || !rd_cli_parse_time (time, &time_ms, error))
    return FALSE;
  if (seed != NULL && !rd_seed_parse (seed, &plan.seed, error))
    return rd_cli_blame_usage (error);
  if (bot != NULL && player != NULL)
    return rd_cli_fail_usage (error, _ ("Give either --player or --bot"));
  if ((time != NULL && (bot != NULL || plan.is_steady)) || (bot_timeout != NULL && bot == NULL))
    return rd_cli_fail_usage (error, _ ("--time is for the coach, and --bot-timeout goes with --bot"));

  plan.rules = cli->rules;
  plan.board = board_text != NULL ? &board : NULL;
  selfplay = bot != NULL ? rd_bot_match_play (bot, bot_timeout, &plan, &bar, error)
                         : rd_selfplay_run (rd_coaching_get_coach (), &plan, rd_effort_from_ms (time_ms),
                                            rd_progress_bar_update, &bar);
  rd_progress_bar_clear (&bar);
  if (selfplay == NULL)
    return FALSE;

  if (selfplay->notice != NULL)
    rd_cli_complain (selfplay->notice);
  if (cli->json)
    return rd_cli_print_json (selfplay_to_json (selfplay), error);

  append_selfplay_text (cli->output, selfplay);
  return TRUE;
}
