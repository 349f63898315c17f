#pragma once

#include "library/rd-library.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* For imports and exports, which run beside the main thread and now and then need it. */

typedef void (*RdWorkerFunc) (gpointer data);

/* Runs @func on @task's data in a thread, then returns TRUE through @task, which it takes. Unlike with
 * g_task_run_in_thread(), the thread has ended by then, so the library is never released off its thread. */
void rd_worker_start (GTask *task, RdWorkerFunc func);

/* From such a thread: runs @func in the main loop, and waits for it. */
void rd_worker_call_main (RdWorkerFunc func, gpointer data);

/* @is_last_try says that damage is to be worked around, since it could not be mended. */
typedef gboolean (*RdStoreWorkFunc) (RdConnection *connection,
                                     gboolean is_last_try,
                                     gpointer data,
                                     GError **error);

/* From such a thread: runs @func with a connection of its own. If it meets damage, the library recovers
 * and @func runs once more. */
gboolean rd_worker_use_store (RdLibrary *library, RdStoreWorkFunc func, gpointer data, GError **error);

G_END_DECLS
