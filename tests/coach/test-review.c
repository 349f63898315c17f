#include <math.h>

#include "bench/ladder.h"
#include "coach/coaches.h"
#include "coach/review/rd-appraisal.h"
#include "coach/review/rd-board-facts.h"
#include "coach/review/rd-grading.h"
#include "coach/review/rd-review-packing.h"
#include "coach/review/rd-second-opinion.h"

static RdCoach *coach;

static RdReview *
review_history (const RdHistory *history)
{
  RdReview *review = rd_review_new (history);

  g_assert_true (rd_review_grade (review, coach, NULL, NULL, NULL));
  return review;
}

static RdReview *
review_game (RdGame *game)
{
  return review_history (rd_game_get_history (game));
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
      g_assert_cmpuint (count_errors (praise), ==, 0);
      g_assert_cmpfloat (praise->accuracy, >, 90);
      g_assert_cmpuint (count_errors (blame), >, 0);
      g_assert_cmpfloat (blame->accuracy, <, 40);
      g_assert_cmpuint (blame->n_moments, >, 0);
    }
}

static double
find_other_risk (const RdGradedMove *move, RdDirection direction)
{
  RdSlide slide;

  rd_board_slide (&move->board, RD_VARIANT_CLASSIC, direction, &slide);
  return rung_find_risk (ladder_find ("order-0"), &slide.board, 100, 600, direction);
}

static void
count_verdicts (const RdReview *review, guint *n_confirmed, guint *n_disputed)
{
  for (const RdGradedMove *move = review->moves; move < review->moves + review->n_moves; move++)
    if (move->grade >= RD_GRADE_MISTAKE)
      {
        double rise = find_other_risk (move, move->played) - find_other_risk (move, move->best);

        *n_confirmed += rise > 0.05;
        *n_disputed += rise < -0.05;
      }
    else if (move->risks[move->played] < move->risks[move->best])
      g_assert_cmpint (move->grade, ==, RD_GRADE_GOOD);
}

/* The ladder's players share no judgement with the coach. */
static void
test_ranks_players_and_finds_true_mistakes (void)
{
  static const char *const players[] = { "random", "room-0", "order-0" };
  guint n_mistakes = 0;
  guint n_confirmed = 0;
  guint n_disputed = 0;
  double accuracies[G_N_ELEMENTS (players)] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      /* The weaker players' games are short, and vary more. */
      guint n_games = 4 >> i;

      for (guint seed = 1; seed <= n_games; seed++)
        {
          g_autoptr (RdHistory) history = rung_play (ladder_find (players[i]), seed);
          g_autoptr (RdReview) review = review_history (history);

          accuracies[i] += review->accuracy / n_games;
          n_mistakes += count_errors (review);
          count_verdicts (review, &n_confirmed, &n_disputed);
          g_assert_cmpuint (count_errors (review), >, 0);
        }
    }

  g_assert_cmpfloat (accuracies[0], <, accuracies[1]);
  g_assert_cmpfloat (accuracies[1], <, accuracies[2]);
  g_assert_cmpfloat (n_confirmed, >=, 0.55 * n_mistakes);
  /* The benchmark holds this to one in twenty, which so few mistakes cannot show. */
  g_assert_cmpuint (n_disputed, <=, 1);
}

/* The steady player and the search call each of these a mistake. */
static void
test_a_matter_of_style_is_no_mistake (void)
{
  static const struct
  {
    const char *board;
    RdDirection played;
    RdDirection better;
    gboolean is_mistake;
  } cases[] = {
    /* Every player lasts a little longer. */
    { "256 64 4 16/4 2 16 32/32 8 2 4/2 0 4 16", RD_DIRECTION_RIGHT, RD_DIRECTION_DOWN, TRUE },
    /* One that keeps the bottom right corner does not. */
    { "2 32 8 2/4 256 64 2/2 64 128 32/4 2 4 4", RD_DIRECTION_DOWN, RD_DIRECTION_RIGHT, FALSE },
    /* The judge objects. */
    { "2048 32 8 4/8 2 2048 128/32 32 4 4/2 8 2 2", RD_DIRECTION_LEFT, RD_DIRECTION_RIGHT, FALSE },
    /* One player objects, but the others last far longer. */
    { "2 0 2 256/2 8 4 16/4096 32 32 128/4 64 2 4", RD_DIRECTION_UP, RD_DIRECTION_LEFT, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdBoard board = board_from (cases[i].board);

      g_assert_cmpint (rd_second_opinion_agrees (rd_coach_get_judge (coach, NULL), &board, RD_VARIANT_CLASSIC,
                                                 cases[i].played, cases[i].better),
                       ==, cases[i].is_mistake);
    }
}

static void
test_luck_averages_zero (void)
{
  static const char *const boards[] = { "512 4 2 4/256 32 8 2/128 64 8 16/16 16 0 2",
                                        "32768 4096 512 4/2 8 16 32/4 2 0 0/0 2 4 8",
                                        "128 64 8 2/4 16 4 2/0 2 8 4",
                                        "64 8 2/4 16 4/0 2 8",
                                        "16 8 2/0 4 2",
                                        "2 4 8 16 32/64 32 16 8 4/2 4 8 16 32/64 32 16 8 4/0 0 8 2 8" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
      {
        RdBoard board = board_from (boards[i]);
        RdRules rules = { board.rows, board.columns, variant };
        g_autoptr (RdAnalyst) analyst = rd_analyst_new (coach, rules, EFFORT (0), NULL);
        RdAnalysis analysis = rd_analyst_check (analyst, &board, RD_DIRECTION_LEFT);
        RdDeal deals[RD_MAX_DEALS];
        double mean = 0;
        double spread = 0;
        RdSlide slide;

        g_assert_true (rd_board_slide (&board, variant, RD_DIRECTION_LEFT, &slide));
        for (guint left = rd_board_list_deals (&slide.board, variant, deals); left > 0; left--)
          {
            double luck =
                rd_analyst_appraise (analyst, &analysis, RD_DIRECTION_LEFT, deals[left - 1].tile).luck;

            mean += deals[left - 1].chance * luck;
            spread += fabs (luck);
          }

        g_assert_cmpfloat_with_epsilon (mean, 0, 1e-6);
        g_assert_true (spread > 0 || variant == RD_VARIANT_TWOS_ONLY);
      }
}

static void
test_packed_grades_fit_only_their_line (void)
{
  g_autoptr (RdGame) game = play_at_random ((RdRules){ 2, 3 }, 1);
  g_autoptr (RdGame) other = play_at_random ((RdRules){ 2, 3 }, 2);
  g_autoptr (RdReview) review = review_game (game);
  g_autoptr (RdReview) copy = rd_review_new (rd_game_get_history (game));
  g_autoptr (RdReview) stranger = rd_review_new (rd_game_get_history (other));
  g_autoptr (GBytes) packed = rd_review_pack (review);

  g_assert_false (rd_review_unpack (stranger, packed));
  copy->moves[0].tile.exponent ^= 3;
  g_assert_false (rd_review_unpack (copy, packed));
  copy->moves[0].tile.exponent ^= 3;
  g_assert_true (rd_review_unpack (copy, packed));

  g_assert_cmpfloat_with_epsilon (copy->accuracy, review->accuracy, 1e-4);
  g_assert_cmpint (copy->losing_move, ==, review->losing_move);
  for (guint i = 0; i < review->n_moves; i++)
    {
      const RdGradedMove *kept = &copy->moves[i];
      const RdGradedMove *move = &review->moves[i];

      g_assert_true (kept->grade == move->grade && kept->best == move->best && kept->cause == move->cause);
      g_assert_cmpfloat (kept->risks[kept->played], ==, move->risks[move->played]);
      g_assert_cmpfloat_with_epsilon (kept->luck, move->luck, 1e-3);
      g_assert_cmpfloat_with_epsilon (kept->prospect, move->prospect, 1e-3);
    }
}

static void
test_an_imagined_line_is_legal (void)
{
  RdBoard board = board_from ("512 4 2 4/256 32 8 2/128 64 8 16/16 16 0 2");
  g_autoptr (RdAnalyst) analyst = rd_analyst_new (coach, RD_RULES_DEFAULT, EFFORT (0), NULL);
  g_autoptr (GArray) steps = rd_analyst_imagine_line (analyst, &board, RD_DIRECTION_RIGHT, 6);
  g_autoptr (RdHistory) history = rd_history_new (&board, 0, RD_VARIANT_CLASSIC, NULL);

  g_assert_cmpuint (steps->len, ==, 6);
  g_assert_cmpint (g_array_index (steps, RdStep, 0).direction, ==, RD_DIRECTION_RIGHT);
  for (guint i = 0; i < steps->len; i++)
    {
      const RdStep *step = &g_array_index (steps, RdStep, i);

      g_assert_true (rd_history_add (history, &(RdMove){ i, step->direction, step->tile }, NULL));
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
  g_assert_cmpfloat (review->moves[0].risks[RD_DIRECTION_LEFT], ==, 1);
  g_assert_cmpfloat (review->moves[0].risks[RD_DIRECTION_DOWN], <, 1);
  g_assert_cmpint (review->moves[0].cause, ==, RD_CAUSE_SPACE);
  g_assert_cmpint (review->losing_move, ==, 0);
  g_assert_cmpfloat (review->moves[0].prospect, ==, 0);
  g_assert_cmpuint (review->n_moments, ==, 1);
  g_assert_cmpint (review->moments[0].kind, ==, RD_MOMENT_BAD_DECISION);
  g_assert_cmpfloat (review->moments[0].harm, ==, 1 - review->moves[0].risks[RD_DIRECTION_DOWN]);
}

static void
test_a_risky_attempt_is_not_good (void)
{
  RdGradedMove move = { .played = RD_DIRECTION_UP,
                        .best = RD_DIRECTION_DOWN,
                        .risks = { 0.12, 0.3, 0.5, 0.1 },
                        .grades = { RD_GRADE_GOOD, RD_GRADE_GOOD, RD_GRADE_BLUNDER, RD_GRADE_BEST } };
  RdReview review = { RD_RULES_DEFAULT, RD_METHOD_NETWORK, .n_moves = 1, .moves = &move };

  g_assert_cmpint (rd_review_grade_attempt (&review, 0, RD_DIRECTION_LEFT), ==, RD_GRADE_GOOD);
  g_assert_cmpint (rd_review_grade_attempt (&review, 0, RD_DIRECTION_RIGHT), ==, RD_GRADE_INACCURACY);
  g_assert_cmpint (rd_review_grade_attempt (&review, 0, RD_DIRECTION_UP), ==, RD_GRADE_BLUNDER);

  /* Exact values decide: an endgame's where it allows the move, and a solved board's. */
  move.target_exponent = 7;
  g_assert_cmpint (rd_review_grade_attempt (&review, 0, RD_DIRECTION_RIGHT), ==, RD_GRADE_GOOD);
  move.chances[RD_DIRECTION_RIGHT] = NAN;
  g_assert_cmpint (rd_review_grade_attempt (&review, 0, RD_DIRECTION_RIGHT), ==, RD_GRADE_INACCURACY);
  review.method = RD_METHOD_EXACT;
  g_assert_cmpint (rd_review_grade_attempt (&review, 0, RD_DIRECTION_RIGHT), ==, RD_GRADE_GOOD);
}

static double
get_first_value (const RdReview *review)
{
  RdAdvice advice = advise (coach, &review->moves[0].board, review->rules.variant, 0);

  return advice.values[advice.best];
}

static void
test_the_last_points_of_a_lost_game_count_for_little (void)
{
  g_autoptr (RdGame) game = game_from ((RdRules){ 2, 3 }, 1, "512 2 128/0 2 64");
  g_autoptr (RdReview) review = NULL;

  g_assert_true (rd_game_move (game, RD_DIRECTION_LEFT, 0, RD_MOVER_PERSON, NULL));
  review = review_game (game);

  g_assert_cmpfloat (review->moves[0].loss, >, get_first_value (review) / 10);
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

  expected = get_first_value (review);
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
  g_test_add_func ("/review/ranks-players-and-finds-true-mistakes",
                   test_ranks_players_and_finds_true_mistakes);
  g_test_add_func ("/review/style-is-no-mistake", test_a_matter_of_style_is_no_mistake);
  g_test_add_func ("/review/luck-averages-zero", test_luck_averages_zero);
  g_test_add_func ("/review/packed-grades-fit-only-their-line", test_packed_grades_fit_only_their_line);
  g_test_add_func ("/review/imagined-line-is-legal", test_an_imagined_line_is_legal);
  g_test_add_func ("/review/throwing-the-game-is-a-blunder", test_throwing_the_game_is_a_blunder);
  g_test_add_func ("/review/last-points-count-for-little",
                   test_the_last_points_of_a_lost_game_count_for_little);
  g_test_add_func ("/review/perfect-play-loses-by-luck", test_perfect_play_loses_by_luck);
  g_test_add_func ("/review/repeats-and-follows-the-current-line", test_repeats_and_follows_the_current_line);
  g_test_add_func ("/review/risky-attempt-is-not-good", test_a_risky_attempt_is_not_good);
  g_test_add_func ("/review/no-moves", test_no_moves);
  return g_test_run ();
}
