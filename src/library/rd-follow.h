#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Brings the picture of a game that is open elsewhere up to what is stored, through its RdGame's usual
 * signals. Returns how many milliseconds to wait before calling it again. */
guint rd_library_follow (RdLibrary *self, RdOpenGame *picture);

G_END_DECLS
