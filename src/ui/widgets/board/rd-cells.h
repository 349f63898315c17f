#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/board/rd-geometry.h"

G_BEGIN_DECLS

/* The children that make a painted board a table of rows and cells. They draw nothing but the focus ring:
 * they are there to be read, focused and clicked. */
typedef struct _RdCells RdCells;

/* @grid should have the grid role. Free the cells when it is disposed. */
RdCells *rd_cells_new (GtkWidget *grid);
void rd_cells_free (RdCells *self);

void rd_cells_set_board (RdCells *self, const RdBoard *board);
void rd_cells_allocate (RdCells *self, const RdGeometry *geometry);

/* Valid until the board has another size. */
GtkWidget *rd_cells_get_widget (RdCells *self, guint cell);
/* Whether a cell has the focus, and which. */
gboolean rd_cells_get_focus (RdCells *self, guint *cell);
/* Moves the focus to the next cell that way, or to the first cell if none has it. FALSE at the edge. */
gboolean rd_cells_walk (RdCells *self, RdDirection direction);

G_END_DECLS
