#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* One check and recovery of a database, on a thread. */
typedef struct _RdRepair RdRepair;

typedef enum
{
  RD_SOUNDNESS_UNKNOWN,
  RD_SOUNDNESS_SOUND,
  RD_SOUNDNESS_DAMAGED,
} RdSoundness;

/* Checks the database unless its @soundness is known, and recovers it if it is damaged: see rd_recover().
 * Then @on_ended is called from the main loop, unless rd_repair_finish() comes first. */
RdRepair *rd_repair_start (const char *folder,
                           const GError *damage,
                           RdSoundness soundness,
                           GArray *open_ids,
                           guint patience_ms,
                           GSourceOnceFunc on_ended,
                           gpointer data);

/* Returns whether it has ended within that time. */
gboolean rd_repair_wait (RdRepair *self, guint patience_ms);

/* Waits for it and frees it. @soundness is set to how it found the database, and @report to NULL unless it
 * rebuilt that. */
gboolean rd_repair_finish (RdRepair *self, RdSoundness *soundness, char **report, GError **error);

G_END_DECLS
