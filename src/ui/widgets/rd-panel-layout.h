#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lays out two children: a board with its controls, and a panel, which should scroll. The panel has the
 * whole height at one side, or in a narrow window the bottom.
 *
 * Property: "narrow", read-only, which is also a style class. It follows the layout just after it changes. */
#define RD_TYPE_PANEL_LAYOUT (rd_panel_layout_get_type ())
G_DECLARE_FINAL_TYPE (RdPanelLayout, rd_panel_layout, RD, PANEL_LAYOUT, GtkWidget)

G_END_DECLS
