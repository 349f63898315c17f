#include "ui/widgets/board/rd-theme.h"

#include <adwaita.h>

#include "ui/util/rd-settings.h"

RdTheme
rd_theme_get_current (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (RdTheme){
    .palette = g_settings_get_enum (rd_settings_get (), "palette"),
    .dark = adw_style_manager_get_dark (style),
    .high_contrast = adw_style_manager_get_high_contrast (style),
  };
}

void
rd_theme_watch (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GCallback redraw = G_CALLBACK (gtk_widget_queue_draw);

  g_signal_connect_object (rd_settings_get (), "changed::palette", redraw, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::dark", redraw, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", redraw, widget, G_CONNECT_SWAPPED);
}
