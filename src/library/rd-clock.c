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
