#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "coach/exact/rd-table-cache.h"
#include "core/rd-error.h"
#include "core/rd-text.h"
#include "library/rd-coaching.h"
#include "library/rd-display.h"
#include "library/rd-sharing.h"

static RdTableCache *
get_tables (void)
{
  return rd_coach_get_tables (rd_coaching_get_coach ());
}

static gboolean
parse_target (const char *text, guint *exponent, GError **error)
{
  guint64 tile;

  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &tile, NULL))
    for (*exponent = RD_MIN_TARGET_EXPONENT; *exponent <= RD_MAX_SET_EXPONENT; ++*exponent)
      if (rd_exponent_to_value (*exponent) == tile)
        return TRUE;

  return rd_cli_fail_usage (error, _ ("“%s” is not a target: use a tile such as 128, from 8 up"),
                            rd_text_excerpt (text).text);
}

static gboolean
make_table (const RdEndgame *endgame, const RdBoard *board, GError **error)
{
  g_auto (RdProgressBar) bar = { 0 };

  return rd_table_cache_make (get_tables (), endgame, board, rd_progress_bar_update, &bar, NULL, error);
}

static gboolean
fail_for_lost_table (GError **error)
{
  return rd_fail (error, RD_ERROR_STORAGE, _ ("The table was removed or damaged as soon as it was made"));
}

static gboolean
print_chances_as_json (const RdExactMoves *moves, GError **error)
{
  json_t *chances = json_object ();

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    json_object_set_new (chances, rd_direction_get_nick (direction),
                         moves->allowed[direction] ? rd_json_real (moves->values[direction]) : json_null ());

  return rd_cli_print_json (json_pack ("{ss? so}", "best",
                                       moves->has_move ? rd_direction_get_nick (moves->best) : NULL,
                                       "chances", chances),
                            error);
}

static void
append_chances (GString *output, const RdExactMoves *moves)
{
  g_autoptr (RdTextTable) table = rd_text_table_new ("lr", _ ("Move"), _ ("Chance of winning"), NULL);

  if (!moves->has_move)
    {
      g_string_printf (output, "%s\n", _ ("The endgame is lost: no move is allowed."));
      return;
    }

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (moves->allowed[direction])
      {
        rd_text_table_add (table, rd_direction_get_nick (direction));
        /* Translators: a percentage. */
        rd_text_table_take (table, g_strdup_printf (_ ("%.4f%%"), 100 * moves->values[direction]));
      }

  /* Translators: %s is left, right, up or down, in English as the play command reads it. */
  g_string_append_printf (output, _ ("Best move: %s"), rd_direction_get_nick (moves->best));
  g_string_append (output, "\n\n");
  rd_text_table_append_to (table, output);
}

static gboolean
solve_endgame (RdCli *cli, const char *text, const char *target, GError **error)
{
  RdEndgame endgame = { 0 };
  RdExactMoves moves;
  RdBoard board;

  if (!rd_board_parse_endgame (text, &board, endgame.is_fixed, error))
    return rd_cli_blame_board (text, error);
  if (!parse_target (target, &endgame.target_exponent, error))
    return FALSE;
  endgame.rules = (RdRules){ board.rows, board.columns, cli->rules.variant };

  /* Making a table reads all of one that is kept, and a look-up only what it needs. */
  if (!rd_table_cache_get_moves (get_tables (), &endgame, &board, &moves, NULL))
    {
      if (!make_table (&endgame, &board, error))
        return FALSE;
      if (!rd_table_cache_get_moves (get_tables (), &endgame, &board, &moves, NULL))
        return fail_for_lost_table (error);
    }

  if (cli->json)
    return print_chances_as_json (&moves, error);

  append_chances (cli->output, &moves);
  return TRUE;
}

static gboolean
solve_size (RdCli *cli, GError **error)
{
  RdEndgame game = rd_endgame_whole_game (cli->rules);
  double score;

  if (!make_table (&game, NULL, error))
    return FALSE;
  if (!rd_table_cache_get_expected_score (get_tables (), cli->rules, &score))
    return fail_for_lost_table (error);

  if (cli->json)
    return rd_cli_print_json (json_pack ("{so}", "expected_score", rd_json_real (score)), error);

  g_string_printf (cli->output, _ ("Perfect play scores %.2f on average."), score);
  g_string_append_c (cli->output, '\n');
  return TRUE;
}

gboolean
rd_cli_solve (RdCli *cli, GError **error)
{
  g_autofree char *board = NULL;
  g_autofree char *target = NULL;
  const GOptionEntry entries[] = {
    { "board", 0, 0, RD_OPTION_TEXT, &board, N_ ("Solve an endgame, with x for each large tile that stays"),
      "BOARD" },
    { "target", 0, 0, RD_OPTION_TEXT, &target, N_ ("The tile that wins the endgame"), "TILE" },
    { "size", 0, 0, RD_OPTION_TEXT, &cli->size, N_ ("Solve the whole game on a board of up to 3x3"),
      "ROWSxCOLUMNS" },
    RD_VARIANT_OPTION (cli),
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error))
    return FALSE;
  if ((board == NULL) == (cli->size == NULL) || (board == NULL) != (target == NULL))
    return rd_cli_fail_usage (error, _ ("Give either --board and --target, or --size"));

  return board != NULL ? solve_endgame (cli, board, target, error) : solve_size (cli, error);
}

static json_t *
describe_table_as_json (const RdTableInfo *info)
{
  const RdEndgame *endgame = &info->endgame;
  g_autofree char *cells = rd_endgame_describe_cells (endgame);
  g_autofree char *file = g_filename_display_name (info->path);
  gint64 target =
      endgame->target_exponent != 0 ? (gint64) rd_exponent_to_value (endgame->target_exponent) : -1;

  return json_pack ("{si si ss ss so so so so ss}", "rows", endgame->rules.rows, "columns",
                    endgame->rules.columns, "variant", rd_variant_get_nick (endgame->rules.variant), "cells",
                    cells, "target", rd_json_figure (target), "positions",
                    rd_json_figure ((gint64) info->n_positions), "bytes",
                    rd_json_figure ((gint64) info->size), "used", rd_json_date (info->used), "file", file);
}

static gboolean
print_tables_as_json (GPtrArray *infos, GError **error)
{
  json_t *array = json_array ();

  for (guint i = 0; i < infos->len; i++)
    json_array_append_new (array, describe_table_as_json (infos->pdata[i]));
  return rd_cli_print_json (array, error);
}

static void
append_tables (GString *output, GPtrArray *infos)
{
  g_autoptr (RdTextTable) table = rd_text_table_new ("llrrrl", _ ("Rules"), _ ("Cells"), _ ("Target"),
                                                     _ ("Positions"), _ ("Space"), _ ("Last used"), NULL);
  g_autofree char *size = g_format_size (rd_table_cache_get_size (get_tables ()));
  g_autofree char *limit = g_format_size (rd_table_cache_get_limit (get_tables ()));

  for (guint i = 0; i < infos->len; i++)
    {
      const RdTableInfo *info = infos->pdata[i];
      guint64 target = rd_exponent_to_value (info->endgame.target_exponent);

      rd_text_table_take (table, rd_display_rules (info->endgame.rules));
      rd_text_table_take (table, rd_endgame_describe_cells (&info->endgame));
      rd_text_table_take (table,
                          target != 0 ? g_strdup_printf ("%" G_GUINT64_FORMAT, target) : g_strdup (""));
      rd_text_table_take (table, rd_display_number (info->n_positions));
      rd_text_table_take (table, g_format_size (info->size));
      rd_text_table_take (table, rd_display_day (info->used));
    }

  if (infos->len > 0)
    {
      rd_text_table_append_to (table, output);
      g_string_append_c (output, '\n');
    }

  /* Translators: two sizes, such as 170 MB and 1.0 GB. */
  g_string_append_printf (output, _ ("Tables take %s of at most %s."), size, limit);
  g_string_append_c (output, '\n');
}

gboolean
rd_cli_tables (RdCli *cli, GError **error)
{
  g_autoptr (GPtrArray) infos = NULL;
  gboolean clear = FALSE;
  const GOptionEntry entries[] = {
    { "clear", 0, 0, G_OPTION_ARG_NONE, &clear, N_ ("Remove them all; each is made again when it is needed"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error) || (clear && !rd_table_cache_clear (get_tables (), error)))
    return FALSE;

  infos = rd_table_cache_list (get_tables ());
  if (cli->json)
    return print_tables_as_json (infos, error);

  append_tables (cli->output, infos);
  return TRUE;
}
