#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_games;
  guint64 n_moves;
  guint n_entries;
  GStrv faults; /* sentences; none if all is sound */
} RdVerdict;

/* Called after each game. Returning FALSE ends the check with RD_ERROR_CANCELLED. */
typedef gboolean (*RdVerifyProgress) (guint n_done, guint n_games, gpointer data);

/* Verifies the database and replays every game, without changing a byte. It fails only if it cannot tell. */
gboolean rd_library_verify (RdLibrary *self,
                            RdVerifyProgress progress,
                            gpointer data,
                            RdVerdict *verdict,
                            GError **error);

/* Recovers from the faults of @verdict, which emits "recovered". */
gboolean rd_library_repair (RdLibrary *self, const RdVerdict *verdict, GError **error);

static inline void
rd_verdict_clear (RdVerdict *verdict)
{
  g_clear_pointer (&verdict->faults, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdVerdict, rd_verdict_clear)

G_END_DECLS
