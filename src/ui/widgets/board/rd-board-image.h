#pragma once

#include <gtk/gtk.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* A new picture of @board in the present colours and in @widget's font, at most @size pixels on its
 * longer side: for gdk_texture_save_to_png_bytes(). */
GdkTexture *rd_board_image_render (const RdBoard *board, GtkWidget *widget, int size);

G_END_DECLS
