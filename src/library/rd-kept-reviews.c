#include "library/rd-kept-reviews.h"

#include <math.h>

#include "coach/practice/rd-exercises.h"
#include "coach/review/rd-review-packing.h"
#include "library/rd-library-private.h"
#include "store/rd-reviews.h"

RdReview *
rd_library_read_line (RdLibrary *self, gint64 id, GError **error)
{
  g_autoptr (RdGame) game = rd_library_read_game (self, id, error);

  return game != NULL ? rd_review_new (rd_game_get_history (game)) : NULL;
}

gboolean
rd_library_recall_review (RdLibrary *self, gint64 id, RdReview *review)
{
  g_auto (RdAttempt) attempt = { 0 };
  g_autoptr (GBytes) packed = NULL;

  while (rd_database_try (rd_library_get_database (self), &attempt, NULL))
    rd_store_get_review (attempt.connection, id, rd_review_get_end (review), &packed, &attempt.error);

  return packed != NULL && rd_review_unpack (review, packed);
}

G_STATIC_ASSERT (RD_N_CAUSES <= RD_MAX_REVIEW_COSTS);

static void
add_up_costs (const RdReview *review, RdReviewCost *costs)
{
  for (guint i = 0; i < review->n_moves; i++)
    if (review->moves[i].grade >= RD_GRADE_MISTAKE)
      {
        costs[review->moves[i].cause].n_mistakes++;
        costs[review->moves[i].cause].harm += rd_review_get_harm (review, i);
      }
}

gboolean
rd_library_keep_review (RdLibrary *self, gint64 id, RdReview *review, GError **error)
{
  g_auto (RdAttempt) attempt = { .writes = TRUE };
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (GArray) drills = NULL;
  RdReviewRow row;

  g_return_val_if_fail (review->first_graded == 0, FALSE);

  if (review->n_moves == 0 || review->notice != NULL)
    return TRUE;

  packed = rd_review_pack (review);
  rd_review_unpack (review, packed);
  row = (RdReviewRow){ id,
                       rd_review_get_end (review),
                       RD_REVIEW_VERSION,
                       review->is_lost,
                       review->n_moves,
                       review->moves[review->n_moves - 1].score,
                       review->accuracy };
  add_up_costs (review, row.costs);
  drills = rd_review_pick_drills (review);

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    rd_store_put_review (attempt.connection, &row, packed, drills, &attempt.error);

  if (attempt.succeeded)
    rd_library_emit_changed (self);
  return attempt.succeeded;
}

double
rd_library_get_accuracy (RdLibrary *self, gint64 id)
{
  g_auto (RdAttempt) attempt = { 0 };
  double accuracy = NAN;

  while (rd_database_try (rd_library_get_database (self), &attempt, NULL))
    rd_store_get_accuracy (attempt.connection, id, &accuracy, &attempt.error);

  return accuracy;
}

GArray *
rd_library_list_unreviewed (RdLibrary *self, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };
  GArray *ids = NULL;

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    ids = rd_store_list_unreviewed (attempt.connection, RD_REVIEW_VERSION, &attempt.error);

  return ids;
}
