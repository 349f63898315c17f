#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/board/rd-geometry.h"
#include "ui/widgets/board/rd-motion.h"

G_BEGIN_DECLS

/* Draws boards. It keeps the empty board and each tile as a render node until the size, the colours or
 * the font change, so that a frame only has to place them. */
typedef struct _RdPainter RdPainter;

/* @widget gives the font, and must outlive the painter. */
RdPainter *rd_painter_new (GtkWidget *widget);
void rd_painter_free (RdPainter *self);

void rd_painter_draw_scene (RdPainter *self,
                            GtkSnapshot *snapshot,
                            const RdGeometry *geometry,
                            const RdScene *scene);
/* @board at rest. */
void rd_painter_draw_board (RdPainter *self,
                            GtkSnapshot *snapshot,
                            const RdGeometry *geometry,
                            const RdBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdPainter, rd_painter_free)

G_END_DECLS
