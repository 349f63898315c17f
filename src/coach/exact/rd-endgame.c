#include "coach/exact/rd-endgame.h"

#include <string.h>

static guint
count_cells (const RdEndgame *self)
{
  return (guint) self->rules.rows * self->rules.columns;
}

/* Wide boards come first, and then those whose free cells do. */
static int
compare_cells (const RdEndgame *a, const RdEndgame *b)
{
  if (a->rules.rows != b->rules.rows)
    return a->rules.rows - b->rules.rows;
  return memcmp (a->is_fixed, b->is_fixed, count_cells (a) * sizeof (gboolean));
}

static guint64
sum_tiles_below (const RdBoard *board, guint exponent)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] < MIN (exponent, RD_MAX_EXPONENT + 1))
      sum += rd_exponent_to_value (board->cells[cell]);
  return sum;
}

RdEndgame
rd_endgame_whole_game (RdRules rules)
{
  return (RdEndgame){ .rules = rules };
}

gboolean
rd_endgame_from_board (const RdBoard *board, RdVariant variant, guint target_exponent, RdEndgame *endgame)
{
  guint columns = board->columns;

  g_return_val_if_fail (target_exponent >= RD_MIN_TARGET_EXPONENT, FALSE);
  g_return_val_if_fail (columns >= RD_MIN_SIDE, FALSE);

  *endgame = (RdEndgame){ { board->rows, board->columns, variant }, target_exponent };
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    {
      guint exponent = board->cells[cell];

      endgame->is_fixed[cell] = exponent >= target_exponent;
      if (endgame->is_fixed[cell] && ((cell % columns > 0 && board->cells[cell - 1] == exponent) ||
                                      (cell >= columns && board->cells[cell - columns] == exponent)))
        return FALSE;
    }

  return rd_board_get_top_exponent (board) >= target_exponent;
}

gboolean
rd_endgame_equal (const RdEndgame *a, const RdEndgame *b)
{
  return rd_rules_equal (a->rules, b->rules) && a->target_exponent == b->target_exponent &&
         compare_cells (a, b) == 0;
}

guint
rd_endgame_count_free_cells (const RdEndgame *self)
{
  guint count = 0;

  for (guint cell = 0; cell < count_cells (self); cell++)
    count += !self->is_fixed[cell];
  return count;
}

gboolean
rd_endgame_is_solved_on_demand (const RdEndgame *self)
{
  return self->target_exponent == 0 && count_cells (self) <= RD_MAX_ON_DEMAND_CELLS;
}

RdEndgameMove
rd_endgame_slide (const RdEndgame *self, const RdBoard *board, RdDirection direction, RdSlide *slide)
{
  RdBoard marked = *board;
  gboolean wins;

  g_return_val_if_fail (board->rows == self->rules.rows && board->columns == self->rules.columns,
                        RD_ENDGAME_MOVE_BARRED);

  /* Each x becomes a tile that is like no other, so that it cannot merge. */
  for (guint cell = 0; cell < count_cells (self); cell++)
    if (self->is_fixed[cell])
      marked.cells[cell] = G_MAXUINT8 - cell;

  if (!rd_board_slide (&marked, self->rules.variant, direction, slide))
    return RD_ENDGAME_MOVE_IDLE;

  /* Small tiles lose some of their sum only by making the target, even if a cascade goes on past it. */
  wins = sum_tiles_below (&slide->board, self->target_exponent) <
         sum_tiles_below (&marked, self->target_exponent);

  for (guint cell = 0; cell < count_cells (self); cell++)
    if (self->is_fixed[cell])
      {
        if (slide->destinations[cell] != cell)
          return RD_ENDGAME_MOVE_BARRED;
        slide->board.cells[cell] = board->cells[cell];
      }

  return wins ? RD_ENDGAME_MOVE_WINS : RD_ENDGAME_MOVE_ALLOWED;
}

RdEndgame
rd_endgame_normalize (const RdEndgame *self, guint *reflection)
{
  RdEndgame first = *self;

  *reflection = 0;
  for (guint i = 1; i < RD_N_REFLECTIONS; i++)
    {
      RdEndgame reflected = rd_endgame_reflect (self, i);

      if (compare_cells (&reflected, &first) < 0)
        {
          first = reflected;
          *reflection = i;
        }
    }

  return first;
}

RdEndgame
rd_endgame_reflect (const RdEndgame *self, guint reflection)
{
  RdEndgame reflected = { rd_rules_reflect (self->rules, reflection), self->target_exponent };

  for (guint cell = 0; cell < count_cells (self); cell++)
    if (self->is_fixed[cell])
      reflected.is_fixed[rd_cell_reflect (cell, self->rules.rows, self->rules.columns, reflection)] = TRUE;
  return reflected;
}

guint
rd_endgame_list_symmetries (const RdEndgame *self, guint reflections[RD_N_REFLECTIONS])
{
  guint count = 0;

  for (guint reflection = 0; reflection < RD_N_REFLECTIONS; reflection++)
    {
      RdEndgame reflected = rd_endgame_reflect (self, reflection);

      if (rd_endgame_equal (&reflected, self))
        reflections[count++] = reflection;
    }

  return count;
}

char *
rd_endgame_describe_cells (const RdEndgame *self)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < count_cells (self); cell++)
    {
      if (cell > 0 && cell % self->rules.columns == 0)
        g_string_append_c (text, '/');
      g_string_append_c (text, self->is_fixed[cell] ? 'x' : '.');
    }

  return g_string_free (text, FALSE);
}
