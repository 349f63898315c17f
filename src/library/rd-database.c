#include "library/rd-database.h"

#include "core/rd-error.h"
#include "library/rd-maintenance.h"
#include "store/rd-recovery.h"

/* How long the window waits for a lock: for a move, for a move once one has failed, and for anything else. */
#define URGENT_PATIENCE_MS 50
#define FAILING_PATIENCE_MS 2
#define INTERACTIVE_PATIENCE_MS 500
#define BATCH_RECOVERY_PATIENCE_MS 2000

/* A backup at once would slow the launch, and hold a game that has hardly begun. */
#define FIRST_BACKUP_DELAY_S 3
/* About as much of the window's play as a power cut can take. */
#define SYNC_DELAY_MS 2000

struct _RdDatabase
{
  GObject parent_instance;

  char *folder;
  RdConnectionRole role;
  RdConnection *connection;
  RdMaintenance *maintenance;
  gboolean is_failing;
  gboolean may_back_up;
  guint first_backup_source;
  guint sync_source;
};

G_DEFINE_FINAL_TYPE (RdDatabase, rd_database, G_TYPE_OBJECT)

static guint recovering_signal;
static guint recovered_signal;

static guint
get_patience (RdDatabase *self, gboolean is_urgent)
{
  if (self->role == RD_CONNECTION_BATCH)
    return RD_BATCH_PATIENCE_MS;
  if (self->is_failing)
    return FAILING_PATIENCE_MS;
  return is_urgent ? URGENT_PATIENCE_MS : INTERACTIVE_PATIENCE_MS;
}

static void
on_first_backup_due (gpointer data)
{
  RdDatabase *self = data;

  self->first_backup_source = 0;
  self->may_back_up = TRUE;
  if (self->connection != NULL)
    rd_maintenance_back_up_if_due (self->maintenance);
}

static void
on_sync_due (gpointer data)
{
  RdDatabase *self = data;

  self->sync_source = 0;
  if (self->connection != NULL)
    rd_maintenance_sync (self->maintenance);
}

static void
note_saved (RdDatabase *self)
{
  self->is_failing = FALSE;

  /* A batch has no main loop, and backs up when it starts to play or when it finishes. */
  if (self->role == RD_CONNECTION_BATCH)
    self->may_back_up = TRUE;
  else if (self->sync_source == 0)
    self->sync_source = g_timeout_add_once (SYNC_DELAY_MS, on_sync_due, self);
}

static void
on_damage_found (const GError *damage, gpointer data)
{
  /* If this cannot be done now, the next backup finds the damage again. */
  rd_database_recover (data, damage, NULL);
}

static gboolean
offer_store (RdDatabase *self, RdAttempt *attempt)
{
  if (self->connection != NULL && rd_connection_is_frozen (self->connection))
    g_clear_pointer (&self->connection, rd_connection_close);
  if (self->connection == NULL)
    self->connection = rd_store_open (self->folder, self->role, get_patience (self, FALSE), &attempt->error);
  if (self->connection == NULL)
    return FALSE;

  rd_connection_set_patience (self->connection, get_patience (self, attempt->is_urgent));
  rd_connection_set_durable (self->connection, !attempt->is_urgent);
  rd_connection_set_lenient (self->connection, attempt->has_recovered);
  attempt->connection = self->connection;
  return TRUE;
}

static void
look_after_store (RdDatabase *self)
{
  if (self->connection == NULL || rd_connection_is_frozen (self->connection))
    return;

  if (self->may_back_up)
    rd_maintenance_back_up_if_due (self->maintenance);
  if (rd_connection_claim_checkpoint (self->connection))
    rd_maintenance_checkpoint (self->maintenance);
}

/* Returns whether the work is worth another try. */
static gboolean
deal_with_failure (RdDatabase *self, RdAttempt *attempt)
{
  g_autoptr (GError) obstacle = NULL;

  if (attempt->error->code == RD_ERROR_STORAGE && self->connection != NULL &&
      rd_connection_has_moved (self->connection))
    {
      g_clear_pointer (&self->connection, rd_connection_abandon);
      return attempt->n_tries == 1;
    }

  if (attempt->error->code != RD_ERROR_DAMAGED || attempt->has_recovered)
    return FALSE;

  /* Even if that fails, a list can still be had without its damaged rows. */
  attempt->has_recovered = TRUE;
  if (!rd_database_recover (self, attempt->error, &obstacle))
    attempt->obstacle = g_steal_pointer (&obstacle);

  return TRUE;
}

static void
rd_database_finalize (GObject *object)
{
  RdDatabase *self = RD_DATABASE (object);

  g_clear_handle_id (&self->first_backup_source, g_source_remove);
  g_clear_handle_id (&self->sync_source, g_source_remove);
  g_clear_pointer (&self->maintenance, rd_maintenance_free);
  g_clear_pointer (&self->connection, rd_connection_close);
  g_clear_pointer (&self->folder, g_free);

  G_OBJECT_CLASS (rd_database_parent_class)->finalize (object);
}

static void
rd_database_class_init (RdDatabaseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_database_finalize;

  recovering_signal = g_signal_new ("recovering", RD_TYPE_DATABASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_POINTER);
  recovered_signal = g_signal_new ("recovered", RD_TYPE_DATABASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rd_database_init (RdDatabase *self)
{
}

RdDatabase *
rd_database_new (const char *folder, RdConnectionRole role)
{
  RdDatabase *self = g_object_new (RD_TYPE_DATABASE, NULL);

  self->folder = g_strdup (folder);
  self->role = role;
  self->maintenance = rd_maintenance_new (folder, on_damage_found, self);
  if (role == RD_CONNECTION_INTERACTIVE)
    self->first_backup_source = g_timeout_add_once (FIRST_BACKUP_DELAY_S * 1000, on_first_backup_due, self);

  return self;
}

const char *
rd_database_get_folder (RdDatabase *self)
{
  return self->folder;
}

gboolean
rd_database_try (RdDatabase *self, RdAttempt *attempt, GError **error)
{
  if (attempt->n_tries > 0 && attempt->error == NULL)
    {
      attempt->succeeded = TRUE;
      if (attempt->is_urgent)
        note_saved (self);
      look_after_store (self);
      return FALSE;
    }

  while (attempt->error == NULL || deal_with_failure (self, attempt))
    {
      g_clear_error (&attempt->error);
      attempt->n_tries++;
      if (offer_store (self, attempt))
        return TRUE;
    }

  self->is_failing |= attempt->is_urgent;
  if (attempt->error->code == RD_ERROR_DAMAGED)
    g_clear_pointer (&self->connection, rd_connection_abandon);

  g_propagate_error (error, g_error_copy (attempt->obstacle != NULL ? attempt->obstacle : attempt->error));
  return FALSE;
}

gboolean
rd_database_recover (RdDatabase *self, const GError *damage, GError **error)
{
  guint patience_ms =
      self->role == RD_CONNECTION_BATCH ? BATCH_RECOVERY_PATIENCE_MS : get_patience (self, TRUE);
  g_autoptr (GArray) open_ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree char *report = NULL;

  g_signal_emit (self, recovering_signal, 0, open_ids);
  rd_maintenance_stop (self->maintenance);
  g_clear_pointer (&self->connection, rd_connection_abandon);
  if (!rd_recover (self->folder, damage, open_ids, patience_ms, &report, error))
    return FALSE;

  g_signal_emit (self, recovered_signal, 0, report);
  return TRUE;
}

gboolean
rd_database_sync (RdDatabase *self, GError **error)
{
  return self->connection == NULL || rd_connection_is_frozen (self->connection) ||
         rd_connection_sync (self->connection, error);
}

void
rd_database_finish (RdDatabase *self)
{
  rd_database_sync (self, NULL);
  self->may_back_up = TRUE;
  look_after_store (self);
  rd_maintenance_finish (self->maintenance);
}

void
rd_database_close (RdDatabase *self)
{
  rd_database_sync (self, NULL);
  self->may_back_up = TRUE;
  look_after_store (self);
  rd_maintenance_wait (self->maintenance);

  /* Damage is left for the next launch, which can show its report. */
  rd_maintenance_stop (self->maintenance);
  g_clear_pointer (&self->connection, rd_connection_close);
}
