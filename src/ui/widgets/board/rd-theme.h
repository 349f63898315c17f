#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/board/rd-palette.h"

G_BEGIN_DECLS

/* What the preferences and the system ask for now. A chart gets a tile's colour with
 * rd_theme_get_tile_color (rd_theme_get_current (), exponent). */
RdTheme rd_theme_get_current (void);

/* Redraws @widget whenever that changes, for as long as it lives. */
void rd_theme_watch (GtkWidget *widget);

G_END_DECLS
