#pragma once

#include <gtk/gtk.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* A still picture of a board, cheap enough for list rows. Screen readers skip it, so the row must say
 * what matters.
 *
 * Property: "size", the side in pixels of the square that the board is centred in (64 unless set). */
#define RD_TYPE_THUMBNAIL (rd_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (RdThumbnail, rd_thumbnail, RD, THUMBNAIL, GtkWidget)

GtkWidget *rd_thumbnail_new (int size);

void rd_thumbnail_set_board (RdThumbnail *self, const RdBoard *board);
/* Shows one tile, as a badge. An exponent of 0 shows an empty cell. */
void rd_thumbnail_set_tile (RdThumbnail *self, guint exponent);

G_END_DECLS
