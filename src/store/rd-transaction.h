#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* Every change is made inside a transaction, as in
 *
 *   rd_store_begin (store, error) && rd_store_end (store, change (store, error), error)
 */
gboolean rd_store_begin (RdStore *store, GError **error);
/* One that only reads, and sees the database as it was at one moment. */
gboolean rd_store_begin_reading (RdStore *store, GError **error);
/* Commits if the work @succeeded, and rolls back if not. Returns whether it committed. */
gboolean rd_store_end (RdStore *store, gboolean succeeded, GError **error);

/* Makes all that is committed survive a power cut. It holds no writer up. */
void rd_store_sync (RdStore *store);

/* Whether the log has grown enough to be moved into the file. It says so once for each stretch of growth. */
gboolean rd_store_claim_checkpoint (RdStore *store);
/* Does so and starts the log afresh, while batch writers stand back. If it cannot, a later one will. */
void rd_store_checkpoint (RdStore *store);

/* Sets how a new connection waits for locks and watches its log. */
void rd_store_install_hooks (RdStore *store);

G_END_DECLS
