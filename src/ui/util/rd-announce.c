#include "config.h"

#include "ui/util/rd-announce.h"

#include "ui/util/rd-compat.h"

/* There is one screen reader, so there is one speech in waiting. */
static GString *pending;
static GtkWidget *speaker;

static gboolean
speak_pending (gpointer user_data)
{
  g_autoptr (GString) speech = g_steal_pointer (&pending);

  if (speaker != NULL)
    rd_compat_announce (speaker, speech->str);
  g_clear_weak_pointer (&speaker);
  return G_SOURCE_REMOVE;
}

/* Without a full stop, a title or a cause would run into what follows it. */
static void
append_sentences (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *last = g_utf8_find_prev_char (pending->str, pending->str + pending->len);

      if (last != NULL)
        g_string_append (pending, g_unichar_isalnum (g_utf8_get_char (last)) ? ". " : " ");
      g_string_append (pending, lines[i]);
    }
}

void
rd_announce (GtkWidget *widget, const char *text)
{
  g_set_weak_pointer (&speaker, widget);

  if (pending == NULL)
    {
      pending = g_string_new (NULL);
      /* As urgent as input, or a burst of keys would pile up into one long speech. */
      g_idle_add_full (G_PRIORITY_DEFAULT, speak_pending, NULL, NULL);
    }
  append_sentences (text);
}
