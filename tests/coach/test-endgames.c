#include <math.h>
#include <string.h>

#include "coach/coaches.h"
#include "coach/exact/rd-estimate.h"
#include "core/rd-error.h"
#include "library/rd-sharing.h"

#define X 99

/* A plain recursive solver with a slide of its own, which shares no code with the one under test. */
typedef struct
{
  RdEndgame endgame;
  GHashTable *values;
} Naive;

static double value_slid (Naive *naive, const RdBoard *slid);

/* Returns the move's value, or -1 if it is not allowed. */
static double
value_move (Naive *naive, const RdBoard *board, RdDirection direction)
{
  gboolean is_across = direction == RD_DIRECTION_LEFT || direction == RD_DIRECTION_RIGHT;
  gboolean is_backwards = direction == RD_DIRECTION_RIGHT || direction == RD_DIRECTION_DOWN;
  gboolean cascades = naive->endgame.rules.variant == RD_VARIANT_CASCADE;
  int length = is_across ? board->columns : board->rows;
  RdBoard slid = rd_board_empty (board->rows, board->columns);
  gboolean wins = FALSE;
  double points = 0;

  for (int line = 0; line < (is_across ? board->rows : board->columns); line++)
    {
      int cells[RD_MAX_SIDE];
      int tiles[RD_MAX_SIDE];
      int n_tiles = 0;
      int n_closed = 0;

      for (int i = 0; i < length; i++)
        {
          int place = is_backwards ? length - 1 - i : i;

          cells[i] = is_across ? line * board->columns + place : place * board->columns + line;
          if (board->cells[cells[i]] == X && n_tiles != i)
            return -1;
          if (board->cells[cells[i]] != 0)
            tiles[n_tiles++] = board->cells[cells[i]];

          while (n_tiles - n_closed >= 2 && tiles[n_tiles - 1] == tiles[n_tiles - 2] &&
                 tiles[n_tiles - 1] != X)
            {
              int made = ++tiles[--n_tiles - 1];

              points += ldexp (1, made);
              wins |= made == (int) naive->endgame.target_exponent;
              n_closed = cascades ? 0 : n_tiles;
            }
        }

      for (int i = 0; i < n_tiles; i++)
        slid.cells[cells[i]] = tiles[i];
    }

  if (memcmp (&slid, board, sizeof slid) == 0)
    return -1;
  if (naive->endgame.target_exponent == 0)
    return points + value_slid (naive, &slid);
  return wins ? 1 : value_slid (naive, &slid);
}

static double
value_slid (Naive *naive, const RdBoard *slid)
{
  g_autoptr (GBytes) key = g_bytes_new (slid->cells, rd_board_get_n_cells (slid));
  const double *known = g_hash_table_lookup (naive->values, key);
  double fours = rd_variant_get_four_percent (naive->endgame.rules.variant) / 100.0;
  double total = 0;

  if (known != NULL)
    return *known;

  for (guint cell = 0; cell < rd_board_get_n_cells (slid); cell++)
    for (guint exponent = 1; exponent <= 2 && slid->cells[cell] == 0; exponent++)
      {
        RdBoard next = *slid;
        double best = 0;

        next.cells[cell] = exponent;
        for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
          best = fmax (best, value_move (naive, &next, direction));
        total += (exponent == 2 ? fours : 1 - fours) * best / rd_board_count_empty (slid);
      }

  g_hash_table_insert (naive->values, g_steal_pointer (&key), g_memdup2 (&total, sizeof total));
  return total;
}

static RdEndgame
endgame_from (const char *text, guint target_exponent, RdVariant variant, RdBoard *board)
{
  RdEndgame endgame = { .target_exponent = target_exponent };

  g_assert_true (rd_board_parse_endgame (text, board, endgame.is_fixed, NULL));
  endgame.rules = (RdRules){ board->rows, board->columns, variant };
  return endgame;
}

static RdExactMoves
solve (RdTableCache *cache, const RdEndgame *endgame, const RdBoard *board)
{
  g_autoptr (GError) error = NULL;
  RdExactMoves moves;

  rd_table_cache_make (cache, endgame, board, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (rd_table_cache_get_moves (cache, endgame, board, &moves, NULL));
  return moves;
}

static void
assert_value (const RdExactMoves *moves, RdDirection direction, double value, double tolerance)
{
  g_assert_cmpint (moves->allowed[direction], ==, value >= 0);
  g_assert_cmpfloat_with_epsilon (moves->values[direction], MAX (value, 0), tolerance);
  g_assert_cmpfloat (moves->values[direction], <=, moves->values[moves->best]);
}

/* The best moves of the first two are published by macroxue/2048-ai. The rest are from a separate solver. */
static void
test_published_values (void)
{
  static const struct
  {
    const char *board;
    guint target_exponent;
    double chances[RD_N_DIRECTIONS];
  } cases[] = {
    { "x x x 0/x x x 0/x x 4 2/2 2 2 2", 7, { 0.771870, -1, 0.811834, 0.811003 } },
    { "x x x 0/x x x 0/x x 4 2/2 2 2 2", 8, { 0.163940, -1, 0.172561, 0.172394 } },
    { "x x x x/x x x x/2 2 2 4/0 0 2 2", 7, { 0.795230, 0.795230, 0.795150, -1 } },
    { "x x x 2/x x x 4/64 32 8 2/4 0 0 2", 7, { 0.991108, 0.999981, 0.999996, -1 } },
  };
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdTableCache) cache = rd_table_cache_new (folder, RD_DEFAULT_TABLES_LIMIT);

  for (guint i = 0; i < G_N_ELEMENTS (cases) - !g_test_slow (); i++)
    {
      RdBoard board;
      RdEndgame endgame = endgame_from (cases[i].board, cases[i].target_exponent, RD_VARIANT_CLASSIC, &board);
      RdExactMoves moves = solve (cache, &endgame, &board);

      for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
        assert_value (&moves, direction, cases[i].chances[direction], 1e-6);
    }
}

/* Random boards are mostly ones that play cannot reach, and come in every reflection. */
static void
test_agrees_with_a_naive_solver (void)
{
  static const struct
  {
    const char *board;
    guint target_exponent;
  } cases[] = {
    { "x x x 0/x x x 0/x x x 0/x 0 0 2", 5 },
    { "x 0 x/0 2 0/x 0 x", 4 },
    { "0 0 2/0 x 0/0 0 0", 3 },
    { "0 0 x 0 2/x 0 x x 0", 4 },
    { "0 0/0 x/0 x/2 0", 4 },
    { "0 0 0/0 0 2", 5 },
    { "0 0 0/0 0 2", 0 },
    { "x x/x 2", 3 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdTableCache) cache = rd_table_cache_new (folder, RD_DEFAULT_TABLES_LIMIT);

  for (guint i = 0; i < G_N_ELEMENTS (cases) * RD_N_VARIANTS; i++)
    {
      guint target = cases[i / RD_N_VARIANTS].target_exponent;
      g_autoptr (GHashTable) values =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
      RdBoard start;
      RdEndgame endgame = endgame_from (cases[i / RD_N_VARIANTS].board, target, i % RD_N_VARIANTS, &start);

      for (guint reflection = 0; reflection < RD_N_REFLECTIONS; reflection++)
        {
          Naive naive = { rd_endgame_reflect (&endgame, reflection), values };
          /* Some boards have tiles that are past the target, but free to move. */
          guint top = target == 0 || reflection == 7 ? 6 : target - 1;
          RdBoard board =
              random_board (random, naive.endgame.rules.rows, naive.endgame.rules.columns, 0.8, top);
          RdExactMoves moves;

          for (guint cell = 0; cell < rd_board_get_n_cells (&board); cell++)
            if (naive.endgame.is_fixed[cell])
              board.cells[cell] = X;

          /* The cells of a transposed board mean something else. */
          if (reflection == RD_N_REFLECTIONS / 2)
            g_hash_table_remove_all (values);

          moves = solve (cache, &naive.endgame, &board);
          for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
            assert_value (&moves, direction, value_move (&naive, &board, direction), 1e-6);
        }
    }
}

/* Bad moves, and wins that are passed up, stay within the table too. */
static void
test_a_run_needs_only_its_table (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdTableCache) cache = rd_table_cache_new (folder, RD_DEFAULT_TABLES_LIMIT);
  RdBoard start = board_from ("16384 8192 4096 0/512 1024 2048 0/256 128 4 2/2 2 2 2");
  guint n_wins = 0;
  guint n_runs = 400;
  RdEndgame endgame;
  RdExactMoves first;

  g_assert_true (rd_endgame_from_board (&start, RD_VARIANT_CLASSIC, 7, &endgame));
  first = solve (cache, &endgame, &start);

  for (guint run = 0; run < 2 * n_runs; run++)
    {
      gboolean is_perfect = run < n_runs;
      RdBoard board = start;
      RdExactMoves moves = first;

      while (moves.has_move)
        {
          RdDirection direction = is_perfect ? moves.best : (RdDirection) g_rand_int_range (random, 0, 4);
          RdEndgameMove move;
          RdSlide slide;
          double value;
          guint cell;

          move = rd_endgame_slide (&endgame, &board, direction, &slide);
          n_wins += is_perfect && move == RD_ENDGAME_MOVE_WINS;
          if (move == RD_ENDGAME_MOVE_WINS)
            break;
          if (move != RD_ENDGAME_MOVE_ALLOWED)
            continue;

          g_assert_true (rd_table_cache_get_slid_value (cache, &endgame, &slide.board, &value));
          g_assert_cmpfloat (value, ==, moves.values[direction]);

          board = slide.board;
          do
            cell = g_rand_int_range (random, 0, 16);
          while (board.cells[cell] != 0);
          board.cells[cell] = g_rand_double (random) < 0.1 ? 2 : 1;
          g_assert_true (rd_table_cache_get_moves (cache, &endgame, &board, &moves, NULL));
        }
    }

  /* Perfect play wins as often as it says, to three standard errors. */
  g_assert_cmpfloat_with_epsilon ((double) n_wins / n_runs, first.values[first.best], 0.06);
}

static void
test_real_boards (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdTableCache) cache = rd_table_cache_new (folder, RD_DEFAULT_TABLES_LIMIT);
  RdBoard board = board_from ("16384 8192 4096 2048/64 128 256 512/2 2 2 4/0 0 2 2");
  RdBoard l3 = board_from ("32768 16384 8192 0/1024 2048 4096 2/4 2 0 0/8 2 0 0");
  const char *const misfits[] = {
    "2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0",
    "2048 1024 2 0/4 0 0 0/0 0 0 0/0 0 0 2",
    "8192 8192 4096 2048/64 128 256 512/2 2 2 4/0 0 2 2",
  };
  g_autofree char *cells = NULL;
  RdEndgame endgame;
  RdExactMoves moves;

  g_assert_true (rd_table_cache_choose_endgame (cache, &l3, RD_VARIANT_CLASSIC, &endgame, NULL));
  cells = rd_endgame_describe_cells (&endgame);
  g_assert_cmpstr (cells, ==, "xxx./xxx./..../....");
  g_assert_cmpuint (endgame.target_exponent, ==, 8);

  g_assert_false (rd_table_cache_find_kept_endgame (cache, &board, RD_VARIANT_CLASSIC, &endgame));
  g_assert_true (rd_endgame_from_board (&board, RD_VARIANT_CLASSIC, 6, &endgame));
  moves = solve (cache, &endgame, &board);
  g_assert_false (rd_table_cache_find_kept_endgame (cache, &board, RD_VARIANT_CASCADE, &endgame));

  for (guint reflection = 0; reflection < RD_N_REFLECTIONS; reflection++)
    {
      RdBoard reflected = rd_board_reflect (&board, reflection);
      RdExactMoves found;

      g_assert_true (rd_table_cache_find_kept_endgame (cache, &reflected, RD_VARIANT_CLASSIC, &endgame));
      g_assert_cmpuint (endgame.target_exponent, ==, 6);
      g_assert_true (rd_table_cache_get_moves (cache, &endgame, &reflected, &found, NULL));
      g_assert_cmpfloat (found.values[found.best], ==, moves.values[moves.best]);
    }

  for (guint i = 0; i < G_N_ELEMENTS (misfits); i++)
    {
      g_autoptr (GError) error = NULL;

      board = board_from (misfits[i]);
      g_assert_false (rd_table_cache_choose_endgame (cache, &board, RD_VARIANT_CLASSIC, &endgame, &error));
      g_assert_error (error, RD_ERROR, RD_ERROR_INVALID);
    }
}

/* The counts are those of tables that were made. */
static void
test_estimates (void)
{
  static const struct
  {
    const char *board;
    guint target_exponent;
    double n_positions;
  } cases[] = {
    { "0 0 0 2/0 0 0 0/x x x x/x x x x", 8, 384272 },
    { "0 0 0 2/0 0 0 0/0 x x x/x x x x", 10, 14464010 },
    { "0 0 0 2/0 0 0 0/0 x x x/0 x x x", 8, 118543652 },
    { "0 0 0 2/0 0 0 0/0 0 x x/x x x x", 8, 33933016 },
    { "0 0 0 2/0 0 0 0/x 0 x x/x 0 x x", 7, 28684948 },
    { "0 0 0 2/0 0 0 0/0 0 0 0/x x x x", 5, 5978731 },
    { "0 0 2/0 0 0/0 0 0", 0, 31400000 },
    { "0 0 0 2/0 0 0 0", 0, 3406688 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdBoard board;
      RdEndgame endgame = endgame_from (cases[i].board, cases[i].target_exponent, RD_VARIANT_CLASSIC, &board);

      g_assert_cmpfloat_with_epsilon (rd_estimate_n_positions (&endgame) / cases[i].n_positions, 1, 1.0 / 3);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/endgames/published-values", test_published_values);
  g_test_add_func ("/endgames/agrees-with-a-naive-solver", test_agrees_with_a_naive_solver);
  g_test_add_func ("/endgames/a-run-needs-only-its-table", test_a_run_needs_only_its_table);
  g_test_add_func ("/endgames/real-boards", test_real_boards);
  g_test_add_func ("/endgames/estimates", test_estimates);
  return g_test_run ();
}
