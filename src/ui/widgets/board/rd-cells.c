#include "ui/widgets/board/rd-cells.h"

#include <adwaita.h>

#include "ui/widgets/board/rd-speech.h"

struct _RdCells
{
  GtkWidget *grid;
  RdBoard board;
  GtkWidget *rows[RD_MAX_SIDE];
  GtkWidget *cells[RD_MAX_CELLS];
};

static void
take_label (GtkWidget *widget, char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_free (label);
}

static void
remove_rows (RdCells *self)
{
  for (guint row = 0; row < self->board.rows; row++)
    g_clear_pointer (&self->rows[row], gtk_widget_unparent);
}

static void
add_rows (RdCells *self)
{
  const RdBoard *board = &self->board;

  for (guint row = 0; row < board->rows; row++)
    {
      GtkWidget *box =
          g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, "homogeneous", TRUE, NULL);

      /* The board is never mirrored. */
      gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
      take_label (box, rd_speech_row (board, row));
      for (guint cell = row * board->columns; cell < (row + 1) * board->columns; cell++)
        {
          self->cells[cell] = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                            "css-name", "boardcell", "focusable", TRUE, NULL);
          take_label (self->cells[cell], rd_speech_cell (board, cell));
          gtk_box_append (GTK_BOX (box), self->cells[cell]);
        }
      gtk_widget_set_parent (box, self->grid);
      self->rows[row] = box;
    }
}

static void
reshape (RdCells *self, const RdBoard *board)
{
  guint cell;
  gboolean had_focus = rd_cells_get_focus (self, &cell);

  remove_rows (self);
  self->board = *board;
  add_rows (self);
  if (had_focus)
    gtk_widget_grab_focus (self->grid);
}

RdCells *
rd_cells_new (GtkWidget *grid)
{
  RdCells *self = g_new0 (RdCells, 1);

  self->grid = grid;
  return self;
}

void
rd_cells_free (RdCells *self)
{
  remove_rows (self);
  g_free (self);
}

void
rd_cells_set_board (RdCells *self, const RdBoard *board)
{
  if (board->rows != self->board.rows || board->columns != self->board.columns)
    {
      reshape (self, board);
      return;
    }

  /* Each new label is a message on the accessibility bus, so only what changed gets one. */
  for (guint row = 0; row < board->rows; row++)
    {
      gboolean changed = FALSE;

      for (guint cell = row * board->columns; cell < (row + 1) * board->columns; cell++)
        if (board->cells[cell] != self->board.cells[cell])
          {
            take_label (self->cells[cell], rd_speech_cell (board, cell));
            changed = TRUE;
          }
      if (changed)
        take_label (self->rows[row], rd_speech_row (board, row));
    }
  self->board = *board;
}

void
rd_cells_allocate (RdCells *self, const RdGeometry *geometry)
{
  int pitch = geometry->cell + geometry->gap;
  int margin = geometry->gap / 2;

  /* Each cell takes half of the gap around it, which is where its focus ring goes. */
  for (int row = 0; row < self->board.rows; row++)
    {
      GtkAllocation area = { geometry->x + margin, geometry->y + margin + row * pitch,
                             geometry->columns * pitch, pitch };

      gtk_widget_measure (self->rows[row], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->rows[row], &area, -1);
    }
}

gboolean
rd_cells_get_focus (RdCells *self, guint *cell)
{
  for (*cell = 0; *cell < rd_board_get_n_cells (&self->board); (*cell)++)
    if (gtk_widget_is_focus (self->cells[*cell]))
      return TRUE;
  return FALSE;
}

GtkWidget *
rd_cells_get_widget (RdCells *self, guint cell)
{
  g_return_val_if_fail (cell < rd_board_get_n_cells (&self->board), NULL);

  return self->cells[cell];
}

gboolean
rd_cells_walk (RdCells *self, RdDirection direction)
{
  graphene_point_t way = rd_direction_get_vector (direction);
  int row = 0;
  int column = 0;
  guint cell;

  if (rd_cells_get_focus (self, &cell))
    {
      row = (int) cell / self->board.columns + (int) way.y;
      column = (int) cell % self->board.columns + (int) way.x;
    }
  if (row < 0 || row >= self->board.rows || column < 0 || column >= self->board.columns)
    return FALSE;

  gtk_widget_grab_focus (self->cells[row * self->board.columns + column]);
  return TRUE;
}
