#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A dot on a chart or a timeline. */
typedef struct
{
  guint place;       /* an index of the chart's values, or a number of moves */
  const char *color; /* the name of a colour in the style sheets, which is never freed */
  gboolean is_major; /* it is larger, and has a ring */
} RdMark;

void rd_mark_draw (const RdMark *self, GtkWidget *widget, GtkSnapshot *snapshot, graphene_point_t center);

/* The place of the mark that a click at @place means, or else @place itself. @marks may be NULL. */
guint rd_marks_snap (const GArray *marks, guint place, double places_per_pixel);

void rd_draw_dot (GtkSnapshot *snapshot, const GdkRGBA *color, graphene_point_t center, float radius);

G_END_DECLS
