/* A database that others use, move or delete meanwhile. Each library stands for a process. */

#include <glib/gstdio.h>
#include <linux/magic.h>
#include <mntent.h>
#include <sys/resource.h>
#include <sys/vfs.h>

#include "core/rd-error.h"
#include "store/trial.h"

static long file_system_type = TMPFS_MAGIC;

/* It takes the place of the C library's function, which GIO asks. */
int pretend_statfs (const char *path, struct statfs *status) __asm__("statfs64");

int
pretend_statfs (const char *path, struct statfs *status)
{
  *status = (struct statfs){ .f_type = file_system_type };
  return 0;
}

/* Newer GIO asks the table of mounts instead. */
struct mntent *pretend_getmntent (FILE *table,
                                  struct mntent *entry,
                                  char *buffer,
                                  int size) __asm__("getmntent_r");

struct mntent *
pretend_getmntent (FILE *table, struct mntent *entry, char *buffer, int size)
{
  struct mntent *mount = getmntent (table);

  if (mount != NULL && file_system_type == NFS_SUPER_MAGIC)
    mount->mnt_type = (char *) "nfs";
  return mount;
}

static void
assert_is_held (const char *folder, gint64 id)
{
  g_autoptr (RdLibrary) bot = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GError) error = NULL;

  g_assert_null (rd_library_open_game (bot, id, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_OPEN_ELSEWHERE);
  g_assert_false (rd_library_delete_game (bot, id, FALSE, NULL));
}

static void
test_deleted_in_play (gconstpointer names)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_auto (GStrv) doomed = g_strsplit (names, " ", -1);

  trial_play (open_game, 20);
  for (char **name = doomed; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      g_assert_no_errno (g_unlink (path));
    }

  trial_play (open_game, 1);
  g_assert_null (rd_library_get_problem (library));
  g_assert_cmpint (rd_open_game_get_id (open_game), ==, 1);
  assert_is_held (folder, 1);
  trial_assert_would_survive_a_kill (folder, open_game);
}

/* Only a file system without locks, or a lock file deleted, lets this happen. */
static void
test_two_writers_lose_nothing (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autofree char *lock = g_build_filename (folder, "redouble.lock", NULL);
  g_autoptr (RdLibrary) first = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdLibrary) second = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (first, 4, 1);
  g_autoptr (RdOpenGame) rival = NULL;

  g_assert_no_errno (g_unlink (lock));
  rival = rd_library_open_game (second, 1, NULL);
  trial_play (rival, 20);
  trial_play (open_game, 1);

  g_assert_null (rd_library_get_problem (first));
  g_assert_cmpint (rd_open_game_get_id (open_game), ==, 2);
  trial_assert_would_survive_a_kill (folder, open_game);
  trial_assert_would_survive_a_kill (folder, rival);
}

static void
test_games_wait_in_order (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdConnection) blocker = trial_open_store (folder);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (GPtrArray) unsaved = NULL;

  g_assert_true (rd_connection_begin (blocker, NULL));
  for (guint seed = 1; seed <= 3; seed++)
    {
      g_autoptr (RdOpenGame) open_game = trial_start (library, 4, seed);

      rd_library_set_current (library, open_game);
      trial_play (open_game, 5);
    }

  unsaved = rd_library_list_unsaved (library);
  g_assert_cmpuint (unsaved->len, ==, 3);
  g_assert_nonnull (strstr (rd_library_get_problem (library), "locked by another program"));

  rd_connection_end (blocker, FALSE, NULL);
  while (rd_library_get_problem (library) != NULL)
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < unsaved->len; i++)
    {
      g_assert_cmpint (rd_open_game_get_id (unsaved->pdata[i]), ==, i + 1);
      trial_assert_would_survive_a_kill (folder, unsaved->pdata[i]);
    }
}

static void
test_slow_bot_is_waited_for (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (RdConnection) bot = trial_open_store (folder);

  g_assert_true (rd_connection_begin (bot, NULL));
  g_test_timer_start ();
  trial_play (open_game, 1);
  g_assert_cmpfloat (g_test_timer_elapsed (), >=, 0.5);
  g_assert_nonnull (rd_library_get_problem (library));
}

static void
test_deleted_just_before_a_quit (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);

  trial_play (open_game, 20);
  trial_delete_database (folder);
  rd_library_close (library);
  trial_assert_would_survive_a_kill (folder, open_game);
}

static void
test_network_folder_is_warned_of (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autofree char *risk = NULL;

  g_assert_null (rd_library_describe_risk (library));
  file_system_type = NFS_SUPER_MAGIC;
  risk = rd_library_describe_risk (library);
  file_system_type = TMPFS_MAGIC;
  g_assert_nonnull (risk);
  g_assert_nonnull (strstr (risk, "network file system"));
}

static void
test_game_is_held_until_its_deletion_ends (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdLibrary) bot = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_autoptr (RdConnection) importer = trial_open_store (folder);

  g_assert_false (rd_library_begin_deletion (bot, 1, NULL));
  g_assert_true (rd_library_begin_deletion (library, 1, NULL));
  g_clear_object (&open_game);
  assert_is_held (folder, 1);
  g_assert_false (rd_library_rename_game (bot, 1, "Mine", NULL));
  g_assert_false (rd_store_check_not_being_deleted (importer, 1, NULL));

  open_game = rd_library_open_game (library, 1, NULL);
  g_assert_true (rd_open_game_check_writable (open_game, NULL));
  rd_library_end_deletion (library, 1);
  assert_is_held (folder, 1);
  g_assert_true (rd_store_check_not_being_deleted (importer, 1, NULL));

  g_clear_object (&open_game);
  g_assert_true (rd_library_check_not_open_elsewhere (bot, 1, NULL));
  g_assert_true (rd_library_begin_deletion (library, 1, NULL));
  g_assert_true (rd_library_delete_game (library, 1, FALSE, NULL));
}

/* To load a game without its moves would set off a repair. */
static void
test_renaming_and_deleting_read_no_history (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 4, 1);
  g_auto (RdSummary) summary = { 0 };
  g_autofree char *report = NULL;

  trial_play (open_game, 20);
  g_clear_object (&open_game);
  g_assert_true (rd_library_rename_game (library, 1, "First", NULL));
  trial_assert_sound (folder);

  trial_run_sql (folder, "DELETE FROM moves");
  trial_catch_report (library, &report);
  g_assert_true (rd_library_check_not_open_elsewhere (library, 1, NULL));
  g_assert_true (rd_library_rename_game (library, 1, "Second", NULL));
  g_assert_true (rd_library_get_summary (library, 1, &summary, NULL));
  g_assert_cmpstr (summary.name, ==, "Second");
  g_assert_true (rd_library_delete_game (library, 1, FALSE, NULL));
  g_assert_null (report);
}

static gpointer
drop (gpointer open_game)
{
  g_object_unref (open_game);
  return NULL;
}

static void
note_thread (gpointer thread, GObject *open_game)
{
  *(GThread **) thread = g_thread_self ();
}

static void
test_open_game_ends_on_the_main_thread (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  RdOpenGame *open_game = trial_start (library, 4, 1);
  GThread *ended_on = NULL;

  g_object_weak_ref (G_OBJECT (open_game), note_thread, &ended_on);
  g_thread_join (g_thread_new ("worker", drop, open_game));
  while (ended_on == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (ended_on == g_thread_self ());
}

static void
test_clock_is_kept_over_a_quit (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game =
      rd_library_start_current_game (library, &(RdSetup){ { 4, 4 }, TRUE, 1 }, NULL);
  gint64 shown;

  rd_open_game_set_watched (open_game, TRUE);
  g_assert_true (rd_open_game_move (open_game, RD_DIRECTION_LEFT, RD_MOVER_PERSON, 0, NULL));
  while (rd_open_game_get_play_ms (open_game) < 20)
    g_usleep (1000);
  rd_library_close (library);
  shown = rd_open_game_get_play_ms (open_game);
  g_clear_object (&open_game);
  g_clear_object (&library);

  library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  open_game = rd_library_resume (library, RD_RULES_DEFAULT);
  g_assert_cmpint (rd_open_game_get_play_ms (open_game), ==, shown);

  /* The next move takes that time, and only once. */
  g_assert_true (rd_open_game_move (open_game, RD_DIRECTION_RIGHT, RD_MOVER_PERSON, 0, NULL));
  g_clear_object (&open_game);
  open_game = rd_library_resume (library, RD_RULES_DEFAULT);
  g_assert_cmpint (rd_game_get_position (rd_open_game_get_game (open_game))->play_ms, ==, shown);
  g_assert_cmpint (rd_open_game_get_play_ms (open_game), ==, shown);
}

static void
test_untouched_openings_use_up_no_ids (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);

  for (guint i = 0; i < 6; i++)
    {
      g_autoptr (RdOpenGame) open_game =
          rd_library_start_current_game (library, &(RdSetup){ { 3 + i, 4 } }, NULL);

      g_assert_cmpint (rd_open_game_get_id (open_game), ==, 1 + i / 3);
      assert_is_held (folder, 1 + i / 3);
      if (i == 2)
        trial_play (open_game, 1);
      trial_assert_would_survive_a_kill (folder, open_game);
    }
}

static void
test_more_deletions_than_file_descriptors (void)
{
  g_autoptr (ScratchFolder) folder = trial_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdLibrary) bot = rd_library_new (folder, RD_LIBRARY_BATCH);
  struct rlimit usual;

  for (guint seed = 1; seed <= 100; seed++)
    g_object_unref (trial_start (library, 4, seed));

  g_assert_no_errno (getrlimit (RLIMIT_NOFILE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_NOFILE, &(struct rlimit){ 64, usual.rlim_max }));
  for (gint64 id = 1; id <= 100; id++)
    g_assert_true (rd_library_begin_deletion (library, id, NULL));
  g_assert_no_errno (setrlimit (RLIMIT_NOFILE, &usual));

  g_assert_true (rd_library_delete_game (library, 1, FALSE, NULL));
  rd_library_end_deletion (library, 2);
  g_assert_true (rd_library_check_not_open_elsewhere (bot, 2, NULL));
  g_assert_false (rd_library_check_not_open_elsewhere (bot, 3, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/sharing/deleted-in-play/file", "redouble.db", test_deleted_in_play);
  g_test_add_data_func ("/sharing/deleted-in-play/log", "redouble.db-wal", test_deleted_in_play);
  g_test_add_data_func ("/sharing/deleted-in-play/all",
                        "redouble.db redouble.db-wal redouble.db-shm redouble.lock", test_deleted_in_play);
  g_test_add_func ("/sharing/two-writers-lose-nothing", test_two_writers_lose_nothing);
  g_test_add_func ("/sharing/games-wait-in-order", test_games_wait_in_order);
  g_test_add_func ("/sharing/slow-bot-is-waited-for", test_slow_bot_is_waited_for);
  g_test_add_func ("/sharing/deleted-just-before-a-quit", test_deleted_just_before_a_quit);
  g_test_add_func ("/sharing/network-folder-is-warned-of", test_network_folder_is_warned_of);
  g_test_add_func ("/sharing/game-is-held-until-its-deletion-ends",
                   test_game_is_held_until_its_deletion_ends);
  g_test_add_func ("/sharing/renaming-and-deleting-read-no-history",
                   test_renaming_and_deleting_read_no_history);
  g_test_add_func ("/sharing/open-game-ends-on-the-main-thread", test_open_game_ends_on_the_main_thread);
  g_test_add_func ("/sharing/clock-is-kept-over-a-quit", test_clock_is_kept_over_a_quit);
  g_test_add_func ("/sharing/untouched-openings-use-up-no-ids", test_untouched_openings_use_up_no_ids);
  g_test_add_func ("/sharing/more-deletions-than-file-descriptors",
                   test_more_deletions_than_file_descriptors);
  return g_test_run ();
}
