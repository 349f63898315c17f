#include "coach/rd-steady-table.h"

#include "coach/rd-line-cache.h"

#define WORTH_PER_STRAIN (-1000)

const RdSteadyTable *
rd_steady_table_get_by_rules (gboolean is_cornered)
{
  static RdSteadyTable tables[2];
  static gsize is_built[2];
  RdSteadyTable *table = &tables[is_cornered];

  if (g_once_init_enter (&is_built[is_cornered]))
    {
      for (guint row = 0; row < RD_N_ROWS; row++)
        {
          const guint8 cells[] = { row & 0xf, row >> 4 & 0xf, row >> 8 & 0xf, row >> 12 };

          table->worths[row] = table->worths[RD_N_ROWS + row] = GINT32_TO_LE (
              WORTH_PER_STRAIN * rd_line_find_strain (cells, G_N_ELEMENTS (cells), is_cornered));
        }
      g_once_init_leave (&is_built[is_cornered], 1);
    }

  return table;
}

static inline gint32
add_rows (const gint32 *outer, RdBitboard board)
{
  const gint32 *inner = outer + RD_N_ROWS;

  return GINT32_FROM_LE (outer[board & 0xffff]) + GINT32_FROM_LE (inner[board >> 16 & 0xffff]) +
         GINT32_FROM_LE (inner[board >> 32 & 0xffff]) + GINT32_FROM_LE (outer[board >> 48]);
}

static inline gint32
get_worth (const RdSteadyTable *self, RdBitboard slid)
{
  return add_rows (self->worths, slid) + add_rows (self->worths, rd_bitboard_transpose (slid));
}

static inline gboolean
has_pair (RdBitboard full)
{
  return ((rd_bitboard_get_empty (full ^ full >> 4) & 0x0111011101110111) |
          (rd_bitboard_get_empty (full ^ full >> 16) & 0x0000111111111111)) != 0;
}

/* The chance in a hundred that the new tile ends the game. */
static inline guint
get_peril (RdBitboard slid, guint four_percent)
{
  guint64 empty = rd_bitboard_get_empty (slid);

  if ((empty & (empty - 1)) != 0)
    return 0;
  return (has_pair (slid | empty) ? 0 : 100 - four_percent) +
         (has_pair (slid | empty << 1) ? 0 : four_percent);
}

/* If there is no move, the direction is a blocked one, whose slide is @board itself. */
static inline RdDirection
choose (const RdSteadyTable *self,
        RdBitboard board,
        const RdRowTable *rows,
        guint four_percent,
        RdBitboard slid[RD_N_DIRECTIONS])
{
  gint64 ranks[RD_N_DIRECTIONS];
  gint64 best = G_MININT64;

  rd_bitboard_slide (board, rows, slid);

  /* The direction rides in the low bits, which keeps this loop free of branches that cannot be foreseen. */
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      gint64 blocked = (gint64) (slid[direction] == board) << 48;

      ranks[direction] = (get_worth (self, slid[direction]) - blocked) * RD_N_DIRECTIONS + direction;
      best = MAX (best, ranks[direction]);
    }

  if (get_peril (slid[(guint64) best % RD_N_DIRECTIONS], four_percent) > 0)
    {
      best = G_MININT64;
      for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
        best = MAX (best, ranks[direction] - ((gint64) get_peril (slid[direction], four_percent) << 36));
    }

  return (guint64) best % RD_N_DIRECTIONS;
}

gboolean
rd_steady_table_choose (const RdSteadyTable *self,
                        RdBitboard board,
                        RdVariant variant,
                        RdDirection *direction)
{
  RdBitboard slid[RD_N_DIRECTIONS];

  *direction = choose (self, board, rd_row_table_get (variant), rd_variant_get_four_percent (variant), slid);
  return slid[*direction] != board;
}

guint
rd_steady_table_play_out (const RdSteadyTable *self,
                          RdBitboard slid,
                          RdVariant variant,
                          guint n_moves,
                          RdDice *dice)
{
  const RdRowTable *rows = rd_row_table_get (variant);
  guint four_percent = rd_variant_get_four_percent (variant);

  for (guint made = 0; made < n_moves; made++)
    {
      RdBitboard board = rd_dice_add_tile (dice, slid, four_percent);
      RdBitboard next[RD_N_DIRECTIONS];

      slid = next[choose (self, board, rows, four_percent, next)];
      if (slid == board)
        return made;
    }

  return n_moves;
}

double
rd_steady_table_forecast (const RdSteadyTable *self, RdBitboard slid)
{
  return MAX ((double) get_worth (self, slid) - rd_steady_table_count_points (slid), 0);
}

guint
rd_steady_table_count_points (RdBitboard board)
{
  guint points = 0;

  for (; board != 0; board >>= 4)
    if ((board & 0xf) != 0)
      points += ((board & 0xf) - 1) << (board & 0xf);
  return points;
}
