#pragma once

#include <gtk/gtk.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* A board with one selected cell, whose tile the keyboard or the editor's buttons change.
 *
 * Signal: "changed" (), when the board is another. */
#define RD_TYPE_EDITOR_GRID (rd_editor_grid_get_type ())
G_DECLARE_FINAL_TYPE (RdEditorGrid, rd_editor_grid, RD, EDITOR_GRID, GtkWidget)

const RdBoard *rd_editor_grid_get_board (RdEditorGrid *self);
void rd_editor_grid_set_board (RdEditorGrid *self, const RdBoard *board);
/* Tiles that no longer fit come back if the board grows again. */
void rd_editor_grid_resize (RdEditorGrid *self, guint rows, guint columns);

/* The selected cell's exponent. What is set is kept between empty and the largest tile allowed. */
int rd_editor_grid_get_tile (RdEditorGrid *self);
void rd_editor_grid_set_tile (RdEditorGrid *self, int exponent);

G_END_DECLS
