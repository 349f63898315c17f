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

G_END_DECLS
