#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-options.h"
#include "cli/rd-cli-state.h"
#include "core/rd-random.h"
#include "core/rd-text.h"

static gboolean
parse_board (const char *text, const char *size, RdRules rules, RdBoard *board, GError **error)
{
  if (!rd_cli_parse_board (text, board, error))
    return FALSE;

  return size == NULL || (board->rows == rules.rows && board->columns == rules.columns) ||
         rd_cli_fail_usage (error, _ ("The size is %s, but the board is %ux%u"), size, board->rows,
                            board->columns);
}

gboolean
rd_cli_new (RdCli *cli, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *variant = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *board_text = NULL;
  g_autofree char *raw_name = NULL;
  g_autofree char *name = NULL;
  g_autoptr (RdOpenGame) open_game = NULL;
  g_auto (RdSummary) summary = { 0 };
  RdSetup setup = { 0 };
  RdBoard board;
  const GOptionEntry entries[] = {
    { "size", 0, 0, RD_OPTION_TEXT, &size, N_ ("Rows and columns, from 2x2 to 9x9"), "ROWSxCOLUMNS" },
    { "variant", 0, 0, RD_OPTION_TEXT, &variant, N_ ("classic, even-odds, twos-only or cascade"), "NAME" },
    { "seed", 0, 0, RD_OPTION_TEXT, &seed, N_ ("Choose the seed of the new tiles"), "N" },
    { "board", 0, 0, RD_OPTION_TEXT, &board_text, N_ ("Start from a position, such as “2 2 0/0 0 4”"),
      "BOARD" },
    { "name", 0, 0, RD_OPTION_TEXT, &raw_name, N_ ("Name the game"), "TEXT" },
    { "practice", 0, 0, G_OPTION_ARG_NONE, &setup.practice, N_ ("Keep the game out of the score tables"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error) || !rd_cli_parse_rules (size, variant, &setup.rules, error) ||
      (board_text != NULL && !parse_board (board_text, size, setup.rules, &board, error)))
    return FALSE;

  setup.board = board_text != NULL ? &board : NULL;
  setup.name = name = rd_cli_decode (raw_name);
  setup.has_seed = seed != NULL;
  if ((seed != NULL && !rd_seed_parse (seed, &setup.seed, error)) ||
      (name != NULL && !rd_name_check (name, error)))
    return rd_cli_blame_usage (error);

  open_game = rd_library_start_game (cli->library, &setup, error);
  if (open_game == NULL)
    return FALSE;

  summary = rd_open_game_summarize (open_game);
  return rd_state_print (cli, &summary, error);
}

gboolean
rd_cli_show (RdCli *cli, GError **error)
{
  g_auto (RdSummary) summary = { 0 };
  gint64 id;

  return rd_cli_parse (cli, NULL, 1, 1, error) && rd_cli_parse_id (cli->arguments[0], &id, error) &&
         rd_library_get_summary (cli->library, id, &summary, error) && rd_state_print (cli, &summary, error);
}

gboolean
rd_cli_list (RdCli *cli, GError **error)
{
  g_autoptr (GArray) summaries = NULL;

  if (!rd_cli_parse (cli, NULL, 0, 0, error))
    return FALSE;

  summaries = rd_library_list_games (cli->library, error);
  return summaries != NULL && rd_state_print_list (cli, summaries, error);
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
  gint64 id;

  return rd_cli_parse (cli, NULL, 1, 1, error) && rd_cli_parse_id (cli->arguments[0], &id, error) &&
         rd_library_delete_game (cli->library, id, error);
}
