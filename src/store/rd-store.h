#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A connection to the database in a data folder. It belongs to one thread at a time. */
typedef struct _RdStore RdStore;

typedef enum
{
  /* Has the right of way over batch writers, and leaves checkpoints to another thread. */
  RD_STORE_INTERACTIVE,
  /* Makes its own checkpoints. */
  RD_STORE_BATCH,
} RdStoreRole;

/* How long a batch waits for a lock. */
#define RD_BATCH_PATIENCE_MS 10000

/* Creates the folder and the database, or upgrades it, as needed. A file that is damaged or newer is
 * left as it is. Where nothing can be written but all can be read, the store opens frozen. */
RdStore *rd_store_open (const char *folder, RdStoreRole role, guint patience_ms, GError **error);
/* The same with other migration steps than rd_schema_steps. */
RdStore *rd_store_open_with_schema (const char *folder,
                                    RdStoreRole role,
                                    guint patience_ms,
                                    const char *const *steps,
                                    GError **error);
void rd_store_close (RdStore *self);
/* Closes without moving the log into the file, so that every byte stays as it is. */
void rd_store_abandon (RdStore *self);

/* A frozen store cannot write, and does not see others' writes: open another to try again. */
gboolean rd_store_is_frozen (RdStore *self);
/* Whether its file has been deleted or replaced since it was opened, or its log deleted. Writing then fails.
 */
gboolean rd_store_has_moved (RdStore *self);
void rd_store_set_patience (RdStore *self, guint patience_ms);
/* Whether lists leave damaged rows out. If not, as at first, they fail with RD_ERROR_DAMAGED. */
void rd_store_set_lenient (RdStore *self, gboolean lenient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdStore, rd_store_close)

G_END_DECLS
