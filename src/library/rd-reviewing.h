#pragma once

#include "coach/review/rd-review.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* Gets a game's review: the kept one, or else a new one, which is then kept if it can be. For 3x3, the exact
 * table is made first.
 *
 * A review of an unfinished line could help with it. So it fails if the game is open elsewhere, and lowers
 * the game's standing just before any of it is handed over. Cancelled work fails with G_IO_ERROR_CANCELLED.
 */

typedef struct
{
  gboolean is_making_table;
  double fraction; /* of the table, or else of the moves */
  /* The grades so far, summed up but with no accuracy yet, or NULL. Copy it to keep it. */
  const RdReview *partial;
} RdReviewProgress;

/* Called on the caller's thread, and never once the work is cancelled or has finished. */
typedef void (*RdReviewProgressFunc) (const RdReviewProgress *progress, gpointer user_data);

/* Blocks. @progress may be NULL, and gets no partial review. */
RdReview *rd_reviewing_run (RdLibrary *library,
                            gint64 id,
                            RdReviewProgressFunc progress,
                            gpointer user_data,
                            GError **error);

/* The line is copied first, so the game may change meanwhile. Both functions get @user_data. */
void rd_reviewing_start (RdLibrary *library,
                         RdOpenGame *open_game,
                         GCancellable *cancellable,
                         RdReviewProgressFunc progress,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
/* For a finished game that nobody is waiting for: it takes only idle time, and makes no table. */
void rd_reviewing_start_in_background (RdLibrary *library,
                                       gint64 id,
                                       GCancellable *cancellable,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);
/* Ends either. */
RdReview *rd_reviewing_finish (GAsyncResult *result, GError **error);

G_END_DECLS
