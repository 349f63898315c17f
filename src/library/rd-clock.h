#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The time since the last move, as far as it counts. All zero is a clock that has not started.
 * Every @now is in microseconds, from the monotonic clock. */
typedef struct
{
  gboolean watched;
  gint64 counted;
  gint64 counted_at;
  gint64 stops_at;
} RdClock;

/* Sets it to zero, to run for the next 30 seconds. */
void rd_clock_restart (RdClock *clock, gint64 now);
void rd_clock_set_watched (RdClock *clock, gboolean watched, gint64 now);
gboolean rd_clock_is_running (const RdClock *clock, gint64 now);
guint32 rd_clock_read_ms (const RdClock *clock, gint64 now);

/* A sprint's time since its last move, which never pauses. Every @now is as above. An @event_ms is the time
 * that the window system gave the key's event, on a clock of its own, or 0 for a move with no event. */
typedef struct
{
  gint64 moved_at_ms;
  guint32 event_ms;
} RdStopwatch;

void rd_stopwatch_restart (RdStopwatch *stopwatch, gint64 now, guint32 event_ms);
/* It goes from event to event if it has both, so that the time taken to get at them does not count. */
guint32 rd_stopwatch_read_ms (const RdStopwatch *stopwatch, gint64 now, guint32 event_ms);

G_END_DECLS
