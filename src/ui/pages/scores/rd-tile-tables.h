#pragma once

#include <gtk/gtk.h>

#include "library/rd-statistics.h"

G_BEGIN_DECLS

/* Each gives @grid a row for every tile, and returns the same as text for screen readers. */

/* How often each big tile was reached, with a bar. */
char *rd_tile_table_fill_reached (GtkGrid *grid, const RdStatistics *statistics);
/* The fastest time and the fewest moves to each tile. */
char *rd_tile_table_fill_splits (GtkGrid *grid, const RdStatistics *statistics, RdMode mode);

/* "30%", or a dash for RD_UNKNOWN. */
char *rd_percent_to_text (int percent);

G_END_DECLS
