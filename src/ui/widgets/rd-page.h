#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* The base of a page of the window, which builds it when it is first shown and then gives it the focus.
 * Property: "library", set at construction and so after the type's init function. */
#define RD_TYPE_PAGE (rd_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdPage, rd_page, RD, PAGE, AdwBin)

/* All are optional. */
struct _RdPageClass
{
  AdwBinClass parent_class;

  /* Reads the library again: before the page is shown, and soon after any change while it shows. */
  void (*refresh) (RdPage *self);
  /* Gets each key ahead of the focused widget, unless that is a text entry or in a popover. */
  gboolean (*key_pressed) (RdPage *self, guint keyval, guint keycode, GdkModifierType state);
  /* The widget that toasts lie over. Without one they are at the bottom, and at the top while it is hidden.
   */
  GtkWidget *(*get_toast_anchor) (RdPage *self);
};

/* These take any RdPage. */
RdLibrary *rd_page_get_library (gpointer self);
/* The actions that are added here during construction become the window's: "win.NAME", also over D-Bus. */
GActionMap *rd_page_get_actions (gpointer self);
/* The id of the library's current game, or 0. */
gint64 rd_page_get_current_id (gpointer self);

/* Hands a key to the page's own function. Meanwhile the second gives the time of its event, and else 0. */
gboolean rd_page_press_key (gpointer self, guint keyval, guint keycode, GdkModifierType state, guint32 time);
guint32 rd_page_get_key_time (gpointer self);

void rd_page_refresh (gpointer self);
/* Does nothing while the page is out of sight. */
void rd_page_queue_refresh (gpointer self);
/* Queues one if anything was written since the last. The library signals no other program's writes. */
void rd_page_refresh_if_stale (gpointer self);

G_END_DECLS
