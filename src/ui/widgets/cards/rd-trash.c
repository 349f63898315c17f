#include "config.h"

#include "ui/widgets/cards/rd-trash.h"

#include <glib/gi18n.h>

#include "ui/util/rd-toast.h"

/* Twice a toast's usual time, since what follows it is for good. */
#define UNDO_SECONDS 10

struct _RdTrash
{
  GObject parent_instance;

  RdCardList *list;
  guint first_index; /* where the focus was when the first id came */
  GArray *ids;       /* in the order that they came */
  GHashTable *set;
  AdwToast *toast; /* NULL while the trash is empty */
  gboolean watches_window;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_DISCARD,
  SIGNAL_REMOVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RdTrash, rd_trash, G_TYPE_OBJECT)

static void
withdraw_toast (RdTrash *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast == NULL)
    return;

  g_signal_handlers_disconnect_by_data (toast, self);
  adw_toast_dismiss (toast);
}

static void
restore_all (RdTrash *self)
{
  withdraw_toast (self);
  for (guint i = 0; i < self->ids->len; i++)
    g_signal_emit (self, signals[SIGNAL_REMOVED], 0, g_array_index (self->ids, gint64, i));
  g_array_set_size (self->ids, 0);
  g_hash_table_remove_all (self->set);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
toast_dismissed_cb (RdTrash *self)
{
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
  rd_trash_empty (self);
}

static void
undo_clicked_cb (RdTrash *self)
{
  /* The toast dismisses itself. */
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_object (&self->toast);
  restore_all (self);
}

static gboolean
close_request_cb (RdTrash *self)
{
  rd_trash_empty (self);

  return GDK_EVENT_PROPAGATE;
}

static void
rd_trash_finalize (GObject *object)
{
  RdTrash *self = RD_TRASH (object);

  g_clear_object (&self->toast);
  g_array_unref (self->ids);
  g_hash_table_unref (self->set);

  G_OBJECT_CLASS (rd_trash_parent_class)->finalize (object);
}

static void
rd_trash_class_init (RdTrashClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_trash_finalize;

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", RD_TYPE_TRASH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DISCARD] = g_signal_new ("discard", RD_TYPE_TRASH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_INT64);
  signals[SIGNAL_REMOVED] = g_signal_new ("removed", RD_TYPE_TRASH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
rd_trash_init (RdTrash *self)
{
  self->ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->set = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

RdTrash *
rd_trash_new (RdCardList *list)
{
  RdTrash *self = g_object_new (RD_TYPE_TRASH, NULL);

  self->list = list;

  /* Logging out ends the program without closing its window. */
  g_signal_connect_object (g_application_get_default (), "shutdown", G_CALLBACK (rd_trash_empty), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
rd_trash_add (RdTrash *self, const gint64 *ids, guint n_ids, const char *title)
{
  g_return_if_fail (RD_IS_TRASH (self));

  withdraw_toast (self);
  if (self->ids->len == 0)
    self->first_index = rd_card_list_get_focus_index (self->list);
  g_array_append_vals (self->ids, ids, n_ids);
  for (guint i = 0; i < n_ids; i++)
    g_hash_table_add (self->set, g_memdup2 (&ids[i], sizeof *ids));
  /* Not a GSignalGroup, which aborts if it is freed while its target is being disposed of. */
  if (!self->watches_window)
    g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self->list)), "close-request",
                             G_CALLBACK (close_request_cb), self, G_CONNECT_SWAPPED);
  self->watches_window = TRUE;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  self->toast = adw_toast_new (title);
  adw_toast_set_timeout (self->toast, UNDO_SECONDS);
  adw_toast_set_button_label (self->toast, C_ ("deletion", "_Undo"));
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (undo_clicked_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (toast_dismissed_cb), self,
                           G_CONNECT_SWAPPED);
  rd_toast_show (GTK_WIDGET (self->list), g_object_ref (self->toast));
}

GHashTable *
rd_trash_get_ids (RdTrash *self)
{
  return self->set;
}

void
rd_trash_restore (RdTrash *self, gint64 id)
{
  g_return_if_fail (RD_IS_TRASH (self));

  for (guint i = self->ids->len; i > 0; i--)
    if (g_array_index (self->ids, gint64, i - 1) == id)
      g_array_remove_index (self->ids, i - 1);

  g_hash_table_remove (self->set, &id);
  g_signal_emit (self, signals[SIGNAL_REMOVED], 0, id);
  if (self->ids->len == 0)
    withdraw_toast (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
rd_trash_undo (RdTrash *self)
{
  if (self->ids->len == 0)
    return;

  /* The focus tells a screen reader what has come back. */
  restore_all (self);
  if (self->first_index != GTK_INVALID_LIST_POSITION)
    rd_card_list_focus_card (self->list, self->first_index);
}

void
rd_trash_empty (RdTrash *self)
{
  g_autofree gint64 *ids = NULL;
  gsize n_ids;

  g_return_if_fail (RD_IS_TRASH (self));

  withdraw_toast (self);
  ids = g_array_steal (self->ids, &n_ids);
  g_hash_table_remove_all (self->set);

  for (gsize i = 0; i < n_ids; i++)
    {
      g_signal_emit (self, signals[SIGNAL_DISCARD], 0, ids[i]);
      g_signal_emit (self, signals[SIGNAL_REMOVED], 0, ids[i]);
    }
}
