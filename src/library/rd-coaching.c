#include "config.h"

#include "library/rd-coaching.h"

#include <glib/gi18n.h>

#include "coach/rd-review.h"
#include "library/rd-paths.h"

#define PROGRESS_INTERVAL_MS 50

typedef struct
{
  RdBoard board;
  RdVariant variant;
  double time_ms;
  /* For a hint, the game and where it was. */
  GWeakRef open_game;
  guint node;
  RdAdvice advice;
} Question;

typedef struct
{
  GWeakRef open_game;
  RdTranscript *transcript;
  RdProgressFunc progress;
  gpointer user_data;
  /* Written by the review's thread, and read by the caller's. */
  int done;
  int total;
} ReviewJob;

RdCoach *
rd_coaching_get_coach (void)
{
  static RdCoach *coach;

  if (g_once_init_enter (&coach))
    {
      g_autofree char *path = rd_data_path ("coach");

      g_once_init_leave (&coach, rd_coach_new (path));
    }

  return coach;
}

static RdEffort
effort_from_time (double time_ms)
{
  return (RdEffort){ RD_EFFORT_MICROSECONDS, (gint64) (time_ms * 1000) };
}

static void
answer (Question *question, GCancellable *cancellable)
{
  RdRules rules = { question->board.rows, question->board.columns, question->variant };
  g_autoptr (RdSearcher) searcher =
      rd_searcher_new (rd_coaching_get_coach (), rules, effort_from_time (question->time_ms), cancellable);

  question->advice = rd_searcher_advise (searcher, &question->board);
}

static void
answer_in_thread (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  answer (question, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
free_question (gpointer data)
{
  Question *question = data;

  g_weak_ref_clear (&question->open_game);
  g_free (question);
}

/* Tasks hold their game weakly, or they could release it on the coach's thread. */
static void
ask (GTask *task, const Question *question, RdOpenGame *open_game)
{
  Question *copy = g_memdup2 (question, sizeof *question);

  g_weak_ref_init (&copy->open_game, open_game);
  g_task_set_task_data (task, copy, free_question);
  rd_coach_run_task (rd_coaching_get_coach (), RD_LANE_PROMPT, task, answer_in_thread);
}

static gboolean
fail_as_outdated (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The position has changed"));
  return FALSE;
}

static void
note_help (RdOpenGame *open_game)
{
  rd_game_lower_standing (rd_open_game_get_game (open_game), RD_STANDING_ASSISTED);
}

/* Returns FALSE, and fails @task, if its game cannot be helped. */
static gboolean
check_open_game (GTask *task, RdOpenGame *open_game)
{
  GError *error = NULL;

  if (rd_open_game_check_writable (open_game, &error))
    return TRUE;

  g_task_return_error (task, error);
  return FALSE;
}

static Question
question_from_open_game (RdOpenGame *open_game, double time_ms)
{
  RdGame *game = rd_open_game_get_game (open_game);

  return (Question){ rd_game_get_position (game)->board, rd_game_get_rules (game).variant, time_ms,
                     .node = rd_history_get_current (rd_game_get_history (game)) };
}

RdAdvice
rd_coaching_advise (const RdBoard *board, RdVariant variant, double time_ms)
{
  Question question = { *board, variant, time_ms };

  answer (&question, NULL);
  return question.advice;
}

void
rd_coaching_advise_async (const RdBoard *board,
                          RdVariant variant,
                          double time_ms,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  ask (task, &(Question){ *board, variant, time_ms }, NULL);
}

gboolean
rd_coaching_advise_finish (GAsyncResult *result, RdAdvice *advice, GError **error)
{
  const Question *question = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  *advice = question->advice;
  return TRUE;
}

gboolean
rd_coaching_hint (RdOpenGame *open_game, double time_ms, RdAdvice *advice, GError **error)
{
  Question question = question_from_open_game (open_game, time_ms);

  if (!rd_open_game_check_writable (open_game, error))
    return FALSE;

  answer (&question, NULL);
  *advice = question.advice;
  if (advice->has_move)
    note_help (open_game);
  return TRUE;
}

void
rd_coaching_hint_async (RdOpenGame *open_game,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Question question = question_from_open_game (open_game, RD_HINT_TIME_MS);

  if (check_open_game (task, open_game))
    ask (task, &question, open_game);
}

gboolean
rd_coaching_hint_finish (GAsyncResult *result, RdAdvice *advice, GError **error)
{
  Question *question = g_task_get_task_data (G_TASK (result));
  g_autoptr (RdOpenGame) open_game = NULL;

  if (!rd_coaching_advise_finish (result, advice, error))
    return FALSE;

  open_game = g_weak_ref_get (&question->open_game);
  if (open_game == NULL ||
      question->node != rd_history_get_current (rd_game_get_history (rd_open_game_get_game (open_game))))
    return fail_as_outdated (error);

  if (advice->has_move)
    note_help (open_game);
  return TRUE;
}

static RdTranscript *
transcribe (RdOpenGame *open_game)
{
  return rd_transcript_new (rd_game_get_history (rd_open_game_get_game (open_game)));
}

/* A review of no moves gives nothing away. */
static RdReview *
hand_over (RdOpenGame *open_game, RdReview *review)
{
  if (review != NULL && review->n_moves > 0)
    rd_game_note_review (rd_open_game_get_game (open_game));
  return review;
}

RdReview *
rd_coaching_review (RdOpenGame *open_game, RdProgressFunc progress, gpointer user_data, GError **error)
{
  g_autoptr (RdTranscript) transcript = NULL;

  if (!rd_open_game_check_writable (open_game, error))
    return NULL;

  transcript = transcribe (open_game);
  return hand_over (open_game,
                    rd_review_run (rd_coaching_get_coach (), transcript, NULL, progress, user_data));
}

static void
free_review_job (gpointer data)
{
  ReviewJob *job = data;

  g_weak_ref_clear (&job->open_game);
  rd_transcript_free (job->transcript);
  g_free (job);
}

static void
note_progress (guint done, guint total, gpointer data)
{
  ReviewJob *job = data;

  g_atomic_int_set (&job->done, done);
  g_atomic_int_set (&job->total, total);
}

static gboolean
report_progress (gpointer task)
{
  ReviewJob *job = g_task_get_task_data (task);
  guint total = g_atomic_int_get (&job->total);

  if (g_task_get_completed (task) || g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return G_SOURCE_REMOVE;

  if (total > 0)
    job->progress (g_atomic_int_get (&job->done), total, job->user_data);
  return G_SOURCE_CONTINUE;
}

static void
review_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  ReviewJob *job = data;
  RdReview *review =
      rd_review_run (rd_coaching_get_coach (), job->transcript, cancellable, note_progress, job);

  if (review != NULL)
    g_task_return_pointer (task, review, (GDestroyNotify) rd_review_free);
  else
    g_task_return_error_if_cancelled (task);
}

void
rd_coaching_review_async (RdOpenGame *open_game,
                          GCancellable *cancellable,
                          RdProgressFunc progress,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  ReviewJob *job;

  if (!check_open_game (task, open_game))
    return;

  job = g_new (ReviewJob, 1);
  *job = (ReviewJob){ .transcript = transcribe (open_game), progress, user_data };
  g_weak_ref_init (&job->open_game, open_game);
  g_task_set_task_data (task, job, free_review_job);

  if (progress != NULL)
    {
      g_autoptr (GSource) timer = g_timeout_source_new (PROGRESS_INTERVAL_MS);

      g_task_attach_source (task, timer, report_progress);
    }

  rd_coach_run_task (rd_coaching_get_coach (), RD_LANE_PATIENT, task, review_in_thread);
}

RdReview *
rd_coaching_review_finish (GAsyncResult *result, GError **error)
{
  ReviewJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (RdReview) review = g_task_propagate_pointer (G_TASK (result), error);
  g_autoptr (RdOpenGame) open_game = NULL;

  if (review == NULL)
    return NULL;

  open_game = g_weak_ref_get (&job->open_game);
  if (open_game == NULL)
    {
      fail_as_outdated (error);
      return NULL;
    }

  return hand_over (open_game, g_steal_pointer (&review));
}

RdSelfplay *
rd_coaching_selfplay (RdRules rules,
                      guint n_games,
                      guint64 seed,
                      double time_ms,
                      RdProgressFunc progress,
                      gpointer user_data)
{
  g_return_val_if_fail (n_games > 0, NULL);

  return rd_selfplay_run (rd_coaching_get_coach (), rules, n_games, seed, effort_from_time (time_ms),
                          progress, user_data);
}
