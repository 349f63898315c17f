#include "config.h"

#include "library/rd-rescue.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "core/rd-random.h"
#include "core/rd-text.h"
#include "formats/rd-formats.h"
#include "formats/rd-game-file.h"
#include "library/rd-import-merge.h"
#include "library/rd-open-game.h"
#include "store/rd-files.h"

/* Best first. The temporary folder may not outlast a restart, but is often on another disk. */
static GStrv
list_places (const char *folder)
{
  g_autofree char *state = g_build_filename (g_get_user_state_dir (), "redouble", NULL);

  return g_strdupv ((GStrv) (const char *[]){ folder, state, g_get_tmp_dir (), NULL });
}

/* Several data folders may share a place, and each takes back only its own games. */
static char *
make_prefix (const char *folder)
{
  return g_strdup_printf ("redouble-unsaved-%08x-", (guint32) rd_hash_bytes (0, folder, strlen (folder)));
}

static int
compare_oldest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (strrchr (*(const char *const *) a, '/'), strrchr (*(const char *const *) b, '/'));
}

/* Anyone can put a file in the temporary folder. */
static gboolean
is_own_file (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_uid == geteuid ();
}

static GPtrArray *
list_files (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) places = list_places (folder);
  g_autofree char *prefix = make_prefix (folder);

  for (GStrv place = places; *place != NULL; place++)
    {
      g_autoptr (GDir) dir = g_dir_open (*place, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        if (g_str_has_prefix (name, prefix) && g_str_has_suffix (name, RD_EXPORT_SUFFIX))
          g_ptr_array_add (paths, g_build_filename (*place, name, NULL));
    }

  g_ptr_array_sort (paths, compare_oldest_first);
  return paths;
}

static void
take_back_file (RdDatabase *database, const char *path, gint64 *last_id)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = is_own_file (path) ? g_file_read (file, NULL, NULL) : NULL;
  g_autoptr (RdContents) contents =
      stream != NULL ? rd_contents_read (G_INPUT_STREAM (stream), &(RdReadOptions){ 0 }, NULL) : NULL;
  g_autoptr (RdMerge) merge = rd_merge_new (rd_database_get_folder (database), NULL);
  g_autoptr (RdImportReport) report = rd_import_report_new ();
  g_auto (RdAttempt) attempt = { 0 };

  if (contents == NULL)
    return;

  rd_merge_add_contents (merge, contents, FALSE);
  while (rd_database_try (database, &attempt, NULL))
    if (rd_merge_write (merge, attempt.connection, NULL, &attempt.error))
      /* Otherwise a power cut could keep the removal and lose the commit. */
      rd_connection_sync (attempt.connection, &attempt.error);
  if (!attempt.succeeded)
    return;

  g_unlink (path);
  rd_merge_report (merge, report);
  if (report->counts.n_games_present < report->game_ids->len)
    *last_id = g_array_index (report->game_ids, gint64, report->game_ids->len - 1);
}

void
rd_rescue_leave (const char *folder, const GPtrArray *open_games)
{
  g_auto (GStrv) places = list_places (folder);
  g_autofree char *prefix = make_prefix (folder);
  g_autofree char *name =
      g_strdup_printf ("%s%" G_GINT64_FORMAT RD_EXPORT_SUFFIX, prefix, g_get_real_time ());
  RdGameFile *games = rd_game_file_new ();
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < open_games->len; i++)
    rd_game_file_add_game (games, rd_open_game_get_game (open_games->pdata[i]));
  bytes = rd_game_file_free_to_bytes (games);

  for (GStrv place = places; *place != NULL; place++)
    {
      g_autofree char *path = g_build_filename (*place, name, NULL);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autofree char *shown = rd_text_escape (path);
      g_autofree char *message = NULL;

      if (g_mkdir_with_parents (*place, 0700) != 0 || !rd_file_replace (file, bytes, 0600, NULL))
        continue;

      message = g_strdup_printf (_ ("The unsaved moves are kept in %s"), shown);
      g_printerr ("%s: %s\n", g_get_prgname (), message);
      return;
    }
}

gint64
rd_rescue_take_back (RdDatabase *database)
{
  g_autoptr (GPtrArray) paths = list_files (rd_database_get_folder (database));
  gint64 last_id = 0;

  for (guint i = 0; i < paths->len; i++)
    take_back_file (database, paths->pdata[i], &last_id);

  return last_id;
}
