#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/board/rd-motion.h"

G_BEGIN_DECLS

/* A picture of a board, cheap enough for list rows. Screen readers skip it, so the row must say
 * what matters.
 *
 * Property: "size", the side in pixels of the square that the board is centred in (64 unless set). With
 * a "halign" of fill, the board grows with the width that it is given. */
#define RD_TYPE_THUMBNAIL (rd_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (RdThumbnail, rd_thumbnail, RD, THUMBNAIL, GtkWidget)

GtkWidget *rd_thumbnail_new (int size);

void rd_thumbnail_set_board (RdThumbnail *self, const RdBoard *board);
/* Shows @motion as it is after @time milliseconds. */
void rd_thumbnail_set_frame (RdThumbnail *self, const RdMotion *motion, double time);
/* Outlines cells in the widget's CSS colour, until another board is set. */
void rd_thumbnail_mark_cells (RdThumbnail *self, const gboolean is_marked[RD_MAX_CELLS]);
/* Shows one tile, as a badge. An exponent of 0 shows an empty cell. */
void rd_thumbnail_set_tile (RdThumbnail *self, guint exponent);

G_END_DECLS
