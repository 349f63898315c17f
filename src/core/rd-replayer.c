#include "config.h"

#include "core/rd-replayer.h"

#include <string.h>

/* A slide runs across the strips, so each lane of a vector is one line, and all lines move at once with no
 * branch. A comparison gives a mask, which is -1 in the lanes where it holds. The loops have a fixed length
 * and are unrolled, so that the strips stay in registers. */

#define N_LANES 16

static const RdStrip lane_numbers = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };

static gboolean
has_any (RdStrip strip)
{
  guint64 halves[2];

  memcpy (halves, &strip, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

/* Interleaving the two halves of a square of 16, four times over, turns its rows into columns. */
G_ALWAYS_INLINE static inline void
transpose (RdStrip *strips)
{
  RdStrip rounds[5][N_LANES];

#pragma GCC unroll 16
  for (int i = 0; i < N_LANES; i++)
    rounds[0][i] = i < RD_MAX_SIDE ? strips[i] : (RdStrip){ 0 };

#pragma GCC unroll 32
  for (int step = 0; step < 32; step++)
    {
      RdStrip a = rounds[step / 8][step % 8];
      RdStrip b = rounds[step / 8][step % 8 + 8];
      RdStrip *pair = &rounds[step / 8 + 1][step % 8 * 2];

      pair[0] = __builtin_shufflevector (a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      pair[1] = __builtin_shufflevector (a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }

#pragma GCC unroll 9
  for (int i = 0; i < RD_MAX_SIDE; i++)
    strips[i] = rounds[4][i];
}

/* Merges towards the first strip and closes the gaps, and returns the lanes that merged. */
G_ALWAYS_INLINE static inline RdStrip
merge_and_close (RdStrip *strips, RdStrip merges_once)
{
  RdStrip held = strips[0];
  RdStrip merged = { 0 };

  /* A tile is held until the next one in its line either merges with it or takes its turn. */
#pragma GCC unroll 9
  for (int i = 1; i < RD_MAX_SIDE; i++)
    {
      RdStrip is_gap = strips[i] == 0;
      RdStrip merges = (strips[i] == held) & ~is_gap & ~(merged & merges_once);

      strips[i - 1] = (held & ~is_gap) - merges;
      held = (held & is_gap) | (strips[i] & ~merges);
      merged |= merges;
    }
  strips[RD_MAX_SIDE - 1] = held;

#pragma GCC unroll 9
  for (int i = RD_MAX_SIDE - 2; i >= 0; i--)
    {
      RdStrip is_gap = strips[i] == 0;

#pragma GCC unroll 9
      for (int k = i; k < RD_MAX_SIDE - 1; k++)
        strips[k] ^= (strips[k] ^ strips[k + 1]) & is_gap;
      strips[RD_MAX_SIDE - 1] &= ~is_gap;
    }

  return merged;
}

/* What making a tile out of 2s scores. Over a board this grows exactly as the score does, so no merge needs
 * to be counted. */
static guint64
get_worth (guint exponent)
{
  return exponent == 0 ? 0 : (guint64) (exponent - 1) << exponent;
}

void
rd_replayer_start (RdReplayer *self, const RdBoard *board, guint64 score, RdVariant variant)
{
  *self = (RdReplayer){ .rules = { board->rows, board->columns, variant }, .score_offset = score };
  for (gsize row = 0; row < board->rows; row++)
    memcpy (&self->strips[row], &board->cells[row * board->columns], board->columns);
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    self->score_offset -= get_worth (board->cells[cell]);
  self->top_exponent = rd_board_get_top_exponent (board);
}

RD_ALSO_FOR_AVX2 static gboolean
slide (RdReplayer *self, RdDirection direction)
{
  gboolean is_sideways = direction == RD_DIRECTION_LEFT || direction == RD_DIRECTION_RIGHT;
  gboolean is_backwards = direction == RD_DIRECTION_RIGHT || direction == RD_DIRECTION_DOWN;
  int length = is_sideways ? self->rules.columns : self->rules.rows;
  RdStrip merges_once = (RdStrip){ 0 } - (gint8) rd_variant_cascades (self->rules.variant);
  RdStrip *wall = &self->strips[is_backwards ? length - 1 : 0];
  gssize step = is_backwards ? -1 : 1;
  RdStrip strips[RD_MAX_SIDE];
  RdStrip moved = { 0 };
  RdStrip beats_top = { 0 };

  if (self->holds_columns != is_sideways)
    transpose (self->strips);
  self->holds_columns = is_sideways;

#pragma GCC unroll 9
  for (int i = 0; i < RD_MAX_SIDE; i++)
    strips[i] = i < length ? wall[i * step] : (RdStrip){ 0 };

  /* A cascade is the merge nearest the wall, again and again. */
  while (has_any (merge_and_close (strips, merges_once) & merges_once))
    continue;

#pragma GCC unroll 9
  for (int i = 0; i < RD_MAX_SIDE; i++)
    if (i < length)
      {
        moved |= strips[i] ^ wall[i * step];
        beats_top |= strips[i] > (gint8) self->top_exponent;
        wall[i * step] = strips[i];
      }

  if (has_any (beats_top))
    {
      RdBoard board;

      rd_replayer_read (self, &board);
      self->top_exponent = rd_board_get_top_exponent (&board);
    }

  return has_any (moved);
}

/* Some versions of Clang give other files no symbol for a function that is built twice. */
gboolean
rd_replayer_slide (RdReplayer *self, RdDirection direction)
{
  return slide (self, direction);
}

gboolean
rd_replayer_place (RdReplayer *self, RdTile tile)
{
  guint row = tile.cell / self->rules.columns;
  guint column = tile.cell % self->rules.columns;
  guint strip = self->holds_columns ? column : row;
  guint lane = self->holds_columns ? row : column;

  if (row >= self->rules.rows || self->strips[strip][lane] != 0)
    return FALSE;

  self->strips[strip] |= (lane_numbers == (gint8) lane) & (gint8) tile.exponent;
  self->top_exponent = MAX (self->top_exponent, tile.exponent);
  self->score_offset -= get_worth (tile.exponent);
  return TRUE;
}

gboolean
rd_replayer_is_over (const RdReplayer *self)
{
  guint n_strips = self->holds_columns ? self->rules.columns : self->rules.rows;
  RdStrip is_cell = lane_numbers < (gint8) (self->holds_columns ? self->rules.rows : self->rules.columns);
  RdBoard board;

  /* After a slide, an empty cell is most likely at one end. */
  if (has_any (((self->strips[0] == 0) | (self->strips[n_strips - 1] == 0)) & is_cell))
    return FALSE;

  rd_replayer_read (self, &board);
  return rd_board_is_over (&board);
}

guint64
rd_replayer_read (const RdReplayer *self, RdBoard *board)
{
  RdStrip rows[RD_MAX_SIDE];
  guint64 score = self->score_offset;

  memcpy (rows, self->strips, sizeof rows);
  if (self->holds_columns)
    transpose (rows);

  *board = rd_board_empty (self->rules.rows, self->rules.columns);
  for (gsize row = 0; row < board->rows; row++)
    memcpy (&board->cells[row * board->columns], &rows[row], board->columns);
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    score += get_worth (board->cells[cell]);

  return score;
}
