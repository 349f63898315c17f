#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "core/rd-error.h"
#include "library/rd-display.h"
#include "library/rd-verify.h"

static gboolean
verify (RdCli *cli, RdCheckResult *verdict, GError **error)
{
  g_auto (RdProgressBar) bar = { 0 };

  rd_check_result_clear (verdict);
  return rd_library_verify (cli->library, rd_progress_bar_update, &bar, verdict, error);
}

static gboolean
print_verdict (RdCli *cli, const RdCheckResult *verdict, GError **error)
{
  if (cli->json)
    {
      json_t *faults = json_array ();

      for (guint i = 0; i < verdict->faults->len; i++)
        {
          g_autofree char *fault = g_utf8_make_valid (verdict->faults->pdata[i], -1);

          json_array_append_new (faults, json_string (fault));
        }
      return rd_cli_print_json (json_pack ("{sb si sI si so}", "ok", verdict->faults->len == 0, "games",
                                           verdict->n_games, "moves", (json_int_t) verdict->n_moves,
                                           "entries", verdict->n_entries, "faults", faults),
                                error);
    }

  if (verdict->faults->len == 0)
    {
      g_autofree char *games = rd_display_number (verdict->n_games);
      g_autofree char *moves = rd_display_number (verdict->n_moves);
      g_autofree char *entries = rd_display_number (verdict->n_entries);

      g_string_append_printf (cli->output, _ ("All is sound. Games: %s. Moves: %s. Score entries: %s."),
                              games, moves, entries);
      g_string_append_c (cli->output, '\n');
    }

  return TRUE;
}

gboolean
rd_cli_check (RdCli *cli, GError **error)
{
  g_auto (RdCheckResult) verdict = { 0 };
  gboolean repair = FALSE;
  const GOptionEntry entries[] = {
    { "repair", 0, 0, G_OPTION_ARG_NONE, &repair, N_ ("Set a damaged database aside, and recover from it"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 0, error) || !verify (cli, &verdict, error))
    return FALSE;
  if (repair && verdict.faults->len > 0 &&
      !(rd_library_repair (cli->library, &verdict, error) && verify (cli, &verdict, error)))
    return FALSE;

  for (guint i = 0; i < verdict.faults->len; i++)
    rd_cli_complain (verdict.faults->pdata[i]);

  return print_verdict (cli, &verdict, error) &&
         (verdict.faults->len == 0 ||
          rd_fail (error, RD_ERROR_DAMAGED, _ ("To recover what can be, use: redouble-cli check --repair")));
}
