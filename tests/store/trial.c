#include "store/trial.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "library/rd-verify.h"
#include "store/rd-backup.h"
#include "store/rd-files.h"
#include "store/rd-sql.h"

/* Thousands of databases are made, and syncing each to a real disk would prove nothing more. */
#define MEMORY_FOLDER "/dev/shm"

static void
copy_tree (const char *from, const char *to)
{
  g_auto (GStrv) names = trial_list (from, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *source = g_build_filename (from, *name, NULL);
      g_autofree char *target = g_build_filename (to, *name, NULL);

      if (g_file_test (source, G_FILE_TEST_IS_DIR))
        {
          g_assert_no_errno (g_mkdir (target, 0700));
          copy_tree (source, target);
        }
      else
        {
          g_autoptr (GBytes) bytes = trial_read (from, *name);

          trial_write (to, *name, bytes);
        }
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
on_recovered (RdLibrary *library, const char *text, char **report)
{
  g_free (*report);
  *report = g_strdup (text);
}

ScratchFolder *
trial_folder_new (void)
{
  const char *parent = g_access (MEMORY_FOLDER, W_OK) == 0 ? MEMORY_FOLDER : g_get_tmp_dir ();
  char *folder = g_build_filename (parent, "redouble-test-XXXXXX", NULL);

  g_assert_nonnull (g_mkdtemp (folder));
  return folder;
}

ScratchFolder *
trial_folder_copy (const char *folder)
{
  ScratchFolder *copy = trial_folder_new ();

  copy_tree (folder, copy);
  return copy;
}

GBytes *
trial_read (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *contents;
  gsize length;

  return g_file_get_contents (path, &contents, &length, NULL) ? g_bytes_new_take (contents, length) : NULL;
}

void
trial_write (const char *folder, const char *name, GBytes *bytes)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  int fd = g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  gsize length;
  const void *contents = g_bytes_get_data (bytes, &length);

  g_assert_no_errno (fd);
  if (length > 0)
    g_assert_cmpint (write (fd, contents, length), ==, length);
  close (fd);
}

void
trial_zero_page (const char *folder, guint page)
{
  GByteArray *file = g_bytes_unref_to_array (trial_read (folder, RD_DATABASE_NAME));
  g_autoptr (GBytes) bytes = NULL;

  g_assert_cmpuint (page, <, file->len / RD_PAGE_SIZE);
  memset (file->data + (gsize) page * RD_PAGE_SIZE, 0, RD_PAGE_SIZE);
  bytes = g_byte_array_free_to_bytes (file);
  trial_write (folder, RD_DATABASE_NAME, bytes);
}

void
trial_delete_database (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);

  rd_file_remove_database (path);
}

gboolean
trial_holds (const char *folder, const char *name, GBytes *bytes)
{
  g_autoptr (GBytes) found = trial_read (folder, name);

  return found != NULL && g_bytes_equal (found, bytes);
}

GStrv
trial_list (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  const char *found;

  while (dir != NULL && (found = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (found));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

gboolean
trial_has_kept (const char *folder, const char *name, GBytes *bytes)
{
  g_auto (GStrv) folders = trial_list (folder, "damaged");
  gboolean is_kept = FALSE;

  for (char **kept_in = folders; *kept_in != NULL; kept_in++)
    {
      g_autofree char *path = g_build_filename (folder, "damaged", *kept_in, NULL);

      is_kept |= trial_holds (path, name, bytes);
    }

  return is_kept;
}

void
trial_run_sql (const char *folder, const char *sql)
{
  g_autofree char *path = g_build_filename (folder, "redouble.db", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdConnection) connection = rd_connection_open (path, RD_OPEN_CREATE, &error);

  g_assert_no_error (error);
  rd_sql_run_script (connection, sql, &error);
  g_assert_no_error (error);
}

RdConnection *
trial_open_store (const char *folder)
{
  g_autoptr (GError) error = NULL;
  RdConnection *connection = rd_store_open (folder, RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, &error);

  g_assert_no_error (error);
  return connection;
}

gboolean
trial_back_up (const char *folder, int day, GError **error)
{
  g_autoptr (GDateTime) date = g_date_time_new_local (2001, 1, day, 12, 0, 0);
  RdConnection *connection = rd_store_open (folder, RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, error);
  gboolean made = connection != NULL && rd_backup_make (connection, date, NULL, error);

  g_clear_pointer (&connection, rd_connection_abandon);
  return made;
}

RdOpenGame *
trial_start (RdLibrary *library, guint size, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  RdOpenGame *open_game = rd_library_start_game (library, &(RdSetup){ { size, size }, TRUE, seed }, &error);

  g_assert_no_error (error);
  return open_game;
}

void
trial_step (RdGame *game, GRand *rand)
{
  int roll = g_rand_int_range (rand, 0, 10);
  RdDirection direction = g_rand_int_range (rand, 0, RD_N_DIRECTIONS);

  if (((roll < 2 || rd_game_is_over (game)) && rd_game_undo (game)) || (roll == 2 && rd_game_redo (game)))
    return;

  while (!rd_game_can_move (game, direction))
    direction = (direction + 1) % RD_N_DIRECTIONS;
  g_assert_true (rd_game_move (game, direction, g_rand_int_range (rand, 0, 2000), RD_MOVER_PERSON, NULL));
}

void
trial_play (RdOpenGame *open_game, guint n_steps)
{
  RdGame *game = rd_open_game_get_game (open_game);
  g_autoptr (GRand) rand = g_rand_new_with_seed (rd_history_get_checksum (rd_game_get_history (game)));

  for (guint i = 0; i < n_steps; i++)
    trial_step (game, rand);
}

char *
trial_describe_game (gint64 id, RdGame *game)
{
  const RdHistory *history = rd_game_get_history (game);
  const RdRecord *record = rd_game_get_record (game);
  const char *name = rd_game_get_name (game);

  return g_strdup_printf ("game %" G_GINT64_FORMAT ": seed %" G_GUINT64_FORMAT
                          ", %u moves, checksum %" G_GUINT64_FORMAT ", at %u, peaks %u %u, %s, %s",
                          id, record->seed, rd_history_get_n_moves (history),
                          rd_history_get_checksum (history), rd_history_get_current (history),
                          record->peaks[RD_TABLE_UNASSISTED].node, record->peaks[RD_TABLE_ALL].node,
                          rd_standing_get_nick (record->standing), name != NULL ? name : "no name");
}

char *
trial_describe_open_game (RdOpenGame *open_game)
{
  return trial_describe_game (rd_open_game_get_id (open_game), rd_open_game_get_game (open_game));
}

char *
trial_describe_folder (const char *folder)
{
  RdConnection *connection = trial_open_store (folder);
  GString *text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  RdQuery query = rd_query_start (connection, "SELECT id FROM games ORDER BY id", RD_NO_VALUES);

  while (rd_query_next (&query))
    {
      gint64 id = rd_query_get_value (&query, 0).number;
      g_autoptr (RdGame) game = rd_store_load_game (connection, id, NULL, &error);
      g_autofree char *line = NULL;

      g_assert_no_error (error);
      line = trial_describe_game (id, game);
      g_string_append_printf (text, "%s\n", line);
    }
  g_assert_true (rd_query_finish (&query, NULL));

  query = rd_query_start (connection,
                          "SELECT printf ('entry of game %d in table %d: score %d', game, ranking, score)"
                          " FROM entries ORDER BY game, ranking, score",
                          RD_NO_VALUES);
  while (rd_query_next (&query))
    g_string_append_printf (text, "%s\n", (const char *) rd_query_get_value (&query, 0).bytes);
  g_assert_true (rd_query_finish (&query, NULL));

  rd_connection_abandon (connection);
  return g_string_free (text, FALSE);
}

gboolean
trial_has_line (const char *text, const char *line)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  return g_strv_contains ((const char *const *) lines, line);
}

gboolean
trial_repair (RdLibrary *library)
{
  g_auto (RdCheckResult) verdict = { 0 };
  g_autoptr (GError) error = NULL;

  if (rd_library_verify (library, NULL, NULL, &verdict, &error) && verdict.faults->len > 0)
    rd_library_repair (library, &verdict, &error);

  g_assert_no_error (error);
  return verdict.faults->len > 0;
}

void
trial_assert_sound (const char *folder)
{
  RdConnection *connection = trial_open_store (folder);
  g_autoptr (GError) error = NULL;

  rd_store_require_sound (connection, NULL, &error);
  g_assert_no_error (error);
  rd_connection_abandon (connection);
}

void
trial_catch_report (RdLibrary *library, char **report)
{
  g_signal_connect (library, "recovered", G_CALLBACK (on_recovered), report);
}

void
trial_assert_would_survive_a_kill (const char *folder, RdOpenGame *open_game)
{
  g_autoptr (ScratchFolder) killed = trial_folder_copy (folder);
  g_autofree char *shown = trial_describe_open_game (open_game);
  g_autofree char *found = trial_describe_folder (killed);

  g_assert_true (trial_has_line (found, shown));
  trial_assert_sound (killed);
}
