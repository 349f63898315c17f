#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-bot-match.h"
#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "coach/review/rd-explain.h"
#include "core/rd-random.h"
#include "core/rd-text.h"
#include "library/rd-coaching.h"
#include "library/rd-display.h"

#define MAX_TIME_MS 3600000
#define DEFAULT_SELFPLAY_TIME_MS 1
#define DEFAULT_GAMES 10
#define MAX_GAMES 1000000

/* These two leave the default alone if @text is NULL. */
static gboolean
parse_time (const char *text, double *time_ms, GError **error)
{
  g_autofree char *shown = NULL;
  char *end;

  if (text == NULL)
    return TRUE;

  *time_ms = g_ascii_strtod (text, &end);
  if (*end == '\0' && *time_ms > 0 && *time_ms <= MAX_TIME_MS)
    return TRUE;

  shown = rd_text_excerpt (text);
  return rd_cli_fail_usage (error, _ ("“%s” is not a time: use milliseconds, above 0 and up to %d"), shown,
                            MAX_TIME_MS);
}

static gboolean
parse_games (const char *text, guint64 *n_games, GError **error)
{
  g_autofree char *shown = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 1, MAX_GAMES, n_games, NULL))
    return TRUE;

  shown = rd_text_excerpt (text);
  return rd_cli_fail_usage (error, _ ("“%s” is not a number of games: use 1 to %d"), shown, MAX_GAMES);
}

static char *
display_percent (double share)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.1f%%"), 100 * share);
}

/* Adds a row of two cells, and takes the second. */
static void
add_figure (RdTextTable *table, const char *label, char *figure)
{
  rd_text_table_add (table, label);
  rd_text_table_take (table, figure);
}

static void
on_progress (guint done, guint total, gpointer bar)
{
  rd_progress_bar_update (bar, (double) done / total);
}

static void
print_notice (const char *notice)
{
  if (notice != NULL)
    rd_cli_complain (notice);
}

static RdOpenGame *
open_named_game (RdCli *cli, GError **error)
{
  gint64 id;

  return rd_cli_parse_id (cli->arguments[0], &id, error) ? rd_library_open_game (cli->library, id, error)
                                                         : NULL;
}

static json_t *
analysis_to_json (const RdAnalysis *analysis)
{
  const RdAdvice *advice = &analysis->advice;
  json_t *values = json_object ();
  json_t *risks = json_object ();
  json_t *grades = json_object ();

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      const char *nick = rd_direction_get_nick (direction);
      gboolean is_possible = advice->possible[direction];

      json_object_set_new (values, nick,
                           is_possible ? rd_json_real (advice->values[direction]) : json_null ());
      json_object_set_new (risks, nick, rd_json_real (analysis->risks[direction]));
      json_object_set_new (grades, nick,
                           is_possible ? json_string (rd_grade_get_nick (analysis->grades[direction]))
                                       : json_null ());
    }

  return json_pack ("{ss? so ss so so}", "best",
                    advice->has_move ? rd_direction_get_nick (advice->best) : NULL, "values", values,
                    "method", rd_method_get_nick (advice->method), "risks", risks, "grades", grades);
}

static void
append_analysis_text (GString *output, const RdAnalysis *analysis)
{
  const RdAdvice *advice = &analysis->advice;
  /* Rules of thumb can rank the moves, but their points are guesswork. */
  gboolean has_points = advice->method != RD_METHOD_GENERAL;
  g_autoptr (RdTextTable) table = rd_text_table_new (has_points ? "lrrl" : "lrl");
  g_autofree char *reason = rd_explain_hint (analysis, NULL, NULL);

  if (!advice->has_move)
    {
      g_string_append_printf (output, "%s\n", _ ("The game is over: there is no move."));
      return;
    }

  rd_text_table_add (table, _ ("Move"));
  if (has_points)
    rd_text_table_add (table, _ ("Expected gain"));
  /* Translators: the chance of losing soon. */
  rd_text_table_add (table, _ ("Risk"));
  rd_text_table_add (table, _ ("Grade"));
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (advice->possible[direction])
      {
        rd_text_table_add (table, rd_direction_get_nick (direction));
        if (has_points)
          rd_text_table_take (table, rd_display_estimate (advice->values[direction]));
        rd_text_table_take (table, rd_explain_chance (analysis->risks[direction]));
        rd_text_table_add (table, rd_grade_get_title (analysis->grades[direction]));
      }

  /* Translators: %s is left, right, up or down, in English as the play command reads it. */
  g_string_append_printf (output, _ ("Best move: %s"), rd_direction_get_nick (advice->best));
  g_string_append (output, "\n\n");
  rd_text_table_append_to (table, output);
  if (reason != NULL)
    g_string_append_printf (output, "\n%s\n", reason);
}

static gboolean
advise_on_board (const char *text, const char *variant, double time_ms, RdAnalysis *analysis, GError **error)
{
  RdRules rules;
  RdBoard board;

  if (!rd_cli_parse_rules (NULL, variant, &rules, error) || !rd_cli_parse_board (text, &board, error))
    return FALSE;

  *analysis = rd_coaching_analyse (&board, rules.variant, time_ms);
  return TRUE;
}

static gboolean
advise_on_game (RdCli *cli, double time_ms, RdAnalysis *analysis, GError **error)
{
  g_autoptr (RdOpenGame) open_game = open_named_game (cli, error);

  return open_game != NULL && rd_coaching_hint (open_game, time_ms, analysis, error) &&
         rd_library_flush (cli->library, error);
}

gboolean
rd_cli_hint (RdCli *cli, GError **error)
{
  g_autofree char *board = NULL;
  g_autofree char *variant = NULL;
  g_autofree char *time = NULL;
  g_autoptr (GString) output = g_string_new (NULL);
  double time_ms = RD_HINT_TIME_MS;
  RdAnalysis analysis;
  const GOptionEntry entries[] = {
    { "board", 0, 0, RD_OPTION_TEXT, &board, N_ ("Look at a position, such as “2 2 0/0 0 4”"), "BOARD" },
    /* Translators: keep the four names in English. */
    { "variant", 0, 0, RD_OPTION_TEXT, &variant, N_ ("classic, even-odds, twos-only or cascade"), "NAME" },
    { "time", 0, 0, RD_OPTION_TEXT, &time, N_ ("Milliseconds of CPU time for each move"), "MS" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 1, error) || !parse_time (time, &time_ms, error))
    return FALSE;
  if ((board == NULL) == (cli->arguments[0] == NULL))
    return rd_cli_fail_usage (error, _ ("Give either a game’s ID or --board"));
  if (board == NULL && variant != NULL)
    return rd_cli_fail_usage (error, _ ("--variant goes with --board: a game has its own"));

  if (!(board != NULL ? advise_on_board (board, variant, time_ms, &analysis, error)
                      : advise_on_game (cli, time_ms, &analysis, error)))
    return FALSE;

  print_notice (analysis.advice.notice);
  if (cli->json)
    return rd_cli_print_json (analysis_to_json (&analysis), error);

  append_analysis_text (output, &analysis);
  return rd_cli_write (output->str, error);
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
  json_t *object = json_object ();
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
      g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));

      json_object_set_new (rates, tile, rd_json_real (rd_selfplay_get_rate (selfplay, exponent)));
    }

  json_object_set_new (object, "games", json_integer (selfplay->n_games));
  json_object_set_new (object, "mean_score", rd_json_real (selfplay->mean_score));
  json_object_set_new (object, "standard_error", rd_json_real (selfplay->standard_error));
  json_object_set_new (object, "scores", scores);
  json_object_set_new (object, "top_tiles", top_tiles);
  json_object_set_new (object, "tile_rates", rates);
  json_object_set_new (object, "unfinished", json_integer (count_unfinished (selfplay)));
  json_object_set_new (object, "cpu_ms_per_move", rd_json_real (selfplay->cpu_ms_per_move));
  return object;
}

static void
append_selfplay_text (GString *output, const RdSelfplay *selfplay)
{
  g_autoptr (RdTextTable) table = rd_text_table_new ("lr");

  add_figure (table, _ ("Games"), rd_display_number (selfplay->n_games));
  if (count_unfinished (selfplay) > 0)
    add_figure (table, _ ("Stopped unfinished"), rd_display_number (count_unfinished (selfplay)));
  add_figure (table, _ ("Mean score"), rd_display_estimate (selfplay->mean_score));
  if (selfplay->n_games > 1)
    add_figure (table, _ ("Standard error"), rd_display_estimate (selfplay->standard_error));
  add_figure (table, _ ("CPU ms a move"), g_strdup_printf ("%.3f", selfplay->cpu_ms_per_move));

  /* From the highest tile that every game made. */
  for (guint exponent = 1; rd_selfplay_get_rate (selfplay, exponent) > 0; exponent++)
    if (rd_selfplay_get_rate (selfplay, exponent + 1) < 1)
      {
        g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));
        /* Translators: %s is a tile, such as 2048. The share of games that made it follows. */
        g_autofree char *label = g_strdup_printf (_ ("Reached %s"), tile);

        add_figure (table, label, display_percent (rd_selfplay_get_rate (selfplay, exponent)));
      }

  rd_text_table_append_to (table, output);
}

gboolean
rd_cli_selfplay (RdCli *cli, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *variant = NULL;
  g_autofree char *games = NULL;
  g_autofree char *time = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *bot = NULL;
  g_autofree char *bot_timeout = NULL;
  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (RdSelfplay) selfplay = NULL;
  RdProgressBar bar = { 0 };
  guint64 n_games = DEFAULT_GAMES;
  guint64 seed = rd_random_seed ();
  double time_ms = DEFAULT_SELFPLAY_TIME_MS;
  RdRules rules;
  const GOptionEntry entries[] = {
    { "size", 0, 0, RD_OPTION_TEXT, &size, N_ ("Rows and columns, from 2x2 to 9x9"), "ROWSxCOLUMNS" },
    { "variant", 0, 0, RD_OPTION_TEXT, &variant, N_ ("classic, even-odds, twos-only or cascade"), "NAME" },
    { "games", 0, 0, RD_OPTION_TEXT, &games, N_ ("How many games to play"), "N" },
    { "time", 0, 0, RD_OPTION_TEXT, &time, N_ ("Milliseconds of CPU time for each move"), "MS" },
    { "seed", 0, 0, RD_OPTION_TEXT, &seed_text, N_ ("Choose the seed of the new tiles"), "N" },
    { "bot", 0, 0, RD_OPTION_TEXT, &bot,
      N_ ("Let this program play: it gets a state a line, and answers a direction"), "COMMAND" },
    { "bot-timeout", 0, 0, RD_OPTION_TEXT, &bot_timeout, N_ ("How long the bot may take to answer"),
      "SECONDS" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error) || !rd_cli_parse_rules (size, variant, &rules, error) ||
      !parse_games (games, &n_games, error) || !parse_time (time, &time_ms, error))
    return FALSE;
  if (seed_text != NULL && !rd_seed_parse (seed_text, &seed, error))
    return rd_cli_blame_usage (error);

  if (bot != NULL ? time != NULL : bot_timeout != NULL)
    return rd_cli_fail_usage (error, _ ("--time is for the coach, and --bot-timeout goes with --bot"));

  if (bot != NULL)
    selfplay = rd_bot_match_play (
        &(RdBotMatch){ bot, bot_timeout, rules, NULL, n_games, RD_MAX_SELFPLAY_MOVES, seed }, &bar, error);
  else
    selfplay = rd_coaching_selfplay (rules, n_games, seed, time_ms, on_progress, &bar);
  rd_progress_bar_clear (&bar);
  if (selfplay == NULL)
    return FALSE;

  print_notice (selfplay->notice);
  if (cli->json)
    return rd_cli_print_json (selfplay_to_json (selfplay), error);

  append_selfplay_text (output, selfplay);
  return rd_cli_write (output->str, error);
}
