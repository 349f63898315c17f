#pragma once

#include "library/rd-library.h"
#include "ui/widgets/rd-notice.h"

G_BEGIN_DECLS

/* Tells the player when saving fails or the database was rebuilt, and stands between unsaved moves and
 * quitting or logging out. */
#define RD_TYPE_SAVE_GUARD (rd_save_guard_get_type ())
G_DECLARE_FINAL_TYPE (RdSaveGuard, rd_save_guard, RD, SAVE_GUARD, GObject)

/* @window owns the guard and holds @notice. */
RdSaveGuard *rd_save_guard_new (GtkWindow *window, RdLibrary *library, RdNotice *notice);

/* Tries once more to save. If moves are still missing it returns FALSE and asks what to do, and it closes
 * the window itself if that is the answer. */
gboolean rd_save_guard_may_quit (RdSaveGuard *self);

G_END_DECLS
