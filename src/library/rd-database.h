#pragma once

#include <gio/gio.h>

#include "library/rd-open-game.h"
#include "store/rd-store.h"
#include "store/rd-transaction.h"

G_BEGIN_DECLS

/* Keeps the main thread's connection: opens it when it is needed, opens it again after a failure,
 * recovers from damage, and starts backups and checkpoints.
 *
 * Signals:
 *   "recovering" (GArray *open_ids): add the gint64 id of each game that will be written again from memory.
 *   "recovered" (const char *report): the report is NULL if another process did the work. */
#define RD_TYPE_DATABASE (rd_database_get_type ())
G_DECLARE_FINAL_TYPE (RdDatabase, rd_database, RD, DATABASE, GObject)

RdDatabase *rd_database_new (const char *folder, RdConnectionRole role);
const char *rd_database_get_folder (RdDatabase *self);

/* One piece of work on the store, which is offered again after a recovery:
 *
 *   g_auto (RdAttempt) attempt = { 0 };
 *
 *   while (rd_database_try (database, &attempt, error))
 *     result = rd_store_… (attempt.connection, &attempt.error);
 */
typedef struct
{
  gboolean is_urgent; /* set this for a move, which must not wait long */
  RdConnection *connection;
  GError *error;
  gboolean succeeded; /* once the loop has ended */

  guint n_tries;
  gboolean has_recovered;
  GError *obstacle; /* to a recovery */
} RdAttempt;

gboolean rd_database_try (RdDatabase *self, RdAttempt *attempt, GError **error);

static inline void
rd_attempt_clear (RdAttempt *attempt)
{
  g_clear_error (&attempt->error);
  g_clear_error (&attempt->obstacle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdAttempt, rd_attempt_clear)

/* For @damage that another connection found. */
gboolean rd_database_recover (RdDatabase *self, const GError *damage, GError **error);

/* Makes the moves saved so far survive a power cut. */
gboolean rd_database_sync (RdDatabase *self, GError **error);

/* Syncs, makes the day's backup if the store has been used and it is due, and waits for it. */
void rd_database_finish (RdDatabase *self);
/* The same, and then closes the connection. */
void rd_database_close (RdDatabase *self);

G_END_DECLS
