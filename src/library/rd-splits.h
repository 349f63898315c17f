#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* The times that a game is measured against, by a tile's exponent, or RD_UNKNOWN. */
typedef struct
{
  gint64 ms[RD_MAX_EXPONENT + 1];
} RdTimesToBeat;

/* For a sprint, those of the fastest other run in its table. For any other game, the fastest that another
 * Unassisted game made each tile in. It reads a whole table, so ask once for a game. */
RdTimesToBeat rd_library_get_times_to_beat (RdLibrary *self, RdGame *game);

/* When the current line first made the tile, if it did so by the current position. */
RdSplit rd_game_find_split (RdGame *game, guint exponent);

/* The tiles whose splits are worth showing: a sprint's last few, or from 128 to the one that comes next. */
void rd_game_get_split_range (RdGame *game, guint *first_exponent, guint *last_exponent);

/* The clock starts with the first move, so that one is not counted. It is 0 until there is a time. */
double rd_moves_per_second (gint64 moves, gint64 play_ms);

G_END_DECLS
