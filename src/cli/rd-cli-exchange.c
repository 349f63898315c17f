#include "config.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "cli/rd-cli-state.h"
#include "core/rd-error.h"
#include "core/rd-text.h"
#include "library/rd-export.h"
#include "library/rd-import.h"
#include "library/rd-sharing.h"

typedef struct
{
  GAsyncResult *result;
  RdProgressBar bar;
} Wait;

static void
on_progress (const char *name, double fraction, gpointer wait)
{
  rd_progress_bar_update (fraction, &((Wait *) wait)->bar);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer wait)
{
  ((Wait *) wait)->result = g_object_ref (result);
}

static GAsyncResult *
wait_for_result (Wait *wait)
{
  while (wait->result == NULL)
    g_main_context_iteration (NULL, TRUE);

  rd_progress_bar_clear (&wait->bar);
  return wait->result;
}

static RdImportReport *
import_argument (RdLibrary *library, const char *argument, const RdImportOptions *options)
{
  g_autoptr (GAsyncResult) result = NULL;
  Wait wait = { 0 };

  if (g_str_equal (argument, "-"))
    {
      g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      rd_library_import_stream_async (library, input, _ ("standard input"), options, NULL, on_done, &wait);
    }
  else
    {
      g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

      g_ptr_array_add (files, rd_import_find_file (argument, NULL));
      rd_library_import_files_async (library, files, options, NULL, on_done, &wait);
    }

  result = wait_for_result (&wait);
  return rd_library_import_finish (library, result);
}

static gboolean
print_report (const char *argument, const RdImportReport *report, GError **error)
{
  g_autofree char *description = rd_import_report_describe (report);
  g_autofree char *name = rd_text_escape (g_str_equal (argument, "-") ? _ ("standard input") : argument);
  g_autofree char *line = description != NULL ? g_strconcat (name, ": ", description, "\n", NULL) : NULL;

  return line == NULL || rd_cli_write (line, error);
}

static gboolean
print_games (RdCli *cli, const GArray *ids, GError **error)
{
  g_autoptr (GArray) summaries = g_array_new (FALSE, TRUE, sizeof (RdSummary));

  if (ids->len == 0 && !cli->json)
    return TRUE;

  g_array_set_clear_func (summaries, (GDestroyNotify) rd_summary_clear);
  g_array_set_size (summaries, ids->len);
  for (guint i = 0; i < ids->len; i++)
    if (!rd_library_get_summary (cli->library, g_array_index (ids, gint64, i),
                                 &g_array_index (summaries, RdSummary, i), error))
      return FALSE;

  return rd_state_print_list (cli, summaries, error);
}

gboolean
rd_cli_import (RdCli *cli, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  gboolean is_all_imported = TRUE;
  RdImportOptions options = { .progress = on_progress };
  const GOptionEntry entries[] = {
    { "practice", 0, 0, G_OPTION_ARG_NONE, &options.is_practice,
      N_ ("The games are someone else’s: keep them out of your scores"), NULL },
    { "variant", 0, 0, RD_OPTION_TEXT, &cli->variant,
      N_ ("The variant of GNOME 2048’s files, and of positions as text"), "NAME" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 1, G_MAXUINT, error))
    return FALSE;

  options.variant = cli->variant != NULL ? &cli->rules.variant : NULL;
  for (GStrv argument = cli->arguments; *argument != NULL; argument++)
    {
      g_autoptr (RdImportReport) report = import_argument (cli->library, *argument, &options);

      for (guint i = 0; i < report->notes->len; i++)
        rd_cli_complain (report->notes->pdata[i]);
      for (guint i = 0; i < report->failures->len; i++)
        rd_cli_complain (report->failures->pdata[i]);
      if (!cli->json && !print_report (*argument, report, error))
        return FALSE;

      is_all_imported &= report->failures->len == 0;
      g_array_append_vals (ids, report->game_ids->data, report->game_ids->len);
    }

  return print_games (cli, ids, error) && is_all_imported;
}

static gboolean
export_as (RdCli *cli, gboolean wants_all, gint64 id, const char *format, GError **error)
{
  gboolean is_verse = g_ascii_strcasecmp (format, "verse") == 0;
  g_autoptr (RdGame) game = NULL;
  g_autofree char *text = NULL;

  if (!is_verse && g_ascii_strcasecmp (format, "code") != 0)
    /* Translators: keep the three names in English. */
    return rd_cli_fail_usage (error, _ ("“%s” is not a format: use redouble, verse or code"),
                              rd_text_excerpt (format).text);
  if (wants_all)
    return rd_cli_fail_usage (error, _ ("The format “%s” holds one game: give its id"),
                              rd_text_excerpt (format).text);

  if ((game = rd_library_read_game (cli->library, id, error)) == NULL)
    return FALSE;

  /* 2048verse's own files have no line end. */
  text = is_verse ? rd_game_to_verse_replay (game, error)
                  : rd_board_to_code (&rd_game_get_position (game)->board, error);
  return text != NULL && rd_cli_write (text, error) &&
         rd_cli_write (is_verse && !isatty (STDOUT_FILENO) ? "" : "\n", error);
}

gboolean
rd_cli_export (RdCli *cli, GError **error)
{
  g_autofree char *format = NULL;
  gboolean wants_all = FALSE;
  const GOptionEntry entries[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &wants_all, N_ ("Export every game and score"), NULL },
    /* Translators: keep the three names in English. */
    { "format", 0, 0, RD_OPTION_TEXT, &format,
      N_ ("redouble, verse for a 2048verse replay, or code for the position"), "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = NULL;
  Wait wait = { 0 };
  gint64 id = 0;

  if (!rd_cli_parse (cli, entries, 0, 1, error))
    return FALSE;
  if (wants_all == (cli->arguments[0] != NULL))
    return rd_cli_fail_usage (error, _ ("Give either a game’s id or --all"));
  if (!wants_all && !rd_cli_parse_id (cli->arguments[0], &id, error))
    return FALSE;

  if (format != NULL && g_ascii_strcasecmp (format, "redouble") != 0)
    return export_as (cli, wants_all, id, format, error);

  rd_export_run_async (wants_all ? rd_export_new_for_all (cli->library)
                                 : rd_export_new_for_games (cli->library, &id, 1),
                       NULL, on_done, &wait);
  result = wait_for_result (&wait);
  bytes = rd_export_run_finish (result, &failure);
  if (bytes != NULL && !rd_cli_write (g_bytes_get_data (bytes, NULL), error))
    return FALSE;

  return failure == NULL || rd_fail (error, failure->code, "%s", failure->message);
}
