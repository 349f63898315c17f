#include "coach/rd-line-cache.h"

#include <math.h>

#ifndef TUNE
#define TUNE(name, value) (value)
#endif

/* Rules of thumb, tuned by self-play. */
#define TILE_STRAIN TUNE (TS, 0.02)
#define TILE_POWER TUNE (TP, 3)
#define ROOM_STRAIN TUNE (RS, 0.5)
#define PAIR_RELIEF TUNE (PR, 0.5)
#define DISORDER_STRAIN TUNE (DS, 0.02)
#define DISORDER_POWER TUNE (DP, 3)
#define STEP_STRAIN TUNE (SS, 0.1)

RdLineCache *
rd_line_cache_new (RdVariant variant)
{
  RdLineCache *self = g_new0 (RdLineCache, 1);

  self->variant = variant;
  return self;
}

double
rd_tile_get_strain (guint exponent)
{
  return exponent == 0 ? 0 : ROOM_STRAIN + TILE_STRAIN * pow (exponent, TILE_POWER);
}

/* A line is easy when it has few tiles, which rise or fall all the way, by small steps. */
static double
find_strain (const guint8 *cells, guint length)
{
  double strain = 0;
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

      strain += rd_tile_get_strain (cells[i]);
      if (previous == cells[i])
        strain -= PAIR_RELIEF * ROOM_STRAIN;
      else if (previous != 0)
        strain += STEP_STRAIN * ABS (previous - cells[i]);
      previous = cells[i];
    }

  return strain + DISORDER_STRAIN * MIN (rises, falls);
}

void
rd_line_cache_fill (const RdLineCache *self, RdLineFacts *facts, RdLine line, guint length)
{
  static const RdDirection directions[] = { RD_DIRECTION_LEFT, RD_DIRECTION_RIGHT };
  RdBoard board = rd_board_empty (RD_MIN_SIDE, length);

  *facts = (RdLineFacts){ 0 };
  for (guint i = 0; i < length; i++)
    {
      board.cells[i] = rd_line_get_cell (line, i);
      facts->reversed |= rd_line_from_cell (length - 1 - i, board.cells[i]);
    }

  for (guint end = 0; end < G_N_ELEMENTS (directions); end++)
    {
      RdSlide slide;

      rd_board_slide (&board, self->variant, directions[end], &slide);
      facts->points[end] = slide.points;
      for (guint i = 0; i < length; i++)
        facts->slid[end] |= rd_line_from_cell (i, slide.board.cells[i]);
    }

  facts->strain = find_strain (board.cells, length);
}
