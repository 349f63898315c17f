#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "cli/rd-cli-state.h"
#include "core/rd-error.h"
#include "core/rd-game-filter.h"
#include "core/rd-random.h"
#include "core/rd-text.h"

gboolean
rd_cli_new (RdCli *cli, GError **error)
{
  g_autofree char *seed = NULL;
  g_autofree char *board_text = NULL;
  g_autofree char *date = NULL;
  g_autofree char *target = NULL;
  g_autofree char *raw_name = NULL;
  g_autofree char *name = NULL;
  g_autoptr (RdOpenGame) open_game = NULL;
  g_auto (RdSummary) summary = { 0 };
  gboolean is_daily = FALSE;
  RdSetup setup = { 0 };
  RdBoard board;
  const GOptionEntry entries[] = {
    RD_SIZE_OPTION (cli),
    RD_VARIANT_OPTION (cli),
    { "seed", 0, 0, RD_OPTION_TEXT, &seed, N_ ("Choose the seed of the new tiles"), "N" },
    { "board", 0, 0, RD_OPTION_TEXT, &board_text, N_ ("Start from a position, such as “2 2 0/0 0 4”"),
      "BOARD" },
    { "daily", 0, 0, G_OPTION_ARG_NONE, &is_daily, N_ ("Play today’s daily challenge"), NULL },
    { "date", 0, 0, RD_OPTION_TEXT, &date, N_ ("With --daily, play another day’s"), "YYYY-MM-DD" },
    { "sprint", 0, 0, RD_OPTION_TEXT, &target, N_ ("Race the clock to a tile, such as 512"), "TILE" },
    { "name", 0, 0, RD_OPTION_TEXT, &raw_name, N_ ("Name the game"), "TEXT" },
    { "practice", 0, 0, G_OPTION_ARG_NONE, &setup.practice, N_ ("Keep the game out of the score tables"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error) ||
      (board_text != NULL && !rd_cli_parse_board (cli, board_text, &board, error)))
    return FALSE;

  setup.rules = cli->rules;
  setup.board = board_text != NULL ? &board : NULL;
  setup.name = name = rd_cli_decode (raw_name);
  setup.has_seed = seed != NULL;
  if ((seed != NULL && !rd_seed_parse (seed, &setup.seed, error)) ||
      (name != NULL && !rd_name_check (name, error)) ||
      !rd_challenge_parse (is_daily, date, target, &setup.challenge, error) ||
      !rd_setup_check (&setup, error))
    return rd_cli_blame_usage (error);

  open_game = rd_library_start_game (cli->library, &setup, error);
  if (open_game == NULL)
    return FALSE;

  summary = rd_open_game_summarize (open_game);
  return rd_state_print (cli, &summary, error);
}

static gboolean
summarize_at_move (RdCli *cli, gint64 id, const char *move, RdSummary *summary, GError **error)
{
  g_autoptr (RdGame) game = NULL;
  guint64 moves;

  if (!g_ascii_string_to_unsigned (move, 10, 0, G_MAXUINT, &moves, NULL))
    return rd_cli_fail_usage (error,
                              _ ("“%s” is not a move’s number: use 0 for the opening, or 1, 2 and so on"),
                              rd_text_excerpt (move).text);

  if ((game = rd_library_read_game (cli->library, id, error)) == NULL)
    return FALSE;

  /* The position alone is taken, as seeking would count as playing. */
  *summary = rd_game_summarize (game);
  summary->id = id;
  if (moves > summary->end.moves)
    return rd_fail (error, RD_ERROR_NOT_FOUND, _ ("There is no move %s: the game’s line ends at move %u"),
                    move, summary->end.moves);

  summary->current = rd_history_get_position (rd_game_get_history (game),
                                              rd_history_get_line_node (rd_game_get_history (game), moves));
  return TRUE;
}

gboolean
rd_cli_show (RdCli *cli, GError **error)
{
  g_auto (RdSummary) summary = { 0 };
  g_autofree char *move = NULL;
  gint64 id;
  const GOptionEntry entries[] = {
    { "move", 0, 0, RD_OPTION_TEXT, &move, N_ ("Show the position after so many moves of the line"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 1, 1, error) || !rd_cli_parse_id (cli->arguments[0], &id, error))
    return FALSE;

  return (move != NULL ? summarize_at_move (cli, id, move, &summary, error)
                       : rd_library_get_summary (cli->library, id, &summary, error)) &&
         rd_state_print (cli, &summary, error);
}

gboolean
rd_cli_list (RdCli *cli, GError **error)
{
  g_autoptr (GArray) summaries = NULL;
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (RdSummary));
  g_autofree char *standing = NULL;
  g_autofree char *mode = NULL;
  RdGameFilter filter = RD_GAME_FILTER_ALL;
  const GOptionEntry entries[] = {
    RD_SIZE_OPTION (cli),
    RD_VARIANT_OPTION (cli),
    /* Translators: keep the three names in English. */
    { "standing", 0, 0, RD_OPTION_TEXT, &standing, N_ ("unassisted, assisted or practice"), "NAME" },
    /* Translators: keep the three names in English. */
    { "mode", 0, 0, RD_OPTION_TEXT, &mode, N_ ("normal, daily or sprint"), "NAME" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error))
    return FALSE;
  if (standing != NULL &&
      !rd_nick_parse (standing, rd_standing_get_nick, RD_N_STANDINGS, (guint *) &filter.standing))
    /* Translators: keep the three names in English. */
    return rd_cli_fail_usage (error, _ ("“%s” is not a standing: use unassisted, assisted or practice"),
                              rd_text_excerpt (standing).text);
  if (mode != NULL && !rd_nick_parse (mode, rd_mode_get_nick, RD_N_MODES, (guint *) &filter.mode))
    /* Translators: keep the three names in English. */
    return rd_cli_fail_usage (error, _ ("“%s” is not a mode: use normal, daily or sprint"),
                              rd_text_excerpt (mode).text);
  if ((summaries = rd_library_list_games (cli->library, error)) == NULL)
    return FALSE;

  filter.rows = cli->size != NULL ? (int) cli->rules.rows : RD_FILTER_ANY;
  filter.columns = cli->size != NULL ? (int) cli->rules.columns : RD_FILTER_ANY;
  filter.variant = cli->variant != NULL ? (int) cli->rules.variant : RD_FILTER_ANY;
  for (guint i = 0; i < summaries->len; i++)
    if (rd_game_filter_matches (&filter, &g_array_index (summaries, RdSummary, i)))
      g_array_append_vals (chosen, &g_array_index (summaries, RdSummary, i), 1);

  return rd_state_print_list (cli, chosen, error);
}

gboolean
rd_cli_rename (RdCli *cli, GError **error)
{
  g_autofree char *name = NULL;
  gint64 id;

  if (!rd_cli_parse (cli, NULL, 2, 2, error) || !rd_cli_parse_id (cli->arguments[0], &id, error))
    return FALSE;

  name = rd_cli_decode (cli->arguments[1]);
  return (rd_name_check (name, error) || rd_cli_blame_usage (error)) &&
         rd_library_rename_game (cli->library, id, name, error);
}

gboolean
rd_cli_delete (RdCli *cli, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  gboolean with_scores = FALSE;
  gboolean is_all_deleted = TRUE;
  const GOptionEntry entries[] = {
    { "with-scores", 0, 0, G_OPTION_ARG_NONE, &with_scores, N_ ("Remove the games’ score entries too"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 1, G_MAXUINT, error))
    return FALSE;

  g_array_set_size (ids, g_strv_length (cli->arguments));
  for (guint i = 0; i < ids->len; i++)
    if (!rd_cli_parse_id (cli->arguments[i], &g_array_index (ids, gint64, i), error))
      return FALSE;

  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (GError) failure = NULL;

      if (rd_library_delete_game (cli->library, g_array_index (ids, gint64, i), with_scores, &failure))
        continue;

      rd_cli_complain (failure->message);
      is_all_deleted = FALSE;
    }

  return is_all_deleted;
}
