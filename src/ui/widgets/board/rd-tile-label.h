#pragma once

#include <pango/pango.h>

G_BEGIN_DECLS

/* The text for a tile of @side pixels, as large as fits: its digits, or a power of two where the digits
 * would be too small to read. @text_scale is above 1 when the system asks for large text.
 * Returns NULL for a miniature tile with no room for either. */
PangoLayout *rd_tile_label_new (PangoContext *context, guint exponent, int side, double text_scale);

G_END_DECLS
