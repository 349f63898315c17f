#include "config.h"

#include "ui/pages/games/rd-game-deleter.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "library/rd-display.h"
#include "ui/util/rd-toast.h"

struct _RdGameDeleter
{
  GObject parent_instance;

  RdPage *page;
  RdTrash *trash;
  GHashTable *with_scores; /* the ids in the trash whose scores go too */
};

G_DEFINE_FINAL_TYPE (RdGameDeleter, rd_game_deleter, G_TYPE_OBJECT)

static gboolean
holds_current (RdGameDeleter *self)
{
  return g_hash_table_contains (rd_trash_get_ids (self->trash),
                                &(gint64){ rd_page_get_current_id (self->page) });
}

/* A deleted game can still be reached from its score or the command line. Whoever opens it wants it. */
static void
on_current_changed (RdGameDeleter *self)
{
  if (holds_current (self))
    rd_trash_restore (self->trash, rd_page_get_current_id (self->page));
}

/* The open game is closed only once its deletion is final, and must not be played meanwhile. */
static void
on_page_left (RdGameDeleter *self)
{
  if (holds_current (self))
    rd_trash_empty (self->trash);
}

static void
on_removed (RdGameDeleter *self, gint64 id)
{
  rd_library_end_deletion (rd_page_get_library (self->page), id);
  g_hash_table_remove (self->with_scores, &id);
}

static void
on_discard (RdGameDeleter *self, gint64 id)
{
  RdLibrary *library = rd_page_get_library (self->page);
  g_autoptr (GError) error = NULL;

  gtk_widget_activate_action (GTK_WIDGET (self->page), "win.close-game", "x", id);
  rd_library_delete_game (library, id, g_hash_table_contains (self->with_scores, &id), &error);

  /* An opening with no move goes by itself when it is closed. */
  if (error != NULL && !g_error_matches (error, RD_ERROR, RD_ERROR_NOT_FOUND))
    rd_toast_show_text (GTK_WIDGET (self->page), error->message);
  rd_page_queue_refresh (self->page);
}

/* The toast speaks for all that the trash holds. */
static char *
describe_deletion (RdGameDeleter *self, guint n_games, const char *last_name)
{
  guint n_with_scores = g_hash_table_size (self->with_scores);

  if (n_with_scores == n_games)
    return g_strdup_printf (
        ngettext ("Deleted %u game and its scores", "Deleted %u games and their scores", n_games), n_games);
  if (n_games == 1)
    /* Translators: %s is the name of a game. */
    return g_strdup_printf (_ ("Deleted “%s”"), last_name);

  return g_strdup_printf (ngettext ("Deleted %u game", "Deleted %u games", n_games), n_games);
}

static void
rd_game_deleter_finalize (GObject *object)
{
  g_clear_object (&RD_GAME_DELETER (object)->trash);
  g_hash_table_unref (RD_GAME_DELETER (object)->with_scores);

  G_OBJECT_CLASS (rd_game_deleter_parent_class)->finalize (object);
}

static void
rd_game_deleter_class_init (RdGameDeleterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_game_deleter_finalize;
}

static void
rd_game_deleter_init (RdGameDeleter *self)
{
  self->with_scores = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

RdGameDeleter *
rd_game_deleter_new (RdPage *page, RdCardList *list)
{
  RdGameDeleter *self = g_object_new (RD_TYPE_GAME_DELETER, NULL);

  self->page = page;
  self->trash = rd_trash_new (list);
  g_signal_connect_swapped (self->trash, "changed", G_CALLBACK (rd_page_refresh), page);
  g_signal_connect_swapped (self->trash, "discard", G_CALLBACK (on_discard), self);
  g_signal_connect_swapped (self->trash, "removed", G_CALLBACK (on_removed), self);
  g_signal_connect_object (page, "unmap", G_CALLBACK (on_page_left), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (rd_page_get_library (page), "notify::current", G_CALLBACK (on_current_changed),
                           self, G_CONNECT_SWAPPED);
  return self;
}

void
rd_game_deleter_delete (RdGameDeleter *self, const gint64 *ids, guint n_ids, gboolean with_scores)
{
  RdLibrary *library = rd_page_get_library (self->page);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GError) refusal = NULL;
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;

  /* Each is claimed now, so that a refusal does not come when the toast has gone. */
  for (guint i = 0; i < n_ids; i++)
    {
      g_auto (RdSummary) summary = { 0 };
      GError **error = refusal == NULL ? &refusal : NULL;

      if (!rd_library_get_summary (library, ids[i], &summary, error) ||
          !rd_library_begin_deletion (library, ids[i], error))
        continue;

      g_array_append_val (taken, ids[i]);
      if (with_scores)
        g_hash_table_add (self->with_scores, g_memdup2 (&ids[i], sizeof (gint64)));
      if (name == NULL)
        name = rd_display_game_name (summary.id, summary.name);
    }

  if (taken->len > 0)
    {
      title = describe_deletion (self, g_hash_table_size (rd_trash_get_ids (self->trash)) + taken->len, name);
      text = g_strjoin ("\n", title, refusal != NULL ? refusal->message : NULL, NULL);
      rd_trash_add (self->trash, (const gint64 *) taken->data, taken->len, text);
    }
  else if (refusal != NULL)
    {
      rd_toast_show_text (GTK_WIDGET (self->page), refusal->message);
      rd_page_queue_refresh (self->page);
    }
}

RdTrash *
rd_game_deleter_get_trash (RdGameDeleter *self)
{
  return self->trash;
}
