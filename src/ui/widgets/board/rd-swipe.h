#pragma once

#include <gtk/gtk.h>

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* Turns one gesture into at most one move. It starts as all zeros. */
typedef struct
{
  double x;
  double y;
  gboolean has_moved;
  gboolean has_ever_ended;
  guint32 scroll_time;
} RdSwipe;

/* The pointer is now @x and @y pixels from where it began. Returns TRUE, once, as soon as the way is clear.
 */
gboolean rd_swipe_update (RdSwipe *self, double x, double y, RdDirection *direction);
/* The same for a touchpad, which has scrolled a further @x and @y pixels at @time milliseconds. */
gboolean rd_swipe_scroll (RdSwipe *self, double x, double y, guint32 time, RdDirection *direction);
/* Returns TRUE if a gesture too slanted to call earlier makes its move now. @self is ready for the next. */
gboolean rd_swipe_end (RdSwipe *self, RdDirection *direction);

typedef void (*RdSwipeFunc) (GtkWidget *widget, RdDirection direction);

/* Calls @func for each mouse drag, touch swipe and touchpad swipe on @widget. */
void rd_swipe_watch (GtkWidget *widget, RdSwipeFunc func);

G_END_DECLS
