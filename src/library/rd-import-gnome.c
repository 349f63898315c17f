#include "library/rd-import-gnome.h"

#include "core/rd-rules.h"

/* A file that is there but cannot be looked at is listed, so that the player hears why. */
static void
add_unless_empty (GPtrArray *files, GFile *folder, const char *path)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, &error);

  if (info != NULL ? g_file_info_get_size (info) > 0
                   : g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    g_ptr_array_add (files, g_steal_pointer (&file));
}

GPtrArray *
rd_import_list_gnome_files (GFile *folder)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint side = RD_MIN_SIDE; side <= RD_MAX_SIDE; side++)
    {
      g_autofree char *name = g_strdup_printf ("grid%u", side);
      g_autofree char *path = g_build_filename ("scores", name, NULL);

      /* The folder of scores may be given by itself. */
      add_unless_empty (files, folder, path);
      add_unless_empty (files, folder, name);
    }

  add_unless_empty (files, folder, "saved");
  return files;
}

GPtrArray *
rd_import_find_gnome_folders (void)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *flatpak =
      g_build_filename (g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data", NULL);
  /* Inside a Flatpak, the data folder is our own and the system's is elsewhere. */
  g_autofree char *host = g_build_filename (g_get_home_dir (), ".local/share", NULL);
  gboolean is_sandboxed = g_getenv ("FLATPAK_ID") != NULL;
  const char *parents[] = { is_sandboxed ? host : g_get_user_data_dir (), flatpak };

  for (gsize i = 0; i < G_N_ELEMENTS (parents); i++)
    {
      g_autofree char *path = g_build_filename (parents[i], "gnome-2048", NULL);
      g_autoptr (GFile) folder = g_file_test (path, G_FILE_TEST_IS_DIR) ? g_file_new_for_path (path) : NULL;
      g_autoptr (GPtrArray) files = folder != NULL ? rd_import_list_gnome_files (folder) : NULL;

      if (files != NULL && files->len > 0)
        g_ptr_array_add (folders, g_steal_pointer (&folder));
    }

  return folders;
}
