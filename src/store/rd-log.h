#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SQLite takes the first bad frame of its write-ahead log for the end, and drops all that follows without
 * a word. These read the log of the database at @path by themselves, while nobody writes to it. */

/* Whether its header is bad, or whole commits lie beyond a bad frame. */
gboolean rd_log_is_broken (const char *path);

/* Rewrites the log of a scratch copy without its bad frames, so that SQLite reads it to its end.
 * Pages may then be of different ages: trust only what matches its seal. */
gboolean rd_log_mend (const char *path, GError **error);

G_END_DECLS
