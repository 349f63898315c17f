#include "coach/rd-line-cache.h"

#include <math.h>

/* Rules of thumb, fitted to the moves of perfect play on 3x3. */
#define TILE_STRAIN 0.5
#define UNPAIRED_STRAIN 1.75
#define STEP_STRAIN 0.1
#define DISORDER_STRAIN 0.09
#define DISORDER_POWER 1.9
/* For a player that insists on one corner. */
#define WRONG_WAY_FACTOR 3

/* A line is easy when it has few tiles, which pair up, or rise or fall all the way, by small steps. */
double
rd_line_find_strain (const guint8 *cells, guint length, gboolean must_fall)
{
  double strain = UNPAIRED_STRAIN * (length - 1);
  double rises = 0;
  double falls = 0;
  int previous = 0;

  for (guint i = 0; i < length; i++)
    {
      double change = i == 0 ? 0 : pow (cells[i], DISORDER_POWER) - pow (cells[i - 1], DISORDER_POWER);

      rises += MAX (change, 0);
      falls += MAX (-change, 0);
      if (cells[i] == 0)
        continue;

      strain += TILE_STRAIN;
      if (previous == cells[i])
        strain -= UNPAIRED_STRAIN;
      else if (previous != 0)
        strain += STEP_STRAIN * ABS (previous - cells[i]);
      previous = cells[i];
    }

  return strain + DISORDER_STRAIN * (must_fall ? WRONG_WAY_FACTOR * rises : MIN (rises, falls));
}

void
rd_line_cache_fill (const RdLineCache *self, RdLineFacts *facts, RdLine line, guint length)
{
  static const RdDirection directions[] = { RD_DIRECTION_LEFT, RD_DIRECTION_RIGHT };
  RdBoard board = rd_board_empty (RD_MIN_SIDE, length);

  *facts = (RdLineFacts){ 0 };
  for (guint i = 0; i < length; i++)
    board.cells[i] = rd_line_get_cell (line, i);

  for (guint end = 0; end < G_N_ELEMENTS (directions); end++)
    {
      RdSlide slide;

      rd_board_slide (&board, self->variant, directions[end], &slide);
      for (guint i = 0; i < length; i++)
        facts->slid[end] |= rd_line_from_cell (i, slide.board.cells[i]);
    }

  facts->strain = rd_line_find_strain (board.cells, length, FALSE);
}
