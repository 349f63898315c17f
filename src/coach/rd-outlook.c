#include "coach/rd-outlook.h"

#include <math.h>

#include "coach/rd-features.h"

#define MAX_CROWDING 9

/* The chance that the coach loses a game within a leg, by how many tiles of 256 or more the leg begins
 * with. */
static const double leg_risks[RD_N_SHAPES][MAX_CROWDING + 1] = {
  [RD_SHAPE_4X4] = { 0.0001, 0.0001, 0.0001, 0.0002, 0.0006, 0.005, 0.024, 0.23, 0.8, 0.99 },
  [RD_SHAPE_3X4] = { 0.0001, 0.0001, 0.001, 0.04, 0.6, 0.99, 0.99, 0.99, 0.99, 0.99 },
};

/* The same risk in each variant, as a factor of the classic one's odds. */
static const double variant_risks[RD_N_VARIANTS] = {
  [RD_VARIANT_CLASSIC] = 1,
  [RD_VARIANT_EVEN_ODDS] = 8,
  [RD_VARIANT_TWOS_ONLY] = 0.12,
  [RD_VARIANT_CASCADE] = 2.5,
};

/* The points still to come on 3x3, for each unit of health. */
static const double outlooks_3x3[RD_N_VARIANTS] = {
  [RD_VARIANT_CLASSIC] = 19500,
  [RD_VARIANT_EVEN_ODDS] = 10000,
  [RD_VARIANT_TWOS_ONLY] = 28000,
  [RD_VARIANT_CASCADE] = 12500,
};

/* The general search ends a 3x3 game with about this sum, and each further cell multiplies it. */
static const double final_sums[RD_N_VARIANTS] = {
  [RD_VARIANT_CLASSIC] = 600,
  [RD_VARIANT_EVEN_ODDS] = 400,
  [RD_VARIANT_TWOS_ONLY] = 800,
  [RD_VARIANT_CASCADE] = 450,
};
#define GROWTH_PER_CELL 1.55
#define USUAL_GRID_HEALTH 0.8

guint64
rd_board_get_sum (const RdBoard *board)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    sum += rd_exponent_to_value (board->cells[cell]);
  return sum;
}

/* The points that making a tile from 2s scores. */
static double
get_tile_points (guint exponent)
{
  return exponent == 0 ? 0 : (exponent - 1.0) * rd_exponent_to_value (exponent);
}

static double
get_board_points (const RdBoard *board)
{
  double points = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    points += get_tile_points (board->cells[cell]);
  return points;
}

/* The same for a board with this sum on which all that can merge has merged. */
static double
get_merged_points (guint64 sum)
{
  double points = 0;

  for (; sum != 0; sum &= sum - 1)
    points += get_tile_points (__builtin_ctzll (sum));
  return points;
}

/* A new 4 brings none of the points that making it would. */
static double
get_unscored_share (RdVariant variant)
{
  double fours = rd_variant_get_four_percent (variant) / 100.0;

  return 2 * fours / (1 + fours);
}

/* The points from the start of @leg to the end, for a game in usual health. */
static double
get_points_from_leg (RdShape shape, guint64 leg, RdVariant variant)
{
  double alive = 1;
  double points = 0;

  for (guint64 last = leg + 2 * RD_N_LEGS; leg < last && alive > 1e-3; leg++)
    {
      double risk = leg_risks[shape][MIN (__builtin_popcountll (leg), MAX_CROWDING)];
      double passing = 1 / (1 + variant_risks[variant] * risk / (1 - risk));
      double gain = get_merged_points ((leg + 1) * RD_LEG_SUM) - get_merged_points (leg * RD_LEG_SUM);

      /* A leg that is lost still scores most of its small merges. */
      points += alive * (passing * gain + (1 - passing) * get_merged_points (RD_LEG_SUM - 2));
      points -= alive * get_unscored_share (variant) * RD_LEG_SUM;
      alive *= passing;
    }

  return points;
}

static double
find_for_packed (const RdNetwork *network, const RdBoard *board, RdBitboard packed, RdVariant variant)
{
  guint64 sum = rd_board_get_sum (board);
  guint64 leg = sum < RD_LEG_OFFSET ? 0 : (sum - RD_LEG_OFFSET) / RD_LEG_SUM;
  guint packed_leg = rd_leg_from_sum (rd_bitboard_get_sum (packed));
  double progress = ((double) (sum - leg * RD_LEG_SUM) - RD_LEG_OFFSET) / RD_LEG_SUM;
  double made = get_board_points (board);
  double outlooks[2];

  /* Blending the two ends of the leg keeps values from jumping between moves. */
  for (guint end = 0; end < 2; end++)
    {
      double on_the_way = get_merged_points ((leg + end) * RD_LEG_SUM + RD_LEG_OFFSET) - made;

      outlooks[end] =
          (get_points_from_leg (rd_network_get_shape (network), leg + end, variant) + on_the_way) /
          rd_network_get_usual_health (network, packed_leg + end);
    }

  return MAX (outlooks[0] + MAX (progress, 0) * (outlooks[1] - outlooks[0]), RD_LEG_SUM);
}

static double
find_by_rules (const RdBoard *board, RdVariant variant)
{
  double sum = rd_board_get_sum (board);
  double usual_end = final_sums[variant] * pow (GROWTH_PER_CELL, rd_board_get_n_cells (board) - 9.0);
  /* A game that has come near the usual end, or past it, goes on for less and less. */
  double growth = MAX (cbrt (pow (sum, 3) + pow (usual_end, 3)) - sum, usual_end / 8);
  double points =
      growth * (log2 (sum + growth) - 2 - get_unscored_share (variant)) + sum * log2 (1 + growth / sum);

  return points / USUAL_GRID_HEALTH;
}

double
rd_outlook_find (const RdNetwork *network, const RdBoard *board, RdBitboard packed, RdVariant variant)
{
  if (network == NULL)
    return find_by_rules (board, variant);
  return packed == 0 ? outlooks_3x3[variant] : find_for_packed (network, board, packed, variant);
}
