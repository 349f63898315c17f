#include "ui/widgets/board/rd-palette.h"

#include <math.h>

/* Colours are 0xRRGGBB. They are not in CSS because the painter, charts and exported pictures all need
 * them as numbers. */
#define INK 0x2b2118
#define BLACK 0x000000
#define WHITE 0xffffff

/* Past the last colour the hues start again at 8, as the two before it would pass for small tiles. */
#define FIRST_REPEATED_COLOR 2

typedef struct
{
  guint32 board;
  guint32 empty;
  guint32 tiles[RD_N_TILE_COLORS];
} Colors;

/* Light, then dark. */
static const Colors palettes[RD_N_PALETTES][2] = {
  [RD_PALETTE_REDOUBLE] = {
    { 0xcfc6b8, 0xded7cc,
      { 0xfbf7e9, 0xf3e1a8, 0xfdb769, 0xf9884f, 0xd03d34, 0xa11c4e, 0xa146a7, 0x5d34a4, 0x2d6fcd,
        0x44c3df, 0xf2ca1b, 0x00805b, 0x8fd465, 0x004d54, 0x1c2967, 0x581847, 0x1b150b } },
    { 0x191715, 0x2b2926,
      { 0xe4dfd3, 0xecd592, 0xf5ae5e, 0xf9884f, 0xd03d34, 0xa11c4e, 0xa146a7, 0x5d34a4, 0x2d6fcd,
        0x44c3df, 0xf2ca1b, 0x00805b, 0x8fd465, 0x076169, 0x969cee, 0xee97c9, 0xb9f2e6 } },
  },
  [RD_PALETTE_CLASSIC] = {
    { 0xb5a594, 0xc9bcad,
      { 0xf5ece1, 0xefdfbf, 0xf5b47a, 0xf49459, 0xf07a5c, 0xcc3d1c, 0xf6e296, 0xf2d46b, 0xedc243,
        0xe3aa22, 0xffd21f, 0x9c5a12, 0x8c3a1a, 0x7a1f24, 0x5c3a28, 0x47203a, 0x2a221c } },
    { 0x1d1713, 0x30271f,
      { 0xddd4c8, 0xe2cfa6, 0xe5a56c, 0xee8d52, 0xea7558, 0xc43a1a, 0xe9d68d, 0xe8ca63, 0xe3b93e,
        0xd9a120, 0xffd21f, 0x9c5a12, 0x9a4220, 0x8f272d, 0xc9a58c, 0xdba3b8, 0xb9c7e0 } },
  },
  /* Yellows against blues, with steps of lightness: what red-green colour blindness leaves intact. */
  [RD_PALETTE_COLOR_BLIND] = {
    { 0xb9bcc2, 0xced1d6,
      { 0xffffff, 0xfff0a0, 0xe9b424, 0xc47f00, 0x7d4400, 0xa8d8ff, 0x56a4f0, 0x1565d0, 0x0b2f80,
        0x3d2a12, 0xfff200, 0x6e6a72, 0xc2a878, 0x39456b, 0x8f9bb8, 0x7a7040, 0x0c0c14 } },
    { 0x141518, 0x25272b,
      { 0x53565c, 0xfff0a0, 0xe9b424, 0xc47f00, 0x7d4400, 0xa8d8ff, 0x56a4f0, 0x1565d0, 0x1f3a99,
        0xc9c5c0, 0xfff200, 0x574410, 0xc2a878, 0x46557f, 0x8f9bb8, 0x7a7040, 0xffffff } },
  },
};

static GdkRGBA
to_rgba (guint32 color)
{
  return (GdkRGBA){ (float) (color >> 16) / 255, (float) ((color >> 8) & 0xff) / 255,
                    (float) (color & 0xff) / 255, 1 };
}

static const Colors *
get_colors (RdTheme theme)
{
  return &palettes[theme.palette][theme.dark ? 1 : 0];
}

static double
linearize (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (const GdkRGBA *color)
{
  return 0.2126 * linearize (color->red) + 0.7152 * linearize (color->green) +
         0.0722 * linearize (color->blue);
}

double
rd_color_get_contrast (const GdkRGBA *a, const GdkRGBA *b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

GdkRGBA
rd_theme_get_board_color (RdTheme theme)
{
  if (theme.high_contrast)
    return to_rgba (theme.dark ? BLACK : WHITE);
  return to_rgba (get_colors (theme)->board);
}

GdkRGBA
rd_theme_get_tile_color (RdTheme theme, guint exponent)
{
  guint index = exponent - 1;

  if (exponent == 0)
    return to_rgba (get_colors (theme)->empty);
  if (index >= RD_N_TILE_COLORS)
    index = FIRST_REPEATED_COLOR + (index - RD_N_TILE_COLORS) % (RD_N_TILE_COLORS - FIRST_REPEATED_COLOR);
  return to_rgba (get_colors (theme)->tiles[index]);
}

GdkRGBA
rd_theme_get_text_color (RdTheme theme, guint exponent)
{
  GdkRGBA tile = rd_theme_get_tile_color (theme, exponent);
  GdkRGBA dark = to_rgba (theme.high_contrast ? BLACK : INK);
  GdkRGBA light = to_rgba (WHITE);

  return rd_color_get_contrast (&tile, &dark) > rd_color_get_contrast (&tile, &light) ? dark : light;
}

GdkRGBA
rd_theme_get_outline_color (RdTheme theme)
{
  return to_rgba (theme.dark ? WHITE : BLACK);
}
