#include "config.h"

#include "ui/rd-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (RdApplication) application = rd_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
