#include "core/rd-random.h"
#include "support/playing.h"

#define N_DRAWS 40000

/* Computed apart from this code, from the description in docs/architecture.md. They must never change. */
static void
test_vectors (void)
{
  static const struct
  {
    guint64 seed;
    RdRules rules;
    const char *opening;
    RdTile tile_at_move_1000;
  } vectors[] = {
    { 0, { 4, 4, RD_VARIANT_CLASSIC }, "2 0 2 0/0 0 0 0/0 0 0 0/0 0 0 0", { 7, 1 } },
    { 1, { 4, 4, RD_VARIANT_CLASSIC }, "0 0 0 0/0 0 0 0/2 0 0 0/0 0 2 0", { 10, 1 } },
    { G_MAXUINT64, { 2, 3, RD_VARIANT_EVEN_ODDS }, "0 0 2/0 0 2", { 3, 1 } },
    { 2048, { 3, 3, RD_VARIANT_TWOS_ONLY }, "0 0 0/0 2 2/0 0 0", { 2, 1 } },
    { 7, { 3, 5, RD_VARIANT_CASCADE }, "0 2 0 0 0/0 0 0 2 0/0 0 0 0 0", { 12, 1 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      RdBoard opening = rd_random_opening (vectors[i].seed, vectors[i].rules);
      RdTile tile = rd_random_tile (vectors[i].seed, 1000, &opening, vectors[i].rules.variant);

      assert_board (&opening, vectors[i].opening);
      g_assert_cmpuint (tile.cell, ==, vectors[i].tile_at_move_1000.cell);
      g_assert_cmpuint (tile.exponent, ==, vectors[i].tile_at_move_1000.exponent);
    }
}

static void
check_odds (RdVariant variant, double odds_of_four, gboolean vary_seed)
{
  RdBoard board = board_from ("0 2 0/4 0 0");
  double twos[6] = { 0 };
  double fours[6] = { 0 };

  for (guint i = 0; i < N_DRAWS; i++)
    {
      RdTile tile = rd_random_tile (vary_seed ? i : 5, vary_seed ? 5 : i, &board, variant);

      (tile.exponent == 2 ? fours : twos)[tile.cell] += 1.0 / N_DRAWS;
    }

  for (guint cell = 0; cell < G_N_ELEMENTS (twos); cell++)
    {
      double share = board.cells[cell] == 0 ? 0.25 : 0;

      g_assert_cmpfloat_with_epsilon (twos[cell], share * (1 - odds_of_four), 0.03 * share + 1e-9);
      g_assert_cmpfloat_with_epsilon (fours[cell], share * odds_of_four, 0.1 * odds_of_four * share + 1e-9);
    }
}

static void
test_odds (void)
{
  for (gboolean vary_seed = FALSE; vary_seed <= TRUE; vary_seed++)
    {
      check_odds (RD_VARIANT_CLASSIC, 0.1, vary_seed);
      check_odds (RD_VARIANT_EVEN_ODDS, 0.5, vary_seed);
      check_odds (RD_VARIANT_TWOS_ONLY, 0, vary_seed);
      check_odds (RD_VARIANT_CASCADE, 0.1, vary_seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/vectors", test_vectors);
  g_test_add_func ("/random/odds", test_odds);
  return g_test_run ();
}
