#include "ui/board/rd-announcer.h"

#include "ui/rd-compat.h"

struct _RdAnnouncer
{
  GtkWidget *widget;
  GString *pending;
  guint idle_id;
};

static gboolean
speak_pending (gpointer data)
{
  RdAnnouncer *self = data;

  self->idle_id = 0;
  rd_compat_announce (self->widget, self->pending->str);
  g_string_truncate (self->pending, 0);
  return G_SOURCE_REMOVE;
}

RdAnnouncer *
rd_announcer_new (GtkWidget *widget)
{
  RdAnnouncer *self = g_new0 (RdAnnouncer, 1);

  self->widget = widget;
  self->pending = g_string_new (NULL);
  return self;
}

void
rd_announcer_free (RdAnnouncer *self)
{
  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_string_free (self->pending, TRUE);
  g_free (self);
}

void
rd_announcer_say (RdAnnouncer *self, const char *text)
{
  if (self->pending->len > 0)
    g_string_append_c (self->pending, ' ');
  g_string_append (self->pending, text);

  /* As urgent as input, or a burst of keys would pile up into one long speech. */
  if (self->idle_id == 0)
    self->idle_id = g_idle_add_full (G_PRIORITY_DEFAULT, speak_pending, self, NULL);
}
