#pragma once

#include <graphene.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* Where a board and its cells lie. Whole pixels keep resting tiles sharp and all the gaps equal. */
typedef struct
{
  int rows;
  int columns;
  int x;
  int y;
  int width;
  int height;
  int cell;
  int gap;
} RdGeometry;

/* The largest board of @board's shape that fits, centred. */
RdGeometry rd_geometry_fit (const RdBoard *board, int width, int height);
graphene_rect_t rd_geometry_get_board (const RdGeometry *self);
/* A moving tile is between rows or columns. */
graphene_rect_t rd_geometry_get_cell (const RdGeometry *self, double row, double column);

/* One step that way, in columns and rows. */
graphene_point_t rd_direction_get_vector (RdDirection direction);

G_END_DECLS
