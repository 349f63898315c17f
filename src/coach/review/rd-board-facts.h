#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* What a player can see on one board of any size. An edge is named by the direction that leads to it. */

typedef struct
{
  guint first;
  guint second;
} RdCellPair;

/* A tile that can appear, and its chance. */
typedef struct
{
  RdTile tile;
  double chance;
} RdDeal;

#define RD_MAX_DEALS (2 * RD_MAX_CELLS)

/* Returns how many tiles can appear on a board that has just slid. */
guint rd_board_list_deals (const RdBoard *slid, RdVariant variant, RdDeal deals[RD_MAX_DEALS]);
RdBoard rd_board_with_tile (const RdBoard *slid, RdTile tile);

gboolean rd_board_is_on_edge (const RdBoard *board, guint cell, RdDirection edge);
gboolean rd_board_is_corner (const RdBoard *board, guint cell);
gboolean rd_board_are_neighbours (const RdBoard *board, guint first, guint second);
gboolean rd_board_has_top_in_corner (const RdBoard *board);

/* Of the edges that hold a largest tile, the one whose tiles add up to most. Fails if there is none. */
gboolean rd_board_find_home (const RdBoard *board, RdDirection *edge);
gboolean rd_board_edge_has_room (const RdBoard *board, RdDirection edge);
/* Whether no slide along the edge moves its tiles. */
gboolean rd_board_edge_is_locked (const RdBoard *board, RdDirection edge);

/* Whether every neighbour is a tile of 16 or more, and at least four times what @cell holds. */
gboolean rd_board_is_shut_in (const RdBoard *board, guint cell);
/* Finds two tiles of these exponents that lie side by side. */
gboolean rd_board_find_pair (const RdBoard *board, guint first, guint second, RdCellPair *pair);
/* Whether @slide of @board merges two tiles of @exponent. */
gboolean rd_slide_merges (const RdSlide *slide, const RdBoard *board, guint exponent);

/* The chance that after the new tile, the only move is away from @edge. */
double rd_board_get_forced_chance (const RdBoard *slid, RdVariant variant, RdDirection edge);
/* The chance that the game ends within @n_tiles new tiles, however well it is played. */
double rd_board_get_ending_chance (const RdBoard *slid, RdVariant variant, guint n_tiles);
/* The chance that two tiles of @exponent can be merged within @n_moves. */
double rd_board_get_merging_chance (const RdBoard *slid, RdVariant variant, guint exponent, guint n_moves);

G_END_DECLS
