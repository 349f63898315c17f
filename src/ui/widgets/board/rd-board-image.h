#pragma once

#include <gtk/gtk.h>

#include "core/rd-game.h"

G_BEGIN_DECLS

/* A new picture of @game's position, with its score, moves, time and rules under the board: for
 * gdk_texture_save_to_png_bytes(). It has the present colours and @widget's font, and the board is at most
 * @size pixels on its longer side. */
GdkTexture *rd_board_image_render (RdGame *game, GtkWidget *widget, int size);

G_END_DECLS
