#include "config.h"

#include "ui/widgets/rd-repeat-button.h"

#define FIRST_INTERVAL_MS 120
#define LAST_INTERVAL_MS 16

struct _RdRepeatButton
{
  GtkButton parent_instance;

  guint timer;
  guint interval_ms;
};

G_DEFINE_FINAL_TYPE (RdRepeatButton, rd_repeat_button, GTK_TYPE_BUTTON)

static void
stop_repeating (RdRepeatButton *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static gboolean
repeat (gpointer user_data)
{
  RdRepeatButton *self = user_data;

  self->timer = 0;
  if (!gtk_widget_is_sensitive (GTK_WIDGET (self)))
    return G_SOURCE_REMOVE;

  /* Set before the click, which may end the hold. */
  self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, self->interval_ms, repeat, self, NULL);
  self->interval_ms = MAX (self->interval_ms * 9 / 10, LAST_INTERVAL_MS);
  g_signal_emit_by_name (self, "clicked");
  return G_SOURCE_REMOVE;
}

static void
on_held (RdRepeatButton *self, double x, double y, GtkGesture *hold)
{
  /* Claiming it keeps the release from being one more click. */
  gtk_gesture_set_state (hold, GTK_EVENT_SEQUENCE_CLAIMED);
  stop_repeating (self);
  self->interval_ms = FIRST_INTERVAL_MS;
  repeat (self);
}

static void
rd_repeat_button_unmap (GtkWidget *widget)
{
  stop_repeating (RD_REPEAT_BUTTON (widget));

  GTK_WIDGET_CLASS (rd_repeat_button_parent_class)->unmap (widget);
}

static void
rd_repeat_button_class_init (RdRepeatButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = rd_repeat_button_unmap;
}

static void
rd_repeat_button_init (RdRepeatButton *self)
{
  GtkGesture *hold = gtk_gesture_long_press_new ();

  gtk_gesture_long_press_set_delay_factor (GTK_GESTURE_LONG_PRESS (hold), 0.7);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (hold), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (on_held), self);
  g_signal_connect_swapped (hold, "end", G_CALLBACK (stop_repeating), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (hold));
}
