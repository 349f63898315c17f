#pragma once

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* The numbers are those of the "palette" setting. */
typedef enum
{
  RD_PALETTE_REDOUBLE,
  RD_PALETTE_CLASSIC,
  RD_PALETTE_COLOR_BLIND,
} RdPalette;

#define RD_N_PALETTES 3

/* Tiles from 2 to 131072 each have a colour, and the hues repeat after that. */
#define RD_N_TILE_COLORS 17

/* All that decides a board's colours. */
typedef struct
{
  RdPalette palette;
  gboolean dark;
  gboolean high_contrast;
} RdTheme;

GdkRGBA rd_theme_get_board_color (RdTheme theme);
/* An exponent of 0 gives the colour of an empty cell. */
GdkRGBA rd_theme_get_tile_color (RdTheme theme, guint exponent);
GdkRGBA rd_theme_get_text_color (RdTheme theme, guint exponent);
/* For the outline that tiles have in high contrast. */
GdkRGBA rd_theme_get_outline_color (RdTheme theme);

/* The WCAG contrast ratio of two opaque colours, from 1 to 21. */
double rd_color_get_contrast (const GdkRGBA *a, const GdkRGBA *b);

G_END_DECLS
