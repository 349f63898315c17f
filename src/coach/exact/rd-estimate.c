#include "config.h"

#include "coach/exact/rd-estimate.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"

#define BYTES_PER_POSITION 5.7
/* Their values are twice as wide. */
#define BYTES_PER_ON_DEMAND_POSITION 10
#define LARGEST_SHOWN_SIZE 1e15

/* A direction is open if it is allowed on a board that is full but for one cell, with nothing to merge. */
static guint
count_open_directions (const RdEndgame *endgame)
{
  RdBoard full = rd_board_empty (endgame->rules.rows, endgame->rules.columns);
  guint count = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (&full); cell++)
    full.cells[cell] = 1 + (cell / full.columns + cell % full.columns) % 2;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    for (guint cell = 0; cell < rd_board_get_n_cells (&full); cell++)
      {
        RdBoard board = full;
        RdSlide slide;

        board.cells[cell] = 0;
        if (rd_endgame_slide (endgame, &board, direction, &slide) == RD_ENDGAME_MOVE_ALLOWED)
          {
            count++;
            break;
          }
      }

  return count;
}

/* The numbers are fitted to counted endgames. Reflections are counted apart. */
static double
estimate_endgame (double n_cells, double target, guint n_directions)
{
  double exponent = MIN (target, n_directions < 3 ? 6 : n_cells + 2);
  double count = 45000 * pow (MAX (exponent - 3.85, exponent / 8 - 0.18), 2) *
                 pow (MAX (exponent - 1.35, exponent / 2 + 0.6), n_cells - 8);

  if (n_directions < 3)
    return count / 5;
  if (n_directions == 3)
    return count;
  return count * MAX (1.3, 1 + 0.22 * MAX (exponent - 4.5, 0) * (n_cells - 7));
}

static char *
describe_smaller_endgames (const RdEndgame *endgame, guint64 limit)
{
  RdEndgame lower = *endgame;
  g_autofree char *tile = NULL;
  guint n_cells = rd_endgame_count_free_cells (endgame);

  do
    lower.target_exponent--;
  while (lower.target_exponent >= RD_MIN_TARGET_EXPONENT && rd_estimate_table_size (&lower) > limit);

  do
    n_cells--;
  while (n_cells > 1 &&
         BYTES_PER_POSITION * estimate_endgame (n_cells, endgame->target_exponent, RD_N_DIRECTIONS) > limit);

  if (lower.target_exponent < RD_MIN_TARGET_EXPONENT)
    return g_strdup_printf (ngettext ("%u free cell would fit.", "%u free cells would fit.", n_cells),
                            n_cells);

  tile = rd_tile_to_string (lower.target_exponent);
  /* Translators: %s is a tile, such as 256. */
  return g_strdup_printf (ngettext ("A target of %s would fit, and so would %u free cell.",
                                    "A target of %s would fit, and so would %u free cells.", n_cells),
                          tile, n_cells);
}

static char *
describe_smaller_games (const RdEndgame *game, guint64 limit)
{
  static const RdRules sizes[] = { { 3, 3 }, { 2, 4 }, { 2, 3 } };
  RdRules fitting = { 2, 2 };

  for (guint i = G_N_ELEMENTS (sizes); i-- > 0;)
    {
      RdEndgame smaller = rd_endgame_whole_game (sizes[i]);

      if (rd_estimate_table_size (&smaller) <= limit &&
          rd_endgame_count_free_cells (&smaller) < rd_endgame_count_free_cells (game))
        fitting = sizes[i];
    }

  /* Translators: a board's rows and columns, as in 3x3. */
  return g_strdup_printf (_ ("Boards up to %ux%u would fit."), fitting.rows, fitting.columns);
}

double
rd_estimate_n_positions (const RdEndgame *endgame)
{
  double n_cells = rd_endgame_count_free_cells (endgame);
  /* A whole game's count is that of 3x3, times a factor for each cell that also fits 2x4 and 3x4. */
  double count = endgame->target_exponent == 0
                     ? 250e6 * pow (23, n_cells - 9)
                     : estimate_endgame (n_cells, endgame->target_exponent, count_open_directions (endgame));

  /* Without any x, every move is allowed, and far more positions can be reached. */
  if (n_cells == endgame->rules.rows * endgame->rules.columns)
    count *= CLAMP (0.8 * endgame->target_exponent - 3.2, 1, 5);

  return count / rd_endgame_list_symmetries (endgame, (guint[RD_N_REFLECTIONS]){ 0 });
}

double
rd_estimate_table_size (const RdEndgame *endgame)
{
  return rd_estimate_n_positions (endgame) *
         (rd_endgame_is_solved_on_demand (endgame) ? BYTES_PER_ON_DEMAND_POSITION : BYTES_PER_POSITION);
}

gboolean
rd_estimate_refuse (const RdEndgame *endgame, guint64 limit, GError **error)
{
  double size = rd_estimate_table_size (endgame);
  g_autofree char *shown_limit = g_format_size (limit);
  g_autofree char *shown_size = g_format_size ((guint64) MIN (size, LARGEST_SHOWN_SIZE));
  g_autofree char *advice = endgame->target_exponent == 0 ? describe_smaller_games (endgame, limit)
                                                          : describe_smaller_endgames (endgame, limit);

  if (size <= limit)
    /* Translators: a size such as 1.0 GB, and then a sentence that says what would fit. */
    return rd_fail (error, RD_ERROR_LIMIT,
                    _ ("The table would be too large for the memory or the limit of %s. %s"), shown_limit,
                    advice);
  if (size > LARGEST_SHOWN_SIZE)
    /* Translators: two sizes such as 1.0 GB, and then a sentence that says what would fit. */
    return rd_fail (error, RD_ERROR_LIMIT, _ ("The table would take more than %s, and the limit is %s. %s"),
                    shown_size, shown_limit, advice);
  /* Translators: two sizes such as 1.0 GB, and then a sentence that says what would fit. */
  return rd_fail (error, RD_ERROR_LIMIT, _ ("The table would take about %s, and the limit is %s. %s"),
                  shown_size, shown_limit, advice);
}
