#pragma once

#include <gio/gio.h>

#include "coach/exact/rd-layout.h"

G_BEGIN_DECLS

/* All that is known of one endgame: its kept tables, and small ones in memory for the positions that those
 * lack. Boards are in the reflection of its layout. Threads can share it. */
typedef struct _RdSolution RdSolution;

/* Takes @layout. */
RdSolution *rd_solution_new (RdLayout *layout, const char *folder);
void rd_solution_free (RdSolution *self);

const RdLayout *rd_solution_get_layout (const RdSolution *self);

/* Looks at the folder again. */
gboolean rd_solution_has_kept_table (RdSolution *self);
/* Reads all of each kept table, unless it has before, and removes the damaged ones. */
void rd_solution_check_kept_tables (RdSolution *self);
/* Lets go of every table. */
void rd_solution_forget (RdSolution *self);

/* Values up to RD_N_DIRECTIONS boards that have just slid. Fails if it is cancelled, or if they would take
 * more than a moment to solve and the board is not one that is solved on demand. */
gboolean rd_solution_get_values (RdSolution *self,
                                 const RdBoard *slid,
                                 guint n_boards,
                                 double *values,
                                 GCancellable *cancellable);

G_END_DECLS
