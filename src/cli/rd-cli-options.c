#include "config.h"

#include "cli/rd-cli-options.h"

#include <glib/gi18n.h>

#include "core/rd-text.h"
#include "library/rd-sharing.h"

#define MAX_TIME_MS 3600000

/* Translators: keep the four names in English. */
const char rd_cli_variant_help[] = N_ ("classic, even-odds, twos-only or cascade");

gboolean
rd_cli_parse (RdCli *cli,
              const GOptionEntry *entries,
              guint min_arguments,
              guint max_arguments,
              GError **error)
{
  const GOptionEntry common_entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json, N_ ("Print JSON, for programs"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (cli->synopsis);
  guint n_arguments;

  g_option_context_set_summary (context, cli->summary);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common_entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &cli->words, error))
    return FALSE;

  if (cli->arguments == NULL)
    cli->arguments = g_new0 (char *, 1);

  n_arguments = g_strv_length (cli->arguments);
  if (n_arguments < min_arguments)
    return rd_cli_fail_usage (error, _ ("An argument is missing: use “redouble-cli %s”"), cli->synopsis);
  if (n_arguments > max_arguments)
    return rd_cli_fail_usage (error, _ ("“%s” is one argument too many: use “redouble-cli %s”"),
                              rd_text_excerpt (cli->arguments[max_arguments]).text, cli->synopsis);

  cli->rules = RD_RULES_DEFAULT;
  return ((cli->size == NULL || rd_rules_parse_size (&cli->rules, cli->size, error)) &&
          (cli->variant == NULL || rd_variant_parse (cli->variant, &cli->rules.variant, error))) ||
         rd_cli_blame_usage (error);
}

char *
rd_cli_decode (const char *argument)
{
  char *converted = NULL;

  if (argument != NULL && !g_utf8_validate (argument, -1, NULL))
    converted = g_locale_to_utf8 (argument, -1, NULL, NULL, NULL);

  return converted != NULL ? converted : g_strdup (argument);
}

gboolean
rd_cli_blame_usage (GError **error)
{
  if (error != NULL && *error != NULL)
    {
      (*error)->domain = G_OPTION_ERROR;
      (*error)->code = G_OPTION_ERROR_BAD_VALUE;
    }

  return FALSE;
}

gboolean
rd_cli_parse_id (const char *text, gint64 *id, GError **error)
{
  if (g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, id, NULL))
    return TRUE;

  return rd_cli_fail_usage (error, _ ("“%s” is not an id: use a number from a list"),
                            rd_text_excerpt (text).text);
}

gboolean
rd_cli_blame_board (const char *text, GError **error)
{
  g_prefix_error (error, "--board “%s”: ", rd_text_excerpt (text).text);
  return rd_cli_blame_usage (error);
}

gboolean
rd_cli_parse_board (RdCli *cli, const char *text, RdBoard *board, GError **error)
{
  if (!rd_board_parse_text (text, board, error))
    return rd_cli_blame_board (text, error);
  if (cli->size != NULL && (board->rows != cli->rules.rows || board->columns != cli->rules.columns))
    return rd_cli_fail_usage (error, _ ("The size is %s, but the board is %ux%u"), cli->size, board->rows,
                              board->columns);

  cli->rules.rows = board->rows;
  cli->rules.columns = board->columns;
  return TRUE;
}

gboolean
rd_cli_parse_time (const char *text, double *time_ms, GError **error)
{
  char *end;

  if (text == NULL)
    return TRUE;

  *time_ms = g_ascii_strtod (text, &end);
  if (*end == '\0' && *time_ms > 0 && *time_ms <= MAX_TIME_MS)
    return TRUE;

  return rd_cli_fail_usage (error, _ ("“%s” is not a time: use milliseconds, above 0 and up to %d"),
                            rd_text_excerpt (text).text, MAX_TIME_MS);
}
