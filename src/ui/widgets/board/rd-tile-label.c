#include "ui/widgets/board/rd-tile-label.h"

#include <math.h>

#include "core/rd-board.h"

/* Shares of the tile's side. */
#define LARGEST_FONT 0.46
#define SMALLEST_FONT 0.17
#define WIDEST_TEXT 0.86

/* Any more and a digit would be too tall for its tile. */
#define LARGEST_TEXT_SCALE 1.5

/* Pixels. A thumbnail's digits are only a reminder, and may be smaller. */
#define LEGIBLE_FONT 9.0
#define MINIATURE_FONT 4.5
#define MINIATURE_SIDE 20

/* Each size is a font to load, which costs more than all the rest of a thumbnail. */
#define FONT_STEP 0.5

#define THOUSAND_EXPONENT 10

static double
measure_at (PangoLayout *layout, double font_size)
{
  PangoContext *context = pango_layout_get_context (layout);
  PangoFontDescription *font = pango_font_description_copy (pango_context_get_font_description (context));
  PangoRectangle ink;

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, font_size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);

  pango_layout_get_extents (layout, &ink, NULL);
  return pango_units_to_double (ink.width);
}

static double
round_down (double font_size)
{
  return MAX (1, floor (font_size / FONT_STEP) * FONT_STEP);
}

/* Sets the largest font up to @font_size that fits, and returns its size. Under @least, it gives up. */
static double
fit (PangoLayout *layout, int side, double font_size, double least)
{
  double room = side * WIDEST_TEXT;
  double width;

  /* Hinting rounds each digit's width, so one division does not always do. */
  font_size = round_down (font_size);
  while (font_size >= least && (width = measure_at (layout, font_size)) > room && font_size > 1)
    font_size = round_down (font_size * room / width);
  return font_size;
}

/* Writes 2048 as "2k", as players do, and returns the font's size. */
static double
abbreviate (PangoLayout *layout, guint exponent, int side)
{
  g_autofree char *text =
      g_strdup_printf ("%u%c", 1U << exponent % THOUSAND_EXPONENT, " kMGTPE"[exponent / THOUSAND_EXPONENT]);

  pango_layout_set_text (layout, text, -1);
  return fit (layout, side, MAX (MINIATURE_FONT, side * LARGEST_FONT), MINIATURE_FONT);
}

PangoLayout *
rd_tile_label_new (PangoContext *context, guint exponent, int side, double text_scale)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));
  g_autofree char *zeros = g_strnfill (strlen (digits), '0');
  g_autofree char *power = NULL;
  double largest = side * LARGEST_FONT * MIN (text_scale, LARGEST_TEXT_SCALE);
  double least = side < MINIATURE_SIDE ? MINIATURE_FONT : 0;
  double font_size;

  /* Numbers of one length get one size, though a 1 is narrower than a 0. */
  pango_layout_set_text (layout, zeros, -1);
  font_size = fit (layout, side, largest, least);
  pango_layout_set_text (layout, digits, -1);
  fit (layout, side, font_size, least);

  if (side < MINIATURE_SIDE && font_size < MINIATURE_FONT && exponent >= THOUSAND_EXPONENT)
    font_size = abbreviate (layout, exponent, side);
  if (side < MINIATURE_SIDE)
    return font_size >= MINIATURE_FONT ? g_steal_pointer (&layout) : NULL;
  /* Up to three digits are never wider than a power. */
  if (strlen (digits) <= 3 || font_size >= MAX (LEGIBLE_FONT * text_scale, side * SMALLEST_FONT))
    return g_steal_pointer (&layout);

  power = g_strdup_printf ("2<span size='68%%' rise='%d'>%u</span>", side * PANGO_SCALE / 5, exponent);
  pango_layout_set_markup (layout, power, -1);
  fit (layout, side, largest, least);
  return g_steal_pointer (&layout);
}
