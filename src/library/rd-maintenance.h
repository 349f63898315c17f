#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* Backups, checkpoints and syncs, made on threads with connections of their own. */
typedef struct _RdMaintenance RdMaintenance;

/* Called from the main loop, or from rd_maintenance_wait(), when a backup finds the database damaged. */
typedef void (*RdDamageFunc) (const GError *damage, gpointer data);

RdMaintenance *rd_maintenance_new (const char *folder, RdDamageFunc on_damage, gpointer data);
void rd_maintenance_free (RdMaintenance *self);

typedef enum
{
  RD_MAINTENANCE_BACKUP = 1,
  RD_MAINTENANCE_CHECKPOINT,
  RD_MAINTENANCE_SYNC,
} RdMaintenanceJob;

void rd_maintenance_start (RdMaintenance *self, RdMaintenanceJob job);
/* Cheap enough to call at every move: it looks at the date at most once a minute. */
void rd_maintenance_back_up_if_due (RdMaintenance *self);

/* These return once the threads' connections are closed. The first cuts a backup short, and the second waits
 * for it. */
void rd_maintenance_stop (RdMaintenance *self);
void rd_maintenance_wait (RdMaintenance *self, gboolean reports_damage);

G_END_DECLS
