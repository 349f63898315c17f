#include "config.h"

#include "library/rd-coaching.h"

#include <glib/gi18n.h>

#include "library/rd-paths.h"

typedef struct
{
  RdBoard board;
  RdVariant variant;
  RdEffort effort;
  gboolean wants_grades;
  gboolean skips_solved_risks;
  /* For a line that is imagined. */
  RdDirection first;
  guint n_moves;

  /* For a hint, the game and where it was. */
  GWeakRef open_game;
  guint node;
  RdAnalysis analysis;
} Question;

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

static void
answer (Question *question, GCancellable *cancellable)
{
  RdRules rules = { question->board.rows, question->board.columns, question->variant };

  if (question->wants_grades)
    {
      g_autoptr (RdAnalyst) analyst =
          rd_analyst_new (rd_coaching_get_coach (), rules, question->effort, cancellable);

      analyst->skips_solved_risks = question->skips_solved_risks;
      question->analysis = rd_analyst_study (analyst, &question->board);
    }
  else
    {
      g_autoptr (RdSearcher) searcher =
          rd_searcher_new (rd_coaching_get_coach (), rules, question->effort, cancellable);

      question->analysis.advice = rd_searcher_advise (searcher, &question->board);
    }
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
ask (GTask *task, const Question *question, RdOpenGame *open_game, GTaskThreadFunc func)
{
  Question *copy = g_memdup2 (question, sizeof *question);

  g_weak_ref_init (&copy->open_game, open_game);
  g_task_set_task_data (task, copy, free_question);
  rd_coach_run_task (rd_coaching_get_coach (), RD_LANE_PROMPT, task, func);
}

static void
note_help (RdOpenGame *open_game, const RdAnalysis *analysis)
{
  if (analysis->advice.has_move)
    rd_game_lower_standing (rd_open_game_get_game (open_game), RD_STANDING_ASSISTED);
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

  ask (task, &(Question){ *board, variant, rd_effort_from_ms (time_ms) }, NULL, answer_in_thread);
}

RdAnalysis
rd_coaching_analyse (const RdBoard *board, RdVariant variant, double time_ms)
{
  Question question = { *board, variant, rd_effort_from_ms (time_ms), TRUE, TRUE };

  answer (&question, NULL);
  return question.analysis;
}

void
rd_coaching_analyse_async (const RdBoard *board,
                           RdVariant variant,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  RdEffort effort = rd_analyst_get_usual_effort ((RdRules){ board->rows, board->columns, variant });

  ask (task, &(Question){ *board, variant, effort, TRUE }, NULL, answer_in_thread);
}

gboolean
rd_coaching_analyse_finish (GAsyncResult *result, RdAnalysis *analysis, GError **error)
{
  const Question *question = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;

  *analysis = question->analysis;
  return TRUE;
}

static void
imagine_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  RdRules rules = { question->board.rows, question->board.columns, question->variant };
  g_autoptr (RdAnalyst) analyst =
      rd_analyst_new (rd_coaching_get_coach (), rules, rd_analyst_get_usual_effort (rules), cancellable);

  g_task_return_pointer (
      task, rd_analyst_imagine_line (analyst, &question->board, question->first, question->n_moves),
      (GDestroyNotify) g_array_unref);
}

void
rd_coaching_imagine_line_async (const RdBoard *board,
                                RdVariant variant,
                                RdDirection first,
                                guint n_moves,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  ask (task, &(Question){ *board, variant, .first = first, .n_moves = n_moves }, NULL, imagine_in_thread);
}

GArray *
rd_coaching_imagine_line_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
rd_coaching_hint (RdOpenGame *open_game, double time_ms, RdAnalysis *analysis, GError **error)
{
  RdGame *game = rd_open_game_get_game (open_game);

  if (!rd_open_game_check_writable (open_game, error))
    return FALSE;

  *analysis =
      rd_coaching_analyse (&rd_game_get_position (game)->board, rd_game_get_rules (game).variant, time_ms);
  note_help (open_game, analysis);
  return TRUE;
}

void
rd_coaching_hint_async (RdOpenGame *open_game,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  RdGame *game = rd_open_game_get_game (open_game);
  Question question = { rd_game_get_position (game)->board, rd_game_get_rules (game).variant,
                        rd_effort_from_ms (RD_HINT_TIME_MS), TRUE,
                        .node = rd_history_get_current (rd_game_get_history (game)) };
  GError *error = NULL;

  if (rd_open_game_check_writable (open_game, &error))
    ask (task, &question, open_game, answer_in_thread);
  else
    g_task_return_error (task, error);
}

gboolean
rd_coaching_hint_finish (GAsyncResult *result, RdAnalysis *analysis, GError **error)
{
  Question *question = g_task_get_task_data (G_TASK (result));
  g_autoptr (RdOpenGame) open_game = NULL;

  if (!rd_coaching_analyse_finish (result, analysis, error))
    return FALSE;

  open_game = g_weak_ref_get (&question->open_game);
  if (open_game == NULL ||
      question->node != rd_history_get_current (rd_game_get_history (rd_open_game_get_game (open_game))))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The position has changed"));
      return FALSE;
    }

  note_help (open_game, analysis);
  return TRUE;
}
