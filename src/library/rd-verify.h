#pragma once

#include "library/rd-library.h"
#include "store/rd-check.h"

G_BEGIN_DECLS

/* Verifies the database and replays every game, without changing a byte. It fails only if it cannot tell. */
gboolean rd_library_verify (RdLibrary *self,
                            RdProgressFunc progress,
                            gpointer data,
                            RdCheckResult *result,
                            GError **error);

/* Recovers from the faults of @result, which emits "recovered". */
gboolean rd_library_repair (RdLibrary *self, const RdCheckResult *result, GError **error);

G_END_DECLS
