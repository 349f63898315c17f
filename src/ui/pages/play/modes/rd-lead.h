#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes @label say how far @play_ms is ahead of @best_ms ("−1.250") or behind it ("+0:12"), by its sign and
 * its colour. It is empty if @best_ms is RD_UNKNOWN. */
void rd_lead_show (GtkLabel *label, gint64 play_ms, gint64 best_ms, gboolean shows_milliseconds);

G_END_DECLS
