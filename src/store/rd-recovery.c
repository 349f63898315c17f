#include "config.h"

#include "store/rd-recovery.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "store/rd-files.h"
#include "store/rd-lock.h"
#include "store/rd-salvage.h"
#include "store/rd-schema.h"

#define WAIT_STEP_MS 10

static gboolean
build_draft (const char *folder, const GArray *open_ids, RdSalvage *salvage, GError **error)
{
  g_autofree char *path = rd_draft_get_path (folder);
  g_autoptr (RdConnection) draft = rd_schema_create_draft (path, error);

  if (draft != NULL && rd_salvage_run (folder, open_ids, draft, salvage, error) &&
      rd_schema_finish_draft (draft, error))
    return TRUE;

  g_clear_pointer (&draft, rd_connection_close);
  rd_file_remove_database (path);
  return FALSE;
}

static char *
make_damaged_folder (const char *folder, GError **error)
{
  g_autofree char *parent = g_build_filename (folder, "damaged", NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d-%H%M%S-XXXXXX");
  g_autofree char *kept_in = g_build_filename (parent, name, NULL);

  if (!rd_folder_make (parent, error))
    return NULL;
  if (g_mkdtemp (kept_in) == NULL)
    {
      rd_file_fail (error, errno, parent);
      return NULL;
    }

  return rd_file_sync (parent, error) ? g_steal_pointer (&kept_in) : NULL;
}

/* The files keep their names until the draft replaces them, so there is no moment without a database. */
static gboolean
keep_files (const char *path, const char *kept_in, GError **error)
{
  for (const char *const *suffix = rd_file_suffixes; *suffix != NULL; suffix++)
    {
      g_autofree char *from = g_strconcat (path, *suffix, NULL);
      g_autofree char *to = g_strconcat (kept_in, G_DIR_SEPARATOR_S RD_DATABASE_NAME, *suffix, NULL);

      if (rd_file_get_size (from, "") >= 0 && !(rd_file_copy (from, to, error) && rd_file_sync (to, error)))
        return FALSE;
    }

  return rd_file_sync (kept_in, error);
}

/* A recovery is tried again and again while the disk is full, and must leave nothing behind each time. */
static char *
set_aside (const char *folder, const char *path, GError **error)
{
  g_autofree char *kept_in = make_damaged_folder (folder, error);
  g_autofree char *draft = rd_draft_get_path (folder);

  if (kept_in != NULL && keep_files (path, kept_in, error))
    return g_steal_pointer (&kept_in);

  rd_file_remove_database (draft);
  if (kept_in != NULL)
    {
      g_autofree char *kept = g_build_filename (kept_in, RD_DATABASE_NAME, NULL);

      rd_file_remove_database (kept);
      g_rmdir (kept_in);
    }

  return NULL;
}

static void
append_count (GString *report, guint count, char *sentence)
{
  if (count > 0)
    g_string_append_printf (report, "%s\n", sentence);
  g_free (sentence);
}

static char *
write_report (const GError *damage, const RdSalvage *salvage, const char *kept_in)
{
  GString *report = g_string_new (NULL);

  g_string_append_printf (report, "%s\n\n", _ ("Your saved games had to be repaired."));

  append_count (report, salvage->n_intact,
                g_strdup_printf (ngettext ("%u game was recovered whole.", "%u games were recovered whole.",
                                           salvage->n_intact),
                                 salvage->n_intact));
  append_count (report, salvage->n_restored,
                g_strdup_printf (ngettext ("%u game came from a backup, and may lack its latest moves.",
                                           "%u games came from a backup, and may lack their latest moves.",
                                           salvage->n_restored),
                                 salvage->n_restored));
  append_count (report, salvage->n_lost,
                g_strdup_printf (ngettext ("%u game could not be recovered.",
                                           "%u games could not be recovered.", salvage->n_lost),
                                 salvage->n_lost));
  if (salvage->n_intact + salvage->n_restored + salvage->n_lost == 0)
    g_string_append_printf (report, "%s\n", _ ("No game was found in it, or in a backup."));
  else if (salvage->may_lack_more)
    g_string_append_printf (report, "%s\n", _ ("Games started since the last backup may be missing."));
  if (salvage->may_lack_moves)
    g_string_append_printf (report, "%s\n", _ ("The last moves before the damage may be missing."));

  g_string_append_c (report, '\n');
  if (kept_in != NULL)
    {
      g_autofree char *shown = rd_text_escape (kept_in);

      g_string_append_printf (report, _ ("The old file is kept in %s"), shown);
      g_string_append (report, "\n\n");
    }

  g_string_append (report, damage->message);
  return g_string_free (report, FALSE);
}

gboolean
rd_recover (const char *folder,
            const GError *damage,
            const GArray *open_ids,
            guint patience_ms,
            char **report,
            GError **error)
{
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);
  guint64 damaged_inode = rd_file_get_inode (path, "");
  g_autoptr (RdLock) lock = rd_lock_open (folder, error);
  g_autofree char *kept_in = NULL;
  gboolean is_alone = FALSE;
  RdSalvage salvage;

  *report = NULL;
  if (lock == NULL)
    return FALSE;

  for (guint waited = 0; !is_alone && rd_file_get_inode (path, "") == damaged_inode; waited += WAIT_STEP_MS)
    {
      if (waited > patience_ms)
        return rd_fail (error, RD_ERROR_STORAGE,
                        _ ("%s. It can be repaired once no other Redouble program is using the saved games"),
                        damage->message);
      is_alone = rd_lock_wait (lock, RD_LOCK_USE, TRUE, WAIT_STEP_MS);
    }

  if (rd_file_get_inode (path, "") != damaged_inode || rd_draft_is_half_installed (folder))
    return TRUE;

  if (!build_draft (folder, open_ids, &salvage, error) ||
      (!rd_file_is_database_gone (path) && (kept_in = set_aside (folder, path, error)) == NULL) ||
      !rd_draft_install (folder, error))
    return FALSE;

  *report = write_report (damage, &salvage, kept_in);
  return TRUE;
}
