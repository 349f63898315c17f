#include "library/rd-clock.h"
#include "library/rd-display.h"

#define SECOND G_TIME_SPAN_SECOND

static void
test_runs_only_while_watched (void)
{
  RdClock clock = { 0 };

  rd_clock_set_watched (&clock, TRUE, 100 * SECOND);
  g_assert_false (rd_clock_is_running (&clock, 101 * SECOND));
  g_assert_cmpuint (rd_clock_read_ms (&clock, 105 * SECOND), ==, 0);

  rd_clock_restart (&clock, 110 * SECOND);
  rd_clock_set_watched (&clock, FALSE, 112 * SECOND);
  g_assert_false (rd_clock_is_running (&clock, 113 * SECOND));
  rd_clock_set_watched (&clock, TRUE, 120 * SECOND);
  g_assert_true (rd_clock_is_running (&clock, 121 * SECOND));
  g_assert_cmpuint (rd_clock_read_ms (&clock, 121 * SECOND), ==, 3000);
}

static void
test_stops_after_thirty_seconds (void)
{
  RdClock clock = { .watched = TRUE };

  rd_clock_restart (&clock, 100 * SECOND);
  g_assert_true (rd_clock_is_running (&clock, 129 * SECOND));
  g_assert_false (rd_clock_is_running (&clock, 130 * SECOND));
  rd_clock_set_watched (&clock, TRUE, 500 * SECOND);
  g_assert_cmpuint (rd_clock_read_ms (&clock, 900 * SECOND), ==, 30000);
}

static void
test_stopwatch_goes_by_events (void)
{
  RdStopwatch stopwatch;

  rd_stopwatch_restart (&stopwatch, 100 * SECOND, G_MAXUINT32 - 49);
  g_assert_cmpuint (rd_stopwatch_read_ms (&stopwatch, 103 * SECOND, 70), ==, 120);
  g_assert_cmpuint (rd_stopwatch_read_ms (&stopwatch, 900 * SECOND, 0), ==, 800000);
  /* An event that claims to be earlier than the last is not believed. */
  g_assert_cmpuint (rd_stopwatch_read_ms (&stopwatch, 101 * SECOND, G_MAXUINT32 - 60), ==, 1000);
}

static void
test_display (void)
{
  g_autofree char *minutes = rd_display_duration (1448999);
  g_autofree char *hours = rd_display_duration (3723000);
  g_autofree char *old_day = rd_display_day (G_GINT64_CONSTANT (1001937600) * G_USEC_PER_SEC);

  g_assert_cmpstr (minutes, ==, "24:08");
  g_assert_cmpstr (hours, ==, "1:02:03");
  g_assert_cmpstr (old_day, ==, "1 Oct 2001");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/runs-only-while-watched", test_runs_only_while_watched);
  g_test_add_func ("/clock/stops-after-thirty-seconds", test_stops_after_thirty_seconds);
  g_test_add_func ("/clock/stopwatch-goes-by-events", test_stopwatch_goes_by_events);
  g_test_add_func ("/clock/display", test_display);
  return g_test_run ();
}
