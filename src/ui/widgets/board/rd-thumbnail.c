#include "ui/widgets/board/rd-thumbnail.h"

#include "ui/widgets/board/rd-painter.h"
#include "ui/widgets/board/rd-theme.h"

#define DEFAULT_SIZE 64

struct _RdThumbnail
{
  GtkWidget parent_instance;

  int size;
  RdBoard board;
  RdPainter *painter;
};

enum
{
  PROP_SIZE = 1,
};

G_DEFINE_FINAL_TYPE (RdThumbnail, rd_thumbnail, GTK_TYPE_WIDGET)

static void
rd_thumbnail_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  *minimum = *natural = RD_THUMBNAIL (widget)->size;
}

static void
rd_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdThumbnail *self = RD_THUMBNAIL (widget);
  RdGeometry geometry =
      rd_geometry_fit (&self->board, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  rd_painter_draw_board (self->painter, snapshot, &geometry, &self->board);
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
  self->board = (RdBoard){ 1, 1 };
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
  g_return_if_fail (RD_IS_THUMBNAIL (self));
  g_return_if_fail (rd_board_get_n_cells (board) > 0);

  self->board = *board;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rd_thumbnail_set_tile (RdThumbnail *self, guint exponent)
{
  g_return_if_fail (exponent <= RD_MAX_EXPONENT);

  rd_thumbnail_set_board (self, &(RdBoard){ 1, 1, { exponent } });
}
