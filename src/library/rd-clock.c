#include "library/rd-clock.h"

#define IDLE_LIMIT (30 * G_TIME_SPAN_SECOND)

static gint64
read_us (const RdClock *clock, gint64 now)
{
  return clock->counted + (clock->watched ? MAX (0, MIN (now, clock->stops_at) - clock->counted_at) : 0);
}

void
rd_clock_restart (RdClock *clock, gint64 now)
{
  *clock = (RdClock){ .watched = clock->watched, .counted_at = now, .stops_at = now + IDLE_LIMIT };
}

void
rd_clock_set_watched (RdClock *clock, gboolean watched, gint64 now)
{
  clock->counted = read_us (clock, now);
  clock->counted_at = now;
  clock->watched = watched;
}

gboolean
rd_clock_is_running (const RdClock *clock, gint64 now)
{
  return clock->watched && now < clock->stops_at;
}

guint32
rd_clock_read_ms (const RdClock *clock, gint64 now)
{
  return read_us (clock, now) / G_TIME_SPAN_MILLISECOND;
}

void
rd_stopwatch_restart (RdStopwatch *stopwatch, gint64 now, guint32 event_ms)
{
  *stopwatch = (RdStopwatch){ now / G_TIME_SPAN_MILLISECOND, event_ms };
}

guint32
rd_stopwatch_read_ms (const RdStopwatch *stopwatch, gint64 now, guint32 event_ms)
{
  /* The events' clock wraps round every 49 days, and so does this difference. */
  guint32 between_events = event_ms - stopwatch->event_ms;

  if (event_ms != 0 && stopwatch->event_ms != 0 && between_events <= G_MAXINT32)
    return between_events;

  return CLAMP (now / G_TIME_SPAN_MILLISECOND - stopwatch->moved_at_ms, 0, G_MAXUINT32);
}
