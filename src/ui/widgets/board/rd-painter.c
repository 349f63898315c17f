#include "ui/widgets/board/rd-painter.h"

#include <math.h>

#include "ui/widgets/board/rd-theme.h"
#include "ui/widgets/board/rd-tile-label.h"

#define RADIUS_PER_CELL 0.1F
#define OUTLINE_PER_CELL 0.025F
#define NORMAL_DPI (96.0 * 1024)

/* Each size at which a tile is drawn is another font to render and to keep. */
#define SCALE_STEPS 25

/* What the kept nodes were made for. */
typedef struct
{
  RdGeometry geometry;
  RdTheme theme;
  guint font_serial;
} Style;

struct _RdPainter
{
  GtkWidget *widget;
  Style style;
  GskRenderNode *background;
  GskRenderNode *tiles[RD_MAX_EXPONENT + 1];
};

static void
forget_nodes (RdPainter *self)
{
  g_clear_pointer (&self->background, gsk_render_node_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (self->tiles); i++)
    g_clear_pointer (&self->tiles[i], gsk_render_node_unref);
}

static double
get_text_scale (GtkWidget *widget)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return MAX (1, dpi / NORMAL_DPI);
}

static float
get_tile_radius (const RdPainter *self)
{
  return MAX (1.5F, (float) self->style.geometry.cell * RADIUS_PER_CELL);
}

/* Only the strips with corners are clipped, since software GL pays for a clip at every pixel under it. The
 * parts overlap, or a tile between pixels would show seams. */
static void
append_fill (GtkSnapshot *snapshot, graphene_rect_t bounds, float radius, GdkRGBA color)
{
  float strip = ceilf (radius);
  graphene_rect_t part = bounds;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &bounds, radius);
  part.size.height = strip + 1;
  for (int i = 0; i < 2; i++)
    {
      gtk_snapshot_push_rounded_clip (snapshot, &shape);
      gtk_snapshot_append_color (snapshot, &color, &part);
      gtk_snapshot_pop (snapshot);
      part.origin.y += bounds.size.height - part.size.height;
    }

  gtk_snapshot_append_color (snapshot, &color, graphene_rect_inset (&bounds, 0, strip));
}

/* Only in high contrast. */
static void
append_outline (const RdPainter *self, GtkSnapshot *snapshot, graphene_rect_t bounds, float radius)
{
  GdkRGBA color = rd_theme_get_outline_color (self->style.theme);
  float width = MAX (1, roundf ((float) self->style.geometry.cell * OUTLINE_PER_CELL));
  GskRoundedRect shape;

  if (self->style.theme.high_contrast)
    gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&shape, &bounds, radius),
                                (float[]){ width, width, width, width },
                                (GdkRGBA[]){ color, color, color, color });
}

/* Only what shows between the cells, since software GL pays for every pixel that is covered later. */
static void
append_lattice (const RdPainter *self, GtkSnapshot *snapshot, float radius)
{
  const RdGeometry *geometry = &self->style.geometry;
  graphene_rect_t board = rd_geometry_get_board (geometry);
  GdkRGBA color = rd_theme_get_board_color (self->style.theme);
  int pitch = geometry->cell + geometry->gap;
  int corner = (int) ceilf (get_tile_radius (self)) + 1;
  int margin = geometry->gap + corner;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &board, radius);
  for (int row = 0; row <= geometry->rows; row++)
    {
      gboolean is_edge = row == 0 || row == geometry->rows;

      if (is_edge)
        gtk_snapshot_push_rounded_clip (snapshot, &shape);
      gtk_snapshot_append_color (snapshot, &color,
                                 &GRAPHENE_RECT_INIT (geometry->x, geometry->y + row * pitch - corner,
                                                      geometry->width, margin + corner));
      if (is_edge)
        gtk_snapshot_pop (snapshot);
    }

  for (int column = 0; column <= geometry->columns; column++)
    {
      graphene_rect_t bar = GRAPHENE_RECT_INIT (geometry->x + column * pitch - 1, geometry->y + margin - 1,
                                                geometry->gap + 2, geometry->height - 2 * margin + 2);

      graphene_rect_intersection (&bar, &board, &bar);
      gtk_snapshot_append_color (snapshot, &color, &bar);
    }
}

static GskRenderNode *
create_background (const RdPainter *self)
{
  const RdGeometry *geometry = &self->style.geometry;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  float radius = get_tile_radius (self);
  float outer_radius = radius + (float) geometry->gap;

  append_lattice (self, snapshot, outer_radius);
  append_outline (self, snapshot, rd_geometry_get_board (geometry), outer_radius);
  for (int row = 0; row < geometry->rows; row++)
    for (int column = 0; column < geometry->columns; column++)
      append_fill (snapshot, rd_geometry_get_cell (geometry, row, column), radius,
                   rd_theme_get_tile_color (self->style.theme, 0));
  return gtk_snapshot_free_to_node (snapshot);
}

static GskRenderNode *
create_tile (const RdPainter *self, guint exponent)
{
  int side = self->style.geometry.cell;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, side, side);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (PangoLayout) label = rd_tile_label_new (gtk_widget_get_pango_context (self->widget), exponent,
                                                     side, get_text_scale (self->widget));

  append_fill (snapshot, bounds, get_tile_radius (self),
               rd_theme_get_tile_color (self->style.theme, exponent));
  append_outline (self, snapshot, bounds, get_tile_radius (self));
  if (label != NULL)
    {
      GdkRGBA color = rd_theme_get_text_color (self->style.theme, exponent);
      PangoRectangle ink;

      /* Digits have no descenders, so it is their ink that must be centred. */
      pango_layout_get_pixel_extents (label, &ink, NULL);
      ink.x -= (side - ink.width) / 2;
      ink.y -= (side - ink.height) / 2;
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-ink.x, -ink.y));
      gtk_snapshot_append_layout (snapshot, label, &color);
    }
  return gtk_snapshot_free_to_node (snapshot);
}

static void
draw_sprite (RdPainter *self, GtkSnapshot *snapshot, const RdSprite *sprite)
{
  graphene_rect_t bounds = rd_geometry_get_cell (&self->style.geometry, sprite->row, sprite->column);
  float scale = roundf ((float) sprite->scale * SCALE_STEPS) / SCALE_STEPS;
  float inset = bounds.size.width * (1 - scale) / 2;

  g_return_if_fail (sprite->exponent <= RD_MAX_EXPONENT);

  if (bounds.size.width * scale < 1)
    return;
  if (self->tiles[sprite->exponent] == NULL)
    self->tiles[sprite->exponent] = create_tile (self, sprite->exponent);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (bounds.origin.x + inset, bounds.origin.y + inset));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, self->tiles[sprite->exponent]);
  gtk_snapshot_restore (snapshot);
}

RdPainter *
rd_painter_new (GtkWidget *widget)
{
  RdPainter *self = g_new0 (RdPainter, 1);

  self->widget = widget;
  return self;
}

void
rd_painter_free (RdPainter *self)
{
  forget_nodes (self);
  g_free (self);
}

void
rd_painter_draw_scene (RdPainter *self,
                       GtkSnapshot *snapshot,
                       const RdGeometry *geometry,
                       const RdScene *scene)
{
  Style style = { *geometry, rd_theme_get_current (),
                  pango_context_get_serial (gtk_widget_get_pango_context (self->widget)) };

  if (memcmp (&style, &self->style, sizeof style) != 0)
    {
      forget_nodes (self);
      self->style = style;
      self->background = create_background (self);
    }

  gtk_snapshot_append_node (snapshot, self->background);
  for (guint i = 0; i < scene->n_sprites; i++)
    draw_sprite (self, snapshot, &scene->sprites[i]);
}

void
rd_painter_draw_board (RdPainter *self,
                       GtkSnapshot *snapshot,
                       const RdGeometry *geometry,
                       const RdBoard *board)
{
  RdScene scene;

  rd_motion_get_scene (&(RdMotion){ .kind = RD_MOTION_STILL, .board = *board }, 0, &scene);
  rd_painter_draw_scene (self, snapshot, geometry, &scene);
}
