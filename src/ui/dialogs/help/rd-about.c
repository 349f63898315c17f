#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/dialogs/help/rd-help.h"

void
rd_help_present_about (GtkWindow *parent)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, _ ("Redouble 2048"));
  adw_about_window_set_application_icon (about, RD_APPLICATION_ID);
  adw_about_window_set_version (about, RD_VERSION);
  adw_about_window_set_license_type (about, GTK_LICENSE_MIT_X11);
  adw_about_window_set_comments (
      about,
      _ ("A 2048 that never loses a move. Every game is kept, and every position in it can be revisited."));
  /* Translators: put your name here, or say that the translation is machine-made. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  adw_about_window_add_credit_section (about, _ ("Original Game"),
                                       (const char *[]){ "Gabriele Cirulli", NULL });

  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
}
