#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SQLite takes POSIX locks, all of which a process loses when it closes any descriptor of the file, as a file
 * chooser does with what it lists. Another program would then take itself for the last user, and remove the
 * log that this one still writes to.
 *
 * This makes SQLite take locks of an open file description instead, which only its own descriptors keep or
 * drop. Other programs see no difference. Call it before the first connection is opened. */
void rd_sqlite_locks_install (void);

G_END_DECLS
