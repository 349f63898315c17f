#include "ui/widgets/rd-mark.h"

#include <math.h>

/* In pixels. */
#define RADIUS 3.0F
#define MAJOR_RADIUS 4.0F
#define RING_RADIUS 7.0F
#define RING_WIDTH 1.5F
#define REACH 6

static GskRoundedRect
make_circle (graphene_point_t center, float radius)
{
  GskRoundedRect circle;

  gsk_rounded_rect_init_from_rect (
      &circle, &GRAPHENE_RECT_INIT (center.x - radius, center.y - radius, 2 * radius, 2 * radius), radius);
  return circle;
}

void
rd_draw_dot (GtkSnapshot *snapshot, const GdkRGBA *color, graphene_point_t center, float radius)
{
  GskRoundedRect dot = make_circle (center, radius);

  gtk_snapshot_push_rounded_clip (snapshot, &dot);
  gtk_snapshot_append_color (snapshot, color, &dot.bounds);
  gtk_snapshot_pop (snapshot);
}

void
rd_mark_draw (const RdMark *self, GtkWidget *widget, GtkSnapshot *snapshot, graphene_point_t center)
{
  GskRoundedRect ring = make_circle (center, RING_RADIUS);
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), self->color, &color);
  rd_draw_dot (snapshot, &color, center, self->is_major ? MAJOR_RADIUS : RADIUS);
  if (self->is_major)
    gtk_snapshot_append_border (snapshot, &ring, (float[]){ RING_WIDTH, RING_WIDTH, RING_WIDTH, RING_WIDTH },
                                (GdkRGBA[]){ color, color, color, color });
}

guint
rd_marks_snap (const GArray *marks, guint place, double places_per_pixel)
{
  double nearest = REACH * places_per_pixel;
  guint found = place;

  for (guint i = 0; marks != NULL && i < marks->len; i++)
    {
      const RdMark *mark = &g_array_index (marks, RdMark, i);
      /* A major mark is larger, so it wins over a neighbour that it covers. */
      double distance =
          fabs ((double) mark->place - place) - mark->is_major * MAJOR_RADIUS * places_per_pixel;

      if (distance <= nearest)
        {
          nearest = distance;
          found = mark->place;
        }
    }

  return found;
}
