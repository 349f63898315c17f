#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "coach/review/rd-explain.h"
#include "library/rd-coaching.h"
#include "library/rd-display.h"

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
  gboolean has_risks = advice->method != RD_METHOD_EXACT;
  g_autoptr (RdTextTable) table = rd_text_table_new (has_points && has_risks ? "lrrl" : "lrl", NULL);
  g_autofree char *reason = rd_explain_hint (analysis);

  if (!advice->has_move)
    {
      g_string_append_printf (output, "%s\n", _ ("The game is over: there is no move."));
      return;
    }

  rd_text_table_add (table, _ ("Move"));
  if (has_points)
    rd_text_table_add (table, _ ("Expected gain"));
  if (has_risks)
    /* Translators: the chance of losing soon. */
    rd_text_table_add (table, _ ("Risk"));
  rd_text_table_add (table, _ ("Grade"));
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (advice->possible[direction])
      {
        rd_text_table_add (table, rd_direction_get_nick (direction));
        if (has_points)
          rd_text_table_take (table, rd_display_estimate (advice->values[direction]));
        if (has_risks)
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
advise_on_game (RdCli *cli, double time_ms, RdAnalysis *analysis, GError **error)
{
  g_autoptr (RdOpenGame) open_game = NULL;
  gint64 id;

  return rd_cli_parse_id (cli->arguments[0], &id, error) &&
         (open_game = rd_library_open_game (cli->library, id, error)) != NULL &&
         rd_coaching_hint (open_game, time_ms, analysis, error) && rd_library_flush (cli->library, error);
}

gboolean
rd_cli_hint (RdCli *cli, GError **error)
{
  g_autofree char *board = NULL;
  g_autofree char *time = NULL;
  double time_ms = RD_HINT_TIME_MS;
  RdAnalysis analysis;
  RdBoard position;
  const GOptionEntry entries[] = {
    { "board", 0, 0, RD_OPTION_TEXT, &board, N_ ("Look at a position, such as “2 2 0/0 0 4”"), "BOARD" },
    RD_VARIANT_OPTION (cli),
    { "time", 0, 0, RD_OPTION_TEXT, &time, N_ ("Milliseconds of CPU time for each move"), "MS" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 1, error) || !rd_cli_parse_time (time, &time_ms, error))
    return FALSE;
  if ((board == NULL) == (cli->arguments[0] == NULL))
    return rd_cli_fail_usage (error, _ ("Give either a game’s ID or --board"));
  if (board == NULL && cli->variant != NULL)
    return rd_cli_fail_usage (error, _ ("--variant goes with --board: a game has its own"));

  if (!(board != NULL ? rd_cli_parse_board (cli, board, &position, error)
                      : advise_on_game (cli, time_ms, &analysis, error)))
    return FALSE;
  if (board != NULL)
    analysis = rd_coaching_analyse (&position, cli->rules.variant, time_ms);

  if (analysis.advice.notice != NULL)
    rd_cli_complain (analysis.advice.notice);
  if (cli->json)
    return rd_cli_print_json (analysis_to_json (&analysis), error);

  append_analysis_text (cli->output, &analysis);
  return TRUE;
}
