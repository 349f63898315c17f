#include "store/rd-salvage.h"

#include "core/rd-error.h"
#include "store/rd-backup.h"
#include "store/rd-files.h"
#include "store/rd-games.h"
#include "store/rd-log.h"
#include "store/rd-row.h"
#include "store/rd-schema.h"
#include "store/rd-scratch.h"
#include "store/rd-transaction.h"

/* A damaged count of ids must not make the search for rows endless. */
#define MAX_PROBED_ID 1000000
#define PROBE_MARGIN 1000

/* The ids that the damaged file has in one table, as far as it can say. */
typedef struct
{
  GHashTable *ids; /* gint64 */
  gboolean is_complete;
  gint64 last_id;
  gint64 last_vouched_id; /* by the lock file or a backup */
} IdList;

typedef struct
{
  const char *folder;
  const GArray *open_ids;
  RdConnection *draft;
  GPtrArray *sources; /* RdConnection: readings of the damaged file, then the backups, newest first */
  guint n_readings;
  gboolean is_file_gone;
  IdList games;
  IdList entries;
  GError *error; /* of the disk, which ends the salvage */
} Salvager;

/* Takes an error from reading a source. Damage there is expected; a failing disk must not pass for it. */
static void
absorb (Salvager *salvager, GError **error)
{
  if (salvager->error == NULL && g_error_matches (*error, RD_ERROR, RD_ERROR_STORAGE))
    salvager->error = g_steal_pointer (error);
  g_clear_error (error);
}

/* Returns whether the source opened with its tables as they should be. */
static gboolean
add_source (Salvager *salvager, const char *path, RdScratchFlags flags)
{
  g_autofree char *name = g_strdup_printf (RD_DATABASE_NAME ".scratch%u", salvager->sources->len);
  g_autofree char *scratch = g_build_filename (salvager->folder, name, NULL);
  g_autoptr (GError) error = NULL;
  RdConnection *source = salvager->error == NULL ? rd_scratch_open (path, scratch, flags, &error) : NULL;
  gboolean has_our_tables = source != NULL && rd_schema_check (source, &error);

  absorb (salvager, &error);
  if (source != NULL)
    g_ptr_array_add (salvager->sources, source);

  return has_our_tables;
}

/* Returns whether the file needed a new first page. */
static gboolean
add_readings (Salvager *salvager, const char *path, RdScratchFlags flags)
{
  gboolean needs_first_page = !add_source (salvager, path, flags);

  if (needs_first_page)
    add_source (salvager, path, flags | RD_SCRATCH_NEW_FIRST_PAGE);

  salvager->n_readings = salvager->sources->len;
  return needs_first_page;
}

static void
add_id (IdList *list, gint64 id)
{
  g_hash_table_add (list->ids, g_memdup2 (&id, sizeof id));
}

/* Returns whether the list could be read to its end. */
static gboolean
list_ids (Salvager *salvager, RdConnection *source, const char *sql, IdList *list)
{
  RdQuery query = rd_query_start (source, sql, RD_NO_VALUES);
  g_autoptr (GError) error = NULL;
  gboolean is_complete;

  while (rd_query_next (&query))
    add_id (list, rd_query_get_value (&query, 0).number);

  is_complete = rd_query_finish (&query, &error);
  absorb (salvager, &error);
  return is_complete;
}

/* Whether @source remembers deleting game @id of @backup. A game that was imported again is remembered by
 * both. */
static gboolean
was_deleted_since (Salvager *salvager, RdConnection *source, RdConnection *backup, RdValue id)
{
  RdQuery query = rd_query_start (
      backup, "SELECT uuid FROM games WHERE id = ? AND uuid NOT IN (SELECT uuid FROM deleted_games)", &id, 1);
  g_autoptr (GError) error = NULL;
  gint64 was_deleted = FALSE;

  if (rd_query_next (&query))
    rd_sql_get_int (source, "SELECT 1 FROM deleted_games WHERE uuid = ?",
                    RD_VALUES (rd_query_get_value (&query, 0)), &was_deleted, &query.error);

  rd_query_finish (&query, &error);
  absorb (salvager, &error);
  return was_deleted != 0;
}

/* Moves without their game tell of a game that was lost, unless it is known to be deleted, or a backup knows
 * it to begin otherwise: then it is their number that is damaged. */
static void
list_games_with_moves (Salvager *salvager, RdConnection *source)
{
  RdQuery query = rd_query_start (
      source,
      "SELECT game, substr (packed, 1, 3) FROM moves WHERE first_node = 1 AND typeof (packed) = 'blob'",
      RD_NO_VALUES);
  g_autoptr (GError) error = NULL;

  while (rd_query_next (&query))
    {
      RdValue values[] = { rd_query_get_value (&query, 0), rd_query_get_value (&query, 1) };
      gint64 is_stray = FALSE;

      for (guint i = salvager->n_readings; i < salvager->sources->len && !is_stray; i++)
        {
          rd_sql_get_int (
              salvager->sources->pdata[i],
              "SELECT 1 FROM moves WHERE game = ? AND first_node = 1 AND substr (packed, 1, 3) != ?", values,
              G_N_ELEMENTS (values), &is_stray, &error);
          absorb (salvager, &error);
          is_stray |= was_deleted_since (salvager, source, salvager->sources->pdata[i], values[0]);
        }

      if (!is_stray)
        add_id (&salvager->games, values[0].number);
    }

  rd_query_finish (&query, &error);
  absorb (salvager, &error);
}

static void
collect_ids (Salvager *salvager, RdCounter counter, const char *table, IdList *list)
{
  g_autoptr (RdLock) lock = rd_lock_open (salvager->folder, NULL);
  g_autoptr (GError) error = NULL;

  list->ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  list->last_id = list->last_vouched_id = lock != NULL ? rd_lock_get_noted_id (lock, counter) : 0;

  for (guint i = 0; i < salvager->sources->len; i++)
    {
      RdConnection *source = salvager->sources->pdata[i];
      gboolean is_backup = i >= salvager->n_readings;
      gint64 last_id;

      /* With no file, the newest sound backup says what had been deleted. */
      if (!is_backup || (salvager->is_file_gone && !list->is_complete))
        list->is_complete |=
            list_ids (salvager, source, rd_sql_format ("SELECT id FROM %s NOT INDEXED", table), list) &&
            rd_sql_check_integrity (source, rd_sql_format ("PRAGMA integrity_check (%s)", table), &error);
      absorb (salvager, &error);

      if (!is_backup && counter == RD_COUNTER_GAMES)
        list_games_with_moves (salvager, source);

      if (rd_sql_get_last_id (source, counter, &last_id, &error))
        {
          list->last_id = MAX (list->last_id, last_id);
          if (is_backup)
            list->last_vouched_id = MAX (list->last_vouched_id, last_id);
        }
      absorb (salvager, &error);
    }
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* If the list is complete, whatever else a backup has was deleted on purpose. If not, a row past a bad
 * page can still be found by its id. */
static GArray *
list_wanted (const IdList *list)
{
  GArray *wanted = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 last_likely = MIN (list->last_id, list->last_vouched_id + PROBE_MARGIN);
  gint64 last_probed = list->is_complete ? 0 : MIN (last_likely, MAX_PROBED_ID);
  GHashTableIter iter;
  gint64 *listed;

  for (gint64 id = 1; id <= last_probed; id++)
    g_array_append_val (wanted, id);

  g_hash_table_iter_init (&iter, list->ids);
  while (g_hash_table_iter_next (&iter, (gpointer *) &listed, NULL))
    if (*listed > last_probed && *listed < RD_MAX_ID)
      g_array_append_val (wanted, *listed);

  g_array_sort (wanted, compare_ids);
  return wanted;
}

static void
copy_entry (Salvager *salvager, gint64 id)
{
  g_autoptr (GError) error = NULL;
  RdEntry best = { 0 };

  for (guint i = 0; i < salvager->sources->len && (i < salvager->n_readings || best.id == 0); i++)
    {
      RdEntry entry;

      if (rd_store_get_entry (salvager->sources->pdata[i], id, &entry, &error) && entry.id == id &&
          entry.score > best.score)
        best = entry;
      absorb (salvager, &error);
    }

  if (best.id == 0 || salvager->error != NULL)
    return;

  salvager->entries.last_id = MAX (salvager->entries.last_id, id);
  rd_store_restore_entry (salvager->draft, &best, &salvager->error);
}

static gboolean
is_later (RdGame *game, RdGame *other)
{
  guint n_moves = rd_history_get_n_moves (rd_game_get_history (game));
  guint n_other_moves = rd_history_get_n_moves (rd_game_get_history (other));

  return n_moves != n_other_moves
             ? n_moves > n_other_moves
             : rd_game_get_record (game)->last_played > rd_game_get_record (other)->last_played;
}

/* The latest that any reading of the damaged file has, else the first that a backup has. */
static RdGame *
find_game (Salvager *salvager, gint64 id, RdSaved *saved, gboolean *is_from_backup)
{
  g_autoptr (GError) error = NULL;
  RdGame *best = NULL;

  for (guint i = 0; i < salvager->sources->len && (i < salvager->n_readings || best == NULL); i++)
    {
      RdSaved found;
      g_autoptr (RdGame) game = rd_store_load_game (salvager->sources->pdata[i], id, &found, &error);

      absorb (salvager, &error);
      if (game != NULL && (best == NULL || is_later (game, best)))
        {
          g_set_object (&best, game);
          *saved = found;
          *is_from_backup = i >= salvager->n_readings;
        }
    }

  return best;
}

static void
copy_game (Salvager *salvager, gint64 id, RdSalvage *salvage)
{
  gboolean is_from_backup = FALSE;
  RdSaved saved;
  g_autoptr (RdGame) game = find_game (salvager, id, &saved, &is_from_backup);
  gint64 twin;

  if (game == NULL)
    {
      if (rd_ids_contain (salvager->open_ids, id))
        salvage->n_intact++;
      else
        salvage->n_lost += g_hash_table_contains (salvager->games.ids, &id);
      return;
    }

  /* A game that was deleted and imported again is in old backups under an earlier id. */
  salvager->games.last_id = MAX (salvager->games.last_id, id);
  if (salvager->error != NULL ||
      !rd_store_find_game (salvager->draft, &rd_game_get_record (game)->uuid, &twin, &salvager->error) ||
      twin != 0)
    return;

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    if (!rd_store_drop_misplaced_entry (salvager->draft, game, table, &salvager->error))
      return;

  rd_store_put_game (salvager->draft, game, &saved, &salvager->error);
  if (is_from_backup && !rd_ids_contain (salvager->open_ids, id))
    salvage->n_restored++;
  else
    salvage->n_intact++;
}

/* Returns whether @source has the table whole. Rows that the draft has already stay. */
static gboolean
copy_rows (Salvager *salvager, RdConnection *source, const RdSchemaTable *table, guint n_columns)
{
  RdQuery query =
      rd_query_start (source, rd_sql_format ("SELECT * FROM %s NOT INDEXED", table->name), RD_NO_VALUES);
  g_autoptr (GError) error = NULL;
  RdValue row[RD_MAX_COLUMNS];
  gboolean is_whole = TRUE;

  while (salvager->error == NULL && rd_query_next (&query))
    {
      gboolean is_sealed = rd_query_get_sealed_row (&query, row, n_columns);

      if (table->flags & RD_SCHEMA_SEALED ? is_sealed : row[0].type == SQLITE_TEXT)
        rd_row_insert (salvager->draft, table->name, RD_CONFLICT_IGNORE, row, n_columns, &salvager->error);
      else
        is_whole = FALSE;
    }

  is_whole =
      rd_query_finish (&query, &error) && is_whole &&
      rd_sql_check_integrity (source, rd_sql_format ("PRAGMA integrity_check (%s)", table->name), &error);
  absorb (salvager, &error);
  return is_whole;
}

/* Backups are asked only until one source has the table whole, since what that lacks was deleted on purpose.
 */
static void
copy_table (Salvager *salvager, const RdSchemaTable *table)
{
  gboolean is_whole = FALSE;
  gint64 n_columns;

  rd_sql_get_int (salvager->draft, "SELECT count (*) FROM pragma_table_info (?)",
                  RD_VALUES (rd_value_text (table->name)), &n_columns, &salvager->error);
  for (guint i = 0; i < salvager->sources->len && (i < salvager->n_readings || !is_whole); i++)
    is_whole |= copy_rows (salvager, salvager->sources->pdata[i], table, n_columns) &&
                (i >= salvager->n_readings || salvager->games.is_complete);

  if (salvager->error == NULL && (table->flags & RD_SCHEMA_OF_GAME))
    rd_sql_run (salvager->draft,
                rd_sql_format ("DELETE FROM %s WHERE game NOT IN (SELECT id FROM games)", table->name),
                RD_NO_VALUES, &salvager->error);
}

static void
copy_all (Salvager *salvager, RdSalvage *salvage)
{
  const RdSchema *schema = rd_schema_get ();
  g_autoptr (GArray) entry_ids = list_wanted (&salvager->entries);
  g_autoptr (GArray) game_ids = list_wanted (&salvager->games);

  /* Entries go first, so that they keep their ids, and each game then makes good its own. */
  for (guint i = 0; i < entry_ids->len && salvager->error == NULL; i++)
    copy_entry (salvager, g_array_index (entry_ids, gint64, i));
  if (salvager->error == NULL)
    rd_sql_set_last_id (salvager->draft, RD_COUNTER_ENTRIES, salvager->entries.last_id, &salvager->error);

  for (guint i = game_ids->len; i-- > 0 && salvager->error == NULL;)
    copy_game (salvager, g_array_index (game_ids, gint64, i), salvage);
  if (salvager->error == NULL)
    rd_store_detach_stray_entries (salvager->draft, &salvager->error);
  if (salvager->error == NULL)
    rd_sql_set_last_id (salvager->draft, RD_COUNTER_GAMES, salvager->games.last_id, &salvager->error);

  for (guint i = 0; i < schema->n_tables && salvager->error == NULL; i++)
    if (!(schema->tables[i].flags & RD_SCHEMA_REPLAYED))
      copy_table (salvager, &schema->tables[i]);
}

gboolean
rd_salvage_run (const char *folder,
                const GArray *open_ids,
                RdConnection *draft,
                RdSalvage *salvage,
                GError **error)
{
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func ((GDestroyNotify) rd_scratch_close);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GPtrArray) backups = rd_backup_list (folder, now);
  gboolean has_gap = rd_log_is_broken (path);
  Salvager salvager = { folder, open_ids, draft, sources, .is_file_gone = rd_file_is_database_gone (path) };
  gboolean is_grafted = FALSE;

  if (has_gap)
    add_readings (&salvager, path, RD_SCRATCH_MENDED_LOG);
  if (!salvager.is_file_gone)
    is_grafted = add_readings (&salvager, path, RD_SCRATCH_AS_IT_IS);

  for (guint i = 0; i < backups->len; i++)
    add_source (&salvager, backups->pdata[i], RD_SCRATCH_AS_IT_IS);

  collect_ids (&salvager, RD_COUNTER_GAMES, "games", &salvager.games);
  collect_ids (&salvager, RD_COUNTER_ENTRIES, "entries", &salvager.entries);

  /* Under a new first page, another program's empty table can look like ours, and so can a dropped one. */
  if (is_grafted)
    {
      salvager.games.is_complete &= g_hash_table_size (salvager.games.ids) > 0;
      salvager.entries.is_complete &=
          salvager.games.is_complete && g_hash_table_size (salvager.entries.ids) > 0;
    }

  *salvage = (RdSalvage){ .may_lack_more = salvager.is_file_gone || !salvager.games.is_complete,
                          .may_lack_moves = has_gap };
  if (salvager.error == NULL && rd_connection_begin (draft, &salvager.error))
    {
      copy_all (&salvager, salvage);
      rd_connection_end (draft, salvager.error == NULL, &salvager.error);
    }

  g_hash_table_unref (salvager.games.ids);
  g_hash_table_unref (salvager.entries.ids);
  if (salvager.error == NULL)
    return TRUE;

  g_propagate_error (error, salvager.error);
  return FALSE;
}
