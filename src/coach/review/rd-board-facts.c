#include "coach/review/rd-board-facts.h"

#include <math.h>
#include <string.h>

#define WALL_EXPONENT 4

guint
rd_board_list_deals (const RdBoard *slid, RdVariant variant, RdDeal deals[RD_MAX_DEALS])
{
  double fours = rd_variant_get_four_percent (variant) / 100.0;
  guint n_empty = rd_board_count_empty (slid);
  guint n_deals = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (slid); cell++)
    if (slid->cells[cell] == 0)
      {
        deals[n_deals++] = (RdDeal){ { cell, 1 }, (1 - fours) / n_empty };
        if (fours > 0)
          deals[n_deals++] = (RdDeal){ { cell, 2 }, fours / n_empty };
      }

  return n_deals;
}

RdBoard
rd_board_with_tile (const RdBoard *slid, RdTile tile)
{
  RdBoard board = *slid;

  board.cells[tile.cell] = tile.exponent;
  return board;
}

gboolean
rd_board_is_on_edge (const RdBoard *board, guint cell, RdDirection edge)
{
  switch (edge)
    {
    case RD_DIRECTION_LEFT:
      return cell % board->columns == 0;
    case RD_DIRECTION_RIGHT:
      return cell % board->columns == board->columns - 1u;
    case RD_DIRECTION_UP:
      return cell / board->columns == 0;
    case RD_DIRECTION_DOWN:
    default:
      return cell / board->columns == board->rows - 1u;
    }
}

gboolean
rd_board_is_corner (const RdBoard *board, guint cell)
{
  guint n_edges = 0;

  for (RdDirection edge = 0; edge < RD_N_DIRECTIONS; edge++)
    n_edges += rd_board_is_on_edge (board, cell, edge);
  return n_edges == 2;
}

gboolean
rd_board_are_neighbours (const RdBoard *board, guint first, guint second)
{
  int columns = board->columns;

  return ABS ((int) first / columns - (int) second / columns) +
             ABS ((int) first % columns - (int) second % columns) ==
         1;
}

gboolean
rd_board_has_top_in_corner (const RdBoard *board)
{
  guint top = rd_board_get_top_exponent (board);

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] == top && rd_board_is_corner (board, cell))
      return TRUE;
  return FALSE;
}

/* Returns how many cells the edge has. */
static guint
read_edge (const RdBoard *board, RdDirection edge, guint8 line[RD_MAX_SIDE])
{
  guint length = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (rd_board_is_on_edge (board, cell, edge))
      line[length++] = board->cells[cell];
  return length;
}

gboolean
rd_board_find_home (const RdBoard *board, RdDirection *edge)
{
  guint top = rd_board_get_top_exponent (board);
  guint64 most = 0;

  for (RdDirection side = 0; side < RD_N_DIRECTIONS; side++)
    {
      guint8 line[RD_MAX_SIDE];
      guint length = read_edge (board, side, line);
      gboolean has_top = FALSE;
      guint64 sum = 0;

      for (guint i = 0; i < length; i++)
        {
          has_top |= line[i] == top;
          sum += rd_exponent_to_value (line[i]);
        }

      if (has_top && sum > most)
        {
          most = sum;
          *edge = side;
        }
    }

  return most > 0;
}

gboolean
rd_board_edge_has_room (const RdBoard *board, RdDirection edge)
{
  guint8 line[RD_MAX_SIDE];

  return memchr (line, 0, read_edge (board, edge, line)) != NULL;
}

gboolean
rd_board_edge_is_locked (const RdBoard *board, RdDirection edge)
{
  guint8 line[RD_MAX_SIDE];
  guint length = read_edge (board, edge, line);

  for (guint i = 0; i < length; i++)
    if (line[i] == 0 || (i > 0 && line[i] == line[i - 1]))
      return FALSE;
  return TRUE;
}

gboolean
rd_board_is_shut_in (const RdBoard *board, guint cell)
{
  for (guint other = 0; other < rd_board_get_n_cells (board); other++)
    if (rd_board_are_neighbours (board, cell, other) &&
        board->cells[other] < MAX (board->cells[cell] + 2, WALL_EXPONENT))
      return FALSE;
  return TRUE;
}

gboolean
rd_board_find_pair (const RdBoard *board, guint first, guint second, RdCellPair *pair)
{
  for (pair->first = 0; pair->first < rd_board_get_n_cells (board); pair->first++)
    for (pair->second = 0; pair->second < rd_board_get_n_cells (board); pair->second++)
      if (board->cells[pair->first] == first && board->cells[pair->second] == second &&
          rd_board_are_neighbours (board, pair->first, pair->second))
        return TRUE;
  return FALSE;
}

gboolean
rd_slide_merges (const RdSlide *slide, const RdBoard *board, guint exponent)
{
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] == exponent && slide->board.cells[slide->destinations[cell]] > exponent)
      return TRUE;
  return FALSE;
}

double
rd_board_get_forced_chance (const RdBoard *slid, RdVariant variant, RdDirection edge)
{
  static const RdDirection opposites[] = { RD_DIRECTION_RIGHT, RD_DIRECTION_LEFT, RD_DIRECTION_DOWN,
                                           RD_DIRECTION_UP };
  RdDeal deals[RD_MAX_DEALS];
  guint n_deals = rd_board_list_deals (slid, variant, deals);
  double chance = 0;

  for (guint i = 0; i < n_deals; i++)
    {
      RdBoard board = rd_board_with_tile (slid, deals[i].tile);
      gboolean is_forced = TRUE;

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
        is_forced &= rd_board_can_slide (&board, direction) == (direction == opposites[edge]);
      chance += is_forced * deals[i].chance;
    }

  return chance;
}

double
rd_board_get_ending_chance (const RdBoard *slid, RdVariant variant, guint n_tiles)
{
  RdDeal deals[RD_MAX_DEALS];
  guint n_deals;
  double chance = 0;

  if (rd_board_count_empty (slid) > n_tiles)
    return 0;

  n_deals = rd_board_list_deals (slid, variant, deals);
  for (guint i = 0; i < n_deals; i++)
    {
      RdBoard board = rd_board_with_tile (slid, deals[i].tile);
      double least = 1;

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS && least > 0; direction++)
        {
          RdSlide slide;

          if (rd_board_slide (&board, variant, direction, &slide))
            least = fmin (least, rd_board_get_ending_chance (&slide.board, variant, n_tiles - 1));
        }
      chance += deals[i].chance * least;
    }

  return chance;
}

double
rd_board_get_merging_chance (const RdBoard *slid, RdVariant variant, guint exponent, guint n_moves)
{
  RdDeal deals[RD_MAX_DEALS];
  guint n_deals = n_moves > 0 ? rd_board_list_deals (slid, variant, deals) : 0;
  double chance = 0;

  for (guint i = 0; i < n_deals; i++)
    {
      RdBoard board = rd_board_with_tile (slid, deals[i].tile);
      double most = 0;

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS && most < 1; direction++)
        {
          RdSlide slide;

          if (rd_board_slide (&board, variant, direction, &slide))
            most =
                rd_slide_merges (&slide, &board, exponent)
                    ? 1
                    : fmax (most, rd_board_get_merging_chance (&slide.board, variant, exponent, n_moves - 1));
        }
      chance += deals[i].chance * most;
    }

  return chance;
}
