#pragma once

#include "library/rd-database.h"

G_BEGIN_DECLS

/* Saves each open game whenever it is modified. What cannot be saved waits in a queue, in order.
 *
 * Signal: "problem-changed" (), for the property "problem" of RdLibrary. */
#define RD_TYPE_SAVE_QUEUE (rd_save_queue_get_type ())
G_DECLARE_FINAL_TYPE (RdSaveQueue, rd_save_queue, RD, SAVE_QUEUE, GObject)

RdSaveQueue *rd_save_queue_new (RdDatabase *database, RdConnectionRole role);

/* Saves @open_game from now on, for as long as it lives. Connect to its game only after this. */
void rd_save_queue_watch (RdSaveQueue *self, RdOpenGame *open_game);
/* Stops that, and gives up its unsaved changes. */
void rd_save_queue_forget (RdSaveQueue *self, RdOpenGame *open_game);
/* The watched RdOpenGames. They are not referenced, and the array changes as they come and go. */
const GPtrArray *rd_save_queue_get_watched (RdSaveQueue *self);

/* Notes that the window has @open_game open, and drops the game before it if that is disposable. */
void rd_save_queue_set_current (RdSaveQueue *self, RdOpenGame *open_game);
RdOpenGame *rd_save_queue_get_current (RdSaveQueue *self);

/* Saves @open_game now, or queues it. */
void rd_save_queue_save (RdSaveQueue *self, RdOpenGame *open_game);
gboolean rd_save_queue_flush (RdSaveQueue *self, GError **error);
const char *rd_save_queue_get_problem (RdSaveQueue *self);
GPtrArray *rd_save_queue_list_unsaved (RdSaveQueue *self);

G_END_DECLS
