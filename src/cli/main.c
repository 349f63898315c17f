#include "config.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "core/rd-text.h"
#include "library/rd-paths.h"

#define EXIT_USAGE 2

static const struct
{
  const char *name;
  const char *arguments;
  const char *summary;
  RdCommand run;
} commands[] = {
  { "new", "", N_ ("Start a game"), rd_cli_new },
  { "show", " ID", N_ ("Show a game"), rd_cli_show },
  /* Translators: keep the six words in English. */
  { "play", " ID", N_ ("Read left, right, up, down, undo or redo, one a line"), rd_cli_play },
  { "list", "", N_ ("List the games, last played first"), rd_cli_list },
  { "scores", "", N_ ("Show a score table"), rd_cli_scores },
  { "rename", " ID NAME", N_ ("Name a game"), rd_cli_rename },
  { "delete", " ID…", N_ ("Delete games, and keep their scores"), rd_cli_delete },
  { "export", " ID|--all", N_ ("Write a game, or everything, to standard output"), rd_cli_export },
  { "import", " FILE…", N_ ("Import games and scores, ours or another program’s"), rd_cli_import },
  { "check", "", N_ ("Verify the database and replay every game"), rd_cli_check },
  { "hint", " ID|--board BOARD", N_ ("Show the best move"), rd_cli_hint },
  { "review", " ID|--all", N_ ("Grade each move of a game"), rd_cli_review },
  { "drills", "", N_ ("List the mistakes that are due for practice"), rd_cli_drills },
  { "answer", " DRILL DIRECTION", N_ ("Answer one of them"), rd_cli_answer },
  { "stats", "", N_ ("Show your figures and your progress"), rd_cli_stats },
  { "selfplay", "", N_ ("Let the coach play, and show how it did"), rd_cli_selfplay },
  { "solve", "", N_ ("Find perfect play in an endgame or on a small board"), rd_cli_solve },
  { "tables", "", N_ ("List or remove the tables of perfect play"), rd_cli_tables },
};

static gboolean
print_help (GError **error)
{
  g_autoptr (RdTextTable) table = rd_text_table_new ("ll", NULL);
  g_autoptr (GString) help = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      rd_text_table_take (table, g_strconcat ("  ", commands[i].name, commands[i].arguments, NULL));
      rd_text_table_add (table, _ (commands[i].summary));
    }

  g_string_append_printf (help, "%s\n\n", _ ("Usage: redouble-cli COMMAND [OPTION…]"));
  rd_text_table_append_to (table, help);
  g_string_append_printf (help, "\n%s\n", _ ("Every command takes --json, and --help for its options."));
  return rd_cli_write (help->str, error);
}

static void
on_recovered (RdLibrary *library, const char *report)
{
  rd_cli_complain (report);
}

static gboolean
run_command (guint index, char **words, gboolean json, GError **error)
{
  g_autoptr (RdLibrary) library = rd_library_new (NULL, RD_LIBRARY_BATCH);
  g_autofree char *synopsis = g_strconcat (commands[index].name, commands[index].arguments, NULL);
  g_autoptr (GString) output = g_string_new (NULL);
  RdCli cli = { library, json, synopsis, _ (commands[index].summary), g_strdupv (words), .output = output };
  g_autofree char *risk = NULL;
  gboolean succeeded;

  g_signal_connect (library, "recovered", G_CALLBACK (on_recovered), NULL);
  succeeded = commands[index].run (&cli, error);
  if (output->len > 0)
    succeeded &= rd_cli_write (output->str, succeeded ? error : NULL);
  rd_library_finish (library);
  risk = rd_library_describe_risk (library);
  if (risk != NULL)
    rd_cli_complain (risk);

  g_strfreev (cli.words);
  g_strfreev (cli.arguments);
  g_free (cli.size);
  g_free (cli.variant);
  return succeeded;
}

static gboolean
run (char **words, GError **error)
{
  gboolean json = g_strcmp0 (words[0], "--json") == 0;

  words += json;
  if (words[0] == NULL)
    return rd_cli_fail_usage (error, _ ("A command is missing: see redouble-cli --help"));
  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, words[0]))
    return print_help (error);
  if (g_str_equal (words[0], "--version"))
    return rd_cli_write ("redouble-cli " RD_VERSION "\n", error);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (words[0], commands[i].name))
      return run_command (i, words, json, error);

  return rd_cli_fail_usage (error, _ ("“%s” is not a command: see redouble-cli --help"),
                            rd_text_excerpt (words[0]).text);
}

/* The next file to be opened would take a closed stream's number, and what is printed would land in the
 * data folder. Each stand-in is open the wrong way, so that using it still fails. */
static gboolean
reserve_standard_streams (void)
{
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    if (fcntl (fd, F_GETFD) < 0 && open ("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) != fd)
      return FALSE;

  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (!reserve_standard_streams ())
    return EXIT_FAILURE;

  rd_locale_init ();
  g_set_prgname ("redouble-cli");

  if (run (argv + MIN (argc, 1), &error))
    return EXIT_SUCCESS;
  if (error == NULL)
    return EXIT_FAILURE;

  rd_cli_complain (error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_FAILURE;
}
