#include "coach/coaches.h"
#include "coach/rd-review.h"

static RdCoach *coach;

static RdReview *
review_game (RdGame *game)
{
  g_autoptr (RdTranscript) transcript = rd_transcript_new (rd_game_get_history (game));

  return rd_review_run (coach, transcript, NULL, NULL, NULL);
}

static void
let_coach_play (RdGame *game, guint n_moves)
{
  g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, rd_game_get_rules (game), EFFORT (16000), NULL);
  RdDirection direction;

  for (; n_moves > 0 && rd_searcher_choose (searcher, &rd_game_get_position (game)->board, &direction);
       n_moves--)
    g_assert_true (rd_game_move (game, direction, 0, RD_MOVER_COACH, NULL));
}

static RdGame *
play_at_random (RdRules rules, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  RdGame *game = game_from (rules, seed, NULL);

  while (move_at_random (game, random))
    continue;
  return game;
}

static guint
count_errors (const RdReview *review)
{
  return review->counts[RD_GRADE_MISTAKE] + review->counts[RD_GRADE_BLUNDER];
}

static void
test_good_play_and_random_play (void)
{
  for (guint side = 3; side <= 4; side++)
    {
      g_autoptr (RdGame) good = game_from ((RdRules){ side, side }, 1, NULL);
      g_autoptr (RdGame) random = play_at_random ((RdRules){ side, side }, 1);
      g_autoptr (RdReview) praise = NULL;
      g_autoptr (RdReview) blame = review_game (random);

      let_coach_play (good, 100);
      praise = review_game (good);

      g_assert_cmpuint (praise->n_moves, ==, 100);
      g_assert_cmpuint (count_errors (praise), <=, 1);
      g_assert_cmpfloat (praise->accuracy, >, 90);
      g_assert_cmpuint (count_errors (blame), >=, blame->n_moves / 12);
      g_assert_cmpuint (count_errors (blame) + blame->counts[RD_GRADE_INACCURACY], >=, blame->n_moves / 4);
      g_assert_cmpfloat (blame->accuracy, <, 75);
      g_assert_cmpuint (blame->n_moments, >, 0);
    }
}

static void
test_throwing_the_game_is_a_blunder (void)
{
  g_autoptr (RdGame) game = game_from (RD_RULES_DEFAULT, 1, "512 256 128 64/8 16 32 8/16 8 64 32/0 32 16 8");
  g_autoptr (RdReview) review = NULL;

  g_assert_true (rd_game_move (game, RD_DIRECTION_LEFT, 0, RD_MOVER_PERSON, NULL));
  review = review_game (game);

  g_assert_cmpint (review->moves[0].grade, ==, RD_GRADE_BLUNDER);
  g_assert_cmpint (review->moves[0].best, ==, RD_DIRECTION_DOWN);
  g_assert_cmpfloat (review->moves[0].danger, ==, 1);
  g_assert_cmpfloat (review->moves[0].best_danger, <, 1);
  g_assert_cmpfloat (review->moves[0].prospect, ==, 0);
  g_assert_cmpuint (review->n_moments, ==, 1);
  g_assert_cmpint (review->moments[0].kind, ==, RD_MOMENT_BAD_DECISION);
  g_assert_cmpfloat (review->moments[0].share, ==, 1);
}

static void
test_the_last_points_of_a_lost_game_count_for_little (void)
{
  g_autoptr (RdGame) game = game_from ((RdRules){ 2, 3 }, 1, "512 2 128/0 2 64");
  g_autoptr (RdReview) review = NULL;

  g_assert_true (rd_game_move (game, RD_DIRECTION_LEFT, 0, RD_MOVER_PERSON, NULL));
  review = review_game (game);

  g_assert_cmpfloat (review->moves[0].loss, >, review->moves[0].value / 10);
  g_assert_cmpint (review->moves[0].grade, <, RD_GRADE_BLUNDER);
}

/* A perfect player makes no bad decision, so luck must take the blame, and the books must balance. */
static void
test_perfect_play_loses_by_luck (void)
{
  g_autoptr (RdGame) game = game_from ((RdRules){ 2, 3 }, 5, NULL);
  g_autoptr (RdReview) review = NULL;
  double expected;

  let_coach_play (game, G_MAXUINT);
  review = review_game (game);

  g_assert_cmpfloat (review->accuracy, ==, 100);
  g_assert_cmpuint (review->counts[RD_GRADE_BEST], ==, review->n_moves);
  g_assert_cmpuint (review->n_moments, >, 0);
  for (guint i = 0; i < review->n_moments; i++)
    g_assert_cmpint (review->moments[i].kind, ==, RD_MOMENT_BAD_LUCK);

  expected = review->moves[0].value;
  for (guint i = 0; i < review->n_moves; i++)
    {
      expected += review->moves[i].luck;
      g_assert_cmpfloat_with_epsilon (review->moves[i].prospect, expected, 1e-6);
    }
  g_assert_cmpfloat_with_epsilon (expected, rd_game_get_position (game)->score, 1e-6);
}

static void
test_repeats_and_follows_the_current_line (void)
{
  g_autoptr (RdGame) game = game_from (RD_RULES_DEFAULT, 2, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const RdHistory *history = rd_game_get_history (game);
  g_autoptr (RdReview) first = NULL;
  g_autoptr (RdReview) second = NULL;

  wander (game, random, 60);
  let_coach_play (game, 30);
  first = review_game (game);
  rd_game_seek (game, 0);
  second = review_game (game);

  g_assert_cmpuint (first->n_moves, ==, rd_history_get_end_position (history)->moves);
  g_assert_cmpuint (first->n_moves, <, rd_history_get_n_moves (history));
  g_assert_cmpmem (first->moves, first->n_moves * sizeof (RdGradedMove), second->moves,
                   second->n_moves * sizeof (RdGradedMove));
  for (guint i = 0; i < first->n_moves; i++)
    {
      g_assert_cmpuint (first->moves[i].node, ==, rd_history_get_line_node (history, i + 1));
      g_assert_cmpint (first->moves[i].played, ==,
                       rd_history_get_move (history, first->moves[i].node).direction);
    }
}

static void
test_no_moves (void)
{
  g_autoptr (RdGame) game = game_from (RD_RULES_DEFAULT, 1, NULL);
  g_autoptr (RdReview) review = review_game (game);

  g_assert_cmpuint (review->n_moves, ==, 0);
  g_assert_cmpuint (review->n_moments, ==, 0);
  g_assert_cmpfloat (review->accuracy, ==, 100);
}

int
main (int argc, char **argv)
{
  g_autoptr (RdCoach) shared = NULL;

  g_test_init (&argc, &argv, NULL);
  coach = shared = rd_coach_new (COACH_FOLDER);
  g_test_add_func ("/review/good-play-and-random-play", test_good_play_and_random_play);
  g_test_add_func ("/review/throwing-the-game-is-a-blunder", test_throwing_the_game_is_a_blunder);
  g_test_add_func ("/review/last-points-count-for-little",
                   test_the_last_points_of_a_lost_game_count_for_little);
  g_test_add_func ("/review/perfect-play-loses-by-luck", test_perfect_play_loses_by_luck);
  g_test_add_func ("/review/repeats-and-follows-the-current-line", test_repeats_and_follows_the_current_line);
  g_test_add_func ("/review/no-moves", test_no_moves);
  return g_test_run ();
}
