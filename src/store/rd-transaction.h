#pragma once

#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Every change is made inside a transaction, as in
 *
 *   rd_connection_begin (store, error) && rd_connection_end (store, change (store, error), error)
 */
gboolean rd_connection_begin (RdConnection *connection, GError **error);
/* One that only reads, and sees the database as it was at one moment. */
gboolean rd_connection_begin_reading (RdConnection *connection, GError **error);
/* Commits if the work @succeeded, and rolls back if not. Returns whether it committed, and on a
 * durable connection also synced. */
gboolean rd_connection_end (RdConnection *connection, gboolean succeeded, GError **error);

/* Makes all that is committed survive a power cut. It holds no writer up. */
gboolean rd_connection_sync (RdConnection *connection, GError **error);

/* Whether the log has grown enough to be moved into the file. It says so once for each stretch of growth. */
gboolean rd_connection_claim_checkpoint (RdConnection *connection);
/* Does so and starts the log afresh, while batch writers stand back. If it cannot, a later one will. */
void rd_connection_checkpoint (RdConnection *connection);

/* Sets how a new connection waits for locks and watches its log. */
void rd_connection_install_hooks (RdConnection *connection);

G_END_DECLS
