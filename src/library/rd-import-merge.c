#include "config.h"

#include "library/rd-import-merge.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-kinship.h"
#include "core/rd-packed-game.h"
#include "store/rd-deleted-games.h"
#include "store/rd-games.h"
#include "store/rd-training-store.h"

/* Games are packed once those before them take the memory of this many moves, about 10 MiB. The first are
 * not, so that a long game is not replayed under the write lock. */
#define MAX_UNPACKED_MOVES 250000
#define MOVES_PER_EMPTY_GAME 50

typedef enum
{
  OUTCOME_PRESENT,
  OUTCOME_ADDED,
  OUTCOME_COPIED,
  OUTCOME_EXTENDED,
  OUTCOME_LOWERED,
  OUTCOME_WAITS_FOR_OPEN_GAME,
} Outcome;

typedef struct
{
  RdGame *game; /* or else */
  RdPackedGame *packed;
  gint64 id;
  Outcome outcome; /* only a plan until the item is done */
  guint is_copy : 1;
  guint is_stranger : 1;
  guint is_foreign : 1;
  guint is_done : 1;
} Item;

struct _RdMerge
{
  const char *folder;
  GCancellable *cancellable;
  GArray *items;        /* Item, one for each game */
  GArray *entries;      /* RdEntry, until they are written */
  RdTraining *training; /* the same, or NULL */
  guint n_unpacked_moves;
  gboolean is_practice;
  guint n_scores;
  guint n_scores_left_out;
  guint n_scores_added;
  guint n_records;
  guint n_records_added;
  gboolean is_last_unplayed;
};

static void
item_clear (gpointer item)
{
  g_clear_object (&((Item *) item)->game);
  g_free (((Item *) item)->packed);
}

static Item *
item_at (const RdMerge *self, guint index)
{
  return &g_array_index (self->items, Item, index);
}

static RdGame *
load_item (const RdMerge *self, const Item *item)
{
  RdGame *game = item->game != NULL ? g_object_ref (item->game) : rd_packed_game_unpack (item->packed);

  if (self->is_practice || item->is_foreign)
    rd_game_make_foreign (game);

  return game;
}

static gboolean
check_not_cancelled (const RdMerge *self, GError **error)
{
  return !g_cancellable_is_cancelled (self->cancellable) ||
         rd_fail (error, RD_ERROR_CANCELLED, _ ("The import was cancelled"));
}

/* Plans what @game does to @kept, which has its UUID. If they have diverged, @game becomes a copy instead.
 * A copy's UUID follows from the original's, so the next import finds the same copy and adds nothing. */
static gboolean
plan_against (const RdMerge *self, Item *item, RdGame *game, RdGame *kept)
{
  RdKinship kinship = rd_history_compare (rd_game_get_history (kept), rd_game_get_history (game));
  /* A friend who has only watched the player's game holds it as practice, which says nothing of it. */
  gboolean is_lower = rd_game_get_standing (game) > rd_game_get_standing (kept) &&
                      (self->is_practice || !rd_game_get_record (game)->is_foreign);

  if (kinship == RD_KINSHIP_DIVERGED)
    {
      rd_game_become_copy (game);
      if (rd_game_get_record (kept)->is_foreign)
        rd_game_make_foreign (game);
      item->is_copy = TRUE;
      return FALSE;
    }

  item->outcome = kinship == RD_KINSHIP_EXTENDED ? OUTCOME_EXTENDED
                  : is_lower                     ? OUTCOME_LOWERED
                                                 : OUTCOME_PRESENT;
  return TRUE;
}

static void
carry_out (const Item *item, RdGame *game, RdGame *kept)
{
  if (item->outcome == OUTCOME_EXTENDED)
    rd_game_extend (kept, game);
  else if (item->outcome == OUTCOME_LOWERED)
    rd_game_lower_standing (kept, rd_game_get_standing (game));
}

/* Sets @stored to the game that @game belongs with, if there is one. */
static gboolean
plan (const RdMerge *self,
      RdConnection *connection,
      Item *item,
      RdGame *game,
      RdGame **stored,
      RdSaved *saved,
      GError **error)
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
  while (*stored != NULL && !plan_against (self, item, game, *stored));

  return TRUE;
}

static gboolean
compare_item (const RdMerge *self,
              RdConnection *connection,
              Item *item,
              gboolean seeks_strangers,
              GError **error)
{
  const RdRecord *record =
      item->game != NULL ? rd_game_get_record (item->game) : rd_packed_game_get_record (item->packed);
  gboolean may_be_stranger = seeks_strangers && (record->peaks[RD_TABLE_ALL].node != RD_OPENING ||
                                                 record->peaks[RD_TABLE_UNASSISTED].node != RD_OPENING);
  g_autoptr (RdGame) game = NULL;
  g_autoptr (RdGame) stored = NULL;
  gboolean is_known = TRUE;
  RdSaved saved;

  if (!rd_store_find_game (connection, &record->uuid, &item->id, error))
    return FALSE;
  if (item->id == 0 && !may_be_stranger)
    return TRUE;

  game = load_item (self, item);
  if (!plan (self, connection, item, game, &stored, &saved, error) ||
      (item->outcome == OUTCOME_ADDED && !rd_store_recall_game (connection, game, &is_known, error)))
    return FALSE;

  item->is_stranger = !is_known;
  item->is_done = item->outcome == OUTCOME_PRESENT;
  return TRUE;
}

/* It plans afresh, since another process or an earlier line of the file may have changed the game. */
static gboolean
write_item (const RdMerge *self,
            RdConnection *connection,
            RdLock *lock,
            const GArray *open_ids,
            Item *item,
            GError **error)
{
  g_autoptr (RdGame) game = load_item (self, item);
  g_autoptr (RdGame) stored = NULL;
  gboolean is_known;
  RdSaved saved;

  if (!plan (self, connection, item, game, &stored, &saved, error))
    return FALSE;
  if (item->outcome == OUTCOME_PRESENT)
    return TRUE;

  if (stored != NULL && !rd_lock_try (lock, RD_LOCK_GAMES + item->id, TRUE))
    {
      if (!rd_ids_contain (open_ids, item->id))
        return rd_fail (error, RD_ERROR_OPEN_ELSEWHERE,
                        item->outcome == OUTCOME_EXTENDED
                            ? _ ("It has more moves of game %lld, which is open elsewhere")
                            : _ ("It lowers the standing of game %lld, which is open elsewhere"),
                        (long long) item->id);
      item->outcome = OUTCOME_WAITS_FOR_OPEN_GAME;
      g_set_object (&item->game, game);
      return TRUE;
    }

  if (stored != NULL)
    carry_out (item, game, stored);
  else if (!rd_store_recall_game (connection, game, &is_known, error))
    return FALSE;
  if (!rd_store_save_game (connection, stored != NULL ? stored : game, &saved, error))
    return FALSE;

  item->id = saved.id;
  return TRUE;
}

/* A score from another program's table has no moves, and comes from the player's own files. */
static gboolean
count_strange_entries (const RdMerge *self, RdConnection *connection, guint *n_strangers, GError **error)
{
  for (guint i = 0; self->entries != NULL && i < self->entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (self->entries, RdEntry, i);
      RdEntry kept;

      if (entry->moves == RD_UNKNOWN || entry->table != RD_TABLE_ALL)
        continue;
      if (!rd_store_find_entry (connection, &entry->uuid, &kept, error))
        return FALSE;
      *n_strangers += kept.id == 0;
    }

  return TRUE;
}

static void
leave_out_all_but_games (RdMerge *self)
{
  self->n_records = 0;
  g_clear_pointer (&self->training, rd_training_free);
  self->n_scores_left_out = self->n_scores;
  g_clear_pointer (&self->entries, g_array_unref);
}

static gboolean
write_all (RdMerge *self, RdConnection *connection, RdLock *lock, const GArray *open_ids, GError **error)
{
  for (guint i = 0; i < self->items->len; i++)
    if (!item_at (self, i)->is_done &&
        (!check_not_cancelled (self, error) ||
         !write_item (self, connection, lock, open_ids, item_at (self, i), error)))
      return FALSE;

  if (self->training != NULL &&
      !rd_store_add_training (connection, self->training, &self->n_records_added, error))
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
  g_clear_pointer (&self->training, rd_training_free);
  g_free (self);
}

void
rd_merge_add_game (RdMerge *self, RdGame *game)
{
  guint n_moves = rd_history_get_n_moves (rd_game_get_history (game));
  Item item = { 0 };

  if (self->n_unpacked_moves < MAX_UNPACKED_MOVES)
    {
      item.game = g_object_ref (game);
      self->n_unpacked_moves += MOVES_PER_EMPTY_GAME + n_moves;
    }
  else
    item.packed = rd_game_pack (game);

  g_array_append_val (self->items, item);
  self->is_last_unplayed = n_moves == 0;
}

void
rd_merge_add_contents (RdMerge *self, RdContents *contents, gboolean is_practice)
{
  g_return_if_fail (self->n_scores == 0);

  for (guint i = 0; i < contents->games->len; i++)
    rd_merge_add_game (self, contents->games->pdata[i]);
  self->entries = contents->entries->len > 0 ? g_array_ref (contents->entries) : NULL;
  self->n_scores = contents->entries->len;

  self->n_records = rd_training_count (contents->training);
  self->training = self->n_records > 0 ? g_steal_pointer (&contents->training) : NULL;

  self->is_practice = is_practice;
  if (is_practice)
    leave_out_all_but_games (self);
}

void
rd_merge_disown_strangers (RdMerge *self)
{
  for (guint i = 0; i < self->items->len; i++)
    item_at (self, i)->is_foreign = item_at (self, i)->is_stranger;
  leave_out_all_but_games (self);
}

gboolean
rd_merge_compare (RdMerge *self, RdConnection *connection, guint *n_strangers, GError **error)
{
  guint count = 0;

  for (guint i = 0; i < self->items->len; i++)
    {
      if (!check_not_cancelled (self, error) ||
          !compare_item (self, connection, item_at (self, i), n_strangers != NULL, error))
        return FALSE;
      count += item_at (self, i)->is_stranger;
    }

  if (n_strangers == NULL)
    return TRUE;

  *n_strangers = count;
  return count_strange_entries (self, connection, n_strangers, error);
}

gboolean
rd_merge_is_done (const RdMerge *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (!item_at (self, i)->is_done)
      return FALSE;

  return self->entries == NULL && self->training == NULL;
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

  g_clear_pointer (&self->entries, g_array_unref);
  g_clear_pointer (&self->training, rd_training_free);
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

      if (item->outcome != OUTCOME_WAITS_FOR_OPEN_GAME || item->id != id)
        continue;

      item->is_done = plan_against (self, item, item->game, game);
      carry_out (item, item->game, game);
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
      counts->n_games_lowered += item->outcome == OUTCOME_LOWERED;
      g_array_append_val (report->game_ids, item->id);
      report->is_last_unplayed = self->is_last_unplayed;
    }

  counts->n_records_added += self->n_records_added;
  counts->n_records_present += self->n_records - self->n_records_added;
  counts->n_scores_added += self->n_scores_added;
  counts->n_scores_present += self->n_scores - self->n_scores_added - self->n_scores_left_out;
  counts->n_scores_left_out += self->n_scores_left_out;
}
