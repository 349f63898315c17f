#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Replays the game to resume on a thread, so that a long one is ready by the time that the window is. It is
 * only a head start: opening the game checks it as ever, and meets any fault for itself. */
void rd_library_start_preloading (RdLibrary *self);
/* Waits for that thread, if there is one. Call it before the library is first used. */
void rd_library_finish_preloading (RdLibrary *self);

G_END_DECLS
