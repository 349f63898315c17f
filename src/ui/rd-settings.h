#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The program's preferences. The one object is shared, and lives as long as the process. */
GSettings *rd_settings_get (void);

G_END_DECLS
