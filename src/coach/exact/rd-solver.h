#pragma once

#include <gio/gio.h>

#include "coach/exact/rd-layout.h"
#include "core/rd-progress-func.h"

G_BEGIN_DECLS

/* Finds perfect play from some boards that have just slid, on all cores. A new tile raises the sum of the
 * tiles by 2 or 4, so positions fall into layers by their sum. The solver lists the layers upwards, which
 * gives the size of the table, and then values them downwards. */
typedef struct _RdSolver RdSolver;

/* Gives the value of a position that needs no solving. It is called on every thread, and must give the
 * same answer each time. */
typedef gboolean (*RdKnownFunc) (guint64 sum, RdKey key, double *value, gpointer data);

/* @layout and @cancellable must outlive it. @known and @cancellable may be NULL. */
RdSolver *rd_solver_new (const RdLayout *layout,
                         RdKnownFunc known,
                         gpointer known_data,
                         GCancellable *cancellable);
void rd_solver_free (RdSolver *self);

/* The board must have an empty cell and a tile. */
void rd_solver_add_start (RdSolver *self, const RdBoard *slid);

/* The first pass. Fails with RD_ERROR_CANCELLED, or with RD_ERROR_LIMIT as soon as the table would be
 * larger than @max_size bytes or need too much memory. Both passes call @progress on the caller's thread
 * after each layer, with the share of the two together. */
gboolean rd_solver_list (RdSolver *self,
                         guint64 max_size,
                         RdProgressFunc progress,
                         gpointer progress_data,
                         GError **error);
/* The table will be no larger. */
guint64 rd_solver_get_table_size (const RdSolver *self);

/* The second pass, which writes the table and closes @stream. Fails with RD_ERROR_CANCELLED, or as the
 * stream does. */
gboolean rd_solver_write (RdSolver *self,
                          GOutputStream *stream,
                          RdProgressFunc progress,
                          gpointer progress_data,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSolver, rd_solver_free)

G_END_DECLS
