#include "core/rd-board.h"

#include <string.h>

/* The board seen from one wall, so that one routine serves all four directions. */
typedef struct
{
  int n_lines;
  int line_length;
  int first_cell;
  int line_step;
  int cell_step;
} View;

static View
view_from_wall (const RdBoard *board, RdDirection direction)
{
  int rows = board->rows;
  int columns = board->columns;

  switch (direction)
    {
    case RD_DIRECTION_LEFT:
      return (View){ rows, columns, 0, columns, 1 };
    case RD_DIRECTION_RIGHT:
      return (View){ rows, columns, columns - 1, columns, -1 };
    case RD_DIRECTION_UP:
      return (View){ columns, rows, 0, 1, columns };
    case RD_DIRECTION_DOWN:
    default:
      return (View){ columns, rows, (rows - 1) * columns, 1, -columns };
    }
}

static void
slide_line (const RdBoard *board, const View *view, int wall, gboolean cascades, RdSlide *slide)
{
  guint8 *cells = slide->board.cells;
  int step = view->cell_step;
  int next_free = wall;
  guint8 mergeable = 0;

  for (int i = 0, from = wall; i < view->line_length; i++, from += step)
    {
      guint8 exponent = board->cells[from];

      if (exponent == 0)
        continue;

      if (exponent != mergeable)
        mergeable = exponent;
      else
        {
          do
            {
              cells[next_free] = 0;
              next_free -= step;
              slide->points += rd_exponent_to_value (++exponent);
            }
          while (cascades && next_free != wall && cells[next_free - step] == exponent);

          mergeable = cascades ? exponent : 0;

          /* A cascade pulls along the tiles that had already come to rest beyond it. */
          for (int earlier = wall; cascades && earlier != from; earlier += step)
            if (board->cells[earlier] != 0 && (slide->destinations[earlier] - next_free) * step > 0)
              slide->destinations[earlier] = next_free;
        }

      cells[next_free] = exponent;
      slide->destinations[from] = next_free;
      next_free += step;
    }
}

RdBoard
rd_board_empty (guint rows, guint columns)
{
  return (RdBoard){ .rows = rows, .columns = columns };
}

gboolean
rd_board_equal (const RdBoard *a, const RdBoard *b)
{
  return a->rows == b->rows && a->columns == b->columns &&
         memcmp (a->cells, b->cells, rd_board_get_n_cells (a)) == 0;
}

guint
rd_board_count_empty (const RdBoard *board)
{
  guint count = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    count += board->cells[cell] == 0;

  return count;
}

guint
rd_board_get_top_exponent (const RdBoard *board)
{
  guint top = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    top = MAX (top, board->cells[cell]);

  return top;
}

gboolean
rd_board_slide (const RdBoard *board, RdVariant variant, RdDirection direction, RdSlide *slide)
{
  View view = view_from_wall (board, direction);
  gboolean cascades = rd_variant_cascades (variant);

  *slide = (RdSlide){ .board = { .rows = board->rows, .columns = board->columns } };
  for (int line = 0; line < view.n_lines; line++)
    slide_line (board, &view, view.first_cell + line * view.line_step, cascades, slide);

  return !rd_board_equal (board, &slide->board);
}

gboolean
rd_board_can_slide (const RdBoard *board, RdDirection direction)
{
  View view = view_from_wall (board, direction);

  for (int line = 0; line < view.n_lines; line++)
    for (int i = 1; i < view.line_length; i++)
      {
        int cell = view.first_cell + line * view.line_step + i * view.cell_step;
        guint8 ahead = board->cells[cell - view.cell_step];

        if (board->cells[cell] != 0 && (ahead == 0 || ahead == board->cells[cell]))
          return TRUE;
      }

  return FALSE;
}

gboolean
rd_board_is_over (const RdBoard *board)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (board, direction))
      return FALSE;

  return TRUE;
}
