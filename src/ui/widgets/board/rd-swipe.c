#include "ui/widgets/board/rd-swipe.h"

#include <math.h>

/* Anything shorter is a click that slipped. */
#define THRESHOLD_PIXELS 24
/* How far one axis must lead for the move to be made before the gesture ends. */
#define CLEAR_LEAD 2
/* X11 measures a touchpad in clicks of a wheel. */
#define PIXELS_PER_CLICK 15
/* Some X11 drivers never say that the fingers have lifted, and there a pause has to stand for it. */
#define PAUSE_MS 500

typedef struct
{
  GtkWidget *widget;
  RdSwipeFunc func;
  RdSwipe drag;
  RdSwipe scroll;
} Watch;

static gboolean
decide (RdSwipe *self, double lead, RdDirection *direction)
{
  double longer = MAX (fabs (self->x), fabs (self->y));
  double shorter = MIN (fabs (self->x), fabs (self->y));

  if (self->has_moved || longer < THRESHOLD_PIXELS || longer < shorter * lead)
    return FALSE;

  if (fabs (self->x) >= fabs (self->y))
    *direction = self->x < 0 ? RD_DIRECTION_LEFT : RD_DIRECTION_RIGHT;
  else
    *direction = self->y < 0 ? RD_DIRECTION_UP : RD_DIRECTION_DOWN;
  self->has_moved = TRUE;
  return TRUE;
}

gboolean
rd_swipe_update (RdSwipe *self, double x, double y, RdDirection *direction)
{
  self->x = x;
  self->y = y;
  return decide (self, CLEAR_LEAD, direction);
}

gboolean
rd_swipe_scroll (RdSwipe *self, double x, double y, guint32 time, RdDirection *direction)
{
  if (!self->has_ever_ended && time - self->scroll_time > PAUSE_MS)
    *self = (RdSwipe){ 0 };
  self->scroll_time = time;

  /* Tiles go the way that a page would, which with natural scrolling is the way of the fingers. */
  return rd_swipe_update (self, self->x - x, self->y - y, direction);
}

gboolean
rd_swipe_end (RdSwipe *self, RdDirection *direction)
{
  gboolean moves = decide (self, 1, direction);

  *self = (RdSwipe){ .has_ever_ended = TRUE };
  return moves;
}

static void
end_swipe (Watch *watch, RdSwipe *swipe)
{
  RdDirection direction;

  if (rd_swipe_end (swipe, &direction))
    watch->func (watch->widget, direction);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, Watch *watch)
{
  watch->drag = (RdSwipe){ 0 };
}

static void
on_drag_update (GtkGestureDrag *gesture, double x, double y, Watch *watch)
{
  RdDirection direction;

  if (rd_swipe_update (&watch->drag, x, y, &direction))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      watch->func (watch->widget, direction);
    }
}

static void
on_drag_cancel (GtkGesture *gesture, GdkEventSequence *sequence, Watch *watch)
{
  watch->drag.has_moved = TRUE;
}

static void
on_drag_end (GtkGestureDrag *gesture, double x, double y, Watch *watch)
{
  end_swipe (watch, &watch->drag);
}

static gboolean
on_scroll (GtkEventControllerScroll *scroll, double x, double y, Watch *watch)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (GTK_EVENT_CONTROLLER (scroll));
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (scroll));
  double unit = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? PIXELS_PER_CLICK : 1;
  RdDirection direction;

  /* A mouse wheel is too easily brushed, and has no end to its gesture. */
  if (device == NULL || gdk_device_get_source (device) != GDK_SOURCE_TOUCHPAD)
    return GDK_EVENT_PROPAGATE;

  if (rd_swipe_scroll (&watch->scroll, x * unit, y * unit, time, &direction))
    watch->func (watch->widget, direction);
  return GDK_EVENT_STOP;
}

static void
on_scroll_end (GtkEventControllerScroll *scroll, Watch *watch)
{
  end_swipe (watch, &watch->scroll);
}

static void
free_watch (gpointer watch, GObject *widget)
{
  g_free (watch);
}

void
rd_swipe_watch (GtkWidget *widget, RdSwipeFunc func)
{
  Watch *watch = g_new0 (Watch, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  watch->widget = widget;
  watch->func = func;
  g_object_weak_ref (G_OBJECT (drag), free_watch, watch);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), watch);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), watch);
  g_signal_connect (drag, "cancel", G_CALLBACK (on_drag_cancel), watch);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), watch);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), watch);
  g_signal_connect (scroll, "scroll-end", G_CALLBACK (on_scroll_end), watch);
  gtk_widget_add_controller (widget, scroll);
}
