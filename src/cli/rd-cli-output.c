#include "config.h"

#include "cli/rd-cli-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

#define COLUMN_GAP "  "
#define BAR_WIDTH 40
#define BAR_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

struct _RdTextTable
{
  const char *alignments;
  GString *cells; /* each ends in a NUL, which keeps a long table small */
  gsize n_cells;
};

static guint
get_width (const char *text)
{
  guint width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      width += g_unichar_iszerowidth (c) ? 0 : g_unichar_iswide (c) ? 2 : 1;
    }

  return width;
}

gboolean
rd_cli_write (const char *text, GError **error)
{
  return (fputs (text, stdout) != EOF && fflush (stdout) == 0) ||
         rd_fail (error, RD_ERROR_STORAGE, _ ("The output cannot be written: %s"), g_strerror (errno));
}

/* If standard error fails, there is nowhere left to say so. */
void
rd_cli_complain (const char *message)
{
  g_auto (GStrv) lines = g_strsplit (message, "\n", 0);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *shown = rd_text_escape (lines[i]);
      g_autofree char *line = g_strconcat ("redouble-cli: ", shown, "\n", NULL);

      if (*shown != '\0')
        (void) fputs (line, stderr);
    }
}

RdTextTable *
rd_text_table_new (const char *alignments, ...)
{
  RdTextTable *self = g_memdup2 (&(RdTextTable){ alignments, g_string_new (NULL) }, sizeof *self);
  const char *heading;
  va_list headings;

  va_start (headings, alignments);
  while ((heading = va_arg (headings, const char *)) != NULL)
    rd_text_table_add (self, heading);
  va_end (headings);
  return self;
}

void
rd_text_table_free (RdTextTable *self)
{
  g_string_free (self->cells, TRUE);
  g_free (self);
}

void
rd_text_table_add (RdTextTable *self, const char *text)
{
  g_string_append_len (self->cells, text, (gssize) strlen (text) + 1);
  self->n_cells++;
}

void
rd_text_table_take (RdTextTable *self, char *text)
{
  rd_text_table_add (self, text);
  g_free (text);
}

void
rd_text_table_add_figure (RdTextTable *self, const char *label, char *figure)
{
  if (figure == NULL)
    return;

  rd_text_table_add (self, label);
  rd_text_table_take (self, figure);
}

void
rd_text_table_append_to (RdTextTable *self, GString *output)
{
  gsize n_columns = strlen (self->alignments);
  g_autofree guint *widths = g_new0 (guint, n_columns);
  const char *text = self->cells->str;

  g_return_if_fail (n_columns > 0);

  for (gsize i = 0; i < self->n_cells; i++, text += strlen (text) + 1)
    widths[i % n_columns] = MAX (widths[i % n_columns], get_width (text));

  text = self->cells->str;
  for (gsize i = 0; i < self->n_cells; i++, text += strlen (text) + 1)
    {
      gsize column = i % n_columns;
      gboolean is_last = column == n_columns - 1;
      int padding = (int) (widths[column] - get_width (text));

      if (self->alignments[column] == 'r')
        g_string_append_printf (output, "%*s%s", padding, "", text);
      else
        g_string_append_printf (output, "%s%*s", text, is_last ? 0 : padding, "");
      g_string_append (output, is_last ? "\n" : COLUMN_GAP);
    }
}

void
rd_progress_bar_update (double fraction, gpointer progress_bar)
{
  RdProgressBar *bar = progress_bar;
  gint64 now = g_get_monotonic_time ();
  gboolean is_first_call = bar->next_draw == 0;
  double done = CLAMP (fraction, 0, 1);
  g_autofree char *filled = NULL;
  g_autofree char *line = NULL;

  if (now < bar->next_draw)
    return;

  bar->next_draw = now + BAR_INTERVAL;
  if (is_first_call || !isatty (STDERR_FILENO))
    return;

  filled = g_strnfill ((gsize) (done * BAR_WIDTH), '#');
  line = g_strdup_printf ("\r[%-*s] %3d%%", BAR_WIDTH, filled, (int) (done * 100));
  (void) fputs (line, stderr);
  bar->is_drawn = TRUE;
}

void
rd_progress_bar_clear (RdProgressBar *bar)
{
  if (bar->is_drawn)
    (void) fputs ("\r\033[K", stderr);

  *bar = (RdProgressBar){ 0 };
}
