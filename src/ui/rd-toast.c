#include "config.h"

#include "ui/rd-toast.h"

#include "ui/rd-announce.h"

static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  for (; window != NULL; window = gtk_window_get_transient_for (window))
    {
      GtkWidget *content = NULL;

      if (ADW_IS_APPLICATION_WINDOW (window))
        content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
      if (ADW_IS_TOAST_OVERLAY (content))
        return ADW_TOAST_OVERLAY (content);
    }

  return NULL;
}

void
rd_toast_show (GtkWidget *widget, AdwToast *toast)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  g_autofree char *markup = g_markup_escape_text (adw_toast_get_title (toast), -1);

  /* The window may have closed while the work that is reported ran. */
  if (overlay == NULL)
    {
      g_object_unref (toast);
      return;
    }

  rd_announce (GTK_WIDGET (overlay), adw_toast_get_title (toast));
  adw_toast_set_title (toast, markup);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
rd_toast_show_text (GtkWidget *widget, const char *text)
{
  rd_toast_show (widget, adw_toast_new (text));
}
