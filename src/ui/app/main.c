#include "config.h"

#include <stdlib.h>

#include "core/rd-text.h"
#include "library/rd-paths.h"
#include "ui/app/rd-application.h"
#include "ui/app/rd-launch.h"
#include "ui/app/rd-renderer.h"
#include "ui/util/rd-environment.h"

#define EXIT_USAGE 2

int
main (int argc, char **argv)
{
  g_autoptr (RdApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (RdLaunch) launch = { 0 };

  rd_locale_init ();
  g_set_prgname ("redouble");

  /* This needs no display, and keeps wrong arguments from a window that is already running. */
  if (!rd_launch_parse (&launch, argv, RD_RULES_DEFAULT, &error))
    {
      g_autofree char *message = rd_text_escape (error->message);

      g_printerr ("%s: %s\n", g_get_prgname (), message);
      return EXIT_USAGE;
    }

  if (launch.wants_version)
    {
      g_print ("%s %s\n", g_get_prgname (), RD_VERSION);
      return EXIT_SUCCESS;
    }

  /* GTK parses the system's theme as it starts, only for libadwaita to replace it. That is a fifth of the
   * launch, and this variable is the one way to name another theme so early. */
  rd_environment_set_for_startup ("GTK_THEME", "Empty");
  rd_renderer_avoid_software_gl ("/dev");
  application = rd_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
