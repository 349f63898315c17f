#include <glib/gi18n.h>
#include <signal.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "library/rd-library-private.h"
#include "library/rd-open-game-private.h"
#include "library/rd-rescue.h"
#include "library/rd-save-queue.h"
#include "store/rd-dailies.h"
#include "store/rd-files.h"

G_DEFINE_FINAL_TYPE (RdLibrary, rd_library, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  PROP_CURRENT,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_RECOVERED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

/* Before the window's first game, whose next move could otherwise part from the rescued ones. */
static gint64
take_back_rescued (RdLibrary *self)
{
  if (self->mode != RD_LIBRARY_INTERACTIVE || self->has_sought_rescued)
    return 0;

  self->has_sought_rescued = TRUE;
  return rd_rescue_take_back (self->database);
}

static RdOpenGame *
load_open_game (RdLibrary *self, RdConnection *connection, gint64 id, GError **error)
{
  g_autoptr (GError) obstacle = NULL;
  g_autoptr (RdLock) lock = NULL;
  g_autoptr (RdGame) game = NULL;
  gboolean is_elsewhere;
  RdSaved saved;

  /* Locking an id that is not given out yet would stand in the way of the game that gets it. */
  if (!rd_store_check_not_abandoned (connection, id, error))
    return NULL;

  /* If there can be no lock because nothing can be written, the first save says so. */
  lock = rd_library_take_lock (self, id, &obstacle);
  is_elsewhere = g_error_matches (obstacle, RD_ERROR, RD_ERROR_OPEN_ELSEWHERE);
  if (is_elsewhere && self->mode == RD_LIBRARY_BATCH)
    {
      g_propagate_error (error, g_steal_pointer (&obstacle));
      return NULL;
    }

  game = rd_store_load_game_with (connection, id, g_steal_pointer (&self->preloaded), &saved, error);
  if (game == NULL || !rd_store_judge_daily (connection, game, FALSE, error))
    return NULL;

  return rd_open_game_new (game, &saved, g_steal_pointer (&lock), is_elsewhere ? obstacle : NULL);
}

/* A daily that cannot be shown to be the day's first is taken for a repeat. */
static void
judge_new_daily (RdLibrary *self, RdGame *game)
{
  g_auto (RdAttempt) attempt = { 0 };

  while (rd_database_try (self->database, &attempt, NULL))
    rd_store_judge_daily (attempt.connection, game, TRUE, &attempt.error);

  if (!attempt.succeeded)
    rd_game_lower_standing (game, RD_STANDING_ASSISTED);
}

static gboolean
starts_disposable (const RdSetup *setup)
{
  return setup->challenge.mode == RD_MODE_SPRINT ||
         (setup->challenge.mode == RD_MODE_NORMAL && !setup->has_seed && setup->board == NULL);
}

/* No launch resumes a sprint that was left short of its target. */
static void
drop_abandoned_sprint (RdLibrary *self)
{
  RdOpenGame *current = rd_library_get_current (self);
  g_auto (RdAttempt) attempt = { .writes = TRUE };

  if (current == NULL || !rd_open_game_is_disposable (current) || rd_open_game_get_lock (current) == NULL ||
      rd_game_get_record (rd_open_game_get_game (current))->challenge.mode != RD_MODE_SPRINT)
    return;

  rd_save_queue_forget (self->save_queue, current);
  while (rd_database_try (self->database, &attempt, NULL))
    rd_store_delete_game (attempt.connection, rd_open_game_get_id (current), &attempt.error);
}

static RdOpenGame *
start_game (RdLibrary *self, const RdSetup *setup, RdOpenGame *opening, GError **error)
{
  g_autoptr (RdGame) game = rd_game_new (setup, error);
  g_autoptr (RdOpenGame) open_game = NULL;
  RdSaved saved = { .disposable = self->mode == RD_LIBRARY_INTERACTIVE && starts_disposable (setup) };

  if (game == NULL)
    return NULL;

  take_back_rescued (self);
  if (setup->challenge.mode == RD_MODE_DAILY)
    judge_new_daily (self, game);

  open_game = rd_open_game_new (game, &saved, NULL, NULL);
  if (opening != NULL)
    {
      rd_save_queue_forget (self->save_queue, opening);
      rd_open_game_replace_opening (open_game, opening);
    }

  rd_save_queue_watch (self->save_queue, open_game);
  rd_save_queue_save (self->save_queue, open_game);
  if (self->mode == RD_LIBRARY_BATCH &&
      !(rd_library_flush (self, error) && rd_database_sync (self->database, error)))
    return NULL;

  rd_library_emit_changed (self);
  return g_steal_pointer (&open_game);
}

static void
on_problem_changed (RdLibrary *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);

  /* Games that were waiting to be saved are in the lists now. */
  if (rd_library_get_problem (self) == NULL)
    rd_library_emit_changed (self);
}

static void
on_recovered (RdLibrary *self, const char *report)
{
  if (report != NULL)
    g_signal_emit (self, signals[SIGNAL_RECOVERED], 0, report);
  rd_library_emit_changed (self);
}

static void
rd_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RdLibrary *self = RD_LIBRARY (object);

  switch (id)
    {
    case PROP_PROBLEM:
      g_value_set_string (value, rd_library_get_problem (self));
      break;
    case PROP_CURRENT:
      g_value_set_object (value, rd_library_get_current (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rd_library_finalize (GObject *object)
{
  RdLibrary *self = RD_LIBRARY (object);

  g_clear_pointer (&self->preloaded, rd_history_free);
  g_clear_object (&self->save_queue);
  g_clear_object (&self->database);
  g_clear_pointer (&self->deletions, g_hash_table_unref);
  g_clear_pointer (&self->deletions_lock, rd_lock_unref);

  G_OBJECT_CLASS (rd_library_parent_class)->finalize (object);
}

static void
rd_library_class_init (RdLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = rd_library_get_property;
  object_class->finalize = rd_library_finalize;

  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_CURRENT] = g_param_spec_object ("current", NULL, NULL, RD_TYPE_OPEN_GAME, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", RD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RECOVERED] = g_signal_new ("recovered", RD_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                            NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  /* A limit on file size should fail a save like a full disk, and not kill the program. */
  sigaction (SIGXFSZ, &(struct sigaction){ .sa_handler = SIG_IGN }, NULL);
}

static void
rd_library_init (RdLibrary *self)
{
  self->deletions =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) rd_lock_unref);
}

RdLibrary *
rd_library_new (const char *folder, RdLibraryMode mode)
{
  RdLibrary *self = g_object_new (RD_TYPE_LIBRARY, NULL);
  g_autofree char *usual_folder = g_build_filename (g_get_user_data_dir (), "redouble", NULL);
  RdConnectionRole role = mode == RD_LIBRARY_BATCH ? RD_CONNECTION_BATCH : RD_CONNECTION_INTERACTIVE;

  self->mode = mode;
  self->database = rd_database_new (folder != NULL ? folder : usual_folder, role);
  self->save_queue = rd_save_queue_new (self->database, role);
  g_signal_connect_object (self->database, "recovered", G_CALLBACK (on_recovered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->save_queue, "problem-changed", G_CALLBACK (on_problem_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const char *
rd_library_get_folder (RdLibrary *self)
{
  return rd_database_get_folder (self->database);
}

char *
rd_library_describe_risk (RdLibrary *self)
{
  g_autofree char *shown = NULL;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  if (!rd_folder_is_remote (rd_library_get_folder (self)))
    return NULL;

  shown = rd_text_escape (rd_library_get_folder (self));
  return g_strdup_printf (_ ("Saved games are at risk on a network file system: %s"), shown);
}

RdDatabase *
rd_library_get_database (RdLibrary *self)
{
  return self->database;
}

void
rd_library_emit_changed (RdLibrary *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

const char *
rd_library_get_problem (RdLibrary *self)
{
  return rd_save_queue_get_problem (self->save_queue);
}

gboolean
rd_library_flush (RdLibrary *self, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  rd_database_follow_file (self->database);
  return rd_save_queue_flush (self->save_queue, error);
}

GPtrArray *
rd_library_list_unsaved (RdLibrary *self)
{
  return rd_save_queue_list_unsaved (self->save_queue);
}

RdOpenGame *
rd_library_find_open_game (RdLibrary *self, gint64 id)
{
  const GPtrArray *watched = rd_save_queue_get_watched (self->save_queue);

  for (guint i = 0; i < watched->len; i++)
    if (rd_open_game_get_id (watched->pdata[i]) == id)
      return watched->pdata[i];

  return NULL;
}

/* Whoever takes a lock lets go of it by closing its handle, so the shared one cannot be given out. */
static RdLock *
move_to_own_lock (RdLibrary *self, gint64 id, GError **error)
{
  RdLock *lock;

  rd_lock_release (self->deletions_lock, RD_LOCK_GAMES + id);
  lock = rd_lock_game (rd_library_get_folder (self), id, error);
  if (lock == NULL)
    return NULL;

  rd_lock_try (lock, RD_LOCK_DELETIONS + id, FALSE);
  rd_lock_release (self->deletions_lock, RD_LOCK_DELETIONS + id);
  g_hash_table_replace (self->deletions, g_memdup2 (&id, sizeof id), rd_lock_ref (lock));
  return lock;
}

RdLock *
rd_library_take_lock (RdLibrary *self, gint64 id, GError **error)
{
  RdOpenGame *open_game = rd_library_find_open_game (self, id);
  RdLock *lock = open_game != NULL ? rd_open_game_get_lock (open_game) : NULL;

  if (lock == NULL)
    lock = g_hash_table_lookup (self->deletions, &id);
  if (lock != NULL && lock == self->deletions_lock)
    return move_to_own_lock (self, id, error);

  return lock != NULL ? rd_lock_ref (lock) : rd_lock_game (rd_library_get_folder (self), id, error);
}

GPtrArray *
rd_library_list_open_games (RdLibrary *self)
{
  const GPtrArray *watched = rd_save_queue_get_watched (self->save_queue);
  GPtrArray *open_games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < watched->len; i++)
    g_ptr_array_add (open_games, g_object_ref (watched->pdata[i]));

  return open_games;
}

void
rd_library_finish (RdLibrary *self)
{
  rd_database_finish (self->database);
}

void
rd_library_close (RdLibrary *self)
{
  g_autoptr (GPtrArray) unsaved = NULL;

  g_return_if_fail (RD_IS_LIBRARY (self));

  rd_database_set_in_view (self->database, FALSE);
  rd_database_wait_for_repair (self->database);
  if (rd_library_get_problem (self) == NULL)
    rd_library_flush (self, NULL);
  if (rd_library_get_current (self) != NULL)
    rd_open_game_set_watched (rd_library_get_current (self), FALSE);

  if (rd_library_get_problem (self) == NULL)
    drop_abandoned_sprint (self);

  unsaved = rd_library_list_unsaved (self);
  if (unsaved->len > 0)
    rd_rescue_leave (rd_library_get_folder (self), unsaved);

  rd_database_close (self->database);
}

RdOpenGame *
rd_library_start_game (RdLibrary *self, const RdSetup *setup, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self) && setup != NULL, NULL);

  return start_game (self, setup, NULL, error);
}

RdOpenGame *
rd_library_start_current_game (RdLibrary *self, const RdSetup *setup, GError **error)
{
  RdOpenGame *current;
  RdOpenGame *open_game;
  gboolean is_untouched;

  g_return_val_if_fail (RD_IS_LIBRARY (self) && setup != NULL, NULL);

  current = rd_library_get_current (self);
  is_untouched = current != NULL && rd_open_game_is_disposable (current) &&
                 rd_history_get_n_moves (rd_game_get_history (rd_open_game_get_game (current))) == 0 &&
                 rd_open_game_get_lock (current) != NULL &&
                 !g_hash_table_contains (self->deletions, &(gint64){ rd_open_game_get_id (current) });
  open_game = start_game (self, setup, is_untouched ? current : NULL, error);
  if (open_game != NULL)
    rd_library_set_current (self, open_game);

  return open_game;
}

RdOpenGame *
rd_library_open_game (RdLibrary *self, gint64 id, GError **error)
{
  RdOpenGame *open_game = rd_library_find_open_game (self, id);
  g_auto (RdAttempt) attempt = { 0 };

  if (open_game != NULL)
    return g_object_ref (open_game);

  take_back_rescued (self);
  while (rd_database_try (self->database, &attempt, error))
    open_game = load_open_game (self, attempt.connection, id, &attempt.error);

  if (open_game != NULL && rd_open_game_check_writable (open_game, NULL))
    rd_save_queue_watch (self->save_queue, open_game);

  return open_game;
}

RdOpenGame *
rd_library_resume (RdLibrary *self, RdRules rules)
{
  gint64 rescued_id = take_back_rescued (self);
  RdOpenGame *open_game = rescued_id != 0 ? rd_library_open_game (self, rescued_id, NULL) : NULL;

  /* The second round is for a game that is lost in the recovery that opening it sets off. */
  for (guint round = 0; round < 2 && open_game == NULL; round++)
    {
      g_auto (RdAttempt) attempt = { 0 };
      gint64 id = 0;

      while (rd_database_try (self->database, &attempt, NULL))
        rd_store_get_game_to_resume (attempt.connection, &id, &attempt.error);
      if (id == 0)
        break;
      open_game = rd_library_open_game (self, id, NULL);
    }

  /* If the store is at fault, saving this game brings the cause to light. */
  return open_game != NULL ? open_game : rd_library_start_game (self, &(RdSetup){ .rules = rules }, NULL);
}

RdOpenGame *
rd_library_get_current (RdLibrary *self)
{
  return rd_save_queue_get_current (self->save_queue);
}

void
rd_library_set_current (RdLibrary *self, RdOpenGame *open_game)
{
  g_return_if_fail (RD_IS_LIBRARY (self) && RD_IS_OPEN_GAME (open_game));

  if (open_game == rd_library_get_current (self))
    return;

  g_clear_pointer (&self->preloaded, rd_history_free);
  rd_save_queue_set_current (self->save_queue, open_game);
  rd_database_set_in_view (self->database, TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
  rd_library_emit_changed (self);
}

guint64
rd_library_get_revision (RdLibrary *self)
{
  g_auto (RdAttempt) attempt = { 0 };
  guint64 revision = 0;

  while (rd_database_try (self->database, &attempt, NULL))
    rd_store_get_revision (attempt.connection, &revision, &attempt.error);

  return attempt.succeeded ? revision : 0;
}

GArray *
rd_library_list_games (RdLibrary *self, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };
  GArray *summaries = NULL;

  while (rd_database_try (self->database, &attempt, error))
    summaries = rd_store_list_games (attempt.connection, &attempt.error);

  return summaries;
}

RdGame *
rd_library_read_game (RdLibrary *self, gint64 id, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };
  RdGame *game = NULL;

  while (rd_database_try (self->database, &attempt, error))
    game = rd_store_load_game (attempt.connection, id, NULL, &attempt.error);

  return game;
}

gboolean
rd_library_get_summary (RdLibrary *self, gint64 id, RdSummary *summary, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };

  while (rd_database_try (self->database, &attempt, error))
    if (rd_store_check_not_abandoned (attempt.connection, id, &attempt.error))
      rd_store_get_summary (attempt.connection, id, summary, &attempt.error);

  return attempt.succeeded;
}
