#pragma once

#include "store/rd-check.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Creates the folder and the database, or upgrades it, as needed. A file that is damaged or newer is
 * left as it is. Where nothing can be written but all can be read, the store opens frozen. */
RdConnection *rd_store_open (const char *folder, RdConnectionRole role, guint patience_ms, GError **error);

/* Checks the database of @folder on a connection of its own: see rd_store_check(). Damage that keeps it from
 * opening is a fault too. */
gboolean rd_store_verify (const char *folder,
                          guint patience_ms,
                          RdProgressFunc progress,
                          gpointer data,
                          RdCheckResult *result,
                          GError **error);

/* A frozen connection to any database file, such as a backup, of this or an earlier version. The file is not
 * changed, and may be the one in use. Read between rd_connection_begin_reading() and rd_connection_end(). */
RdConnection *rd_store_open_file (const char *path, GError **error);

G_END_DECLS
