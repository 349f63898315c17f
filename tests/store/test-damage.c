/* A database whose bytes are damaged in seeded ways. A failure names its seed: RD_DAMAGE_SEED runs just that.
 */

#include "core/rd-error.h"
#include "store/collection.h"
#include "store/rd-files.h"

#define DATABASE RD_DATABASE_NAME
#define LOG RD_DATABASE_NAME "-wal"

typedef enum
{
  HARM_TRUNCATE,
  HARM_ZERO_PAGE,
  HARM_ZERO_RUN,
  HARM_OVERWRITE_RUN,
  HARM_FLIP_BIT,
  HARM_FLIP_BITS,
  HARM_FLIP_PAGE_HEADER,
  HARM_FLIP_FILE_HEADER,
  HARM_MISPLACE_PAGE,
  HARM_REPLACE,
  N_HARMS,
} Harm;

typedef struct
{
  guint n_unharmed;
  guint n_repaired;
  guint n_refused;
  guint n_set_back;
} Tally;

static Collection *collection;

static gsize
pick (GRand *rand, gsize limit)
{
  return g_rand_int_range (rand, 0, (int) limit);
}

static void
flip (GByteArray *file, gsize offset, GRand *rand)
{
  file->data[offset] ^= 1 << pick (rand, 8);
}

static void
replace (GByteArray *file, GRand *rand)
{
  g_autoptr (ScratchFolder) other = trial_folder_new ();
  g_autoptr (GBytes) foreign = NULL;

  switch (pick (rand, 4))
    {
    case 0:
      g_byte_array_set_size (file, pick (rand, 3));
      return;
    case 1:
      memset (file->data, 0, file->len);
      return;
    case 2:
      foreign = g_bytes_new_static ("Dear diary, I reached 2048.\n", 28);
      break;
    default:
      trial_run_sql (
          other, "CREATE TABLE games (id INTEGER PRIMARY KEY, title); INSERT INTO games VALUES (1, 'Go')");
      foreign = trial_read (other, DATABASE);
    }

  g_byte_array_append (g_byte_array_set_size (file, 0), g_bytes_get_data (foreign, NULL),
                       g_bytes_get_size (foreign));
}

static void
harm_file (const char *folder, const char *name, Harm harm, GRand *rand)
{
  GByteArray *file = g_bytes_unref_to_array (trial_read (folder, name));
  gsize n_pages = file->len / RD_PAGE_SIZE;
  gsize page = pick (rand, n_pages) * RD_PAGE_SIZE;
  gsize offset = pick (rand, file->len);
  gsize length = 1 + pick (rand, MIN (file->len - offset, 2 * RD_PAGE_SIZE));
  g_autoptr (GBytes) bytes = NULL;

  switch (harm)
    {
    case HARM_TRUNCATE:
      g_byte_array_set_size (file, g_rand_boolean (rand) ? page : offset);
      break;
    case HARM_ZERO_PAGE:
      memset (file->data + page, 0, RD_PAGE_SIZE);
      break;
    case HARM_ZERO_RUN:
      memset (file->data + offset, 0, length);
      break;
    case HARM_OVERWRITE_RUN:
      for (gsize i = 0; i < length; i++)
        file->data[offset + i] = pick (rand, 256);
      break;
    case HARM_FLIP_BIT:
      /* Much of a page is empty. */
      while (file->data[offset] == 0)
        offset = pick (rand, file->len);
      flip (file, offset, rand);
      break;
    case HARM_FLIP_BITS:
      for (guint i = 0; i < 20; i++)
        flip (file, pick (rand, file->len), rand);
      break;
    case HARM_FLIP_PAGE_HEADER:
      flip (file, page + pick (rand, 16), rand);
      break;
    case HARM_FLIP_FILE_HEADER:
      flip (file, pick (rand, 110), rand);
      break;
    case HARM_MISPLACE_PAGE:
      memmove (file->data + page, file->data + pick (rand, n_pages) * RD_PAGE_SIZE, RD_PAGE_SIZE);
      break;
    default:
      replace (file, rand);
    }

  bytes = g_byte_array_free_to_bytes (file);
  trial_write (folder, name, bytes);
}

static void
assert_was_true (const char *line)
{
  if (!g_hash_table_contains (collection->states, line))
    g_error ("No game was ever like this: %s", line);
}

/* As a player would, who does not know of the damage. */
static void
browse (RdLibrary *library, gint64 id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = rd_library_open_game (library, id, &error);
  g_autoptr (GArray) games = NULL;
  g_autoptr (GArray) entries = NULL;

  if (open_game != NULL)
    {
      g_autofree char *line = trial_describe_open_game (open_game);

      assert_was_true (line);
    }
  else
    g_assert_error (error, RD_ERROR, RD_ERROR_NOT_FOUND);

  g_clear_object (&open_game);
  g_clear_error (&error);
  games = rd_library_list_games (library, &error);
  g_assert_no_error (error);
  entries = rd_library_list_entries (library, RD_RULES_DEFAULT, RD_TABLE_ALL, &error);
  g_assert_no_error (error);
}

static gboolean
is_refused_as_newer (const char *folder)
{
  g_autoptr (GError) error = NULL;
  RdConnection *connection = rd_store_open (folder, RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, &error);

  g_clear_pointer (&connection, rd_connection_abandon);
  return g_error_matches (error, RD_ERROR, RD_ERROR_NEWER);
}

static void
check_games (const char *found, const char *report, gboolean is_log_harmed)
{
  g_auto (GStrv) lines = g_strsplit (found, "\n", -1);
  gboolean may_lack_games = report != NULL && strstr (report, "may be missing") != NULL;

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "game"))
      {
        assert_was_true (*line);
        if (!is_log_harmed && !trial_has_line (collection->latest, *line))
          g_assert_true (trial_has_line (collection->backed_up, *line) && strstr (report, "from a backup"));
      }

  for (gint64 id = 1; id < COLLECTION_NEW_GAME; id++)
    g_assert_true (id == COLLECTION_DELETED_GAME || collection_has_game (found, id));

  if (!is_log_harmed && !may_lack_games)
    {
      g_assert_false (collection_has_game (found, COLLECTION_DELETED_GAME));
      g_assert_true (collection_has_game (found, COLLECTION_NEW_GAME) || strstr (report, "could not be"));
    }
}

static void
try_at_rest (guint seed, Tally *tally)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  guint target = seed / N_HARMS % 4;
  gboolean has_log = target >= 2;
  gboolean is_log_harmed = target == 3;
  g_autoptr (ScratchFolder) folder = trial_folder_copy (has_log ? collection->killed : collection->closed);
  g_autoptr (GBytes) backup = trial_read (folder, COLLECTION_BACKUP);
  g_autoptr (GBytes) database = NULL;
  g_autoptr (GBytes) log = NULL;
  g_autofree char *report = NULL;
  g_autofree char *found = NULL;
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);

  harm_file (folder, is_log_harmed ? LOG : DATABASE, seed % N_HARMS, rand);
  database = trial_read (folder, DATABASE);
  log = trial_read (folder, LOG);
  trial_catch_report (library, &report);

  /* Damage to the version number cannot be told from a newer release's file. */
  if (is_refused_as_newer (folder))
    {
      g_assert_true (trial_holds (folder, DATABASE, database));
      tally->n_refused++;
      return;
    }

  if (g_rand_boolean (rand))
    browse (library, 1 + (gint64) pick (rand, 3));
  trial_repair (library);
  trial_assert_sound (folder);
  found = trial_describe_folder (folder);

  if (report != NULL)
    {
      g_assert_true (trial_has_kept (folder, DATABASE, database));
      g_assert_true (!has_log || trial_has_kept (folder, LOG, log));
      g_assert_nonnull (strstr (report, folder));
      tally->n_repaired++;
    }
  else if (g_str_equal (found, collection->latest))
    tally->n_unharmed++;
  else
    {
      /* A log that lost its end is just what a power cut leaves. */
      g_assert_true (is_log_harmed);
      tally->n_set_back++;
    }

  check_games (found, report, is_log_harmed);
  collection_assert_ids_are_fresh (library);
  g_assert_true (trial_holds (folder, COLLECTION_BACKUP, backup));
}

static void
try_in_play (guint seed, Tally *tally)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->closed);
  g_autofree char *report = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *found = NULL;
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = rd_library_open_game (library, 1 + (gint64) pick (rand, 3), NULL);
  g_autoptr (GError) error = NULL;

  trial_catch_report (library, &report);
  trial_play (open_game, 2);
  /* Another writer makes the window read its pages again. */
  trial_run_sql (folder, "INSERT OR REPLACE INTO state VALUES ('last_open', 2)");
  harm_file (folder, DATABASE, HARM_ZERO_PAGE + seed % (HARM_FLIP_FILE_HEADER - HARM_ZERO_PAGE), rand);

  trial_play (open_game, 20);
  rd_library_flush (library, &error);
  g_assert_no_error (error);

  if (is_refused_as_newer (folder))
    {
      tally->n_refused++;
      return;
    }

  tally->n_repaired += report != NULL;
  tally->n_unharmed += report == NULL;

  /* Wherever the damage is, memory has the open game whole. */
  trial_repair (library);
  trial_assert_sound (folder);
  shown = trial_describe_open_game (open_game);
  found = trial_describe_folder (folder);
  g_assert_true (trial_has_line (found, shown));
  for (gint64 id = 1; id < COLLECTION_NEW_GAME; id++)
    g_assert_true (id == COLLECTION_DELETED_GAME || collection_has_game (found, id));
}

static Tally
try_seeds (void (*try) (guint seed, Tally *tally), guint n_seeds)
{
  const char *only = g_getenv ("RD_DAMAGE_SEED");
  guint first = only != NULL ? g_ascii_strtoull (only, NULL, 10) : 0;
  Tally tally = { 0 };

  /* Most pages are ones that no move reads, so it may take further seeds to set off a repair. */
  for (guint seed = first; seed < first + (only != NULL           ? 1
                                           : tally.n_repaired > 0 ? n_seeds
                                                                  : 10 * n_seeds);
       seed++)
    {
      g_test_message ("seed %u", seed);
      try (seed, &tally);
    }

  g_assert_true (only != NULL || tally.n_repaired > 0);
  return tally;
}

static void
test_at_rest (void)
{
  Tally tally = try_seeds (try_at_rest, g_test_slow () ? 1000 : 4 * N_HARMS);

  g_test_message ("at rest: %u repaired, %u with no data harmed, %u set back by a log that lost its end, "
                  "%u refused as newer",
                  tally.n_repaired, tally.n_unharmed, tally.n_set_back, tally.n_refused);
}

static void
test_in_play (void)
{
  Tally tally = try_seeds (try_in_play, g_test_slow () ? 300 : 18);

  g_test_message ("in play: %u repaired by the next moves, %u left to the check, %u refused as newer",
                  tally.n_repaired, tally.n_unharmed, tally.n_refused);
}

/* As when a page that was freed turns up in the table again. */
static void
test_stray_moves_revive_no_game (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->closed);
  g_autofree char *sql =
      g_strdup_printf ("ATTACH '%s/" COLLECTION_BACKUP "' AS old;"
                       "INSERT INTO moves SELECT * FROM old.moves WHERE game = %d;"
                       "DETACH old; UPDATE state SET value = 0 WHERE name = 'last_game_id'",
                       folder, COLLECTION_DELETED_GAME);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autofree char *report = NULL;
  g_autofree char *found = NULL;

  trial_run_sql (folder, sql);
  trial_catch_report (library, &report);
  trial_repair (library);
  found = trial_describe_folder (folder);
  g_assert_nonnull (report);
  g_assert_cmpstr (found, ==, collection->latest);
}

static void
test_gap_in_log (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->killed);
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (trial_read (folder, LOG));
  g_autoptr (GBytes) log = NULL;
  g_autofree char *report = NULL;
  g_autofree char *found = NULL;
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);

  /* A page that later frames write again. */
  file->data[file->len / 2] ^= 1;
  log = g_bytes_new (file->data, file->len);
  trial_write (folder, LOG, log);

  trial_catch_report (library, &report);
  browse (library, 3);
  found = trial_describe_folder (folder);
  g_assert_cmpstr (found, ==, collection->latest);
  g_assert_nonnull (strstr (report, "has a gap"));
  g_assert_true (trial_has_kept (folder, LOG, log));
}

static void
test_header_forbids_writing (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->closed);
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (trial_read (folder, DATABASE));
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GBytes) database = NULL;

  /* The version of SQLite's format that a writer must know. */
  file->data[18] ^= 4;
  database = g_bytes_new (file->data, file->len);
  trial_write (folder, DATABASE, database);

  collection_assert_ids_are_fresh (library);
  g_assert_true (trial_has_kept (folder, DATABASE, database));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/damage/gap-in-log", test_gap_in_log);
  g_test_add_func ("/damage/header-forbids-writing", test_header_forbids_writing);
  g_test_add_func ("/damage/stray-moves-revive-no-game", test_stray_moves_revive_no_game);
  g_test_add_func ("/damage/at-rest", test_at_rest);
  g_test_add_func ("/damage/in-play", test_in_play);

  collection = collection_new ();
  status = g_test_run ();
  collection_free (collection);
  return status;
}
