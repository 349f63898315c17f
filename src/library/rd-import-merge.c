#include "config.h"

#include "library/rd-import-merge.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "store/rd-games.h"

#define MAX_ATTEMPTS 10

typedef enum
{
  FATE_PRESENT,
  FATE_ADD,
  FATE_EXTEND,
  FATE_EXTEND_OPEN, /* through its open_game, once the rest is stored */
} Fate;

typedef struct _Step Step;

struct _Step
{
  Fate fate;
  gboolean is_copy;
  RdGame *game; /* what is to be written */
  RdSaved saved;
  const Step *twin; /* an earlier step of the same file that writes this game */
};

typedef struct
{
  const RdImportTarget *target;
  RdLock *lock;        /* holds every game that is to be extended */
  GPtrArray *steps;    /* Step, one for each game */
  GHashTable *writers; /* UUID → the Step that writes it */
  gboolean is_stale;
  guint n_scores_added;
} Plan;

static void
step_free (gpointer data)
{
  g_object_unref (((Step *) data)->game);
  g_free (data);
}

static void
plan_clear (Plan *plan)
{
  g_clear_pointer (&plan->lock, rd_lock_close);
  g_clear_pointer (&plan->steps, g_ptr_array_unref);
  g_clear_pointer (&plan->writers, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)

static RdKinship
compare (RdGame *kept, RdGame *imported)
{
  return rd_history_compare (rd_game_get_history (kept), rd_game_get_history (imported));
}

static gboolean
check_not_cancelled (const Plan *plan, GError **error)
{
  return !g_cancellable_is_cancelled (plan->target->cancellable) ||
         rd_fail (error, RD_ERROR_CANCELLED, _ ("The import was cancelled"));
}

static RdKinship
meet_twin (Step *step, const Step *twin)
{
  RdKinship kinship = compare (twin->game, step->game);

  if (kinship == RD_KINSHIP_EXTENDED)
    rd_game_extend (twin->game, step->game);
  if (kinship != RD_KINSHIP_DIVERGED)
    step->twin = twin;

  return kinship;
}

static gboolean
meet_stored (Plan *plan, Step *step, gint64 id, RdKinship *kinship, GError **error)
{
  const RdImportTarget *target = plan->target;
  g_autoptr (RdGame) stored = rd_store_load_game (target->connection, id, &step->saved, error);

  if (stored == NULL)
    return FALSE;

  *kinship = compare (stored, step->game);
  if (*kinship != RD_KINSHIP_EXTENDED)
    return TRUE;

  if (plan->lock == NULL && (plan->lock = rd_lock_open (target->folder, error)) == NULL)
    return FALSE;

  if (rd_lock_try (plan->lock, RD_LOCK_GAMES + id, TRUE))
    {
      rd_game_extend (stored, step->game);
      g_set_object (&step->game, stored);
      step->fate = FATE_EXTEND;
      return TRUE;
    }

  if (target->meet_open_game == NULL ||
      !target->meet_open_game (id, step->game, FALSE, kinship, target->user_data))
    return rd_fail (error, RD_ERROR_OPEN_ELSEWHERE,
                    _ ("It has more moves of game %lld, which is open elsewhere"), (long long) id);

  if (*kinship == RD_KINSHIP_EXTENDED)
    step->fate = FATE_EXTEND_OPEN;
  return TRUE;
}

/* A copy's UUID follows from the original's, so the next import finds the same copy and adds nothing. */
static gboolean
plan_game (Plan *plan, RdGame *game, GError **error)
{
  Step *step = g_new0 (Step, 1);

  step->game = g_object_ref (game);
  g_ptr_array_add (plan->steps, step);

  while (check_not_cancelled (plan, error))
    {
      const RdUuid *uuid = &rd_game_get_record (game)->uuid;
      const Step *twin = g_hash_table_lookup (plan->writers, uuid->text);
      RdKinship kinship = RD_KINSHIP_EXTENDED;
      gint64 id = 0;

      step->saved = (RdSaved){ 0 };
      if (twin != NULL)
        kinship = meet_twin (step, twin);
      else if (!rd_store_find_game (plan->target->connection, uuid, &id, error) ||
               (id != 0 && !meet_stored (plan, step, id, &kinship, error)))
        return FALSE;
      else if (id == 0)
        step->fate = FATE_ADD;

      if (step->fate != FATE_PRESENT)
        g_hash_table_insert (plan->writers, g_strdup (uuid->text), step);
      if (kinship != RD_KINSHIP_DIVERGED)
        return TRUE;

      rd_game_become_copy (game);
      step->is_copy = TRUE;
    }

  return FALSE;
}

/* Another process may have added, played or deleted the game since it was compared. */
static gboolean
check_still_true (Plan *plan, const Step *step, GError **error)
{
  RdConnection *connection = plan->target->connection;
  g_auto (RdSummary) summary = { 0 };
  gint64 id;

  if (!rd_store_find_game (connection, &rd_game_get_record (step->game)->uuid, &id, error) ||
      (id != 0 && !rd_store_get_summary (connection, id, &summary, error)))
    return FALSE;

  plan->is_stale = id != step->saved.id || summary.total_moves != step->saved.n_moves;
  return !plan->is_stale ||
         rd_fail (error, RD_ERROR_STORAGE, _ ("The saved games keep changing during the import"));
}

static gboolean
write_plan (Plan *plan, GArray *entries, GError **error)
{
  RdConnection *connection = plan->target->connection;

  for (guint i = 0; i < plan->steps->len; i++)
    {
      Step *step = plan->steps->pdata[i];

      if ((step->fate == FATE_ADD || step->fate == FATE_EXTEND) &&
          (!check_not_cancelled (plan, error) || !check_still_true (plan, step, error) ||
           !rd_store_save_game (connection, step->game, &step->saved, error)))
        return FALSE;
    }

  for (guint i = 0; i < entries->len; i++)
    {
      gboolean is_added;

      if (!check_not_cancelled (plan, error) ||
          !rd_store_add_entry (connection, &g_array_index (entries, RdEntry, i), &is_added, error))
        return FALSE;
      plan->n_scores_added += is_added;
    }

  return TRUE;
}

static gboolean
make_and_write_plan (Plan *plan,
                     const RdImportTarget *target,
                     GPtrArray *games,
                     GArray *entries,
                     GError **error)
{
  plan_clear (plan);
  *plan = (Plan){
    .target = target,
    .steps = g_ptr_array_new_with_free_func (step_free),
    .writers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  for (guint i = 0; i < games->len; i++)
    if (!plan_game (plan, games->pdata[i], error))
      return FALSE;

  if (g_hash_table_size (plan->writers) == 0 && entries->len == 0)
    return TRUE;

  return rd_connection_begin (target->connection, error) &&
         rd_connection_end (target->connection, write_plan (plan, entries, error), error);
}

static gboolean merge (const RdImportTarget *target,
                       GPtrArray *games,
                       GArray *entries,
                       RdImportReport *report,
                       GError **error);

static gboolean
finish_step (const RdImportTarget *target, const Step *step, RdImportReport *report, GError **error)
{
  RdImportCounts *counts = &report->counts;
  RdKinship kinship;

  /* If the player has moved or left the game just now, it is looked at afresh. */
  if (step->fate == FATE_EXTEND_OPEN &&
      (!target->meet_open_game (step->saved.id, step->game, TRUE, &kinship, target->user_data) ||
       kinship != RD_KINSHIP_EXTENDED))
    {
      g_autoptr (GPtrArray) games = g_ptr_array_new ();
      g_autoptr (GArray) no_entries = g_array_new (FALSE, FALSE, sizeof (RdEntry));

      g_ptr_array_add (games, step->game);
      return merge (target, games, no_entries, report, error);
    }

  if (step->fate == FATE_PRESENT)
    counts->n_games_present++;
  else if (step->fate != FATE_ADD)
    counts->n_games_extended++;
  else if (step->is_copy)
    counts->n_games_copied++;
  else
    counts->n_games_added++;

  g_array_append_vals (report->game_ids, &(step->twin != NULL ? step->twin : step)->saved.id, 1);
  report->is_last_unplayed = rd_history_get_n_moves (rd_game_get_history (step->game)) == 0;
  return TRUE;
}

static gboolean
merge (const RdImportTarget *target,
       GPtrArray *games,
       GArray *entries,
       RdImportReport *report,
       GError **error)
{
  g_auto (Plan) plan = { 0 };
  g_autoptr (GError) failure = NULL;

  for (guint attempt = 1; !make_and_write_plan (&plan, target, games, entries, &failure); attempt++)
    {
      if (!plan.is_stale || attempt == MAX_ATTEMPTS)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
      g_clear_error (&failure);
    }

  g_clear_pointer (&plan.lock, rd_lock_close);
  report->counts.n_scores_added += plan.n_scores_added;
  report->counts.n_scores_present += entries->len - plan.n_scores_added;
  for (guint i = 0; i < plan.steps->len; i++)
    if (!finish_step (target, plan.steps->pdata[i], report, error))
      return FALSE;

  return TRUE;
}

gboolean
rd_import_merge (const RdImportTarget *target, RdContents *contents, RdImportReport *report, GError **error)
{
  return merge (target, contents->games, contents->entries, report, error);
}
