#pragma once

#include <gio/gio.h>

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* The program's preferences. The one object is shared, and lives as long as the process. */
GSettings *rd_settings_get (void);

/* The size and variant that New Game starts. */
RdRules rd_settings_get_rules (void);
void rd_settings_set_rules (RdRules rules);

G_END_DECLS
