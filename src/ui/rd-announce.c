#include "config.h"

#include "ui/rd-announce.h"

#include "ui/rd-compat.h"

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

void
rd_announce (GtkWidget *widget, const char *text)
{
  g_set_weak_pointer (&speaker, widget);

  if (pending != NULL)
    {
      g_string_append_printf (pending, " %s", text);
      return;
    }

  /* As urgent as input, or a burst of keys would pile up into one long speech. */
  pending = g_string_new (text);
  g_idle_add_full (G_PRIORITY_DEFAULT, speak_pending, NULL, NULL);
}
