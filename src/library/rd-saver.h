#pragma once

#include "library/rd-keeper.h"

G_BEGIN_DECLS

/* Saves each open game whenever it is modified. What cannot be saved waits in a queue, in order.
 *
 * Property: "problem", as on RdLibrary. */
#define RD_TYPE_SAVER (rd_saver_get_type ())
G_DECLARE_FINAL_TYPE (RdSaver, rd_saver, RD, SAVER, GObject)

RdSaver *rd_saver_new (RdKeeper *keeper, RdLibraryMode mode);

/* Saves @open_game from now on, for as long as it lives. Connect to its game only after this. */
void rd_saver_watch (RdSaver *self, RdOpenGame *open_game);
/* Stops that, and gives up its unsaved changes. */
void rd_saver_forget (RdSaver *self, RdOpenGame *open_game);
/* The watched RdOpenGames. They are not referenced, and the array changes as they come and go. */
const GPtrArray *rd_saver_get_watched (RdSaver *self);

/* Notes that the window has @open_game open, and drops the game before it if that is disposable. */
void rd_saver_set_current (RdSaver *self, RdOpenGame *open_game);
RdOpenGame *rd_saver_get_current (RdSaver *self);

/* Saves @open_game now, or queues it. */
void rd_saver_save (RdSaver *self, RdOpenGame *open_game);
gboolean rd_saver_flush (RdSaver *self, GError **error);
const char *rd_saver_get_problem (RdSaver *self);
GPtrArray *rd_saver_list_unsaved (RdSaver *self);

G_END_DECLS
