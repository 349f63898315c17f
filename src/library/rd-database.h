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
 *   "recovering" (GPtrArray *open_games): add a reference to each game that will be written again from
 * memory. "recovered" (const char *report): the file may be another one now. The report is NULL unless this
 * process rebuilt it. */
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
  gboolean writes;    /* set this to make each try a transaction, which commits unless it sets the error */
  RdConnection *connection;
  GError *error;
  gboolean succeeded; /* once the loop has ended */

  guint n_tries;
  gboolean has_recovered;
  gboolean is_false_alarm;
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

/* Lets go of a file that has been deleted or replaced, and returns whether it had been. */
gboolean rd_database_follow_file (RdDatabase *self);

/* While a window shows a game, the main loop does not wait for a long repair. Work fails until that has
 * ended. */
void rd_database_set_in_view (RdDatabase *self, gboolean is_in_view);

void rd_database_wait_for_repair (RdDatabase *self);

/* For @damage that another connection found. Nothing is rebuilt unless a check bears it out. */
gboolean rd_database_recover (RdDatabase *self, const GError *damage, GError **error);
/* It has no result: trying the work again tells. */
void rd_database_recover_async (RdDatabase *self,
                                const GError *damage,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Makes the moves saved so far survive a power cut. */
gboolean rd_database_sync (RdDatabase *self, GError **error);

/* Syncs, makes the day's backup if the store has been used and it is due, and waits for it. */
void rd_database_finish (RdDatabase *self);
/* The same, and then closes the connection. */
void rd_database_close (RdDatabase *self);

G_END_DECLS
