#include "config.h"

#include "core/rd-random.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

/* The first 64 fractional bits of the square roots of 3, 5 and 7. */
#define ROOT_3 G_GUINT64_CONSTANT (0xbb67ae8584caa73b)
#define ROOT_5 G_GUINT64_CONSTANT (0x3c6ef372fe94f82b)
#define ROOT_7 G_GUINT64_CONSTANT (0xa54ff53a5f1d36f1)

guint64
rd_mix (guint64 word)
{
  word = (word ^ (word >> 32)) * ROOT_3;
  word = (word ^ (word >> 29)) * ROOT_7;
  return word ^ (word >> 32);
}

guint64
rd_hash_word (guint64 state, guint64 word)
{
  return rd_mix ((state + ROOT_5) ^ word);
}

guint64
rd_hash_bytes (guint64 state, const void *bytes, gsize length)
{
  const guint8 *data = bytes;

  state = rd_hash_word (state, length);
  for (gsize i = 0; i < length; i++)
    state = rd_hash_word (state, data[i]);

  return state;
}

RdTile
rd_random_tile (guint64 seed, guint64 move_number, const RdBoard *slid, RdVariant variant)
{
  guint n_empty = rd_board_count_empty (slid);
  guint64 state = rd_hash_word (rd_mix (seed), move_number);
  RdTile tile = { 0 };
  guint64 skip;

  g_return_val_if_fail (n_empty > 0, tile);

  state = rd_hash_bytes (state, slid->cells, rd_board_get_n_cells (slid));
  tile.exponent = rd_hash_word (state, 1) % 100 < rd_variant_get_four_percent (variant) ? 2 : 1;

  skip = rd_hash_word (state, 0) % n_empty;
  while (slid->cells[tile.cell] != 0 || skip-- > 0)
    tile.cell++;

  return tile;
}

RdBoard
rd_random_opening (guint64 seed, RdRules rules)
{
  RdBoard board = rd_board_empty (rules.rows, rules.columns);

  for (guint i = 0; i < 2; i++)
    {
      RdTile tile = rd_random_tile (seed, 0, &board, rules.variant);

      board.cells[tile.cell] = tile.exponent;
    }

  return board;
}

guint64
rd_random_seed (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}

gboolean
rd_seed_parse (const char *text, guint64 *seed, GError **error)
{
  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;

  return rd_fail (error, RD_ERROR_INVALID,
                  _ ("“%s” is not a seed: use a whole number from 0 to 18446744073709551615"),
                  rd_text_excerpt (text).text);
}
