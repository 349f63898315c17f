#include "ui/widgets/board/rd-geometry.h"

#include <math.h>

#define GAP_PER_CELL 0.1

RdGeometry
rd_geometry_fit (const RdBoard *board, int width, int height)
{
  RdGeometry self = { .rows = board->rows, .columns = board->columns };
  double exact_cell = MIN (width / (self.columns + (self.columns + 1) * GAP_PER_CELL),
                           height / (self.rows + (self.rows + 1) * GAP_PER_CELL));

  self.gap = MAX (1, (int) round (exact_cell * GAP_PER_CELL));
  self.cell = MAX (1, MIN ((width - self.gap) / self.columns, (height - self.gap) / self.rows) - self.gap);
  self.width = self.gap + self.columns * (self.cell + self.gap);
  self.height = self.gap + self.rows * (self.cell + self.gap);
  self.x = (width - self.width) / 2;
  self.y = (height - self.height) / 2;
  return self;
}

graphene_rect_t
rd_geometry_get_board (const RdGeometry *self)
{
  return GRAPHENE_RECT_INIT (self->x, self->y, self->width, self->height);
}

graphene_rect_t
rd_geometry_get_cell (const RdGeometry *self, double row, double column)
{
  int pitch = self->cell + self->gap;

  return GRAPHENE_RECT_INIT (self->x + self->gap + round (column * pitch),
                             self->y + self->gap + round (row * pitch), self->cell, self->cell);
}

graphene_point_t
rd_direction_get_vector (RdDirection direction)
{
  static const graphene_point_t vectors[RD_N_DIRECTIONS] = {
    [RD_DIRECTION_LEFT] = { -1, 0 },
    [RD_DIRECTION_RIGHT] = { 1, 0 },
    [RD_DIRECTION_UP] = { 0, -1 },
    [RD_DIRECTION_DOWN] = { 0, 1 },
  };

  return vectors[direction];
}
