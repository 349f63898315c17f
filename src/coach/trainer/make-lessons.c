/* Usage: redouble-make-lessons DATA_FOLDER SEED [CAUSE] > lessons.txt
 *
 * Finds the lessons' exercises in games of a careless player. The same seed and data give the same file. See
 * docs/train.md. */

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "coach/practice/rd-exercises.h"
#include "coach/practice/rd-lessons.h"
#include "coach/rd-searcher.h"
#include "coach/rd-steady-player.h"
#include "coach/review/rd-analyst.h"
#include "coach/review/rd-board-facts.h"
#include "coach/review/rd-risk.h"
#include "core/rd-reflection.h"

/* With the example. */
#define EXERCISES_PER_LESSON 21
#define MAX_GAMES 100000
#define CARELESS_PERCENT 6
/* The boards that a newcomer meets on the way to 2048. */
#define MIN_TOP_EXPONENT 6
#define MAX_TOP_EXPONENT 10
/* Two 4s are too small to be the reason for anything. */
#define MIN_PAIR_EXPONENT 3
#define GLANCE_BOARDS 1000
#define CONFIRMING_FACTOR 10

/* A right move gives up at most this much, and a wrong one at least that: as a share of the stake, and in
 * risk. A position with a move in between is not used. */
#define RIGHT_SHARE 0.012
#define RIGHT_RISE 0.025
#define WRONG_SHARE 0.06
#define WRONG_RISE 0.07
#define FIRST_LOOK_NOISE 0.03
#define MAX_BEST_RISK 0.6

typedef struct
{
  RdExercise exercise;
  double difficulty;
} Find;

typedef struct
{
  RdSteadyPlayer *player;
  RdSearcher *glance;
  RdSearcher *confirmer;
  RdSearcher *searcher;
} Maker;

/* Fails unless each move is clearly right or wrong. The mistake is the most tempting of the wrong ones. */
static gboolean
sort_moves (const RdBoard *board, const RdAdvice *advice, RdExercise *exercise)
{
  *exercise = (RdExercise){ *board, RD_VARIANT_CLASSIC, advice->best, advice->best };
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      double share = rd_advice_get_lost_share (advice, direction);

      if (!advice->possible[direction])
        continue;
      if (share <= RIGHT_SHARE)
        exercise->is_right[direction] = TRUE;
      else if (share < WRONG_SHARE)
        return FALSE;
      else if (exercise->mistake == advice->best ||
               advice->values[direction] > advice->values[exercise->mistake])
        exercise->mistake = direction;
    }

  return exercise->mistake != advice->best;
}

static gboolean
agrees (const RdExercise *exercise, RdSearcher *searcher)
{
  RdAdvice advice = rd_searcher_advise (searcher, &exercise->board);
  RdExercise other;

  return sort_moves (&exercise->board, &advice, &other) && other.mistake == exercise->mistake &&
         memcmp (other.is_right, exercise->is_right, sizeof other.is_right) == 0;
}

/* Fails unless the risks sort the moves the same way. A first look forgives what may be its noise. */
static gboolean
take_risks (Maker *maker, RdExercise *exercise, RdTrials *trials, gboolean is_thorough)
{
  double noise = is_thorough ? 0 : FIRST_LOOK_NOISE;
  double best_risk;

  rd_trials_run (trials, maker->player, &exercise->board, exercise->variant, is_thorough);
  best_risk = rd_trials_get_risk (trials, exercise->best);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      double risk =
          rd_board_can_slide (&exercise->board, direction) ? rd_trials_get_risk (trials, direction) : NAN;

      exercise->risks[direction] = risk;
      if (exercise->is_right[direction] ? fabs (risk - best_risk) > RIGHT_RISE + noise
                                        : risk - best_risk < WRONG_RISE - noise / 2)
        return FALSE;
    }

  return best_risk <= MAX_BEST_RISK;
}

/* The cause must tell the mistake from every right move, in each of the first @n_reflections. */
static gboolean
is_explained (const RdExercise *exercise, RdCause cause, guint n_reflections)
{
  gboolean is_of_pair = cause == RD_CAUSE_CHAIN || cause == RD_CAUSE_MISSED_PAIR ||
                        cause == RD_CAUSE_MISSED_ORDER || cause == RD_CAUSE_MISSED_MERGE;

  for (guint reflection = 0; reflection < n_reflections; reflection++)
    {
      RdExercise turned = rd_exercise_reflect (exercise, reflection);

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
        if (turned.is_right[direction])
          {
            RdReason reason = rd_exercise_judge (&turned, direction).reason;

            if (reason.cause != cause || (is_of_pair && reason.exponents[0] < MIN_PAIR_EXPONENT))
              return FALSE;
          }
    }

  return TRUE;
}

static gboolean
moves_largest_tile (const RdExercise *exercise, RdDirection direction)
{
  const RdBoard *board = &exercise->board;
  guint top = rd_board_get_top_exponent (board);
  RdSlide slide;

  rd_board_slide (board, exercise->variant, direction, &slide);
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] == top && slide.destinations[cell] != cell)
      return TRUE;
  return FALSE;
}

/* Shifting the largest tile does harm by itself, which would hide that of any gentler idea. A merge is
 * too seldom missed without it to fill a lesson. */
static gboolean
has_other_reason (const RdExercise *exercise, RdCause cause)
{
  return cause != RD_CAUSE_CORNER && cause != RD_CAUSE_SPACE && cause != RD_CAUSE_MISSED_MERGE &&
         moves_largest_tile (exercise, exercise->mistake) && !moves_largest_tile (exercise, exercise->best);
}

/* The reflection with the large tiles lowest, and then furthest left. */
static RdBoard
turn_upright (const RdBoard *board)
{
  RdBoard upright = *board;
  guint64 most = 0;

  for (guint reflection = 0; reflection < RD_N_REFLECTIONS; reflection++)
    {
      RdBoard turned = rd_board_reflect (board, reflection);
      guint64 weight = 0;

      for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
        weight += rd_exponent_to_value (turned.cells[cell]) *
                  (cell / board->columns * board->columns + board->columns - cell % board->columns);
      if (weight > most)
        {
          upright = turned;
          most = weight;
        }
    }

  return upright;
}

/* It is harder with fewer right moves, a fuller board and a smaller difference, and if it fools the steady
 * player. */
static double
rate_difficulty (Maker *maker, const RdExercise *exercise)
{
  double difficulty = exercise->risks[exercise->best] - exercise->risks[exercise->mistake];
  RdDirection choice;

  rd_steady_player_choose (maker->player, &exercise->board, &choice);
  difficulty += exercise->is_right[choice] ? 0 : 0.5;
  difficulty -= 0.05 * rd_board_count_empty (&exercise->board);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    difficulty += !isnan (exercise->risks[direction]) && !exercise->is_right[direction] ? 0.1 : 0;
  return difficulty;
}

/* This turns most boards away without a search. */
static gboolean
is_promising (Maker *maker, const RdBoard *board, RdCause cause)
{
  RdDirection better;

  /* Its test takes longer than the search. */
  if (cause == RD_CAUSE_MISSED_SETUP)
    return TRUE;

  rd_searcher_choose_without_search (maker->glance, board, &better);
  for (RdDirection played = 0; played < RD_N_DIRECTIONS; played++)
    if (played != better && rd_cause_holds (cause, board, RD_VARIANT_CLASSIC, played, better))
      return TRUE;
  return FALSE;
}

/* The tests go from cheap to dear. */
static gboolean
make_exercise (Maker *maker, const RdBoard *played, RdCause cause, RdExercise *exercise)
{
  RdBoard board = turn_upright (played);
  RdAdvice advice = rd_searcher_advise (maker->glance, &board);
  RdTrials trials = { 0 };

  return sort_moves (&board, &advice, exercise) && !has_other_reason (exercise, cause) &&
         rd_cause_holds (cause, &board, exercise->variant, exercise->mistake, exercise->best) &&
         is_explained (exercise, cause, 1) && agrees (exercise, maker->searcher) &&
         take_risks (maker, exercise, &trials, FALSE) && is_explained (exercise, cause, RD_N_REFLECTIONS) &&
         take_risks (maker, exercise, &trials, TRUE) && agrees (exercise, maker->confirmer);
}

/* A game gives one exercise at most. It is looked at only while it has one largest tile, or all would be from
 * openings. */
static gboolean
search_game (Maker *maker, guint64 seed, RdCause cause, RdExercise *exercise)
{
  RdBoard board = rd_random_opening (seed, RD_RULES_DEFAULT);
  RdDice dice = { seed };
  guint top_exponent = MIN_TOP_EXPONENT + rd_dice_roll (&dice, MAX_TOP_EXPONENT - MIN_TOP_EXPONENT + 1);
  RdDirection direction;
  RdSlide slide;

  for (guint move = 1; rd_board_get_top_exponent (&board) <= top_exponent &&
                       rd_steady_player_choose (maker->player, &board, &direction);
       move++)
    {
      RdDirection whim = rd_dice_roll (&dice, RD_N_DIRECTIONS);

      if (rd_board_get_top_exponent (&board) == top_exponent && is_promising (maker, &board, cause) &&
          make_exercise (maker, &board, cause, exercise))
        return TRUE;
      if (rd_dice_roll (&dice, 100) < CARELESS_PERCENT && rd_board_can_slide (&board, whim))
        direction = whim;

      rd_board_slide (&board, RD_VARIANT_CLASSIC, direction, &slide);
      board =
          rd_board_with_tile (&slide.board, rd_random_tile (seed, move, &slide.board, RD_VARIANT_CLASSIC));
    }

  return FALSE;
}

static int
compare_finds (gconstpointer a, gconstpointer b)
{
  double difference = ((const Find *) a)->difficulty - ((const Find *) b)->difficulty;

  return (difference > 0) - (difference < 0);
}

static gboolean
make_lesson (Maker *maker, guint64 seed, RdCause cause)
{
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (Find));
  guint n_games = 0;
  Find find;

  while (n_games < MAX_GAMES && finds->len < EXERCISES_PER_LESSON)
    if (search_game (maker, rd_hash_word (rd_hash_word (seed, cause), n_games++), cause, &find.exercise))
      {
        find.difficulty = rate_difficulty (maker, &find.exercise);
        g_array_append_val (finds, find);
        g_printerr ("%s: %u in %u games\n", rd_cause_get_nick (cause), finds->len, n_games);
      }

  g_array_sort (finds, compare_finds);
  g_print ("# Machine-made from seed %" G_GUINT64_FORMAT ", in %u games. See docs/train.md.\n", seed,
           n_games);
  for (guint i = 0; i < finds->len; i++)
    {
      g_autofree char *line = rd_lessons_format_line (cause, &g_array_index (finds, Find, i).exercise);

      g_print ("%s\n", line);
    }

  return finds->len == EXERCISES_PER_LESSON;
}

/* @only is a cause's nick, or NULL for all. */
static gboolean
make_lessons (RdCoach *coach, guint64 seed, const char *only)
{
  RdRules rules = RD_RULES_DEFAULT;
  RdEffort usual = rd_analyst_get_usual_effort (rules);
  g_autoptr (RdSteadyPlayer) player = rd_steady_player_new (coach, rules);
  g_autoptr (RdSearcher) glance =
      rd_searcher_new (coach, rules, (RdEffort){ RD_EFFORT_BOARDS, GLANCE_BOARDS }, NULL);
  g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, rules, usual, NULL);
  g_autoptr (RdSearcher) confirmer =
      rd_searcher_new (coach, rules, (RdEffort){ RD_EFFORT_BOARDS, CONFIRMING_FACTOR * usual.amount }, NULL);
  Maker maker = { player, glance, confirmer, searcher };

  if (rd_searcher_get_notice (glance) != NULL || rd_steady_player_get_notice (player) != NULL)
    {
      g_printerr ("The folder lacks the coach's data\n");
      return FALSE;
    }

  for (RdCause cause = RD_CAUSE_NONE + 1; cause < RD_N_CAUSES; cause++)
    if ((only == NULL || g_str_equal (only, rd_cause_get_nick (cause))) && !make_lesson (&maker, seed, cause))
      {
        g_printerr ("There are too few exercises of %s\n", rd_cause_get_nick (cause));
        return FALSE;
      }

  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (RdCoach) coach = NULL;
  guint64 seed;

  if (argc < 3 || argc > 4 || !rd_seed_parse (argv[2], &seed, NULL))
    {
      g_printerr ("Usage: redouble-make-lessons DATA_FOLDER SEED [CAUSE]\n");
      return EXIT_FAILURE;
    }

  coach = rd_coach_new (argv[1]);
  return make_lessons (coach, seed, argv[3]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
