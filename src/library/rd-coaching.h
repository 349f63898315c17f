#pragma once

#include <gio/gio.h>

#include "coach/rd-selfplay.h"
#include "library/rd-open-game.h"

G_BEGIN_DECLS

/* The coach, for the window and the command line. Nothing is loaded until it is first asked.
 *
 * Times are CPU milliseconds. A board of up to 8 cells is solved whatever the time, which can take
 * seconds at first. Cancelled work fails with G_IO_ERROR_CANCELLED.
 *
 * Whatever takes an open game fails if its game is open elsewhere, and lowers the game's standing to
 * assisted just before it hands over a result, so a cancelled or failed call costs nothing. */

/* The program's one engine, which lasts until it ends. */
RdCoach *rd_coaching_get_coach (void);

/* With the first load, this still answers within 300 ms. */
#define RD_HINT_TIME_MS 40.0

/* Advice on any board, for autoplay and for positions that are no game's. No standing changes. */
RdAdvice rd_coaching_advise (const RdBoard *board, RdVariant variant, double time_ms);
void rd_coaching_advise_async (const RdBoard *board,
                               RdVariant variant,
                               double time_ms,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean rd_coaching_advise_finish (GAsyncResult *result, RdAdvice *advice, GError **error);

/* Advice on a game's current position. Where there is no move, the standing stays. */
gboolean rd_coaching_hint (RdOpenGame *open_game, double time_ms, RdAdvice *advice, GError **error);
void rd_coaching_hint_async (RdOpenGame *open_game,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
/* Also fails as cancelled if the game has moved to another position. */
gboolean rd_coaching_hint_finish (GAsyncResult *result, RdAdvice *advice, GError **error);

/* Grades the current line on all cores, with a fixed effort, so that it repeats. @progress may be NULL.
 * It is called on the caller's thread, and never once the call is cancelled or has finished. */
RdReview *rd_coaching_review (RdOpenGame *open_game,
                              RdProgressFunc progress,
                              gpointer user_data,
                              GError **error);
/* The line is copied first, so the game may change meanwhile. Both functions get @user_data. */
void rd_coaching_review_async (RdOpenGame *open_game,
                               GCancellable *cancellable,
                               RdProgressFunc progress,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
RdReview *rd_coaching_review_finish (GAsyncResult *result, GError **error);

/* Plays @n_games on all cores, from the seeds @seed, @seed + 1 and so on, at an average of at most
 * @time_ms a move. Nothing is saved. */
RdSelfplay *rd_coaching_selfplay (RdRules rules,
                                  guint n_games,
                                  guint64 seed,
                                  double time_ms,
                                  RdProgressFunc progress,
                                  gpointer user_data);

G_END_DECLS
