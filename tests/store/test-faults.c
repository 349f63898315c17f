/* A disk that fails at each call in turn, and a power cut before each write. */

#include "core/rd-error.h"
#include "library/rd-import.h"
#include "store/collection.h"
#include "store/faulty-disk.h"
#include "store/rd-files.h"
#include "store/rd-scratch.h"
#include "store/rd-sql.h"

/* Without -m slow, only one call in this many is tried. It is odd, so that both kinds of failed write come.
 */
#define QUICK_STRIDE 13

typedef enum
{
  START = 'n',
  MOVE = 'm',
  UNDO = 'u',
  BRANCH = 'b',
  RENAME = 'r',
  DELETE = 'd',
  IMPORT = 'i',
  BACK_UP = 'B',
  CHECKPOINT = 'C',
  QUIT = 'Q',
  OPEN = 'o',
} Action;

/* Each action is at most one transaction. */
static const char scenario[] = "nmmmmuubmnmmmCdiBrmQoubmCmmQ";

typedef struct
{
  ScratchFolder *folder;
  RdLibraryMode mode;
  RdLibrary *library;
  RdOpenGame *open_game;
  guint n_started;
  guint n_done;
} Run;

typedef struct
{
  ScratchFolder *folder;
  Loss loss;
  guint n_done;
} Cut;

/* What the folder holds after each number of actions, if nothing fails. */
static char *expected[sizeof scenario];

static void
run_quit (Run *run)
{
  g_clear_object (&run->open_game);
  g_clear_object (&run->library);
}

static void
run_clear (Run *run)
{
  run_quit (run);
  g_clear_pointer (&run->folder, scratch_folder_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static void
on_imported (GObject *library, GAsyncResult *result, gpointer report)
{
  *(RdImportReport **) report = rd_library_import_finish (RD_LIBRARY (library), result);
}

static gboolean
import (RdLibrary *library, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_test_get_dir (G_TEST_DIST), "fixtures", "formats",
                                                      "redouble", "version-1.redouble", NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (RdImportReport) report = NULL;

  g_ptr_array_add (files, g_object_ref (file));
  rd_library_import_files_async (library, files, &(RdImportOptions){ 0 }, NULL, on_imported, &report);
  while (report == NULL)
    g_main_context_iteration (NULL, TRUE);

  return report->failures->len == 0 ||
         rd_fail (error, RD_ERROR_STORAGE, "%s", (char *) report->failures->pdata[0]);
}

static gboolean
checkpoint (const char *folder, GError **error)
{
  g_autoptr (RdConnection) connection =
      rd_store_open (folder, RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, error);

  if (connection != NULL)
    rd_connection_checkpoint (connection);

  return connection != NULL;
}

static void
move (RdGame *game, guint turn, gboolean must_branch)
{
  RdDirection direction = turn % RD_N_DIRECTIONS;

  g_assert_true (!must_branch || rd_game_can_redo (game));
  while (!(must_branch ? rd_game_would_branch : rd_game_can_move) (game, direction))
    direction = (direction + 1) % RD_N_DIRECTIONS;

  g_assert_true (rd_game_move (game, direction, 100 * turn, RD_MOVER_PERSON, NULL));
}

static gboolean
act (Run *run, GError **error)
{
  RdGame *game = run->open_game != NULL ? rd_open_game_get_game (run->open_game) : NULL;
  Action action = (guchar) scenario[run->n_done];

  if (run->library == NULL)
    run->library = rd_library_new (run->folder, run->mode);

  switch (action)
    {
    case START:
      g_clear_object (&run->open_game);
      run->open_game =
          rd_library_start_game (run->library, &(RdSetup){ { 3, 3 }, TRUE, ++run->n_started }, error);
      /* Waits for the day's backup, whose thread would make the order of the calls vary. */
      rd_library_finish (run->library);
      return run->open_game != NULL;
    case MOVE:
    case BRANCH:
      move (game, run->n_done, action == BRANCH);
      break;
    case UNDO:
      g_assert_true (rd_game_undo (game));
      break;
    case RENAME:
      g_assert_true (rd_game_set_name (game, "Second", NULL));
      break;
    case DELETE:
      return rd_library_delete_game (run->library, 1, FALSE, error);
    case IMPORT:
      return rd_library_flush (run->library, error) && import (run->library, error);
    case BACK_UP:
      return trial_back_up (run->folder, 1, error);
    case CHECKPOINT:
      return checkpoint (run->folder, error);
    case QUIT:
      if (!rd_library_flush (run->library, error))
        return FALSE;
      run_quit (run);
      return TRUE;
    case OPEN:
      run->open_game = rd_library_open_game (run->library, 2, error);
      return run->open_game != NULL;
    }

  /* The window plays on. */
  return run->mode == RD_LIBRARY_INTERACTIVE || rd_library_flush (run->library, error);
}

static void
rehearse (void)
{
  g_auto (Run) run = { trial_folder_new (), RD_LIBRARY_BATCH };

  expected[0] = g_strdup ("");
  while (scenario[run.n_done] != '\0')
    {
      g_autoptr (GError) error = NULL;

      act (&run, &error);
      g_assert_no_error (error);
      expected[++run.n_done] = trial_describe_folder (run.folder);
    }
}

/* A failing disk is not damage, and every backup that got its name is whole. */
static void
assert_unharmed (const char *folder)
{
  g_auto (GStrv) folders = trial_list (folder, "damaged");
  g_auto (GStrv) backups = trial_list (folder, "backups");

  g_assert_null (folders[0]);
  trial_assert_sound (folder);

  for (char **name = backups; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename ("backups", *name, NULL);
      g_autoptr (GBytes) bytes = trial_read (folder, path);
      g_autoptr (ScratchFolder) restored = trial_folder_new ();

      trial_write (restored, "redouble.db", bytes);
      trial_assert_sound (restored);
    }
}

/* It stops at the first failure. All that it reported is there, and what failed is there whole or not at all.
 */
static gboolean
try_command_line (guint n, gboolean for_good)
{
  g_auto (Run) run = { trial_folder_new (), RD_LIBRARY_BATCH };
  g_autoptr (GError) error = NULL;
  g_autofree char *found = NULL;
  gboolean has_failed;

  faulty_disk_fail (n, for_good);
  while (scenario[run.n_done] != '\0' && act (&run, &error))
    run.n_done++;
  run_quit (&run);
  has_failed = faulty_disk_mend ();

  if (error != NULL)
    g_assert_error (error, RD_ERROR, RD_ERROR_STORAGE);
  assert_unharmed (run.folder);
  found = trial_describe_folder (run.folder);
  if (!g_str_equal (found, expected[run.n_done]))
    g_assert_cmpstr (found, ==, expected[run.n_done + (error != NULL)]);

  return has_failed;
}

/* It plays on until it is refused something. Then the disk works again, and in the end nothing is missing. */
static gboolean
try_window (guint n, gboolean for_good)
{
  g_auto (Run) run = { trial_folder_new (), RD_LIBRARY_INTERACTIVE };
  g_autofree char *found = NULL;
  gboolean has_failed = FALSE;

  faulty_disk_fail (n, for_good);
  for (; scenario[run.n_done] != '\0'; run.n_done++)
    {
      g_autoptr (GError) error = NULL;

      if (act (&run, &error))
        continue;

      g_assert_error (error, RD_ERROR, RD_ERROR_STORAGE);
      g_clear_error (&error);
      has_failed = faulty_disk_mend ();
      act (&run, &error);
      g_assert_no_error (error);
    }
  has_failed |= faulty_disk_mend ();

  assert_unharmed (run.folder);
  found = trial_describe_folder (run.folder);
  g_assert_cmpstr (found, ==, expected[run.n_done]);
  return has_failed;
}

static Collection *collection;

/* A recovery that the disk cuts short must not take what it cannot read for lost. */
static gboolean
try_recovery (guint n, gboolean for_good)
{
  g_autoptr (ScratchFolder) folder = trial_folder_copy (collection->closed);
  g_autoptr (GBytes) sound = trial_read (folder, "redouble.db");
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (g_steal_pointer (&sound));
  g_autoptr (GBytes) damaged = g_bytes_new (memset (file->data, 0, 100), file->len);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GArray) games = NULL;
  g_autofree char *found = NULL;
  gboolean has_failed;

  trial_write (folder, "redouble.db", damaged);
  faulty_disk_fail (n, for_good);
  games = rd_library_list_games (library, NULL);
  has_failed = faulty_disk_mend ();

  trial_repair (library);
  found = trial_describe_folder (folder);
  g_assert_cmpstr (found, ==, collection->latest);
  g_assert_true (trial_has_kept (folder, "redouble.db", damaged));
  return has_failed;
}

static void
try_every_call (gboolean (*try) (guint n, gboolean for_good), const char *what)
{
  guint stride = g_test_slow () ? 1 : QUICK_STRIDE;

  for (gboolean for_good = FALSE; for_good <= TRUE; for_good++)
    {
      guint n_tried = 0;

      while (try (1 + n_tried * stride, for_good))
        n_tried++;

      g_assert_cmpuint (n_tried * stride, >, 50);
      g_test_message ("%s: %u calls failed %s", what, n_tried, for_good ? "for good" : "once");
    }
}

static void
test_command_line (void)
{
  try_every_call (try_command_line, "command line");
}

static void
test_window (void)
{
  try_every_call (try_window, "window");
}

/* SQLite itself would skip the tables on a page that the disk fails to read. */
static gboolean
try_reading (guint n)
{
  g_autofree char *path = g_build_filename (collection->closed, RD_DATABASE_NAME, NULL);
  g_autofree char *scratch = g_strconcat (path, ".scratch", NULL);
  g_autoptr (GError) error = NULL;
  RdConnection *reading;
  gboolean has_failed;

  faulty_disk_fail (n, FALSE);
  reading = rd_scratch_open (path, scratch, RD_SCRATCH_AS_IT_IS, &error);
  has_failed = faulty_disk_mend ();

  if (reading == NULL)
    g_assert_error (error, RD_ERROR, RD_ERROR_STORAGE);
  else
    g_assert_true (rd_sql_run_script (reading, "SELECT * FROM games, review_grades", NULL));

  g_clear_pointer (&reading, rd_scratch_close);
  return has_failed;
}

static void
test_recovery (void)
{
  guint n = 1;

  collection = collection_new ();
  while (try_reading (n))
    n++;
  g_assert_cmpuint (n, >, 3);
  try_every_call (try_recovery, "recovery");
  g_clear_pointer (&collection, collection_free);
}

typedef struct
{
  Run run;
  GRand *rand;
  GArray *cuts;
  guint n_moments;
} Blackout;

static void
cut_power (gpointer data)
{
  Blackout *blackout = data;

  if (!g_test_slow () && blackout->n_moments++ % QUICK_STRIDE != 0)
    return;

  for (Loss loss = LOSE_ALL; loss <= LOSE_SCATTERED; loss++)
    g_array_append_vals (blackout->cuts,
                         &(Cut){ faulty_disk_cut_power (loss, blackout->rand), loss, blackout->run.n_done },
                         1);
}

/* Whether @line, or with @is_whole the whole text, was true at some time since the last sync. */
static gboolean
was_true (const Cut *cut, const char *text, gboolean is_whole)
{
  for (guint n_done = cut->n_done + 1; n_done > 0; n_done--)
    {
      if (is_whole ? g_str_equal (expected[n_done], text) : trial_has_line (expected[n_done], text))
        return TRUE;
      if (n_done <= cut->n_done && strchr ("CQ", scenario[n_done - 1]) != NULL)
        return FALSE;
    }

  return *text == '\0';
}

/* Returns whether the cut left a gap in the log. */
static gboolean
check_cut (const Cut *cut)
{
  g_autoptr (RdLibrary) library = rd_library_new (cut->folder, RD_LIBRARY_BATCH);
  gboolean has_gap = cut->loss == LOSE_SCATTERED && trial_repair (library);
  g_autofree char *found = trial_describe_folder (cut->folder);
  g_auto (GStrv) lines = g_strsplit (found, "\n", -1);

  trial_assert_sound (cut->folder);
  if (!has_gap)
    g_assert_true (was_true (cut, found, TRUE));
  for (char **line = lines; *line != NULL; line++)
    g_assert_true (!g_str_has_prefix (*line, "game") || was_true (cut, *line, FALSE));
  if (cut->n_done > (guint) (strchr (scenario, CHECKPOINT) - scenario))
    g_assert_true (collection_has_game (found, 2));

  return has_gap;
}

static void
test_power_cut (void)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (Cut));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Blackout blackout = { { trial_folder_new (), RD_LIBRARY_BATCH }, rand, cuts };
  guint n_gaps = 0;

  faulty_disk_watch (cut_power, &blackout);
  for (; scenario[blackout.run.n_done] != '\0'; blackout.run.n_done++)
    g_assert_true (act (&blackout.run, NULL));
  faulty_disk_watch (NULL, NULL);
  run_clear (&blackout.run);

  for (guint i = 0; i < cuts->len; i++)
    {
      n_gaps += check_cut (&g_array_index (cuts, Cut, i));
      scratch_folder_free (g_array_index (cuts, Cut, i).folder);
    }

  g_assert_cmpuint (cuts->len, >, 30);
  g_test_message ("%u power cuts, of which %u left a gap in the log", cuts->len, n_gaps);
}

static void
ignore (gpointer data)
{
}

static void
test_window_syncs_by_itself (void)
{
  g_auto (Run) run = { trial_folder_new (), RD_LIBRARY_INTERACTIVE };
  g_autofree char *found = NULL;

  faulty_disk_watch (ignore, NULL);
  for (; run.n_done < 3; run.n_done++)
    g_assert_true (act (&run, NULL));

  while (g_strcmp0 (found, expected[run.n_done]) != 0)
    {
      g_autoptr (ScratchFolder) after_cut = NULL;

      g_main_context_iteration (NULL, TRUE);
      rd_library_finish (run.library);
      after_cut = faulty_disk_cut_power (LOSE_ALL, NULL);
      g_free (found);
      found = trial_describe_folder (after_cut);
    }

  run_quit (&run);
  faulty_disk_watch (NULL, NULL);
}

/* Beside the window, a command is not the last to close the database, which would sync it. */
static void
test_commands_sync_before_they_succeed (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdConnection) window = NULL;

  faulty_disk_watch (ignore, NULL);
  window = trial_open_store (folder);
  for (const char *command = "nirdp"; *command != '\0'; command++)
    {
      g_autoptr (RdOpenGame) open_game = NULL;
      g_autoptr (ScratchFolder) after_cut = NULL;
      g_autofree char *reported = NULL;
      g_autofree char *found = NULL;

      if (*command == START)
        open_game = trial_start (library, 4, 1);
      else if (*command == IMPORT)
        g_assert_true (import (library, NULL));
      else if (*command == RENAME)
        g_assert_true (rd_library_rename_game (library, 1, "Kept", NULL));
      else if (*command == DELETE)
        g_assert_true (rd_library_delete_game (library, 2, FALSE, NULL));
      else
        {
          open_game = rd_library_open_game (library, 1, NULL);
          trial_play (open_game, 3);
          rd_library_finish (library);
        }

      after_cut = faulty_disk_cut_power (LOSE_ALL, NULL);
      reported = trial_describe_folder (folder);
      found = trial_describe_folder (after_cut);
      g_assert_cmpstr (found, ==, reported);
    }

  g_clear_object (&library);
  g_clear_pointer (&window, rd_connection_close);
  faulty_disk_watch (NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  faulty_disk_install ();
  rehearse ();

  g_test_add_func ("/faults/command-line", test_command_line);
  g_test_add_func ("/faults/window", test_window);
  g_test_add_func ("/faults/recovery", test_recovery);
  g_test_add_func ("/faults/power-cut", test_power_cut);
  g_test_add_func ("/faults/window-syncs-by-itself", test_window_syncs_by_itself);
  g_test_add_func ("/faults/commands-sync-before-they-succeed", test_commands_sync_before_they_succeed);
  return g_test_run ();
}
