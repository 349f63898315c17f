#pragma once

#include "core/rd-training.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* All of a player's training at once, for export and import. */

/* Appends to @training. */
gboolean rd_store_read_training (RdConnection *connection, RdTraining *training, GError **error);

/* Inside a transaction. Sets @n_added to how many records were not there yet. */
gboolean rd_store_add_training (RdConnection *connection,
                                const RdTraining *training,
                                guint *n_added,
                                GError **error);

G_END_DECLS
