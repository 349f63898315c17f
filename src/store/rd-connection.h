#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A connection to the database in a data folder. It belongs to one thread at a time. */
typedef struct _RdConnection RdConnection;

typedef enum
{
  /* Has the right of way over batch writers, and leaves checkpoints to another thread. */
  RD_CONNECTION_INTERACTIVE,
  /* Makes its own checkpoints. */
  RD_CONNECTION_BATCH,
} RdConnectionRole;

/* How long a batch waits for a lock. */
#define RD_BATCH_PATIENCE_MS 10000

void rd_connection_close (RdConnection *self);
/* Closes without moving the log into the file, so that every byte stays as it is. */
void rd_connection_abandon (RdConnection *self);

/* A frozen store cannot write, and does not see others' writes: open another to try again. */
gboolean rd_connection_is_frozen (RdConnection *self);
/* Whether its file or log has been deleted or replaced since it was opened. Writing then fails. */
gboolean rd_connection_has_moved (RdConnection *self);
void rd_connection_set_patience (RdConnection *self, guint patience_ms);
/* Whether a batch syncs each commit before it reports it, as it does at first. */
void rd_connection_set_durable (RdConnection *self, gboolean durable);
/* Whether lists leave damaged rows out. If not, as at first, they fail with RD_ERROR_DAMAGED. */
void rd_connection_set_lenient (RdConnection *self, gboolean lenient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdConnection, rd_connection_close)

G_END_DECLS
