#include "config.h"

#include "cli/rd-bot.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/rd-error.h"

/* Longer than any answer, so a line that fills it is wrong whatever follows. */
#define MAX_LINE_LENGTH 256
#define EXIT_WAIT G_TIME_SPAN_SECOND
#define EXIT_POLL (2 * G_TIME_SPAN_MILLISECOND)

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };

struct _RdBot
{
  GPid pid;
  int input;
  int output;
  double timeout;
  gint64 deadline;
  GString *unread;
  struct sigaction pipe_action;
  struct sigaction ending_actions[G_N_ELEMENTS (ending_signals)];
};

static volatile sig_atomic_t running_group;

/* The bot has a process group of its own, which the terminal's Ctrl+C does not reach. */
static void
on_ending_signal (int number)
{
  kill (-running_group, SIGKILL);
  (void) raise (number);
}

static void
lead_own_group (gpointer data)
{
  setpgid (0, 0);
}

/* It is left unreaped, so that its group's number stays its own. */
static gboolean
wait_for_exit (RdBot *self, siginfo_t *ending)
{
  gint64 deadline = g_get_monotonic_time () + EXIT_WAIT;

  ending->si_pid = 0;
  while (waitid (P_PID, self->pid, ending, WEXITED | WNOHANG | WNOWAIT) == 0 && ending->si_pid == 0 &&
         g_get_monotonic_time () < deadline)
    g_usleep (EXIT_POLL);

  return ending->si_pid != 0;
}

static gboolean
fail_as_gone (RdBot *self, GError **error)
{
  siginfo_t ending;

  if (!wait_for_exit (self, &ending))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The bot closed its input or output without answering"));
  if (ending.si_code == CLD_EXITED)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The bot ended with status %d without answering"),
                    ending.si_status);

  return rd_fail (error, RD_ERROR_INVALID, _ ("The bot was killed by signal %d without answering"),
                  ending.si_status);
}

static gboolean
wait_until_ready (RdBot *self, int fd, GIOCondition condition, GError **error)
{
  gint64 left;

  while ((left = self->deadline - g_get_monotonic_time ()) > 0)
    if (g_poll (&(GPollFD){ fd, condition }, 1, (int) (left / G_TIME_SPAN_MILLISECOND) + 1) > 0)
      return TRUE;

  if (condition == G_IO_OUT)
    return rd_fail (error, RD_ERROR_LIMIT, _ ("The bot did not read its input within %g s"), self->timeout);

  return rd_fail (error, RD_ERROR_LIMIT,
                  _ ("The bot did not answer within %g s: make it flush each line, or raise --bot-timeout"),
                  self->timeout);
}

/* If the bot has gone, what it said last is still worth reading. */
static gboolean
send_line (RdBot *self, const char *text, GError **error)
{
  g_autofree char *line = g_strconcat (text, "\n", NULL);

  for (const char *rest = line; *rest != '\0';)
    {
      gssize n = write (self->input, rest, strlen (rest));

      if (n >= 0)
        rest += n;
      else if (errno != EAGAIN && errno != EINTR)
        break;
      else if (!wait_until_ready (self, self->input, G_IO_OUT, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
receive_more (RdBot *self, GError **error)
{
  char bytes[MAX_LINE_LENGTH];
  gssize n;

  if (!wait_until_ready (self, self->output, G_IO_IN, error))
    return FALSE;

  n = read (self->output, bytes, sizeof bytes);
  for (gssize i = 0; i < n; i++)
    if (self->unread->len > 0 || !g_ascii_isspace (bytes[i]))
      g_string_append_c (self->unread, bytes[i] != '\0' ? bytes[i] : '?');

  return n > 0 || (n < 0 && errno == EINTR) || fail_as_gone (self, error);
}

RdBot *
rd_bot_start (const char *command, double timeout, GError **error)
{
  const char *words[] = { "/bin/sh", "-c", command, NULL };
  const struct sigaction ending = { .sa_handler = on_ending_signal, .sa_flags = SA_RESETHAND };
  RdBot bot = { .timeout = timeout };

  g_return_val_if_fail (running_group == 0, NULL);

  if (!g_spawn_async_with_pipes (NULL, (char **) words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, lead_own_group, NULL,
                                 &bot.pid, &bot.input, &bot.output, NULL, error))
    return NULL;

  running_group = bot.pid;
  g_unix_set_fd_nonblocking (bot.input, TRUE, NULL);
  sigaction (SIGPIPE, &(struct sigaction){ .sa_handler = SIG_IGN }, &bot.pipe_action);
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    if (sigaction (ending_signals[i], NULL, &bot.ending_actions[i]) == 0 &&
        bot.ending_actions[i].sa_handler != SIG_IGN)
      sigaction (ending_signals[i], &ending, NULL);

  bot.unread = g_string_new (NULL);
  return g_memdup2 (&bot, sizeof bot);
}

char *
rd_bot_ask (RdBot *self, const char *question, GError **error)
{
  gsize length;
  char *answer;

  self->deadline = g_get_monotonic_time () + (gint64) (self->timeout * G_TIME_SPAN_SECOND);
  if (!send_line (self, question, error))
    return NULL;

  while ((length = strcspn (self->unread->str, "\n")) == self->unread->len && length < MAX_LINE_LENGTH)
    if (!receive_more (self, error))
      return NULL;

  answer = g_strchomp (g_strndup (self->unread->str, length));
  g_string_erase (self->unread, 0, (gssize) (length + strspn (self->unread->str + length, " \t\r\n")));
  return answer;
}

gint64
rd_bot_stop (RdBot *self)
{
  struct rusage usage = { 0 };
  siginfo_t ending;

  /* The end of its input lets a bot finish in its own way. */
  close (self->input);
  wait_for_exit (self, &ending);
  kill (-self->pid, SIGKILL);
  close (self->output);

  sigaction (SIGPIPE, &self->pipe_action, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    sigaction (ending_signals[i], &self->ending_actions[i], NULL);
  running_group = 0;

  wait4 (self->pid, NULL, 0, &usage);
  g_string_free (self->unread, TRUE);
  g_free (self);
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_TIME_SPAN_SECOND + usage.ru_utime.tv_usec +
         usage.ru_stime.tv_usec;
}
