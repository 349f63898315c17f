#include "ui/widgets/board/rd-motion.h"

#include <adwaita.h>
#include <math.h>

#include "ui/widgets/board/rd-geometry.h"

#define SLIDE_MS 100.0
#define SETTLE_MS 120.0
#define SHRINK_MS 60.0
#define NUDGE_MS 140.0

/* Both stay within the gap between two cells. */
#define POP_GROWTH 0.16
#define NUDGE_CELLS 0.07

static double
ease_out (double progress)
{
  return adw_easing_ease (ADW_EASE_OUT_CUBIC, progress);
}

/* From 0 to 1 and back. */
static double
swell (double progress)
{
  return sin (G_PI * progress);
}

static RdSprite *
add_sprite (RdScene *scene, const RdBoard *board, guint cell, guint exponent, double scale)
{
  guint row = cell / board->columns;
  RdSprite *sprite = &scene->sprites[scene->n_sprites++];

  *sprite = (RdSprite){ exponent, row, cell % board->columns, scale };
  return sprite;
}

static void
add_resting (RdScene *scene, const RdBoard *board)
{
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] != 0)
      add_sprite (scene, board, cell, board->cells[cell], 1);
}

/* The tiles from before @step, @progress of the way to where it takes them. */
static void
add_sliding (RdScene *scene, const RdStep *step, double progress)
{
  const RdBoard *board = &step->before;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] != 0)
      {
        RdSprite *sprite = add_sprite (scene, board, cell, board->cells[cell], 1);
        guint row = step->slide.destinations[cell] / board->columns;
        guint column = step->slide.destinations[cell] % board->columns;

        sprite->row += (row - sprite->row) * progress;
        sprite->column += (column - sprite->column) * progress;
      }
}

/* After the slide, merged tiles pop and the new one grows in. */
static void
add_settling (RdScene *scene, const RdStep *step, double progress)
{
  const RdBoard *board = &step->slide.board;
  guint8 arrivals[RD_MAX_CELLS];

  rd_step_count_arrivals (step, arrivals);
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] != 0)
      add_sprite (scene, board, cell, board->cells[cell],
                  arrivals[cell] > 1 ? 1 + POP_GROWTH * swell (progress) : 1);
  if (step->tile.exponent != 0)
    add_sprite (scene, board, step->tile.cell, step->tile.exponent, ease_out (progress));
}

static void
add_nudged (RdScene *scene, const RdBoard *board, RdDirection direction, double progress)
{
  double distance = NUDGE_CELLS * swell (progress);
  graphene_point_t way = rd_direction_get_vector (direction);

  add_resting (scene, board);
  for (guint i = 0; i < scene->n_sprites; i++)
    {
      scene->sprites[i].row += way.y * distance;
      scene->sprites[i].column += way.x * distance;
    }
}

void
rd_step_count_arrivals (const RdStep *step, guint8 arrivals[RD_MAX_CELLS])
{
  memset (arrivals, 0, RD_MAX_CELLS);
  for (guint cell = 0; cell < rd_board_get_n_cells (&step->before); cell++)
    if (step->before.cells[cell] != 0)
      arrivals[step->slide.destinations[cell]]++;
}

double
rd_motion_get_duration (const RdMotion *self)
{
  static const double durations[] = {
    [RD_MOTION_STILL] = 0,
    [RD_MOTION_FORWARD] = SLIDE_MS + SETTLE_MS,
    [RD_MOTION_BACKWARD] = SLIDE_MS,
    [RD_MOTION_NUDGE] = NUDGE_MS,
  };

  return durations[self->kind];
}

void
rd_motion_get_scene (const RdMotion *self, double time, RdScene *scene)
{
  const RdStep *step = &self->step;

  scene->n_sprites = 0;
  if (time >= rd_motion_get_duration (self))
    add_resting (scene, &self->board);
  else if (self->kind == RD_MOTION_NUDGE)
    add_nudged (scene, &self->board, step->direction, time / NUDGE_MS);
  else if (self->kind == RD_MOTION_BACKWARD)
    {
      if (time < SHRINK_MS)
        add_sprite (scene, &self->board, step->tile.cell, step->tile.exponent, 1 - time / SHRINK_MS);
      add_sliding (scene, step, 1 - ease_out (time / SLIDE_MS));
    }
  else if (time < SLIDE_MS)
    add_sliding (scene, step, ease_out (time / SLIDE_MS));
  else
    add_settling (scene, step, (time - SLIDE_MS) / SETTLE_MS);
}
