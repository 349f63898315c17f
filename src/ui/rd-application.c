#include "config.h"

#include "ui/rd-application.h"

struct _RdApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (RdApplication, rd_application, ADW_TYPE_APPLICATION)

static void
rd_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (adw_application_window_new (GTK_APPLICATION (application))));
}

static void
rd_application_class_init (RdApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->activate = rd_application_activate;
}

static void
rd_application_init (RdApplication *self)
{
}

RdApplication *
rd_application_new (void)
{
  return g_object_new (RD_TYPE_APPLICATION, "application-id", RD_APPLICATION_ID, NULL);
}
