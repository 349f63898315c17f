#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Threads for thousands of short loops in a row. The caller works too, and never waits for a thread that
 * has taken nothing, so a busy machine or a tiny loop costs little. */
typedef struct _RdTeam RdTeam;

/* Works on the items from @first up to @end. No two threads have the same @member at once. */
typedef void (*RdTeamFunc) (guint member, gsize first, gsize end, gpointer data);

/* Its @size members are numbered from 0, which is the caller. */
RdTeam *rd_team_new (guint size);
void rd_team_free (RdTeam *self);

/* Returns when every item is done. */
void rd_team_run (RdTeam *self, gsize n_items, RdTeamFunc func, gpointer data);

G_END_DECLS
