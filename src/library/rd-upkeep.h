#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* Backups and checkpoints, made on a thread with a connection of its own. */
typedef struct _RdUpkeep RdUpkeep;

/* Called from the main loop, or from rd_upkeep_finish(), when a backup finds the database damaged. */
typedef void (*RdDamageFunc) (const GError *damage, gpointer data);

RdUpkeep *rd_upkeep_new (const char *folder, RdDamageFunc on_damage, gpointer data);
void rd_upkeep_free (RdUpkeep *self);

/* Cheap enough to call at every move: it looks at the date at most once a minute. */
void rd_upkeep_back_up_if_due (RdUpkeep *self);
void rd_upkeep_checkpoint (RdUpkeep *self);

/* Both return once the thread's connection is closed: the first cuts a backup short, the second waits for it.
 */
void rd_upkeep_stop (RdUpkeep *self);
void rd_upkeep_finish (RdUpkeep *self);

G_END_DECLS
