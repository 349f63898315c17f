#include <stdlib.h>

#include "coach/trainer/rd-lesson.h"

static gboolean
run (int argc, char **argv, GError **error)
{
  RdLesson lesson = {
    .n_threads = 2,
    .horizon = 300,
    .disorder_cost = 0.15,
    .focus = 2,
    .tidy_share = 0.005,
    .rate = 6,
  };
  gboolean is_3x4 = FALSE;
  int n_kept = 0;
  int n_games_3x3 = 0;
  g_autofree float *weights_3x3 = NULL;
  g_autofree char *weights_path = NULL;
  const GOptionEntry entries[] = {
    { "3x4", 0, 0, G_OPTION_ARG_NONE, &is_3x4, "Learn 3x4 instead of 4x4", NULL },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &lesson.seed, "Seed of the games", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &lesson.n_threads, "Threads that play", "N" },
    { "moves", 0, 0, G_OPTION_ARG_INT, &lesson.million_moves, "Moves to learn from", "MILLIONS" },
    { "horizon", 0, 0, G_OPTION_ARG_DOUBLE, &lesson.horizon, "How far ahead survival counts", "MOVES" },
    { "disorder", 0, 0, G_OPTION_ARG_DOUBLE, &lesson.disorder_cost, "Cost of a misplaced tile", "SHARE" },
    { "focus", 0, 0, G_OPTION_ARG_DOUBLE, &lesson.focus, "Preference for crowded boards", "FACTOR" },
    { "tidy", 0, 0, G_OPTION_ARG_DOUBLE, &lesson.tidy_share, "Starts from a tidy board", "SHARE" },
    { "sloppy", 0, 0, G_OPTION_ARG_DOUBLE, &lesson.sloppy_share, "Legs played sloppily", "SHARE" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &lesson.rate, "Learning rate", "RATE" },
    { "must-merge", 0, 0, G_OPTION_ARG_NONE, &lesson.must_merge, "Play the last leg on to its tile", NULL },
    { "keep", 0, 0, G_OPTION_ARG_INT, &n_kept, "First prune to this many wide weights", "N" },
    { "games-3x3", 0, 0, G_OPTION_ARG_INT, &n_games_3x3, "Games to learn 3x3 from, for the export", "N" },
    { "export", 0, 0, G_OPTION_ARG_FILENAME, &weights_path, "Last, write the weights here", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("CHECKPOINT - train the coach's network");
  g_autoptr (RdModel) model = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (argc != 2)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "Name one checkpoint file");
      return FALSE;
    }

  model = rd_model_open (argv[1], is_3x4 ? RD_SHAPE_3X4 : RD_SHAPE_4X4, error);
  if (model == NULL)
    return FALSE;

  if (n_kept > 0)
    rd_model_prune (model, n_kept);
  if (lesson.million_moves > 0)
    {
      rd_model_wake (model);
      rd_lesson_teach (&lesson, model);
      if (!rd_model_save (model, argv[1], error))
        return FALSE;
    }

  if (weights_path == NULL)
    return TRUE;

  if (n_games_3x3 > 0)
    weights_3x3 = rd_lesson_teach_3x3 (lesson.seed, n_games_3x3);
  return rd_model_export (model, weights_3x3, weights_path, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (run (argc, argv, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
