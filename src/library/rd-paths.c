#include "config.h"

#include "library/rd-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The programs are built in src/ui and src/cli. */
#define BUILD_ROOT "../.."

/* @installed is relative to the program's folder, and @built to the build folder. */
static char *
find (const char *installed, const char *built, const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");
  g_autofree char *build_mark = g_build_filename (folder, BUILD_ROOT, "meson-info", NULL);
  g_autofree char *path = g_file_test (build_mark, G_FILE_TEST_IS_DIR)
                              ? g_build_filename (folder, BUILD_ROOT, built, name, NULL)
                              : g_build_filename (folder, installed, name, NULL);

  return g_canonicalize_filename (path, NULL);
}

char *
rd_data_path (const char *name)
{
  return find (RD_BINDIR_TO_DATADIR "/redouble", "data", name);
}

char *
rd_schema_folder (void)
{
  return find (RD_BINDIR_TO_DATADIR "/glib-2.0/schemas", "data", NULL);
}

void
rd_locale_init (void)
{
  g_autofree char *folder = find (RD_BINDIR_TO_LOCALEDIR, "po", NULL);

  if (setlocale (LC_ALL, "") == NULL)
    g_debug ("The locale is not installed, so the C locale stays");

  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
