#include "ui/widgets/board/rd-thumbnail.h"

#include "ui/widgets/board/rd-painter.h"
#include "ui/widgets/board/rd-theme.h"

#define DEFAULT_SIZE 64

#define MARK_RADIUS_PER_CELL 0.12F
#define MARK_WIDTH 3.0F
#define MARK_TINT 0.2F

struct _RdThumbnail
{
  GtkWidget parent_instance;

  int size;
  RdMotion motion;
  double time;
  gboolean is_marked[RD_MAX_CELLS];
  RdPainter *painter;
};

enum
{
  PROP_SIZE = 1,
};

G_DEFINE_FINAL_TYPE (RdThumbnail, rd_thumbnail, GTK_TYPE_WIDGET)

/* The outline lies in the gap, so that it shows round a tile of any colour. */
static void
draw_mark (RdThumbnail *self, GtkSnapshot *snapshot, const RdGeometry *geometry, int cell)
{
  int row = cell / geometry->columns;
  graphene_rect_t bounds = rd_geometry_get_cell (geometry, row, cell % geometry->columns);
  GskRoundedRect shape;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &color);
  graphene_rect_inset (&bounds, -MARK_WIDTH, -MARK_WIDTH);
  gsk_rounded_rect_init_from_rect (&shape, &bounds,
                                   (float) geometry->cell * MARK_RADIUS_PER_CELL + MARK_WIDTH);
  gtk_snapshot_append_border (snapshot, &shape, (float[]){ MARK_WIDTH, MARK_WIDTH, MARK_WIDTH, MARK_WIDTH },
                              (GdkRGBA[]){ color, color, color, color });
  if (self->motion.board.cells[cell] != 0)
    return;

  color.alpha = MARK_TINT;
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &color, &bounds);
  gtk_snapshot_pop (snapshot);
}

static GtkSizeRequestMode
rd_thumbnail_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_halign (widget) == GTK_ALIGN_FILL ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                                          : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
rd_thumbnail_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  RdThumbnail *self = RD_THUMBNAIL (widget);
  const RdBoard *board = &self->motion.board;

  *minimum = *natural = self->size;
  if (orientation == GTK_ORIENTATION_VERTICAL && gtk_widget_get_halign (widget) == GTK_ALIGN_FILL)
    *natural = MAX (self->size, MIN (for_size, for_size * board->rows / board->columns));
}

static void
rd_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdThumbnail *self = RD_THUMBNAIL (widget);
  RdGeometry geometry =
      rd_geometry_fit (&self->motion.board, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  RdScene scene;

  rd_motion_get_scene (&self->motion, self->time, &scene);
  rd_painter_draw_scene (self->painter, snapshot, &geometry, &scene);
  for (int cell = 0; cell < geometry.rows * geometry.columns; cell++)
    if (self->is_marked[cell])
      draw_mark (self, snapshot, &geometry, cell);
}

static void
rd_thumbnail_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIZE)
    g_value_set_int (value, RD_THUMBNAIL (object)->size);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rd_thumbnail_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIZE)
    {
      RD_THUMBNAIL (object)->size = g_value_get_int (value);
      gtk_widget_queue_resize (GTK_WIDGET (object));
    }
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rd_thumbnail_finalize (GObject *object)
{
  rd_painter_free (RD_THUMBNAIL (object)->painter);

  G_OBJECT_CLASS (rd_thumbnail_parent_class)->finalize (object);
}

static void
rd_thumbnail_class_init (RdThumbnailClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rd_thumbnail_get_property;
  object_class->set_property = rd_thumbnail_set_property;
  object_class->finalize = rd_thumbnail_finalize;
  widget_class->get_request_mode = rd_thumbnail_get_request_mode;
  widget_class->measure = rd_thumbnail_measure;
  widget_class->snapshot = rd_thumbnail_snapshot;

  g_object_class_install_property (object_class, PROP_SIZE,
                                   g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT, DEFAULT_SIZE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rd_thumbnail_init (RdThumbnail *self)
{
  self->size = DEFAULT_SIZE;
  self->motion.board = (RdBoard){ 1, 1 };
  self->painter = rd_painter_new (GTK_WIDGET (self));

  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  rd_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
rd_thumbnail_new (int size)
{
  return g_object_new (RD_TYPE_THUMBNAIL, "size", size, NULL);
}

void
rd_thumbnail_set_board (RdThumbnail *self, const RdBoard *board)
{
  rd_thumbnail_set_frame (self, &(RdMotion){ .kind = RD_MOTION_STILL, .board = *board }, 0);
}

void
rd_thumbnail_set_frame (RdThumbnail *self, const RdMotion *motion, double time)
{
  g_return_if_fail (RD_IS_THUMBNAIL (self));
  g_return_if_fail (rd_board_get_n_cells (&motion->board) > 0);

  if (motion->board.rows != self->motion.board.rows || motion->board.columns != self->motion.board.columns)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->motion = *motion;
  self->time = time;
  memset (self->is_marked, 0, sizeof self->is_marked);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_thumbnail_mark_cells (RdThumbnail *self, const gboolean is_marked[RD_MAX_CELLS])
{
  g_return_if_fail (RD_IS_THUMBNAIL (self));

  memcpy (self->is_marked, is_marked, sizeof self->is_marked);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_thumbnail_set_tile (RdThumbnail *self, guint exponent)
{
  g_return_if_fail (exponent <= RD_MAX_EXPONENT);

  rd_thumbnail_set_board (self, &(RdBoard){ 1, 1, { exponent } });
}
