#pragma once

#include "store/rd-check.h"

G_BEGIN_DECLS

/* Whether @folder has no backup for the local date of @now yet. */
gboolean rd_backup_is_due (const char *folder, GDateTime *now);

/* Makes that backup, unless it is made, or being made, or there is nothing to keep. It is checked
 * before it gets its name, so RD_ERROR_DAMAGED means that the database is, and that no backup was touched.
 * Then all but the newest three sound ones go. @cancellable may be NULL. */
gboolean rd_backup_make (RdConnection *connection, GDateTime *now, GCancellable *cancellable, GError **error);

/* A backup of a database of an earlier @version, which is kept for good. */
gboolean rd_backup_before_upgrade (RdConnection *connection, guint version, GError **error);

/* The paths of the daily backups, newest first, but those dated after @now last. */
GPtrArray *rd_backup_list (const char *folder, GDateTime *now);

G_END_DECLS
