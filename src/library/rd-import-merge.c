#include "config.h"

#include "library/rd-import-merge.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-kinship.h"
#include "store/rd-games.h"

typedef enum
{
  OUTCOME_PRESENT,
  OUTCOME_ADDED,
  OUTCOME_COPIED,
  OUTCOME_EXTENDED,
  OUTCOME_WAITS_FOR_OPEN_GAME,
} Outcome;

typedef struct
{
  RdGame *game;
  gint64 id;
  Outcome outcome; /* only a plan until the item is done */
  gboolean is_copy;
  gboolean is_done;
} Item;

struct _RdMerge
{
  const char *folder;
  GCancellable *cancellable;
  GArray *items;   /* Item, one for each game */
  GArray *entries; /* RdEntry, until they are written */
  guint n_scores;
  guint n_scores_added;
  gboolean is_last_unplayed;
};

static void
item_clear (gpointer item)
{
  g_clear_object (&((Item *) item)->game);
}

static Item *
item_at (const RdMerge *self, guint index)
{
  return &g_array_index (self->items, Item, index);
}

static void
add_game (RdGame *game, gpointer data)
{
  RdMerge *self = data;

  g_array_append_vals (self->items, &(Item){ g_object_ref (game) }, 1);
  self->is_last_unplayed = rd_history_get_n_moves (rd_game_get_history (game)) == 0;
}

static gboolean
check_not_cancelled (const RdMerge *self, GError **error)
{
  return !g_cancellable_is_cancelled (self->cancellable) ||
         rd_fail (error, RD_ERROR_CANCELLED, _ ("The import was cancelled"));
}

static gboolean
has_id (const GArray *ids, gint64 id)
{
  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (g_array_index (ids, gint64, i) == id)
      return TRUE;

  return FALSE;
}

/* Plans what @game does to @kept, which has its UUID. If they have diverged, @game becomes a copy instead.
 * A copy's UUID follows from the original's, so the next import finds the same copy and adds nothing. */
static gboolean
plan_against (Item *item, RdGame *game, RdGame *kept)
{
  RdKinship kinship = rd_history_compare (rd_game_get_history (kept), rd_game_get_history (game));

  if (kinship == RD_KINSHIP_DIVERGED)
    {
      rd_game_become_copy (game);
      item->is_copy = TRUE;
      return FALSE;
    }

  item->outcome = kinship == RD_KINSHIP_EXTENDED ? OUTCOME_EXTENDED : OUTCOME_PRESENT;
  return TRUE;
}

/* Sets @stored to the game that @game belongs with, if there is one. */
static gboolean
plan (RdConnection *connection, Item *item, RdGame *game, RdGame **stored, RdSaved *saved, GError **error)
{
  do
    {
      g_clear_object (stored);
      *saved = (RdSaved){ 0 };
      item->outcome = item->is_copy ? OUTCOME_COPIED : OUTCOME_ADDED;
      if (!rd_store_find_game (connection, &rd_game_get_record (game)->uuid, &item->id, error) ||
          (item->id != 0 && !rd_store_check_not_being_deleted (connection, item->id, error)) ||
          (item->id != 0 && (*stored = rd_store_load_game (connection, item->id, saved, error)) == NULL))
        return FALSE;
    }
  while (*stored != NULL && !plan_against (item, game, *stored));

  return TRUE;
}

/* It plans afresh, since another process or an earlier line of the file may have changed the game. */
static gboolean
write_item (RdConnection *connection, RdLock *lock, const GArray *open_ids, Item *item, GError **error)
{
  RdGame *game = item->game;
  g_autoptr (RdGame) stored = NULL;
  RdSaved saved;

  if (!plan (connection, item, game, &stored, &saved, error))
    return FALSE;
  if (item->outcome == OUTCOME_PRESENT)
    return TRUE;

  if (stored != NULL && !rd_lock_try (lock, RD_LOCK_GAMES + item->id, TRUE))
    {
      item->outcome = OUTCOME_WAITS_FOR_OPEN_GAME;
      return has_id (open_ids, item->id) ||
             rd_fail (error, RD_ERROR_OPEN_ELSEWHERE,
                      _ ("It has more moves of game %lld, which is open elsewhere"), (long long) item->id);
    }

  if (stored != NULL)
    rd_game_extend (stored, game);
  if (!rd_store_save_game (connection, stored != NULL ? stored : game, &saved, error))
    return FALSE;

  item->id = saved.id;
  return TRUE;
}

static gboolean
write_all (RdMerge *self, RdConnection *connection, RdLock *lock, const GArray *open_ids, GError **error)
{
  for (guint i = 0; i < self->items->len; i++)
    if (!item_at (self, i)->is_done && (!check_not_cancelled (self, error) ||
                                        !write_item (connection, lock, open_ids, item_at (self, i), error)))
      return FALSE;

  if (self->entries == NULL)
    return TRUE;

  self->n_scores_added = 0;
  for (guint i = 0; i < self->entries->len; i++)
    {
      gboolean is_added;

      if (!check_not_cancelled (self, error) ||
          !rd_store_add_entry (connection, &g_array_index (self->entries, RdEntry, i), &is_added, error))
        return FALSE;
      self->n_scores_added += is_added;
    }

  return TRUE;
}

RdMerge *
rd_merge_new (const char *folder, GCancellable *cancellable)
{
  RdMerge *self = g_new (RdMerge, 1);

  *self = (RdMerge){ folder, cancellable, g_array_new (FALSE, FALSE, sizeof (Item)) };
  g_array_set_clear_func (self->items, item_clear);
  return self;
}

void
rd_merge_free (RdMerge *self)
{
  g_array_unref (self->items);
  g_clear_pointer (&self->entries, g_array_unref);
  g_free (self);
}

gboolean
rd_merge_read (RdMerge *self, GInputStream *stream, const RdReadOptions *options, GError **error)
{
  g_autoptr (RdContents) contents = rd_contents_read (stream, options, error);

  if (contents == NULL)
    return FALSE;

  for (guint i = 0; i < contents->games->len; i++)
    add_game (contents->games->pdata[i], self);
  self->entries = contents->entries->len > 0 ? g_array_ref (contents->entries) : NULL;
  self->n_scores = contents->entries->len;
  return TRUE;
}

gboolean
rd_merge_compare (RdMerge *self, RdConnection *connection, GError **error)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      Item *item = item_at (self, i);
      g_autoptr (RdGame) stored = NULL;
      RdSaved saved;

      if (!check_not_cancelled (self, error) || !plan (connection, item, item->game, &stored, &saved, error))
        return FALSE;
      item->is_done = item->outcome == OUTCOME_PRESENT;
    }

  return TRUE;
}

gboolean
rd_merge_is_done (const RdMerge *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (!item_at (self, i)->is_done)
      return FALSE;

  return self->entries == NULL;
}

gboolean
rd_merge_write (RdMerge *self, RdConnection *connection, const GArray *open_ids, GError **error)
{
  /* It holds each game that is changed, until the commit. */
  g_autoptr (RdLock) lock = NULL;

  if (!rd_connection_begin (connection, error))
    return FALSE;

  lock = rd_lock_open (self->folder, error);
  if (!rd_connection_end (connection, lock != NULL && write_all (self, connection, lock, open_ids, error),
                          error))
    return FALSE;

  /* Whoever hears of success may throw the file away. */
  rd_connection_sync (connection, NULL);
  g_clear_pointer (&self->entries, g_array_unref);
  for (guint i = 0; i < self->items->len; i++)
    item_at (self, i)->is_done = item_at (self, i)->outcome != OUTCOME_WAITS_FOR_OPEN_GAME;

  return TRUE;
}

void
rd_merge_into_open_game (RdMerge *self, gint64 id, RdGame *game)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      Item *item = item_at (self, i);

      if (item->is_done || item->id != id)
        continue;

      item->is_done = plan_against (item, item->game, game);
      if (item->outcome == OUTCOME_EXTENDED)
        rd_game_extend (game, item->game);
    }
}

void
rd_merge_report (const RdMerge *self, RdImportReport *report)
{
  RdImportCounts *counts = &report->counts;

  for (guint i = 0; i < self->items->len; i++)
    {
      const Item *item = item_at (self, i);

      counts->n_games_present += item->outcome == OUTCOME_PRESENT;
      counts->n_games_added += item->outcome == OUTCOME_ADDED;
      counts->n_games_copied += item->outcome == OUTCOME_COPIED;
      counts->n_games_extended += item->outcome == OUTCOME_EXTENDED;
      g_array_append_val (report->game_ids, item->id);
      report->is_last_unplayed = self->is_last_unplayed;
    }

  counts->n_scores_added += self->n_scores_added;
  counts->n_scores_present += self->n_scores - self->n_scores_added;
}
