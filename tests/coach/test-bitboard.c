#include "coach/coaches.h"
#include "coach/rd-shape.h"

static RdBitboard
pack_as_is (const RdBoard *board)
{
  RdBitboard packed = 0;

  for (guint cell = 0; cell < RD_BITBOARD_CELLS; cell++)
    packed |= (RdBitboard) MIN (board->cells[cell], RD_BITBOARD_TOP_EXPONENT) << (4 * cell);
  return packed;
}

static void
test_slides_follow_the_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 4000; i++)
    {
      RdVariant variant = i % RD_N_VARIANTS;
      RdBoard board = random_board (random, 4, 4, 0.8, 3 + i % 11);
      RdBitboard slid[RD_N_DIRECTIONS];

      rd_bitboard_slide (pack_as_is (&board), rd_row_table_get (variant), slid);
      for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
        {
          RdSlide slide;

          rd_board_slide (&board, variant, direction, &slide);
          g_assert_cmphex (slid[direction], ==, pack_as_is (&slide.board));
          g_assert_cmpuint (rd_bitboard_count (rd_bitboard_get_empty (slid[direction])), ==,
                            rd_board_count_empty (&slide.board));
        }
    }
}

static void
test_three_rows_or_columns_slide_by_the_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < 4000; i++)
    {
      RdVariant variant = i / 2 % RD_N_VARIANTS;
      RdBoard board = random_board (random, 3 + i % 2, 4 - i % 2, 0.8, 3 + i % 7);
      RdBitboard slid[RD_N_DIRECTIONS];
      RdBitboard packed;

      g_assert_true (rd_shape_pack (RD_SHAPE_3X4, &board, &packed));
      rd_shape_slide (RD_SHAPE_3X4, packed, rd_row_table_get (variant), slid);
      for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
        {
          RdSlide slide;

          rd_board_slide (&board, variant, direction, &slide);
          g_assert_true (rd_shape_pack (RD_SHAPE_3X4, &slide.board, &packed));
          g_assert_cmphex (slid[rd_shape_pack_direction (&board, direction)], ==, packed);
          g_assert_cmpuint (rd_bitboard_count (rd_shape_get_empty (RD_SHAPE_3X4, packed)), ==,
                            rd_board_count_empty (&slide.board));
        }
    }
}

static void
test_large_tiles_are_halved (void)
{
  static const char *const cases[][2] = {
    { "16384 8192 64 2", "16384 8192 64 2" },
    { "32768 4096 64 2", "16384 4096 64 2" },
    { "32768 16384 4096 2", "16384 8192 4096 2" },
    { "65536 65536 1024 2", "16384 16384 1024 2" },
    { "1099511627776 131072 1024 512", "16384 8192 1024 512" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][0], "/0 0 0 0/0 0 0 0/0 0 0 0", NULL);
      RdBoard board = board_from (text);
      RdBoard expected = board_from (cases[i][1]);
      RdBitboard packed;

      g_assert_true (rd_bitboard_pack (&board, &packed));
      g_assert_cmphex (packed, ==, pack_as_is (&expected));
    }
}

static void
test_a_full_chain_does_not_pack (void)
{
  RdBoard board = board_from ("32768 16384 8192 4096/256 512 1024 2048/128 64 32 0/0 0 0 2");
  RdBitboard packed;

  g_assert_false (rd_bitboard_pack (&board, &packed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bitboard/slides-follow-the-rules", test_slides_follow_the_rules);
  g_test_add_func ("/bitboard/three-rows-or-columns", test_three_rows_or_columns_slide_by_the_rules);
  g_test_add_func ("/bitboard/large-tiles-are-halved", test_large_tiles_are_halved);
  g_test_add_func ("/bitboard/a-full-chain-does-not-pack", test_a_full_chain_does_not_pack);
  return g_test_run ();
}
