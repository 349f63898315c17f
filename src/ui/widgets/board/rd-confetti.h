#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/board/rd-geometry.h"

G_BEGIN_DECLS

#define RD_CONFETTI_MS 1100.0

/* A burst of tile-coloured scraps from @cell, @time milliseconds after it began. */
void rd_confetti_draw (GtkSnapshot *snapshot, const RdGeometry *geometry, guint cell, double time);

G_END_DECLS
