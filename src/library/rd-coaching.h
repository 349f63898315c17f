#pragma once

#include <gio/gio.h>

#include "coach/review/rd-analyst.h"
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

/* Advice on any board, for autoplay and for positions that are no game's. No standing changes. It ends with
 * rd_coaching_analyse_finish(), and only the advice is set. */
void rd_coaching_advise_async (const RdBoard *board,
                               RdVariant variant,
                               double time_ms,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* The same with each move's risk and grade. The two calls that block give no risks on a solved board. */
RdAnalysis rd_coaching_analyse (const RdBoard *board, RdVariant variant, double time_ms);
/* With a review's fixed effort, so that it agrees with one. */
void rd_coaching_analyse_async (const RdBoard *board,
                                RdVariant variant,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean rd_coaching_analyse_finish (GAsyncResult *result, RdAnalysis *analysis, GError **error);

/* The RdSteps of rd_analyst_imagine_line(). */
void rd_coaching_imagine_line_async (const RdBoard *board,
                                     RdVariant variant,
                                     RdDirection first,
                                     guint n_moves,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
GArray *rd_coaching_imagine_line_finish (GAsyncResult *result, GError **error);

/* The analysis of a game's current position. Where there is no move, the standing stays. */
gboolean rd_coaching_hint (RdOpenGame *open_game, double time_ms, RdAnalysis *analysis, GError **error);
void rd_coaching_hint_async (RdOpenGame *open_game,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
/* Also fails as cancelled if the game has moved to another position. */
gboolean rd_coaching_hint_finish (GAsyncResult *result, RdAnalysis *analysis, GError **error);

G_END_DECLS
