#include "coach/rd-solver.h"

#include "coach/rd-line-cache.h"

#define FIRST_TABLE_BITS 12
/* One game fits in a table of this size. Past it, what other positions left there is dropped. */
#define ROOMY_TABLE_BITS 22
#define ROW_BITS (RD_MAX_SOLVED_CELLS / 2 * RD_LINE_CELL_BITS)

/* Every small board is two lines, once it is laid on its long side. */
typedef struct
{
  RdLine rows[2];
} Strip;

typedef struct
{
  guint64 key;
  double value;
} Solution;

/* A move from a position. */
typedef struct
{
  Strip slid;
  guint64 key;
  double points;
} Option;

struct _RdSolver
{
  GMutex mutex;
  guint length;
  double four_chance;
  RdLineCache *lines;

  /* Open addressing, where a key of 0 is free. */
  Solution *table;
  guint bits;
  gsize n_solved;

  GCancellable *cancellable;
  gboolean is_cancelled;
};

static double solve_slid (RdSolver *self, Strip slid, guint64 key);

static Solution *
find_home (const RdSolver *self, guint64 key)
{
  return &self->table[(key ^ key >> 23) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - self->bits)];
}

static Solution *
find_slot (const RdSolver *self, guint64 key)
{
  Solution *slot = find_home (self, key);

  while (slot->key != key && slot->key != 0)
    if (++slot == self->table + ((gsize) 1 << self->bits))
      slot = self->table;
  return slot;
}

static void
store (RdSolver *self, Solution solution)
{
  gsize size = (gsize) 1 << self->bits;

  *find_slot (self, solution.key) = solution;
  if (++self->n_solved % 4096 == 0)
    self->is_cancelled = g_cancellable_is_cancelled (self->cancellable);

  if (self->n_solved > size / 8 * 7)
    {
      g_autofree Solution *old = g_steal_pointer (&self->table);

      self->table = g_new0 (Solution, 2 * size);
      self->bits++;
      for (gsize i = 0; i < size; i++)
        if (old[i].key != 0)
          *find_slot (self, old[i].key) = old[i];
    }
}

static guint64
join_rows (RdLine a, RdLine b)
{
  return MAX (a, b) << ROW_BITS | MIN (a, b);
}

/* The same for a strip and its reflections. */
static guint64
get_key (RdSolver *self, Strip strip)
{
  RdLine top = rd_line_cache_look_up (self->lines, strip.rows[0], self->length)->reversed;
  RdLine bottom = rd_line_cache_look_up (self->lines, strip.rows[1], self->length)->reversed;

  return MIN (join_rows (strip.rows[0], strip.rows[1]), join_rows (top, bottom));
}

static Option
slide_along (RdSolver *self, Strip strip, guint end)
{
  Option option = { 0 };

  for (guint row = 0; row < 2; row++)
    {
      const RdLineFacts *facts = rd_line_cache_look_up (self->lines, strip.rows[row], self->length);

      option.slid.rows[row] = facts->slid[end];
      option.points += facts->points[end];
    }

  return option;
}

/* Up. Down is its reflection. */
static Option
slide_across (RdSolver *self, Strip strip)
{
  Option option = { 0 };

  for (guint cell = 0; cell < self->length; cell++)
    {
      RdLine column = rd_line_get_cell (strip.rows[0], cell) |
                      rd_line_from_cell (1, rd_line_get_cell (strip.rows[1], cell));
      const RdLineFacts *facts = rd_line_cache_look_up (self->lines, column, 2);

      for (guint row = 0; row < 2; row++)
        option.slid.rows[row] |= rd_line_from_cell (cell, rd_line_get_cell (facts->slid[0], row));
      option.points += facts->points[0];
    }

  return option;
}

static double
solve_position (RdSolver *self, Strip strip)
{
  Strip flipped = { { strip.rows[1], strip.rows[0] } };
  Option options[RD_N_DIRECTIONS] = {
    slide_along (self, strip, 0),
    slide_along (self, strip, 1),
    slide_across (self, strip),
    slide_across (self, flipped),
  };
  double best = 0;

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    {
      const Strip *before = i == RD_DIRECTION_DOWN ? &flipped : &strip;

      if (options[i].slid.rows[0] != before->rows[0] || options[i].slid.rows[1] != before->rows[1])
        {
          options[i].key = get_key (self, options[i].slid);
          __builtin_prefetch (find_home (self, options[i].key));
        }
    }

  for (guint i = 0; i < RD_N_DIRECTIONS; i++)
    if (options[i].key != 0)
      {
        double value = options[i].points + solve_slid (self, options[i].slid, options[i].key);

        best = MAX (best, value);
      }

  return best;
}

static double
solve_slid (RdSolver *self, Strip slid, guint64 key)
{
  const Solution *known = find_slot (self, key);
  guint n_empty = 0;
  double total = 0;

  if (known->key == key || self->is_cancelled)
    return known->value;

  for (guint row = 0; row < 2; row++)
    for (guint cell = 0; cell < self->length; cell++)
      if (rd_line_get_cell (slid.rows[row], cell) == 0)
        {
          Strip two = slid;
          Strip four = slid;

          two.rows[row] |= rd_line_from_cell (cell, 1);
          four.rows[row] |= rd_line_from_cell (cell, 2);
          total += (1 - self->four_chance) * solve_position (self, two);
          if (self->four_chance > 0)
            total += self->four_chance * solve_position (self, four);
          n_empty++;
        }

  total /= MAX (n_empty, 1);
  if (!self->is_cancelled)
    store (self, (Solution){ key, total });
  return total;
}

static void
start_over (RdSolver *self, guint length, RdVariant variant)
{
  g_free (self->table);
  g_free (self->lines);
  self->length = length;
  self->four_chance = rd_variant_get_four_percent (variant) / 100.0;
  self->lines = rd_line_cache_new (variant);
  self->table = g_new0 (Solution, 1 << FIRST_TABLE_BITS);
  self->bits = FIRST_TABLE_BITS;
  self->n_solved = 0;
}

RdSolver *
rd_solver_new (void)
{
  RdSolver *self = g_new0 (RdSolver, 1);

  g_mutex_init (&self->mutex);
  return self;
}

void
rd_solver_free (RdSolver *self)
{
  g_mutex_clear (&self->mutex);
  g_free (self->table);
  g_free (self->lines);
  g_free (self);
}

double
rd_solver_get_value (RdSolver *self, const RdBoard *slid, RdVariant variant, GCancellable *cancellable)
{
  guint length = MAX (slid->rows, slid->columns);
  Strip strip = { 0 };
  double value;

  g_return_val_if_fail (rd_board_get_n_cells (slid) <= RD_MAX_SOLVED_CELLS, 0);

  for (guint row = 0; row < 2; row++)
    for (guint cell = 0; cell < length; cell++)
      strip.rows[row] |=
          rd_line_from_cell (cell, slid->cells[slid->rows == 2 ? row * length + cell : cell * 2 + row]);

  g_mutex_lock (&self->mutex);
  if (self->length != length || self->lines->variant != variant || self->bits > ROOMY_TABLE_BITS)
    start_over (self, length, variant);

  self->cancellable = cancellable;
  self->is_cancelled = g_cancellable_is_cancelled (cancellable);
  value = solve_slid (self, strip, get_key (self, strip));
  g_mutex_unlock (&self->mutex);

  return value;
}
