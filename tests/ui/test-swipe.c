#include "ui/board/rd-swipe.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/swipe/gestures", test_gestures);
  g_test_add_func ("/swipe/long-slow-swipe-is-one-move", test_long_slow_swipe_is_one_move);

  return g_test_run ();
}
