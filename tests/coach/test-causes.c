#include "coach/coaches.h"
#include "coach/review/rd-board-facts.h"
#include "coach/review/rd-explain.h"

#define LEFT RD_DIRECTION_LEFT
#define RIGHT RD_DIRECTION_RIGHT
#define UP RD_DIRECTION_UP
#define DOWN RD_DIRECTION_DOWN

static const struct
{
  const char *board;
  RdDirection played;
  RdDirection better;
  RdCause cause;
  const char *words;
} cases[] = {
  { "0 0 0 2/0 0 2 4/8 16 4 2/512 256 64 0", RIGHT, DOWN, RD_CAUSE_CORNER,
    "Right pulls your 512 out of its corner" },
  { "0 0 0 0/0 0 0 0/2 0 0 4/512 128 32 0", LEFT, DOWN, RD_CAUSE_OPEN_ROW,
    "Left leaves a hole in the bottom row" },
  /* Only a 2 on the one free cell of the second row locks three rows: 90% of one cell in five. */
  { "0 0 0 0/0 2 16 4/8 32 16 64/512 128 32 8", LEFT, DOWN, RD_CAUSE_FORCED,
    "away from the bottom row: the chance is 18%" },
  { "0 0 0 0/0 0 0 0/0 0 16 0/512 128 32 2", RIGHT, LEFT, RD_CAUSE_BURIED, "Right shuts your 2 in" },
  { "0 0 0 0/0 2 0 0/2 8 32 0/512 256 64 8", RIGHT, LEFT, RD_CAUSE_CHAIN, "Right parts your 64 from the 32" },
  { "0 0 0 0/8 0 0 0/8 2 0 0/512 128 32 2", RIGHT, DOWN, RD_CAUSE_MISSED_MERGE,
    "Right passes up merging two 8 tiles" },
  { "512 256 128 64/8 16 32 8/16 8 64 32/0 32 16 8", LEFT, DOWN, RD_CAUSE_SPACE, "Left leaves no way out" },
  { "0 0 0 0/0 0 0 0/0 32 0 0/512 256 128 32", LEFT, RIGHT, RD_CAUSE_MISSED_PAIR,
    "Right leaves two 32 tiles side by side" },
  { "0 0 0 0/0 0 0 0/0 0 2 0/0 512 0 0", UP, LEFT, RD_CAUSE_MISSED_CORNER,
    "Left slides your 512 into a corner" },
  { "0 0 0 0/0 0 0 0/0 32 0 0/1024 512 256 64", LEFT, RIGHT, RD_CAUSE_MISSED_ORDER,
    "Right brings your 32 next to your 64" },
};

static void
test_examples (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdBoard board = board_from (cases[i].board);
      RdReason reason = rd_reason_find (&board, RD_VARIANT_CLASSIC, cases[i].played, cases[i].better);
      g_autofree char *words = rd_explain_reason (&reason, cases[i].played, cases[i].better);

      g_test_message ("%s", words);
      g_assert_cmpstr (rd_cause_get_nick (reason.cause), ==, rd_cause_get_nick (cases[i].cause));
      g_assert_nonnull (strstr (words, cases[i].words));
    }
}

static guint
count_marked (const RdBoard *board, const RdEvidence *evidence, guint exponent)
{
  guint n = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    n += evidence->is_marked[cell] && board->cells[cell] == exponent;
  return n;
}

/* What each sentence claims is there to be seen, on the cells that are marked. */
static void
assert_evidence (const RdReason *reason, const RdBoard *played, const RdBoard *better)
{
  guint exponent = reason->exponents[0];

  switch (reason->cause)
    {
    case RD_CAUSE_CORNER:
    case RD_CAUSE_MISSED_CORNER:
      g_assert_true (rd_board_has_top_in_corner (better) && !rd_board_has_top_in_corner (played));
      break;
    case RD_CAUSE_OPEN_ROW:
      g_assert_true (count_marked (played, &reason->played, 0) > 0 &&
                     count_marked (better, &reason->better, 0) == 0);
      break;
    case RD_CAUSE_FORCED:
    case RD_CAUSE_SPACE:
    case RD_CAUSE_GAP:
      g_assert_cmpfloat (reason->played.chance, >, reason->better.chance);
      break;
    case RD_CAUSE_BURIED:
      g_assert_cmpuint (count_marked (played, &reason->played, exponent), ==, 1);
      break;
    case RD_CAUSE_MISSED_MERGE:
      g_assert_cmpuint (rd_board_count_empty (better), >, rd_board_count_empty (played));
      break;
    case RD_CAUSE_MISSED_ORDER:
      g_assert_false (rd_board_find_pair (played, exponent, reason->exponents[1], &(RdCellPair){ 0 }));
      G_GNUC_FALLTHROUGH;
    case RD_CAUSE_CHAIN:
      g_assert_cmpuint (count_marked (played, &reason->played, exponent), >, 0);
      g_assert_cmpuint (count_marked (played, &reason->played, reason->exponents[1]), >, 0);
      break;
    case RD_CAUSE_MISSED_PAIR:
      g_assert_cmpuint (count_marked (better, &reason->better, exponent), ==, 2);
      break;
    case RD_CAUSE_MISSED_SETUP:
      g_assert_cmpuint (count_marked (better, &reason->better, exponent), >=, 2);
      g_assert_cmpfloat (reason->better.chance, >, reason->played.chance);
      break;
    case RD_CAUSE_NONE:
    default:
      break;
    }
}

static void
test_every_cause_has_its_evidence (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint counts[RD_N_CAUSES] = { 0 };

  for (guint i = 0; i < 2000; i++)
    {
      RdBoard board =
          random_board (random, g_rand_int_range (random, 2, 5), g_rand_int_range (random, 3, 5), 0.85, 8);
      RdVariant variant = i % RD_N_VARIANTS;
      RdDirection played = g_rand_int_range (random, 0, RD_N_DIRECTIONS);
      RdDirection better = (played + g_rand_int_range (random, 1, RD_N_DIRECTIONS)) % RD_N_DIRECTIONS;
      RdSlide slides[2];
      RdReason reason;

      if (!rd_board_slide (&board, variant, played, &slides[0]) ||
          !rd_board_slide (&board, variant, better, &slides[1]))
        continue;

      reason = rd_reason_find (&board, variant, played, better);
      assert_evidence (&reason, &slides[0].board, &slides[1].board);
      counts[reason.cause]++;
      g_assert_cmpint (rd_reason_find (&board, variant, played, played).cause, ==, RD_CAUSE_NONE);
    }

  for (RdCause cause = 0; cause < RD_N_CAUSES; cause++)
    g_assert_cmpuint (counts[cause], >, 0);
}

static void
test_chances_worked_by_hand (void)
{
  /* A new 2 merges with its neighbour, and a new 4 ends the game. */
  RdBoard board = board_from ("0 2/16 32");
  RdBoard setup = board_from ("8 8 0/16 32 64");

  g_assert_cmpfloat_with_epsilon (rd_board_get_ending_chance (&board, RD_VARIANT_CLASSIC, 1), 0.1, 1e-9);
  g_assert_cmpfloat_with_epsilon (rd_board_get_ending_chance (&board, RD_VARIANT_CLASSIC, 2), 0.1 + 0.9 * 0.9,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (rd_board_get_merging_chance (&board, RD_VARIANT_CLASSIC, 2, 2), 0.9 * 0.1,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (rd_board_get_merging_chance (&setup, RD_VARIANT_CLASSIC, 3, 1), 1, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/causes/examples", test_examples);
  g_test_add_func ("/causes/every-cause-has-its-evidence", test_every_cause_has_its_evidence);
  g_test_add_func ("/causes/chances-worked-by-hand", test_chances_worked_by_hand);
  return g_test_run ();
}
