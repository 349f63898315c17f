/* Reviews the games of a ladder of simple players, and checks the reviews against what is known of the
 * players and against play-outs by another. docs/review.md explains the figures. */

#include <locale.h>
#include <math.h>
#include <stdlib.h>

#include "bench/ladder.h"
#include "coach/rd-searcher.h"
#include "coach/review/rd-grading.h"
#include "core/rd-random.h"

#define N_PLAY_OUTS 600
#define SMALL_SCORE 20000

static const char *const checkers[] = { "order-0", "smooth-1", "slope-1", "edges-0", "edges-1", NULL };
static const char *const held_out_checkers[] = { "rim-0", "calm-1", "rim-1", "stairs-1", "wall-1", NULL };

typedef struct
{
  const Rung *rung;
  double median; /* of its player's scores */
  double score;
  double accuracy;
  double luck;
  guint n_mistakes;
} Game;

typedef struct
{
  RdCoach *coach;
  int n_games;
  gint64 seed;
  int n_checked;
  GArray *games;
  GArray *mistakes; /* RdGradedMove */
  guint64 n_moves;
  gint64 microseconds;
} Bench;

static gint64
read_cpu_time (void)
{
  return (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

static RdReview *
review_history (Bench *bench, const RdHistory *history)
{
  RdReview *review = rd_review_new (history);
  gint64 start = read_cpu_time ();

  rd_review_grade (review, bench->coach, NULL, NULL, NULL);
  bench->microseconds += read_cpu_time () - start;
  bench->n_moves += review->n_moves;
  return review;
}

static guint
count_mistakes (const RdReview *review)
{
  return review->counts[RD_GRADE_MISTAKE] + review->counts[RD_GRADE_BLUNDER];
}

static int
compare_scores (const void *a, const void *b)
{
  return (int) (((const Game *) a)->score - ((const Game *) b)->score);
}

static void
try_rung (Bench *bench, guint index)
{
  g_autofree Game *games = g_new0 (Game, bench->n_games);
  int n = bench->n_games;
  Game mean = { 0 };
  double squares = 0;

  for (int i = 0; i < n; i++)
    {
      g_autoptr (RdHistory) history = rung_play (ladder_get (index), rd_hash_word (bench->seed + i, index));
      g_autoptr (RdReview) review = review_history (bench, history);

      games[i] = (Game){ ladder_get (index), .score = rd_history_get_end_position (history)->score,
                         review->accuracy, .n_mistakes = count_mistakes (review) };
      for (guint move = 0; move < review->n_moves; move++)
        {
          games[i].luck += review->moves[move].luck;
          if (review->moves[move].grade >= RD_GRADE_MISTAKE)
            g_array_append_val (bench->mistakes, review->moves[move]);
        }

      mean.accuracy += games[i].accuracy / n;
      mean.luck += games[i].luck / n;
      mean.n_mistakes += games[i].n_mistakes;
    }

  qsort (games, n, sizeof (Game), compare_scores);
  for (int i = 0; i < n; i++)
    {
      games[i].median = (games[n / 2].score + games[(n - 1) / 2].score) / 2;
      squares += pow (games[i].luck - mean.luck, 2);
    }

  g_array_append_vals (bench->games, games, n);
  g_print ("%-16s median %6.0f  accuracy %4.1f  mistakes %5.1f  luck %7.0f ± %.0f\n",
           rung_get_name (games->rung), games->median, mean.accuracy, (double) mean.n_mistakes / n, mean.luck,
           sqrt (squares / (n - 1) / n));
}

static void
print_share (const char *title, guint part, guint whole)
{
  g_print ("%s: %.1f%% of %u\n", title, 100.0 * part / MAX (whole, 1), whole);
}

static void
report_games (const Bench *bench)
{
  const Game *games = (const Game *) bench->games->data;
  guint n = bench->games->len;
  guint n_pairs = 0, n_ordered = 0;
  guint n_small = 0, n_instructive = 0, n_lucky = 0;
  double luck = 0, squares = 0;

  for (const Game *game = games; game < games + n; game++)
    {
      for (const Game *weaker = games; weaker < games + n; weaker++)
        if (game->median >= 2 * weaker->median)
          {
            n_pairs++;
            n_ordered += game->accuracy > weaker->accuracy;
          }

      n_small += game->score < SMALL_SCORE;
      n_instructive += game->score < SMALL_SCORE && game->n_mistakes > 0;
      n_lucky += game->luck > 0;
      luck += game->luck;
      squares += game->luck * game->luck;
    }

  print_share ("Pairs in order", n_ordered, n_pairs);
  print_share ("Games under 20,000 with a mistake", n_instructive, n_small);
  print_share ("Games with more good luck than bad", n_lucky, n);
  g_print ("Mean luck: %.0f ± %.0f\n", luck / n, sqrt ((squares - luck * luck / n) / (n - 1) / n));
  g_print ("CPU time: %.2f ms a move\n", bench->microseconds / 1000.0 / bench->n_moves);
}

static void
report_causes (const Bench *bench)
{
  guint counts[RD_N_CAUSES] = { 0 };

  for (guint i = 0; i < bench->mistakes->len; i++)
    counts[g_array_index (bench->mistakes, RdGradedMove, i).cause]++;

  print_share ("Mistakes with a cause", bench->mistakes->len - counts[RD_CAUSE_NONE], bench->mistakes->len);
  for (RdCause cause = RD_CAUSE_NONE + 1; cause < RD_N_CAUSES; cause++)
    g_print ("  %s %u\n", rd_cause_get_nick (cause), counts[cause]);
}

static double
play_out (const Rung *rung, const RdGradedMove *move, RdDirection direction)
{
  RdSlide slide;

  rd_board_slide (&move->board, RD_VARIANT_CLASSIC, direction, &slide);
  return rung_find_risk (rung, &slide.board, 100, N_PLAY_OUTS,
                         (guint64) move->node * RD_N_DIRECTIONS + direction);
}

/* Clearly is by two standard errors. */
static void
check_mistakes (const Bench *bench, const char *name)
{
  guint n_checked = MIN (bench->mistakes->len, (guint) bench->n_checked);
  guint n_worse = 0, n_better = 0;

  for (guint i = 0; i < n_checked; i++)
    {
      const RdGradedMove *move =
          &g_array_index (bench->mistakes, RdGradedMove, i * bench->mistakes->len / n_checked);
      double played = play_out (ladder_find (name), move, move->played);
      double best = play_out (ladder_find (name), move, move->best);
      double margin = 2 * sqrt ((played * (1 - played) + best * (1 - best)) / N_PLAY_OUTS);

      n_worse += played - best > margin;
      n_better += best - played > margin;
    }

  g_print ("By the play-outs of %s\n", name);
  print_share ("  clearly worse", n_worse, n_checked);
  print_share ("  clearly better", n_better, n_checked);
}

/* With @slips_per_thousand of its moves at random. */
static RdHistory *
let_coach_play (RdCoach *coach, RdRules rules, guint64 seed, guint slips_per_thousand, guint n_moves)
{
  g_autoptr (RdSearcher) searcher =
      rd_searcher_new (coach, rules, (RdEffort){ RD_EFFORT_BOARDS, 4000 }, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  RdBoard board = rd_random_opening (seed, rules);
  RdHistory *history = rd_history_new (&board, 0, rules.variant, NULL);

  for (RdMove move = { 0 }; move.parent < n_moves && rd_searcher_choose (searcher, &board, &move.direction);
       move.parent++)
    {
      RdDirection slip = g_rand_int_range (random, 0, RD_N_DIRECTIONS);
      RdSlide slide;

      if ((guint) g_rand_int_range (random, 0, 1000) < slips_per_thousand &&
          rd_board_can_slide (&board, slip))
        move.direction = slip;
      rd_board_slide (&board, rules.variant, move.direction, &slide);
      move.tile = rd_random_tile (seed, move.parent + 1, &slide.board, rules.variant);
      g_assert_true (rd_history_add (history, &move, NULL));
      rd_history_go_to (history, move.parent + 1);
      board = rd_history_get_current_position (history)->board;
    }

  return history;
}

static void
check_own_play (Bench *bench, guint n_moves)
{
  g_autoptr (RdHistory) history = let_coach_play (bench->coach, RD_RULES_DEFAULT, bench->seed, 0, n_moves);
  g_autoptr (RdReview) review = review_history (bench, history);

  g_print ("The coach's own play: %u mistakes in %u moves, accuracy %.1f\n", count_mistakes (review),
           review->n_moves, review->accuracy);
}

typedef struct
{
  gint64 start;
  gint64 first;
  gint64 ending;
} Times;

static void
note_progress (const RdReview *review, gpointer data)
{
  Times *times = data;
  guint n_graded = review->n_moves - review->first_graded;

  if (times->first == 0 && n_graded > 0)
    times->first = read_cpu_time () - times->start;
  if (times->ending == 0 && n_graded >= 100)
    times->ending = read_cpu_time () - times->start;
}

/* Of a lost game of about 2,000 moves, with none of the coach's data loaded yet. */
static void
time_a_review (Bench *bench)
{
  g_autoptr (RdReview) review = NULL;
  Times times = { 0 };

  while (review == NULL || review->n_moves < 2000 || review->n_moves > 2200)
    {
      g_autoptr (RdHistory) history = rung_play (ladder_find ("order-1"), bench->seed++);

      g_clear_pointer (&review, rd_review_free);
      review = rd_review_new (history);
    }

  times.start = read_cpu_time ();
  rd_review_grade (review, bench->coach, NULL, note_progress, &times);
  g_print ("CPU time for %u moves: first results %.2f s, the last 100 moves %.2f s, all %.1f s\n",
           review->n_moves, times.first / 1e6, times.ending / 1e6, (read_cpu_time () - times.start) / 1e6);
}

/* Reviews 3x3 games with no table, as 4x4 is, and then asks the table about each mistake. */
static void
check_against_the_table (Bench *bench)
{
  static const guint slips[] = { 0, 30, 100, 300, 1000 };
  const RdRules rules = { 3, 3 };
  const RdEndgame game = rd_endgame_whole_game (rules);
  g_autoptr (GPtrArray) reviews = g_ptr_array_new_with_free_func ((GDestroyNotify) rd_review_free);
  guint n_mistakes = 0, n_worse = 0, n_costly = 0;

  g_assert_true (rd_table_cache_clear (rd_coach_get_tables (bench->coach), NULL));
  for (guint kind = 0; kind < G_N_ELEMENTS (slips); kind++)
    {
      double accuracy = 0;

      for (int i = 0; i < bench->n_games; i++)
        {
          g_autoptr (RdHistory) history =
              let_coach_play (bench->coach, rules, bench->seed + reviews->len, slips[kind], G_MAXUINT);
          RdReview *review = review_history (bench, history);

          accuracy += review->accuracy / bench->n_games;
          g_ptr_array_add (reviews, review);
        }
      g_print ("3x3 with %u slips in 1,000: accuracy %.1f\n", slips[kind], accuracy);
    }

  g_assert_true (rd_coach_make_table (bench->coach, rules, NULL, NULL, NULL, NULL));
  for (guint i = 0; i < reviews->len; i++)
    {
      const RdReview *review = reviews->pdata[i];

      for (const RdGradedMove *move = review->moves; move < review->moves + review->n_moves; move++)
        {
          RdExactMoves exact;

          if (move->grade < RD_GRADE_MISTAKE)
            continue;

          g_assert_true (rd_table_cache_get_moves (rd_coach_get_tables (bench->coach), &game, &move->board,
                                                   &exact, NULL));
          n_mistakes++;
          n_worse += exact.values[move->played] < exact.values[move->best];
          n_costly += exact.values[move->played] < 0.98 * exact.values[move->best];
        }
    }

  print_share ("Mistakes that are truly worse", n_worse, n_mistakes);
  print_share ("  by 2% of the points to come", n_costly, n_mistakes);
  g_assert_true (rd_table_cache_clear (rd_coach_get_tables (bench->coach), NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (Game));
  g_autoptr (GArray) mistakes = g_array_new (FALSE, FALSE, sizeof (RdGradedMove));
  g_autoptr (RdCoach) coach = NULL;
  Bench bench = { .n_games = 6, .seed = 1, .n_checked = 100, games, mistakes };
  gboolean held_out = FALSE;
  int n_own_moves = 0;
  gboolean uses_table = FALSE;
  gboolean is_timed = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &bench.n_games, "Games for each player", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &bench.seed, "Seed of the first game", "N" },
    { "held-out", 0, 0, G_OPTION_ARG_NONE, &held_out, "The players that were kept out of all tuning", NULL },
    { "checked", 0, 0, G_OPTION_ARG_INT, &bench.n_checked, "How many mistakes to play out", "N" },
    { "own", 0, 0, G_OPTION_ARG_INT, &n_own_moves, "Review the coach's own play instead", "MOVES" },
    { "3x3", 0, 0, G_OPTION_ARG_NONE, &uses_table, "Hold the method to the exact table instead", NULL },
    { "timed", 0, 0, G_OPTION_ARG_NONE, &is_timed, "Time the review of one long game instead", NULL },
    G_OPTION_ENTRY_NULL,
  };

  setlocale (LC_CTYPE, "C.UTF-8");
  /* The player's own tables are not ours to clear. */
  g_setenv ("XDG_CACHE_HOME", BENCH_CACHE, TRUE);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  bench.coach = coach = rd_coach_new (COACH_FOLDER);
  bench.n_games = MAX (bench.n_games, 2);
  if (n_own_moves > 0)
    check_own_play (&bench, n_own_moves);
  else if (is_timed)
    time_a_review (&bench);
  else if (uses_table)
    check_against_the_table (&bench);
  else
    {
      for (guint i = 0; i < ladder_count (); i++)
        if (rung_is_held_out (ladder_get (i)) == held_out)
          try_rung (&bench, i);
      report_games (&bench);
      report_causes (&bench);
      for (const char *const *name = held_out ? held_out_checkers : checkers; *name != NULL; name++)
        check_mistakes (&bench, *name);
    }

  return EXIT_SUCCESS;
}
