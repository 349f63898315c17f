#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "cli/rd-cli-state.h"
#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "core/rd-text.h"

/* Longer than any word, so a line that fills it is wrong whatever follows. */
#define MAX_WORD_LENGTH 64
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static volatile sig_atomic_t is_asked_to_stop;
static int empty_input = -1;

/* Swapping the input for an empty one also ends a read that is just about to begin. */
static void
on_signal (int number)
{
  is_asked_to_stop = TRUE;
  dup2 (empty_input, STDIN_FILENO);
}

static void
stop_cleanly_on_signals (void)
{
  static const int numbers[] = { SIGTERM, SIGHUP, SIGINT };
  /* A second signal kills, in case the output is blocked. */
  struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART | SA_RESETHAND };

  empty_input = open ("/dev/null", O_RDONLY | O_CLOEXEC);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      struct sigaction before;

      /* What nohup has ignored stays ignored. */
      if (sigaction (numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction (numbers[i], &action, NULL);
    }
}

/* Reads a line without the spaces around it, in bounded memory. Returns FALSE at the end of the input. */
static gboolean
read_word (GString *word)
{
  gsize length = 0;
  int c;

  g_string_truncate (word, 0);
  while (length < MAX_WORD_LENGTH && (c = getchar_unlocked ()) != EOF && c != '\n')
    {
      if (!g_ascii_isspace (c))
        length = g_string_append_c (word, c != '\0' ? c : '?')->len;
      else if (length > 0 && word->len < MAX_WORD_LENGTH)
        g_string_append_c (word, ' ');

      if (g_str_equal (word->str, BYTE_ORDER_MARK))
        length = g_string_truncate (word, 0)->len;
    }

  g_string_truncate (word, length);
  return length > 0 || !(feof (stdin) || ferror (stdin));
}

static gboolean
move (RdOpenGame *open_game, RdDirection direction, GError **error)
{
  RdGame *game = rd_open_game_get_game (open_game);
  g_autoptr (GError) limit = NULL;
  g_autofree char *board = NULL;

  if (rd_open_game_move (open_game, direction, RD_MOVER_SCRIPT, 0, &limit))
    return TRUE;

  board = rd_board_to_string (&rd_game_get_position (game)->board);
  return rd_fail (error, RD_ERROR_LIMIT,
                  _ ("%s. To go on from here, use: redouble-cli new --variant %s --board '%s'"),
                  limit->message, rd_variant_get_nick (rd_game_get_rules (game).variant), board);
}

static gboolean
apply (RdOpenGame *open_game, const char *word, guint64 line, gboolean *changed, GError **error)
{
  RdGame *game = rd_open_game_get_game (open_game);
  RdDirection direction;

  if (rd_direction_from_nick (word, &direction))
    {
      *changed = rd_game_can_move (game, direction);
      return !*changed || move (open_game, direction, error);
    }

  if (g_ascii_strcasecmp (word, "undo") == 0)
    *changed = rd_game_undo (game);
  else if (g_ascii_strcasecmp (word, "redo") == 0)
    *changed = rd_game_redo (game);
  else
    return rd_fail (error, RD_ERROR_INVALID,
                    /* Translators: keep the six words in English. */
                    _ ("“%s” on line %llu is not left, right, up, down, undo or redo"),
                    rd_text_excerpt (word).text, (unsigned long long) line);

  return TRUE;
}

static gboolean
report (RdCli *cli, RdOpenGame *open_game, gboolean changed, GError **error)
{
  g_auto (RdSummary) summary = rd_open_game_summarize (open_game);

  if (cli->json)
    {
      json_t *state = rd_state_to_json (&summary);

      json_object_set_new (state, "changed", json_boolean (changed));
      return rd_cli_print_json (state, error);
    }

  if (changed)
    return rd_state_print (cli, &summary, error) && rd_cli_write ("\n", error);

  return rd_cli_write (_ ("Nothing changed"), error) && rd_cli_write ("\n\n", error);
}

/* A change has just been committed to a file that was seen to be in place, so only its failure is news. */
static gboolean
check_saved (RdLibrary *library, gboolean changed, GError **error)
{
  return (changed && rd_library_get_problem (library) == NULL) || rd_library_flush (library, error);
}

gboolean
rd_cli_play (RdCli *cli, GError **error)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (RdOpenGame) open_game = NULL;
  gint64 id;

  if (!rd_cli_parse (cli, NULL, 1, 1, error) || !rd_cli_parse_id (cli->arguments[0], &id, error) ||
      (open_game = rd_library_open_game (cli->library, id, error)) == NULL)
    return FALSE;

  stop_cleanly_on_signals ();
  for (guint64 line = 1; read_word (word) && !is_asked_to_stop; line++)
    {
      gboolean changed;

      if (word->len > 0 &&
          !(apply (open_game, word->str, line, &changed, error) &&
            check_saved (cli->library, changed, error) && report (cli, open_game, changed, error)))
        return FALSE;
    }

  /* The database may have been deleted since the last command. */
  if (!rd_library_flush (cli->library, error))
    return FALSE;

  return !ferror (stdin) ||
         rd_fail (error, RD_ERROR_STORAGE, _ ("The input cannot be read: %s"), g_strerror (errno));
}
