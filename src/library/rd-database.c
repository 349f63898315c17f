#include "library/rd-database.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "library/rd-maintenance.h"
#include "store/rd-recovery.h"

/* How long the window waits for a lock: for a move, for a move once one has failed, and for anything else. */
#define URGENT_PATIENCE_MS 50
#define FAILING_PATIENCE_MS 2
#define INTERACTIVE_PATIENCE_MS 500
#define BATCH_RECOVERY_PATIENCE_MS 2000

/* Most repairs end within this, so that whatever met the damage simply goes on. */
#define REPAIR_PATIENCE_MS 250
/* How long a check holds, so that a save that is tried again and again does not check each time. */
#define CHECK_LIFETIME (10 * G_TIME_SPAN_SECOND)

/* A backup at once would slow the launch, and hold a game that has hardly begun. */
#define FIRST_BACKUP_DELAY_S 3
/* About as much of the window's play as a power cut can take. */
#define SYNC_DELAY_MS 2000

typedef enum
{
  SOUNDNESS_UNKNOWN,
  SOUNDNESS_SOUND,
  SOUNDNESS_DAMAGED,
} Soundness;

/* One check of a database that seems damaged, and its recovery if it is. */
typedef struct
{
  GThread *thread;
  GAsyncQueue *ended;
  GPtrArray *games; /* RdOpenGame, kept until they can be written again */
  GPtrArray *tasks; /* GTask, which wait for it */

  /* The rest belongs to the thread until that ends. */
  GError *damage;
  GArray *open_ids;
  guint patience_ms;
  Soundness soundness;
  char *report; /* NULL unless it rebuilt the database */
  GError *error;
} Repair;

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

  gboolean is_in_view;
  Repair *repair; /* NULL unless one is under way */
  Soundness soundness;
  gint64 checked_at;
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
    rd_maintenance_start (self->maintenance, RD_MAINTENANCE_SYNC);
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
repair_free (Repair *repair)
{
  g_async_queue_unref (repair->ended);
  g_ptr_array_unref (repair->tasks);
  g_ptr_array_unref (repair->games);
  g_error_free (repair->damage);
  g_array_unref (repair->open_ids);
  g_free (repair->report);
  g_free (repair);
}

static gboolean
finish_repair (RdDatabase *self, GError **error)
{
  Repair *repair = self->repair;
  Soundness known = self->soundness;
  gboolean succeeded;

  g_thread_join (repair->thread);
  g_idle_remove_by_data (self);
  self->repair = NULL;

  succeeded = repair->error == NULL;
  if (!succeeded)
    g_propagate_error (error, repair->error);
  if (known == SOUNDNESS_UNKNOWN)
    self->checked_at = g_get_monotonic_time ();
  self->soundness =
      succeeded && repair->soundness == SOUNDNESS_DAMAGED ? SOUNDNESS_UNKNOWN : repair->soundness;

  /* A file that has just been found sound may be one that another program has repaired. */
  g_debug ("The repair %s, with %u games open", succeeded ? "has ended" : "failed", repair->games->len);
  if (succeeded && known != SOUNDNESS_SOUND)
    g_signal_emit (self, recovered_signal, 0, repair->report);
  for (guint i = 0; i < repair->tasks->len; i++)
    g_task_return_boolean (repair->tasks->pdata[i], TRUE);

  repair_free (repair);
  return succeeded;
}

static gboolean
on_repair_ended (gpointer data)
{
  g_autoptr (RdDatabase) self = g_object_ref (data);

  /* If it has failed, whatever meets the damage next starts another. */
  finish_repair (self, NULL);
  return G_SOURCE_REMOVE;
}

static gpointer
repair_in_thread (gpointer data)
{
  RdDatabase *self = data;
  Repair *repair = self->repair;
  g_auto (RdCheckResult) result = { 0 };

  if (repair->soundness == SOUNDNESS_UNKNOWN &&
      rd_store_verify (self->folder, repair->patience_ms, NULL, NULL, &result, &repair->error))
    repair->soundness = result.faults->len == 0 ? SOUNDNESS_SOUND : SOUNDNESS_DAMAGED;
  if (repair->soundness == SOUNDNESS_DAMAGED)
    rd_recover (self->folder, repair->damage, repair->open_ids, repair->patience_ms, &repair->report,
                &repair->error);

  g_async_queue_push (repair->ended, repair);
  g_idle_add (on_repair_ended, self);
  return NULL;
}

static void
start_repair (RdDatabase *self, const GError *damage)
{
  Repair *repair;

  if (self->repair != NULL)
    return;

  g_debug ("Checking after: %s", damage->message);
  if (g_get_monotonic_time () - self->checked_at > CHECK_LIFETIME)
    self->soundness = SOUNDNESS_UNKNOWN;

  repair = g_new (Repair, 1);
  *repair = (Repair){
    .ended = g_async_queue_new (),
    .games = g_ptr_array_new_with_free_func (g_object_unref),
    .tasks = g_ptr_array_new_with_free_func (g_object_unref),
    .damage = g_error_copy (damage),
    .open_ids = g_array_new (FALSE, FALSE, sizeof (gint64)),
    .patience_ms = self->role == RD_CONNECTION_BATCH ? BATCH_RECOVERY_PATIENCE_MS : get_patience (self, TRUE),
    .soundness = self->soundness,
  };
  g_signal_emit (self, recovering_signal, 0, repair->games);
  for (guint i = 0; i < repair->games->len; i++)
    g_array_append_vals (repair->open_ids, &(gint64){ rd_open_game_get_id (repair->games->pdata[i]) }, 1);

  rd_maintenance_stop (self->maintenance);
  g_clear_pointer (&self->connection, rd_connection_abandon);
  self->repair = repair;
  repair->thread = g_thread_new ("repair", repair_in_thread, self);
}

/* A window's main loop waits only for @patience_ms. Anything else has nothing better to do. */
static gboolean
may_finish_repair (RdDatabase *self, guint patience_ms)
{
  return !self->is_in_view || g_main_depth () == 0 ||
         g_async_queue_timeout_pop (self->repair->ended, patience_ms * G_TIME_SPAN_MILLISECOND) != NULL;
}

static void
on_damage_found (const GError *damage, gpointer data)
{
  RdDatabase *self = data;

  /* If it cannot be repaired now, the next backup finds the damage again. */
  self->soundness = SOUNDNESS_UNKNOWN;
  start_repair (self, damage);
}

static gboolean
offer_store (RdDatabase *self, RdAttempt *attempt)
{
  if (self->repair != NULL &&
      !may_finish_repair (self, attempt->has_recovered ? 0 : get_patience (self, TRUE)))
    return rd_fail (&attempt->error, RD_ERROR_STORAGE, _ ("Your saved games are being checked and repaired"));

  rd_database_wait_for_repair (self);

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
  return !attempt->writes || rd_connection_begin (self->connection, &attempt->error);
}

static void
look_after_store (RdDatabase *self)
{
  if (self->connection == NULL || rd_connection_is_frozen (self->connection))
    return;

  if (self->may_back_up)
    rd_maintenance_back_up_if_due (self->maintenance);
  if (rd_connection_claim_checkpoint (self->connection))
    rd_maintenance_start (self->maintenance, RD_MAINTENANCE_CHECKPOINT);
}

/* Returns whether the work is worth another try. */
static gboolean
deal_with_failure (RdDatabase *self, RdAttempt *attempt)
{
  if (attempt->error->code == RD_ERROR_STORAGE && rd_database_follow_file (self))
    return attempt->n_tries == 1;
  if (attempt->error->code != RD_ERROR_DAMAGED || attempt->has_recovered)
    return FALSE;

  /* Even if that fails, a list can still be had without its damaged rows. */
  attempt->has_recovered = TRUE;
  start_repair (self, attempt->error);
  if (may_finish_repair (self, REPAIR_PATIENCE_MS) && finish_repair (self, &attempt->obstacle) &&
      self->soundness == SOUNDNESS_SOUND)
    attempt->is_false_alarm = TRUE;

  return TRUE;
}

static void
rd_database_dispose (GObject *object)
{
  rd_database_wait_for_repair (RD_DATABASE (object));

  G_OBJECT_CLASS (rd_database_parent_class)->dispose (object);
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
  G_OBJECT_CLASS (klass)->dispose = rd_database_dispose;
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
  if (attempt->n_tries > 0 && attempt->writes)
    rd_connection_end (attempt->connection, attempt->error == NULL, &attempt->error);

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

  if (attempt->error->code == RD_ERROR_DAMAGED && attempt->is_false_alarm)
    return rd_fail (error, RD_ERROR_STORAGE,
                    _ ("The saved games are sound, but the database refused a request"));

  g_propagate_error (error, g_error_copy (attempt->obstacle != NULL ? attempt->obstacle : attempt->error));
  return FALSE;
}

gboolean
rd_database_follow_file (RdDatabase *self)
{
  if (self->connection == NULL || rd_connection_is_frozen (self->connection) ||
      !rd_connection_has_moved (self->connection))
    return FALSE;

  g_debug ("The database in %s was deleted or replaced", self->folder);
  rd_maintenance_stop (self->maintenance);
  g_clear_pointer (&self->connection, rd_connection_abandon);
  g_signal_emit (self, recovered_signal, 0, NULL);
  return TRUE;
}

void
rd_database_set_in_view (RdDatabase *self, gboolean is_in_view)
{
  self->is_in_view = is_in_view;
}

void
rd_database_wait_for_repair (RdDatabase *self)
{
  if (self->repair != NULL)
    finish_repair (self, NULL);
}

gboolean
rd_database_recover (RdDatabase *self, const GError *damage, GError **error)
{
  self->soundness = SOUNDNESS_UNKNOWN;
  start_repair (self, damage);
  return finish_repair (self, error);
}

void
rd_database_recover_async (RdDatabase *self,
                           const GError *damage,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  start_repair (self, damage);
  g_ptr_array_add (self->repair->tasks, g_task_new (self, NULL, callback, user_data));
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
  rd_maintenance_wait (self->maintenance, TRUE);
  rd_database_wait_for_repair (self);
}

void
rd_database_close (RdDatabase *self)
{
  rd_database_sync (self, NULL);
  self->may_back_up = TRUE;
  look_after_store (self);
  rd_maintenance_wait (self->maintenance, FALSE);

  /* Damage is left for the next launch, which can show its report. */
  rd_maintenance_stop (self->maintenance);
  g_clear_pointer (&self->connection, rd_connection_close);
}
