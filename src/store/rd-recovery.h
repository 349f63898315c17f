#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Sets the damaged database in @folder aside, and puts in its place one with all that can be trusted of
 * it and of the backups. It needs every connection closed, other processes' too, and waits that long for
 * them. On an error the database is as it was.
 *
 * @open_ids (gint64) are the games that the caller has in memory and will write again, so they count as
 * whole.
 * @report is set to what the player should read, or to NULL if another process has just done all this. */
gboolean rd_recover (const char *folder,
                     const GError *damage,
                     const GArray *open_ids,
                     guint patience_ms,
                     char **report,
                     GError **error);

G_END_DECLS
