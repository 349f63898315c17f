#include "ui/widgets/board/rd-board-image.h"

#include "ui/widgets/board/rd-painter.h"

GdkTexture *
rd_board_image_render (const RdBoard *board, GtkWidget *widget, int size)
{
  RdGeometry geometry = rd_geometry_fit (board, size, size);
  graphene_rect_t bounds = rd_geometry_get_board (&geometry);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (RdPainter) painter = rd_painter_new (widget);
  g_autoptr (GskRenderer) renderer = gsk_cairo_renderer_new ();
  g_autoptr (GskRenderNode) node = NULL;
  GdkTexture *texture;

  rd_painter_draw_board (painter, snapshot, &geometry, board);
  node = gtk_snapshot_free_to_node (snapshot);

  /* With no surface, the cairo renderer has nothing that can fail. */
  gsk_renderer_realize (renderer, NULL, NULL);
  texture = gsk_renderer_render_texture (renderer, node, &bounds);
  gsk_renderer_unrealize (renderer);
  return texture;
}
