/* Times what the Train page reads as it opens, with few reviewed games and with many. See docs/train.md. */

#include <time.h>

#include "library/rd-endgames.h"
#include "library/rd-progress.h"
#include "library/rd-round.h"
#include "store/rd-drill-rows.h"
#include "store/rd-games.h"
#include "store/rd-reviews.h"
#include "store/rd-store.h"
#include "store/rd-transaction.h"
#include "support/playing.h"

#define N_OPENINGS 20

/* The first drill of each game has been answered. */
static void
add_reviewed_game (RdConnection *connection, guint number)
{
  g_autoptr (RdGame) game = game_from (RD_RULES_DEFAULT, number, NULL);
  g_autoptr (GArray) drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));
  g_autoptr (GBytes) packed = g_bytes_new_static ("-", 1);
  RdReviewRow row = {
    .is_finished = TRUE, .score = number, .accuracy = 50, .costs = { { 1, 0.1 }, { 2, 0.3 } }
  };
  RdDrill drill = { .exercise = { board_from ("4 0 0 0/0 0 0 0/2 0 0 0/64 32 0 0"), .best = RD_DIRECTION_DOWN,
                                  .mistake = RD_DIRECTION_UP, .is_right = { [RD_DIRECTION_DOWN] = TRUE },
                                  .risks = { 0.2, 0.3, 0.5, 0.1 } },
                    .move = 1 };
  gint64 now = g_get_real_time ();
  RdSaved saved = { 0 };

  drill.exercise.board.cells[12] += number % 30;
  drill.exercise.board.cells[13] += number / 30 % 30;
  drill.exercise.board.cells[0] += number / 900;
  for (guint i = 0; i < RD_MAX_DRILLS_PER_GAME; i++)
    {
      drill.exercise.board.cells[8] = i + 1;
      g_array_append_val (drills, drill);
    }

  g_assert_true (rd_store_save_game (connection, game, &saved, NULL));
  row.game_id = saved.id;
  g_assert_true (rd_store_put_review (connection, &row, packed, drills, NULL));
  g_assert_true (rd_store_add_answer (
      connection,
      &(RdExerciseAnswer){ rd_exercise_identify (&drill.exercise, FALSE), 1, now, 1, now + G_TIME_SPAN_DAY },
      NULL));
}

static void
read_page (const char *folder, guint n_games)
{
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdRound) round = rd_round_new_for_drills (library, NULL);
  clock_t start = clock ();

  for (guint i = 0; i < N_OPENINGS; i++)
    {
      g_autoptr (RdProgress) progress = rd_library_get_progress (library, NULL, RD_TABLE_ALL, NULL);
      g_autoptr (GArray) lessons = rd_library_list_lessons (library, NULL);
      g_autoptr (GArray) endgames = rd_library_list_endgames (library, NULL);
      g_autoptr (GArray) drills =
          rd_library_list_drills (library, g_get_real_time (), TRUE, RD_ROUND_LENGTH, NULL);
      RdDrillCounts counts;

      g_assert_true (rd_library_count_drills (library, g_get_real_time (), &counts, NULL));
      g_assert_cmpuint (counts.n_drills, ==, RD_MAX_DRILLS_PER_GAME * n_games);
      g_assert_cmpuint (progress->n_reviewed, ==, n_games);
      g_assert_true (lessons != NULL && endgames != NULL && drills->len == round->length);
    }

  g_print ("%u games: %.1f ms of CPU time\n", n_games,
           1000.0 * (clock () - start) / CLOCKS_PER_SEC / N_OPENINGS);
}

static void
measure (guint n_games)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  RdConnection *connection = rd_store_open (folder, RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, NULL);

  g_assert_true (rd_connection_begin (connection, NULL));
  for (guint number = 0; number < n_games; number++)
    add_reviewed_game (connection, number);
  g_assert_true (rd_connection_end (connection, TRUE, NULL));
  rd_connection_close (connection);
  read_page (folder, n_games);
}

int
main (void)
{
  measure (50);
  measure (10000);
  return 0;
}
