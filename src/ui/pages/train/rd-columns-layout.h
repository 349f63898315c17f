#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets a widget's two children side by side, equally wide and tall, or one under the other where it is
 * narrow. */
#define RD_TYPE_COLUMNS_LAYOUT (rd_columns_layout_get_type ())
G_DECLARE_FINAL_TYPE (RdColumnsLayout, rd_columns_layout, RD, COLUMNS_LAYOUT, GtkLayoutManager)

G_END_DECLS
