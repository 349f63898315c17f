#include "library/rd-reviewing.h"

#include "coach/review/rd-grading.h"
#include "coach/review/rd-table-grading.h"
#include "library/rd-coaching.h"
#include "library/rd-kept-reviews.h"

#define PROGRESS_INTERVAL_MS 100

/* The library and the game are held weakly, as the task can end on the coach's thread. */
typedef struct
{
  RdReview *review;
  gboolean may_make_table;
  gboolean is_new;
  RdReviewProgressFunc progress;
  gpointer user_data;

  /* The rest is only for a task. */
  GWeakRef library;
  GWeakRef open_game;
  gint64 id;
  GAsyncQueue *reports; /* at most one RdReviewProgress, with a review of its own */
} Job;

static void
tell (Job *job, RdReviewProgress progress)
{
  if (job->progress != NULL && job->reports == NULL)
    job->progress (&progress, job->user_data);
  else if (job->progress != NULL && g_async_queue_length (job->reports) == 0)
    {
      RdReview *partial =
          progress.partial != NULL && progress.fraction > 0 ? rd_review_copy (progress.partial) : NULL;

      if (partial != NULL)
        rd_review_sum_up (partial);
      progress.partial = partial;
      g_async_queue_push (job->reports, g_memdup2 (&progress, sizeof progress));
    }
}

static void
report_table (double fraction, gpointer job)
{
  tell (job, (RdReviewProgress){ TRUE, fraction });
}

static void
report_grades (const RdReview *review, gpointer job)
{
  tell (job, (RdReviewProgress){ FALSE, 1 - (double) review->first_graded / review->n_moves, review });
}

/* A kept review stands, unless it was made without a table that there is now. */
static gboolean
do_work (Job *job, GCancellable *cancellable)
{
  RdCoach *coach = rd_coaching_get_coach ();
  RdReview *review = job->review;
  gboolean is_kept = review->n_moves > 0 && review->first_graded == 0;
  gboolean has_table;

  if (is_kept && review->method == RD_METHOD_EXACT)
    return TRUE;

  has_table = job->may_make_table && review->n_moves > 0 && review->rules.rows == 3 &&
              review->rules.columns == 3 &&
              rd_coach_make_table (coach, review->rules, report_table, job, cancellable, NULL);
  job->is_new = !is_kept || has_table;
  if (job->is_new && !rd_review_grade (review, coach, cancellable, report_grades, job))
    return FALSE;

  job->is_new |= rd_review_grade_by_tables (review, rd_coach_get_tables (coach));
  return TRUE;
}

/* Failing to keep a review loses nothing that cannot be made again. */
static RdReview *
conclude (Job *job, RdLibrary *library, gint64 id)
{
  g_autoptr (GError) error = NULL;

  if (job->is_new && !rd_library_keep_review (library, id, job->review, &error))
    g_debug ("The review of game %" G_GINT64_FORMAT " is not kept: %s", id, error->message);
  return g_steal_pointer (&job->review);
}

static void
note_help (RdOpenGame *open_game, const RdReview *review)
{
  if (open_game != NULL && review->n_moves > 0)
    rd_game_note_review (rd_open_game_get_game (open_game));
}

RdReview *
rd_reviewing_run (RdLibrary *library,
                  gint64 id,
                  RdReviewProgressFunc progress,
                  gpointer user_data,
                  GError **error)
{
  g_autoptr (RdReview) review = rd_library_read_line (library, id, error);
  g_autoptr (RdOpenGame) open_game = NULL;
  Job job;

  if (review == NULL || (!review->is_lost && (open_game = rd_library_open_game (library, id, error)) == NULL))
    return NULL;

  rd_library_recall_review (library, id, review);
  job = (Job){ g_steal_pointer (&review), TRUE, FALSE, progress, user_data };
  do_work (&job, NULL);
  note_help (open_game, job.review);
  return conclude (&job, library, id);
}

static void
free_report (gpointer data)
{
  g_autofree RdReviewProgress *report = data;

  if (report->partial != NULL)
    rd_review_free ((RdReview *) report->partial);
}

static void
free_job (gpointer data)
{
  g_autofree Job *job = data;

  g_clear_pointer (&job->review, rd_review_free);
  g_weak_ref_clear (&job->library);
  g_weak_ref_clear (&job->open_game);
  g_async_queue_unref (job->reports);
}

static gboolean
deliver_report (gpointer task)
{
  Job *job = g_task_get_task_data (task);
  g_autoptr (RdOpenGame) open_game = g_weak_ref_get (&job->open_game);
  RdReviewProgress *report;

  if (g_task_get_completed (task) || g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return G_SOURCE_REMOVE;

  report = g_async_queue_try_pop (job->reports);
  if (report != NULL)
    {
      if (report->partial != NULL)
        note_help (open_game, report->partial);
      job->progress (report, job->user_data);
      free_report (report);
    }

  return G_SOURCE_CONTINUE;
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  /* Only a cancelled task fails, and it finds that out by itself. */
  g_task_return_boolean (task, do_work (job, cancellable));
}

/* Takes @review. */
static Job *
add_job (GTask *task, RdLibrary *library, gint64 id, RdOpenGame *open_game, RdReview *review)
{
  Job *job = g_new0 (Job, 1);

  job->review = review;
  job->id = id;
  job->reports = g_async_queue_new_full (free_report);
  g_weak_ref_init (&job->library, library);
  g_weak_ref_init (&job->open_game, open_game);
  g_task_set_task_data (task, job, free_job);
  rd_library_recall_review (library, id, review);
  return job;
}

void
rd_reviewing_start (RdLibrary *library,
                    RdOpenGame *open_game,
                    GCancellable *cancellable,
                    RdReviewProgressFunc progress,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  RdGame *game = rd_open_game_get_game (open_game);
  GError *error = NULL;
  Job *job;

  if (rd_game_is_helped_by_review (game) && !rd_open_game_check_writable (open_game, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  job = add_job (task, library, rd_open_game_get_id (open_game), open_game,
                 rd_review_new (rd_game_get_history (game)));
  job->may_make_table = TRUE;
  if (progress != NULL)
    {
      g_autoptr (GSource) timer = g_timeout_source_new (PROGRESS_INTERVAL_MS);

      job->progress = progress;
      job->user_data = user_data;
      g_task_attach_source (task, timer, deliver_report);
    }

  rd_coach_run_task (rd_coaching_get_coach (), RD_LANE_PATIENT, task, work_in_thread);
}

void
rd_reviewing_start_in_background (RdLibrary *library,
                                  gint64 id,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  GError *error = NULL;
  RdReview *review = rd_library_read_line (library, id, &error);

  if (review == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  add_job (task, library, id, NULL, review);
  rd_coach_run_task (rd_coaching_get_coach (), RD_LANE_BACKGROUND, task, work_in_thread);
}

RdReview *
rd_reviewing_finish (GAsyncResult *result, GError **error)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (RdOpenGame) open_game = NULL;
  g_autoptr (RdLibrary) library = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  open_game = g_weak_ref_get (&job->open_game);
  library = g_weak_ref_get (&job->library);
  note_help (open_game, job->review);
  return library != NULL ? conclude (job, library, job->id) : g_steal_pointer (&job->review);
}
