#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Speaks through the screen reader. What is said in one turn of the main loop is joined, because each
 * announcement cuts off the one before it. */
typedef struct _RdAnnouncer RdAnnouncer;

/* @widget must outlive the announcer. */
RdAnnouncer *rd_announcer_new (GtkWidget *widget);
void rd_announcer_free (RdAnnouncer *self);

void rd_announcer_say (RdAnnouncer *self, const char *text);

G_END_DECLS
