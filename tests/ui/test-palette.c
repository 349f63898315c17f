#include <graphene.h>
#include <math.h>

#include "core/rd-board.h"
#include "ui/widgets/board/rd-palette.h"

#define N_THEMES (RD_N_PALETTES * 4)

/* In CIELAB, where about 2 can just be seen. */
#define CLEARLY_DIFFERENT 15

typedef double Vision[3][3];

/* On linear RGB. The last two are protanopia and deuteranopia, after Machado, Oliveira and Fernandes (2009).
 */
static const Vision visions[] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
};

static RdTheme
get_theme (guint index)
{
  return (RdTheme){ index / 4, (index & 1) != 0, (index & 2) != 0 };
}

static graphene_point3d_t
perceive (GdkRGBA color, const Vision vision)
{
  static const Vision to_xyz = { { 0.434, 0.376, 0.190 }, { 0.213, 0.715, 0.072 }, { 0.018, 0.109, 0.873 } };
  double linear[3] = { pow (color.red, 2.2), pow (color.green, 2.2), pow (color.blue, 2.2) };
  double xyz[3] = { 0 };

  for (int i = 0; i < 3; i++)
    {
      for (int j = 0; j < 3; j++)
        for (int k = 0; k < 3; k++)
          xyz[i] += to_xyz[i][j] * vision[j][k] * linear[k];
      xyz[i] = xyz[i] > 0.008856 ? cbrt (xyz[i]) : 7.787 * xyz[i] + 16.0 / 116;
    }
  return GRAPHENE_POINT3D_INIT (116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2]));
}

static void
test_contrast_formula (void)
{
  GdkRGBA white = { 1, 1, 1, 1 };
  GdkRGBA grey = { 0x76 / 255.0F, 0x76 / 255.0F, 0x76 / 255.0F, 1 };

  g_assert_cmpfloat_with_epsilon (rd_color_get_contrast (&(GdkRGBA){ 0, 0, 0, 1 }, &white), 21, 0.001);
  g_assert_cmpfloat_with_epsilon (rd_color_get_contrast (&white, &grey), 4.54, 0.005);
}

static void
test_every_tile_is_readable (void)
{
  for (guint index = 0; index < N_THEMES; index++)
    for (guint exponent = 1; exponent <= RD_MAX_EXPONENT; exponent++)
      {
        GdkRGBA tile = rd_theme_get_tile_color (get_theme (index), exponent);
        GdkRGBA text = rd_theme_get_text_color (get_theme (index), exponent);
        double contrast = rd_color_get_contrast (&tile, &text);

        if (contrast < 4.5)
          g_test_fail_printf ("Theme %u, tile 2^%u: %.2f", index, exponent, contrast);
      }
}

static void
test_big_tiles_have_their_own_colors (void)
{
  for (guint index = 0; index < N_THEMES; index++)
    for (guint high = 1; high <= RD_MAX_EXPONENT; high++)
      for (guint low = high > RD_N_TILE_COLORS ? high - 14 : 0; low < high; low++)
        {
          GdkRGBA a = rd_theme_get_tile_color (get_theme (index), low);
          GdkRGBA b = rd_theme_get_tile_color (get_theme (index), high);

          g_assert_false (gdk_rgba_equal (&a, &b));
        }
}

/* Every pair from the empty cell to 2048, and past that each tile and the three below it. */
static void
test_color_blind_tiles_differ (void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    for (gsize vision = 0; vision < G_N_ELEMENTS (visions); vision++)
      for (guint high = 1; high <= RD_N_TILE_COLORS; high++)
        for (guint low = high > 11 ? high - 3 : 0; low < high; low++)
          {
            RdTheme theme = { RD_PALETTE_COLOR_BLIND, dark, FALSE };
            graphene_point3d_t a = perceive (rd_theme_get_tile_color (theme, low), visions[vision]);
            graphene_point3d_t b = perceive (rd_theme_get_tile_color (theme, high), visions[vision]);
            double distance = graphene_point3d_distance (&a, &b, NULL);

            if (distance < CLEARLY_DIFFERENT)
              {
                g_test_message ("Dark %d, vision %zu, 2^%u and 2^%u: %.1f", dark, vision, low, high,
                                distance);
                g_test_fail ();
              }
          }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/palette/contrast-formula", test_contrast_formula);
  g_test_add_func ("/palette/every-tile-is-readable", test_every_tile_is_readable);
  g_test_add_func ("/palette/big-tiles-have-their-own-colors", test_big_tiles_have_their_own_colors);
  g_test_add_func ("/palette/color-blind-tiles-differ", test_color_blind_tiles_differ);

  return g_test_run ();
}
