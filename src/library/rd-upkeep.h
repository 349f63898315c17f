#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* Backups, checkpoints and syncs, made on a thread with a connection of its own. */
typedef struct _RdUpkeep RdUpkeep;

/* Called from the main loop, or from rd_upkeep_finish(), when a backup finds the database damaged. */
typedef void (*RdDamageFunc) (const GError *damage, gpointer data);

RdUpkeep *rd_upkeep_new (const char *folder, RdDamageFunc on_damage, gpointer data);
void rd_upkeep_free (RdUpkeep *self);

/* Cheap enough to call at every move: it looks at the date at most once a minute. */
void rd_upkeep_back_up_if_due (RdUpkeep *self);
void rd_upkeep_checkpoint (RdUpkeep *self);
void rd_upkeep_sync (RdUpkeep *self);

/* These return once the thread's connection is closed. The first cuts a backup short, the second waits for
 * it, and the third also reports any damage that it found. */
void rd_upkeep_stop (RdUpkeep *self);
void rd_upkeep_wait (RdUpkeep *self);
void rd_upkeep_finish (RdUpkeep *self);

G_END_DECLS
