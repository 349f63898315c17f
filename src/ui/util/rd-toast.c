#include "config.h"

#include "ui/util/rd-toast.h"

#include "ui/util/rd-announce.h"
#include "ui/util/rd-compat.h"
#include "ui/util/rd-widget.h"

/* Toasts this close together tell of one event, such as a move that makes both the goal and a record. */
#define SAME_EVENT_US (G_TIME_SPAN_SECOND / 10)

/* In pixels: what a toast needs beside its title. */
#define FRAME_WIDTH 100
#define BUTTON_WIDTH 90
/* For a window that has no size yet. */
#define MIN_WINDOW_WIDTH 340
#define MAX_TITLE_WIDTH 340
#define MAX_TITLE_LINES 4

/* The toasts with no button that are showing or waiting, and when the last one came. */
static GList *messages;
static gint64 last_message_time;

/* The main window's content is an overlay, with the toasts on top. */
static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  GtkWindow *window = rd_widget_get_window (widget);

  for (; window != NULL; window = gtk_window_get_transient_for (window))
    {
      GtkWidget *content = NULL;

      if (ADW_IS_APPLICATION_WINDOW (window))
        content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
      if (GTK_IS_OVERLAY (content))
        return ADW_TOAST_OVERLAY (gtk_widget_get_last_child (content));
    }

  return NULL;
}

static void
on_dismissed (AdwToast *toast)
{
  messages = g_list_remove (messages, toast);
}

/* Toasts queue for five seconds each, so an Undo or an answer would come late, behind old news.
 * A high priority is no cure: libadwaita 1.2 aborts if the toast that it displaced returns too soon. */
static void
make_way_for (AdwToast *toast)
{
  gint64 now = g_get_monotonic_time ();

  if (now - last_message_time > SAME_EVENT_US)
    g_clear_list (&messages, (GDestroyNotify) adw_toast_dismiss);

  if (adw_toast_get_button_label (toast) != NULL)
    return;

  messages = g_list_prepend (messages, toast);
  last_message_time = now;
}

/* A toast's own title is one line, cut short in a narrow window. The overlay takes the height that goes
 * with a toast's natural width, so the label is told where to wrap. */
static GtkWidget *
create_title (AdwToast *toast, int window_width)
{
  int room = MIN (MAX_TITLE_WIDTH, MAX (window_width, MIN_WINDOW_WIDTH) - FRAME_WIDTH -
                                       (adw_toast_get_button_label (toast) != NULL ? BUTTON_WIDTH : 0));
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "label", adw_toast_get_title (toast), "xalign", 0.0, "wrap", TRUE,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END, "lines",
                    MAX_TITLE_LINES, "css-classes", (const char *[]){ "heading", NULL }, NULL);

  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", room, "tightening-threshold", room, "child", label,
                       NULL);
}

void
rd_toast_show (GtkWidget *widget, AdwToast *toast)
{
  AdwToastOverlay *overlay = find_overlay (widget);

  /* The window may have closed while the work that is reported ran. */
  if (overlay == NULL)
    {
      g_object_unref (toast);
      return;
    }

  rd_announce (GTK_WIDGET (overlay), adw_toast_get_title (toast));
  adw_toast_set_custom_title (
      toast, create_title (toast, gtk_widget_get_width (gtk_widget_get_parent (GTK_WIDGET (overlay)))));
  g_signal_connect (toast, "dismissed", G_CALLBACK (on_dismissed), NULL);
  rd_compat_mend_toast (toast);
  make_way_for (toast);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
rd_toast_show_text (GtkWidget *widget, const char *text)
{
  rd_toast_show (widget, adw_toast_new (text));
}
