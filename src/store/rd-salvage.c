#include "store/rd-salvage.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/rd-error.h"
#include "store/rd-backup.h"
#include "store/rd-files.h"
#include "store/rd-games.h"
#include "store/rd-schema.h"
#include "store/rd-sql.h"

#define PAGE_SIZE 4096
/* Where the header counts the file's pages. If that is 0, SQLite goes by the file's size. */
#define PAGE_COUNT_OFFSET 28
/* A damaged counter must not make the search for rows endless. */
#define MAX_PROBED_ID 1000000

/* The ids that the damaged file has in one table, as far as it can say. */
typedef struct
{
  GHashTable *ids; /* gint64 */
  gboolean is_complete;
  gint64 last_id;
} Census;

typedef struct
{
  const char *folder;
  RdStore *draft;
  GPtrArray *sources; /* RdStore: the damaged file if it opens at all, then the backups, newest first */
  RdStore *damaged;
  Census games;
  Census entries;
  GError *error; /* of the disk, which ends the salvage */
} Salvager;

static const char *const id_queries[] = {
  [RD_COUNTER_GAMES] = "SELECT id FROM games NOT INDEXED",
  [RD_COUNTER_ENTRIES] = "SELECT id FROM entries NOT INDEXED",
};

/* Takes an error from reading a source. Damage there is expected; a failing disk must not pass for it. */
static void
absorb (Salvager *salvager, GError **error)
{
  if (salvager->error == NULL && g_error_matches (*error, RD_ERROR, RD_ERROR_STORAGE))
    salvager->error = g_steal_pointer (error);
  g_clear_error (error);
}

static void
close_source (gpointer data)
{
  RdStore *source = data;
  g_autofree char *path = g_strdup (source->path);

  rd_store_abandon (source);
  rd_database_remove (path);
}

static RdStore *
connect_to_scratch (const char *scratch, GError **error)
{
  g_autoptr (RdStore) source = rd_sql_connect (scratch, RD_OPEN_WRITE, error);
  gint64 has_games;
  guint version;

  /* With a writable schema, SQLite reads on in a file that is shorter than its header says. */
  if (source == NULL ||
      !rd_sql_run_script (source, "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON", error) ||
      !rd_schema_get_version (source, rd_schema_steps, &version, error) ||
      (rd_schema_steps[version] != NULL && !rd_schema_migrate (source, rd_schema_steps, version, error)) ||
      !rd_sql_get_int (source, "SELECT 1 FROM games, moves, redo_choices, entries, state WHERE 0",
                       RD_NO_VALUES, &has_games, error))
    return NULL;

  return g_steal_pointer (&source);
}

static gboolean
copy_to_scratch (const char *path, const char *scratch, GError **error)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *scratch_log = g_strconcat (scratch, "-wal", NULL);

  rd_database_remove (scratch);
  return (rd_file_get_size (path, "") < 0 || rd_file_copy (path, scratch, error)) &&
         (rd_file_get_size (log, "") < 0 || rd_file_copy (log, scratch_log, error));
}

/* The first page holds the header and the schema, which are the same in every database of a version.
 * With a new one in its place, all the other pages can be read again. */
static gboolean
graft_first_page (const char *scratch, GError **error)
{
  g_autofree char *model_path = g_strconcat (scratch, ".model", NULL);
  g_autoptr (RdStore) model = rd_schema_create_draft (model_path, error);
  gboolean is_built = model != NULL && rd_schema_finish_draft (model, error);
  g_autofree char *page = NULL;
  gboolean is_written;
  gsize length = 0;
  FILE *file;

  g_clear_pointer (&model, rd_store_close);
  g_file_get_contents (model_path, &page, &length, NULL);
  rd_database_remove (model_path);
  if (!is_built)
    return FALSE;
  if (length < PAGE_SIZE)
    return rd_file_fail (error, EIO, model_path);

  memset (page + PAGE_COUNT_OFFSET, 0, sizeof (guint32));
  file = g_fopen (scratch, rd_file_get_size (scratch, "") < 0 ? "wbe" : "r+be");
  if (file == NULL)
    return rd_file_fail (error, errno, scratch);

  is_written = fwrite (page, PAGE_SIZE, 1, file) == 1;
  return (fclose (file) == 0 && is_written) || rd_file_fail (error, errno, scratch);
}

static RdStore *
add_source (Salvager *salvager, const char *path, gboolean graft)
{
  g_autofree char *name = g_strdup_printf (RD_DATABASE_NAME ".scratch%u", salvager->sources->len);
  g_autofree char *scratch = g_build_filename (salvager->folder, name, NULL);
  g_autoptr (GError) error = NULL;
  RdStore *source = NULL;

  if (salvager->error == NULL && copy_to_scratch (path, scratch, &error) &&
      (!graft || graft_first_page (scratch, &error)) && rd_file_get_size (scratch, "") >= PAGE_SIZE)
    source = connect_to_scratch (scratch, &error);

  absorb (salvager, &error);
  if (source != NULL)
    g_ptr_array_add (salvager->sources, source);
  else
    rd_database_remove (scratch);

  return source;
}

static void
add_id (Census *census, gint64 id)
{
  g_hash_table_add (census->ids, g_memdup2 (&id, sizeof id));
}

static gboolean
list_ids (Salvager *salvager, RdStore *source, RdCounter counter, Census *census)
{
  RdQuery query = rd_query_start (source, id_queries[counter], RD_NO_VALUES);
  g_autoptr (GError) error = NULL;
  gboolean is_complete;

  while (rd_query_next (&query))
    add_id (census, rd_query_get_value (&query, 0).number);

  is_complete = rd_query_finish (&query, &error);
  absorb (salvager, &error);
  return is_complete;
}

static gboolean
is_table_sound (Salvager *salvager, RdCounter counter)
{
  RdQuery query = rd_query_start (salvager->damaged,
                                  counter == RD_COUNTER_GAMES ? "PRAGMA integrity_check (games)"
                                                              : "PRAGMA integrity_check (entries)",
                                  RD_NO_VALUES);
  gboolean is_sound = rd_query_next (&query) && g_strcmp0 (rd_query_get_value (&query, 0).bytes, "ok") == 0;
  g_autoptr (GError) error = NULL;

  rd_query_finish (&query, &error);
  absorb (salvager, &error);
  return is_sound;
}

static void
take_census (Salvager *salvager, RdCounter counter, Census *census)
{
  g_autoptr (RdLock) lock = rd_lock_open (salvager->folder, NULL);
  g_autoptr (GError) error = NULL;

  census->ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  census->last_id = lock != NULL ? rd_lock_get_noted_id (lock, counter) : 0;
  census->is_complete = salvager->damaged != NULL &&
                        list_ids (salvager, salvager->damaged, counter, census) &&
                        is_table_sound (salvager, counter);

  for (guint i = 0; i < salvager->sources->len; i++)
    {
      gint64 last_id;

      if (rd_sql_get_last_id (salvager->sources->pdata[i], counter, &last_id, &error))
        census->last_id = MAX (census->last_id, last_id);
      absorb (salvager, &error);
    }
}

/* Moves without their game tell of a game that was not deleted. */
static void
add_games_with_moves (Salvager *salvager)
{
  RdQuery query = rd_query_start (salvager->damaged, "SELECT DISTINCT game FROM moves", RD_NO_VALUES);
  g_autoptr (GError) error = NULL;

  while (rd_query_next (&query))
    add_id (&salvager->games, rd_query_get_value (&query, 0).number);

  rd_query_finish (&query, &error);
  absorb (salvager, &error);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* If the census is complete, whatever else a backup has was deleted on purpose. If not, a row past a bad
 * page can still be found by its id. */
static GArray *
list_wanted (const Census *census)
{
  GArray *wanted = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 last_probed = census->is_complete ? 0 : MIN (census->last_id, MAX_PROBED_ID);
  GHashTableIter iter;
  gint64 *listed;

  for (gint64 id = 1; id <= last_probed; id++)
    g_array_append_val (wanted, id);

  g_hash_table_iter_init (&iter, census->ids);
  while (g_hash_table_iter_next (&iter, (gpointer *) &listed, NULL))
    if (*listed > last_probed)
      g_array_append_val (wanted, *listed);

  g_array_sort (wanted, compare_ids);
  return wanted;
}

static void
copy_entry (Salvager *salvager, gint64 id)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < salvager->sources->len && salvager->error == NULL; i++)
    {
      RdEntry entry;

      if (rd_store_get_entry (salvager->sources->pdata[i], id, &entry, &error))
        {
          salvager->entries.last_id = MAX (salvager->entries.last_id, id);
          rd_store_restore_entry (salvager->draft, &entry, &salvager->error);
          return;
        }
      absorb (salvager, &error);
    }
}

/* Returns the source that had the game, or NULL. */
static RdStore *
copy_game (Salvager *salvager, gint64 id)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < salvager->sources->len && salvager->error == NULL; i++)
    {
      RdSaved saved;
      g_autoptr (RdGame) game = rd_store_load_game (salvager->sources->pdata[i], id, &saved, &error);
      gint64 twin = 0;

      absorb (salvager, &error);
      if (game == NULL || salvager->error != NULL)
        continue;

      /* A game that was deleted and imported again is in old backups under an earlier id. */
      if (rd_store_find_game (salvager->draft, &rd_game_get_record (game)->uuid, &twin, &salvager->error) &&
          twin == 0)
        rd_store_put_game (salvager->draft, game, &saved, &salvager->error);

      salvager->games.last_id = MAX (salvager->games.last_id, id);
      return twin == 0 ? salvager->sources->pdata[i] : NULL;
    }

  return NULL;
}

static void
copy_last_open (Salvager *salvager)
{
  gint64 id = 0;

  for (guint i = 0; i < salvager->sources->len && id == 0; i++)
    rd_store_get_last_open (salvager->sources->pdata[i], &id, NULL);

  if (salvager->error == NULL)
    rd_store_set_last_open (salvager->draft, id, &salvager->error);
}

static void
copy_all (Salvager *salvager, RdSalvage *salvage)
{
  g_autoptr (GArray) entry_ids = list_wanted (&salvager->entries);
  g_autoptr (GArray) game_ids = list_wanted (&salvager->games);

  /* Entries go first, so that they keep their ids, and each game then makes good its own. */
  for (guint i = 0; i < entry_ids->len; i++)
    copy_entry (salvager, g_array_index (entry_ids, gint64, i));
  if (salvager->error == NULL)
    rd_sql_set_last_id (salvager->draft, RD_COUNTER_ENTRIES, salvager->entries.last_id, &salvager->error);

  for (guint i = game_ids->len; i-- > 0;)
    {
      gint64 id = g_array_index (game_ids, gint64, i);
      RdStore *source = copy_game (salvager, id);

      if (source == NULL)
        salvage->n_lost += g_hash_table_contains (salvager->games.ids, &id);
      else if (source == salvager->damaged)
        salvage->n_intact++;
      else
        salvage->n_restored++;
    }
  if (salvager->error == NULL)
    rd_sql_set_last_id (salvager->draft, RD_COUNTER_GAMES, salvager->games.last_id, &salvager->error);

  copy_last_open (salvager);
}

gboolean
rd_salvage_run (const char *folder, RdStore *draft, RdSalvage *salvage, GError **error)
{
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (close_source);
  g_autoptr (GPtrArray) backups = rd_backup_list (folder);
  Salvager salvager = { folder, draft, sources };
  gboolean is_grafted;

  salvager.damaged = add_source (&salvager, path, FALSE);
  is_grafted = salvager.damaged == NULL;
  if (is_grafted)
    salvager.damaged = add_source (&salvager, path, TRUE);

  for (guint i = 0; i < backups->len; i++)
    add_source (&salvager, backups->pdata[i], FALSE);

  take_census (&salvager, RD_COUNTER_GAMES, &salvager.games);
  take_census (&salvager, RD_COUNTER_ENTRIES, &salvager.entries);
  if (salvager.damaged != NULL)
    add_games_with_moves (&salvager);

  /* Under a new first page, another program's empty table can look like ours. */
  if (is_grafted)
    {
      salvager.games.is_complete &= g_hash_table_size (salvager.games.ids) > 0;
      salvager.entries.is_complete &= salvager.games.is_complete;
    }

  *salvage = (RdSalvage){ .may_lack_more = !salvager.games.is_complete };
  if (salvager.error == NULL && rd_store_begin (draft, &salvager.error))
    {
      copy_all (&salvager, salvage);
      rd_store_end (draft, salvager.error == NULL, &salvager.error);
    }

  g_hash_table_unref (salvager.games.ids);
  g_hash_table_unref (salvager.entries.ids);
  if (salvager.error == NULL)
    return TRUE;

  g_propagate_error (error, salvager.error);
  return FALSE;
}
