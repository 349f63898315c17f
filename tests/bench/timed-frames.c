/* The real program, which also prints the milliseconds of work in each frame: animation, layout and paint. */

#include "config.h"

#include "library/rd-paths.h"
#include "ui/app/rd-application.h"

static gint64 frame_began;

static void
on_before_paint (GdkFrameClock *clock)
{
  frame_began = g_get_monotonic_time ();
}

static void
on_after_paint (GdkFrameClock *clock)
{
  g_print ("%" G_GINT64_FORMAT "e-3\n", g_get_monotonic_time () - frame_began);
}

static void
on_realize (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);

  g_signal_connect (clock, "before-paint", G_CALLBACK (on_before_paint), NULL);
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (on_after_paint), NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (RdApplication) application = NULL;

  rd_locale_init ();
  application = rd_application_new ();
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
