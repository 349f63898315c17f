#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* The bar that shows while saving fails. It also reports a rebuilt database, and asks before unsaved moves
 * are left behind by quitting or logging out. */
#define RD_TYPE_SAVE_WARNING (rd_save_warning_get_type ())
G_DECLARE_FINAL_TYPE (RdSaveWarning, rd_save_warning, RD, SAVE_WARNING, AdwBin)

RdSaveWarning *rd_save_warning_new (RdLibrary *library);

/* Tries once more to save. If moves are still missing it returns FALSE and asks what to do, and it closes
 * its window itself if that is the answer. */
gboolean rd_save_warning_may_quit (RdSaveWarning *self);

G_END_DECLS
