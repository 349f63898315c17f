#pragma once

#include <gio/gio.h>

#include "core/rd-progress-func.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_games;
  guint64 n_moves;
  guint n_entries;
  GPtrArray *faults; /* sentences; none if the database is sound */
} RdCheckResult;

/* Verifies the file, replays every game and reads every entry, changing nothing. It fails only if
 * it cannot tell; damage goes in @result. @cancellable and @progress may be NULL. */
gboolean rd_store_check (RdConnection *connection,
                         GCancellable *cancellable,
                         RdProgressFunc progress,
                         gpointer data,
                         RdCheckResult *result,
                         GError **error);

/* The same, as a yes or an RD_ERROR_DAMAGED with the first fault. */
gboolean rd_store_require_sound (RdConnection *connection, GCancellable *cancellable, GError **error);

void rd_check_result_clear (RdCheckResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdCheckResult, rd_check_result_clear)

G_END_DECLS
