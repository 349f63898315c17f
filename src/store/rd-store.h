#pragma once

#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Creates the folder and the database, or upgrades it, as needed. A file that is damaged or newer is
 * left as it is. Where nothing can be written but all can be read, the store opens frozen. */
RdConnection *rd_store_open (const char *folder, RdConnectionRole role, guint patience_ms, GError **error);

G_END_DECLS
