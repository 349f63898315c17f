#include "ui/widgets/board/rd-swipe.h"

/* The moves that a gesture through @points makes, with "|" where it ends. */
static char *
trace (RdSwipe *swipe, const graphene_point_t *points, gsize n_points)
{
  GString *moves = g_string_new (NULL);
  RdDirection direction;

  for (gsize i = 0; i < n_points; i++)
    if (rd_swipe_update (swipe, points[i].x, points[i].y, &direction))
      g_string_append (moves, rd_direction_get_nick (direction));
  g_string_append_c (moves, '|');
  if (rd_swipe_end (swipe, &direction))
    g_string_append (moves, rd_direction_get_nick (direction));
  return g_string_free (moves, FALSE);
}

static void
test_gestures (void)
{
  static const struct
  {
    graphene_point_t points[3];
    const char *moves;
  } cases[] = {
    { { { -300, 0 }, { -300, 0 }, { -300, 0 } }, "left|" },
    { { { 2, 10 }, { 5, 30 }, { 9, 90 } }, "down|" },
    { { { 40, 0 }, { 0, 0 }, { -200, 300 } }, "right|" },
    { { { 30, -28 }, { 50, -60 }, { 70, -90 } }, "|up" },
    { { { 30, 25 }, { 35, 60 }, { 35, 200 } }, "down|" },
    { { { 3, 1 }, { 10, -4 }, { 20, 0 } }, "|" },
  };
  RdSwipe swipe = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *moves = trace (&swipe, cases[i].points, G_N_ELEMENTS (cases[i].points));

      g_assert_cmpstr (moves, ==, cases[i].moves);
    }
}

static void
test_long_slow_swipe_is_one_move (void)
{
  graphene_point_t points[2000];
  g_autofree char *moves = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = GRAPHENE_POINT_INIT (i % 3, -0.5 * (double) i);
  moves = trace (&(RdSwipe){ 0 }, points, G_N_ELEMENTS (points));
  g_assert_cmpstr (moves, ==, "up|");
}

/* Scrolls down for two seconds from @start, and returns the number of moves. */
static guint
scroll_down (RdSwipe *swipe, guint32 start)
{
  RdDirection direction;
  guint n_moves = 0;

  for (guint32 time = start; time < start + 2000; time += 10)
    if (rd_swipe_scroll (swipe, 0.25, 1, time, &direction))
      {
        g_assert_cmpint (direction, ==, RD_DIRECTION_UP);
        n_moves++;
      }
  return n_moves;
}

static void
test_touchpad (void)
{
  RdSwipe swipe = { 0 };
  RdDirection direction;

  /* Until the driver is seen to report lifted fingers, a pause ends a swipe. */
  g_assert_cmpuint (scroll_down (&swipe, 10000), ==, 1);
  g_assert_cmpuint (scroll_down (&swipe, 20000), ==, 1);
  g_assert_false (rd_swipe_end (&swipe, &direction));

  /* After that, the fingers may rest. */
  g_assert_cmpuint (scroll_down (&swipe, 22000), ==, 1);
  g_assert_cmpuint (scroll_down (&swipe, 30000), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/swipe/gestures", test_gestures);
  g_test_add_func ("/swipe/long-slow-swipe-is-one-move", test_long_slow_swipe_is_one_move);
  g_test_add_func ("/swipe/touchpad", test_touchpad);

  return g_test_run ();
}
