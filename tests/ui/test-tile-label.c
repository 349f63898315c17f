#include <pango/pangocairo.h>

#include "ui/widgets/board/rd-geometry.h"
#include "ui/widgets/board/rd-tile-label.h"

static PangoContext *
create_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell 11");

  pango_context_set_font_description (context, font);
  return context;
}

static void
test_every_tile_fits_and_is_legible (void)
{
  /* From 9x9 in the smallest window to 2x2 on a whole screen. */
  static const int sides[] = { 28, 49, 110, 480 };
  PangoContext *context = create_context ();

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    for (guint exponent = 1; exponent <= RD_MAX_EXPONENT; exponent++)
      for (int large = 0; large <= 1; large++)
        {
          g_autoptr (PangoLayout) label = rd_tile_label_new (context, exponent, sides[i], 1 + 0.5 * large);
          PangoRectangle ink;

          pango_layout_get_pixel_extents (label, &ink, NULL);
          g_assert_cmpint (ink.width, <, sides[i]);
          g_assert_cmpint (ink.height, <, sides[i]);
          g_assert_cmpint (pango_font_description_get_size (pango_layout_get_font_description (label)), >=,
                           9 * (gint64) PANGO_SCALE);
        }
  g_object_unref (context);
}

static void
test_digits_give_way_to_a_power (void)
{
  static const struct
  {
    guint exponent;
    int side;
    double text_scale;
    const char *text; /* a power's exponent follows its 2 */
  } cases[] = {
    { 17, 110, 1, "131072" }, { 20, 110, 1, "1048576" }, { 46, 110, 1, "246" }, { 11, 32, 1, "2048" },
    { 17, 32, 1, "217" },     { 11, 32, 2, "211" },      { 7, 28, 2, "128" },   { 1, 14, 1, "2" },
    { 17, 14, 1, "128k" },    { 10, 10, 1, "1k" },       { 21, 10, 1, "2M" },   { 17, 5, 1, NULL },
  };
  PangoContext *context = create_context ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PangoLayout) label =
          rd_tile_label_new (context, cases[i].exponent, cases[i].side, cases[i].text_scale);

      g_assert_cmpstr (label != NULL ? pango_layout_get_text (label) : NULL, ==, cases[i].text);
    }
  g_object_unref (context);
}

static void
test_every_size_is_centered_and_fills_its_room (void)
{
  for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
    for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
      {
        RdBoard board = rd_board_empty (rows, columns);
        RdGeometry geometry = rd_geometry_fit (&board, 500, 333);
        graphene_rect_t last = rd_geometry_get_cell (&geometry, rows - 1, columns - 1);

        g_assert_cmpint (MIN (geometry.x, geometry.y), >=, 0);
        g_assert_cmpint (MIN (geometry.x, geometry.y), <=, RD_MAX_SIDE / 2);
        g_assert_cmpfloat_with_epsilon (500 - (last.origin.x + last.size.width), geometry.x + geometry.gap,
                                        1.5);
        g_assert_cmpfloat_with_epsilon (333 - (last.origin.y + last.size.height), geometry.y + geometry.gap,
                                        1.5);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tile-label/every-tile-fits-and-is-legible", test_every_tile_fits_and_is_legible);
  g_test_add_func ("/tile-label/digits-give-way-to-a-power", test_digits_give_way_to_a_power);
  g_test_add_func ("/tile-label/every-size-is-centered-and-fills-its-room",
                   test_every_size_is_centered_and_fills_its_room);

  return g_test_run ();
}
