#pragma once

#include "library/rd-library.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* @is_last_try says that damage is to be worked around, since it could not be mended. */
typedef gboolean (*RdStoreTaskFunc) (RdConnection *connection,
                                     gboolean is_last_try,
                                     gpointer data,
                                     GError **error);
/* Called from the main loop. @error is NULL if all went well. */
typedef void (*RdStoreTaskEndFunc) (gpointer data, const GError *error);

/* Runs @func in a thread, with a connection of its own. If it meets damage, @library recovers and @func runs
 * once more. The thread owns nothing, so the caller keeps @library and @data until @on_end. */
void rd_store_task_run (RdLibrary *library, RdStoreTaskFunc func, RdStoreTaskEndFunc on_end, gpointer data);

G_END_DECLS
