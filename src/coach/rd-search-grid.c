#include "coach/rd-search.h"

#include "coach/rd-features-3x3.h"
#include "core/rd-random.h"

/* The strain for each cell that halves a board's health. */
#define HALVING_STRAIN 16
/* Where there is more room than this, the new tile is tried on only this many cells. */
#define MAX_TRIED_CELLS 6

enum
{
  ROWS,
  COLUMNS,
};

/* A board of any size, both by its rows and by its columns. */
typedef struct
{
  RdLine lines[2][RD_MAX_SIDE];
} Grid;

typedef struct
{
  RdSearch *search;
  const RdNetwork *network;
  guint n_lines[2];
} Walk;

typedef struct
{
  guint8 row;
  guint8 column;
} Cell;

static float search_slid (const Walk *walk, Grid *slid, int depth);

static float
judge_by_network (const Walk *walk, const Grid *grid)
{
  guint8 cells[RD_3X3_CELLS];

  for (guint row = 0; row < 3; row++)
    for (guint column = 0; column < 3; column++)
      cells[3 * row + column] = rd_line_get_cell (grid->lines[ROWS][row], column);
  return rd_network_judge_3x3 (walk->network, cells);
}

static float
judge_by_rules (const Walk *walk, const Grid *grid)
{
  float strain = 0;

  for (guint axis = ROWS; axis <= COLUMNS; axis++)
    for (guint i = 0; i < walk->n_lines[axis]; i++)
      strain +=
          rd_line_cache_look_up (&walk->search->lines, grid->lines[axis][i], walk->n_lines[!axis])->strain;

  return 1 / (1 + strain / (HALVING_STRAIN * walk->n_lines[ROWS] * walk->n_lines[COLUMNS]));
}

/* Adds a tile to an empty cell, or takes it away again. */
static inline void
toggle_tile (Grid *grid, guint row, guint column, guint exponent)
{
  grid->lines[ROWS][row] ^= rd_line_from_cell (column, exponent);
  grid->lines[COLUMNS][column] ^= rd_line_from_cell (row, exponent);
}

/* Returns whether anything moved. */
static gboolean
slide (const Walk *walk, const Grid *grid, RdDirection direction, Grid *slid)
{
  guint axis = direction == RD_DIRECTION_LEFT || direction == RD_DIRECTION_RIGHT ? ROWS : COLUMNS;
  guint end = direction == RD_DIRECTION_RIGHT || direction == RD_DIRECTION_DOWN;
  guint length = walk->n_lines[!axis];
  gboolean moved = FALSE;

  *slid = *grid;
  for (guint i = 0; i < walk->n_lines[axis]; i++)
    {
      RdLine line = rd_line_cache_look_up (&walk->search->lines, grid->lines[axis][i], length)->slid[end];
      RdLine changes = line ^ grid->lines[axis][i];

      if (changes == 0)
        continue;

      moved = TRUE;
      slid->lines[axis][i] = line;
      for (guint cell = 0; cell < length; cell++)
        slid->lines[!axis][cell] ^= rd_line_from_cell (i, rd_line_get_cell (changes, cell));
    }

  return moved;
}

static float
search_position (const Walk *walk, const Grid *grid, int depth)
{
  float best = 0;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      Grid slid;

      if (slide (walk, grid, direction, &slid))
        {
          float health = search_slid (walk, &slid, depth);

          /* Lasting one more move is worth a little, as it was in training. */
          health += (1 - health) / RD_3X3_HORIZON;
          best = MAX (best, health);
        }
    }

  return best;
}

static float
search_slid (const Walk *walk, Grid *slid, int depth)
{
  RdSearch *search = walk->search;
  Cell empty[RD_MAX_CELLS];
  guint n_empty = 0;
  guint n_tried;
  guint64 key = 0;
  float total = 0;
  float known;

  rd_budget_count (&search->budget);
  if (depth <= 0)
    return walk->network != NULL ? judge_by_network (walk, slid) : judge_by_rules (walk, slid);

  for (guint row = 0; row < walk->n_lines[ROWS]; row++)
    key = rd_hash_word (key, slid->lines[ROWS][row]);
  if (rd_search_recall (search, key, depth, &known))
    return known;

  for (guint row = 0; row < walk->n_lines[ROWS]; row++)
    for (guint column = 0; column < walk->n_lines[COLUMNS]; column++)
      if (rd_line_get_cell (slid->lines[ROWS][row], column) == 0)
        empty[n_empty++] = (Cell){ row, column };

  n_tried = MIN (n_empty, MAX_TRIED_CELLS);
  for (guint i = 0; i < n_tried && !search->budget.is_spent; i++)
    for (guint tile = 0; tile < 2 && search->chances[tile] > 0; tile++)
      {
        Cell cell = empty[(2 * i + 1) * n_empty / (2 * n_tried)];

        toggle_tile (slid, cell.row, cell.column, tile + 1);
        total += search->chances[tile] * search_position (walk, slid, depth - search->costs[tile][n_tried]);
        toggle_tile (slid, cell.row, cell.column, tile + 1);
      }

  return rd_search_remember (search, key, depth, total / n_tried);
}

float
rd_search_probe_grid (RdSearch *search, const RdChoices *choices, RdDirection direction, int depth)
{
  const RdBoard *board = choices->board;
  const Walk walk = { search, choices->network, { board->rows, board->columns } };
  Grid grid = { 0 };
  Grid slid;

  for (guint row = 0; row < board->rows; row++)
    for (guint column = 0; column < board->columns; column++)
      toggle_tile (&grid, row, column, board->cells[row * board->columns + column]);

  slide (&walk, &grid, direction, &slid);
  return search_slid (&walk, &slid, depth);
}
