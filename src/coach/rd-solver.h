#pragma once

#include <gio/gio.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

#define RD_MAX_SOLVED_CELLS 8

/* Finds perfect play on small boards, and keeps what it has found. Threads can share it. */
typedef struct _RdSolver RdSolver;

RdSolver *rd_solver_new (void);
void rd_solver_free (RdSolver *self);

/* The exact score to expect from a board that has just slid. Means nothing if it was cancelled. */
double rd_solver_get_value (RdSolver *self,
                            const RdBoard *slid,
                            RdVariant variant,
                            GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSolver, rd_solver_free)

G_END_DECLS
