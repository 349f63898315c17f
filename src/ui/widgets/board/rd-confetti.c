#include "ui/widgets/board/rd-confetti.h"

#include <adwaita.h>
#include <math.h>

#include "ui/widgets/board/rd-theme.h"

#define N_SCRAPS 108
#define SEED 2048

/* The bright tiles: 8 to 2048. */
#define FIRST_EXPONENT 3
#define N_EXPONENTS 9

/* Shares of the board's longer side. */
#define SCRAP_SIZE 0.03
#define REACH 1.1
#define FALL 0.3

/* How far to either side of the board's middle the scraps are thrown, in radians. */
#define SPREAD 1.0

void
rd_confetti_draw (GtkSnapshot *snapshot, const RdGeometry *geometry, guint cell, double time)
{
  /* The same seed gives each scrap the same path in every frame. */
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  RdTheme theme = rd_theme_get_current ();
  int row = (int) cell / geometry->columns;
  graphene_rect_t source = rd_geometry_get_cell (geometry, row, (int) cell % geometry->columns);
  graphene_rect_t board = rd_geometry_get_board (geometry);
  double side = MAX (geometry->width, geometry->height);
  double progress = time / RD_CONFETTI_MS;
  double flight = adw_easing_ease (ADW_EASE_OUT_QUART, progress);
  double size = side * SCRAP_SIZE * (1 - adw_easing_ease (ADW_EASE_IN_QUART, progress));
  graphene_point_t from;
  graphene_point_t middle;

  graphene_rect_get_center (&source, &from);
  graphene_rect_get_center (&board, &middle);

  gtk_snapshot_push_clip (snapshot, &board);
  for (guint i = 0; i < N_SCRAPS; i++)
    {
      double angle =
          atan2f (middle.y - from.y, middle.x - from.x) + g_rand_double_range (random, -SPREAD, SPREAD);
      double distance = side * REACH * flight * g_rand_double_range (random, 0.2, 1);
      double drop = side * FALL * progress * progress;
      GdkRGBA color = rd_theme_get_tile_color (theme, FIRST_EXPONENT + i % N_EXPONENTS);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (from.x + cos (angle) * distance,
                                                              from.y + sin (angle) * distance + drop));
      gtk_snapshot_rotate (snapshot, (float) (g_rand_double_range (random, -360, 360) * (1 + progress)));
      gtk_snapshot_append_color (snapshot, &color,
                                 &GRAPHENE_RECT_INIT (-size / 2, -size / 3, size, size / 1.5));
      gtk_snapshot_restore (snapshot);
    }
  gtk_snapshot_pop (snapshot);
}
