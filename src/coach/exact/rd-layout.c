#include "coach/exact/rd-layout.h"

#define CACHE_LINE_SIZE 64
/* Nine tiles of this size, with all that play can add to them, merge into one that four bits hold. */
#define NARROW_TOP_EXPONENT 12
#define NARROW_CELL_BITS 4

static guint
get_cell (const RdLayout *self, RdKey key, guint index)
{
  return key >> (index * self->cell_bits) & ((1u << self->cell_bits) - 1);
}

static void
fill_images (RdLayout *self, guint reflection, guint image)
{
  for (guint bit = 0; bit < self->n_free * self->cell_bits; bit++)
    {
      RdBoard board = rd_layout_unpack (self, (RdKey) 1 << bit);
      RdBoard reflected = rd_board_reflect (&board, reflection);
      RdKey moved = rd_layout_pack (self, &reflected);

      for (gsize value = 0; value <= G_MAXUINT8; value++)
        if (value >> bit % 8 & 1)
          self->images[(bit / 8 << 8 | value) * self->n_images + image] |= moved;
    }
}

guint
rd_layout_count_cell_bits (const RdEndgame *endgame, const RdBoard *board)
{
  guint64 large_sum = 0;

  if (endgame->target_exponent == 0)
    return rd_board_get_top_exponent (board) <= NARROW_TOP_EXPONENT ? NARROW_CELL_BITS
                                                                    : g_bit_storage (RD_MAX_EXPONENT);

  /* Tiles that are as large as the target but not fixed can merge with each other. */
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (!endgame->is_fixed[cell] && board->cells[cell] >= endgame->target_exponent)
      large_sum += rd_exponent_to_value (board->cells[cell]);

  return g_bit_storage (large_sum > 0 ? 63 - (guint) __builtin_clzll (large_sum)
                                      : endgame->target_exponent - 1);
}

RdLayout *
rd_layout_new (const RdEndgame *endgame, guint cell_bits)
{
  guint reflections[RD_N_REFLECTIONS];
  RdLayout *self;

  g_return_val_if_fail (cell_bits >= RD_KEY_BITS / RD_MAX_FREE_CELLS, NULL);

  if (rd_endgame_count_free_cells (endgame) * cell_bits > RD_KEY_BITS)
    return NULL;

  self = g_new0 (RdLayout, 1);
  self->endgame = *endgame;
  self->cell_bits = cell_bits;
  for (guint cell = 0; cell < (guint) endgame->rules.rows * endgame->rules.columns; cell++)
    if (!endgame->is_fixed[cell])
      self->free_cells[self->n_free++] = cell;

  self->n_images = rd_endgame_list_symmetries (endgame, reflections);
  self->n_bytes = (self->n_free * cell_bits + 7) / 8;
  self->images =
      g_aligned_alloc0 ((gsize) self->n_bytes * self->n_images << 8, sizeof (RdKey), CACHE_LINE_SIZE);
  for (guint image = 1; image < self->n_images; image++)
    fill_images (self, reflections[image], image);

  return self;
}

void
rd_layout_free (RdLayout *self)
{
  g_aligned_free (self->images);
  g_free (self);
}

RdKey
rd_layout_pack (const RdLayout *self, const RdBoard *board)
{
  RdKey key = 0;

  for (guint i = 0; i < self->n_free; i++)
    key |= (RdKey) board->cells[self->free_cells[i]] << (i * self->cell_bits);
  return key;
}

RdBoard
rd_layout_unpack (const RdLayout *self, RdKey key)
{
  RdBoard board = rd_board_empty (self->endgame.rules.rows, self->endgame.rules.columns);

  for (guint i = 0; i < self->n_free; i++)
    board.cells[self->free_cells[i]] = get_cell (self, key, i);
  return board;
}

guint64
rd_layout_get_sum (const RdLayout *self, RdKey key)
{
  guint64 sum = 0;

  for (guint i = 0; i < self->n_free; i++)
    sum += rd_exponent_to_value (get_cell (self, key, i));
  return sum;
}
