#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "coach/review/rd-explain.h"
#include "core/rd-notation.h"
#include "library/rd-display.h"
#include "library/rd-kept-reviews.h"
#include "library/rd-reviewing.h"

/* Review @n_done + 1 of @n_games is under way. */
typedef struct
{
  RdProgressBar bar;
  guint n_done;
  guint n_games;
} Progress;

static void
on_progress (const RdReviewProgress *report, gpointer data)
{
  Progress *progress = data;

  rd_progress_bar_update ((progress->n_done + report->fraction) / progress->n_games, &progress->bar);
}

static json_t *
endgame_to_json (const RdGradedMove *move)
{
  if (move->target_exponent == 0)
    return json_null ();

  return json_pack ("{sI so so}", "target", (json_int_t) rd_exponent_to_value (move->target_exponent),
                    "played", rd_json_real (move->chances[move->played]), "best",
                    rd_json_real (move->chances[move->best]));
}

static json_t *
move_to_json (const RdGradedMove *move, guint index)
{
  return json_pack ("{si ss ss so ss so so so so s{so so} ss? so}", "move", index + 1, "played",
                    rd_direction_get_nick (move->played), "best", rd_direction_get_nick (move->best), "loss",
                    rd_json_real (move->loss), "grade", rd_grade_get_nick (move->grade), "luck",
                    rd_json_real (move->luck), "prospect", rd_json_real (move->prospect), "danger",
                    rd_json_real (move->danger), "board", rd_json_board (&move->board), "risk", "played",
                    rd_json_real (move->risks[move->played]), "best", rd_json_real (move->risks[move->best]),
                    "cause", rd_cause_get_nick (move->cause), "endgame", endgame_to_json (move));
}

static json_t *
review_to_json (const RdReview *review)
{
  json_t *moves = json_array ();
  json_t *moments = json_array ();

  for (guint i = 0; i < review->n_moves; i++)
    json_array_append_new (moves, move_to_json (&review->moves[i], i));
  for (const RdMoment *moment = review->moments; moment < review->moments + review->n_moments; moment++)
    json_array_append_new (moments, json_pack ("{si ss so}", "move", moment->index + 1, "cause",
                                               moment->kind == RD_MOMENT_BAD_LUCK ? "luck" : "decision",
                                               "cost", rd_json_real (moment->cost)));

  return json_pack ("{so ss so so so}", "accuracy", rd_json_real (review->accuracy), "method",
                    rd_method_get_nick (review->method), "moves", moves, "moments", moments, "losing_move",
                    rd_json_figure (review->losing_move < 0 ? -1 : review->losing_move + 1));
}

static void
append_board (GString *output, const RdBoard *board)
{
  g_autofree char *alignments = g_strnfill (board->columns + 1, 'r');
  g_autoptr (RdTextTable) table = rd_text_table_new (alignments, NULL);

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    {
      if (cell % board->columns == 0)
        rd_text_table_add (table, "");
      rd_text_table_take (table,
                          board->cells[cell] == 0 ? g_strdup (".") : rd_tile_to_string (board->cells[cell]));
    }

  rd_text_table_append_to (table, output);
}

static void
append_moment (GString *output, const RdReview *review, const RdMoment *moment)
{
  const RdGradedMove *move = &review->moves[moment->index];
  g_autofree char *number = rd_display_number (moment->index + 1);
  g_autofree char *verdict = rd_explain_move (review, moment->index);
  g_autofree char *luck = rd_explain_luck (review, moment->index);

  g_string_append_c (output, '\n');
  /* Translators: as in "Move 412: Blunder". */
  g_string_append_printf (output, _ ("Move %s: %s"), number,
                          moment->kind == RD_MOMENT_BAD_LUCK ? _ ("Bad luck")
                                                             : rd_grade_get_title (move->grade));
  g_string_append_c (output, '\n');
  append_board (output, &move->board);
  g_string_append_printf (output, "%s\n", verdict);
  if (luck != NULL)
    g_string_append_printf (output, "%s\n", luck);
}

static void
append_review (GString *output, const RdReview *review)
{
  g_autoptr (RdTextTable) table = rd_text_table_new ("lr", NULL);

  rd_text_table_add_figure (table, _ ("Accuracy"), rd_display_percent (review->accuracy));
  for (RdGrade grade = 0; grade < RD_N_GRADES; grade++)
    rd_text_table_add_figure (table, rd_grade_get_title (grade), rd_display_number (review->counts[grade]));
  rd_text_table_append_to (table, output);

  if (review->n_moments > 0)
    g_string_append_printf (output, "\n%s\n", _ ("The moments that mattered:"));
  for (guint i = 0; i < review->n_moments; i++)
    append_moment (output, review, &review->moments[i]);
}

static RdReview *
review_game (RdCli *cli, gint64 id, Progress *progress, GError **error)
{
  g_autoptr (RdReview) review = rd_reviewing_run (cli->library, id, on_progress, progress, error);

  rd_progress_bar_clear (&progress->bar);
  if (review == NULL || !rd_library_flush (cli->library, error))
    return NULL;

  if (review->notice != NULL)
    rd_cli_complain (review->notice);
  return g_steal_pointer (&review);
}

static gboolean
review_all (RdCli *cli, GError **error)
{
  g_autoptr (GArray) ids = rd_library_list_unreviewed (cli->library, error);
  g_autoptr (RdTextTable) table =
      rd_text_table_new ("rrrr", _ ("ID"), _ ("Accuracy"), _ ("Mistakes"), _ ("Blunders"), NULL);
  json_auto_t *results = json_array ();
  Progress progress = { 0 };

  if (ids == NULL)
    return FALSE;

  for (progress.n_games = ids->len; progress.n_done < ids->len; progress.n_done++)
    {
      gint64 id = g_array_index (ids, gint64, progress.n_done);
      g_autoptr (RdReview) review = review_game (cli, id, &progress, error);

      if (review == NULL)
        return FALSE;

      json_array_append_new (results, json_pack ("{sI so si si}", "id", (json_int_t) id, "accuracy",
                                                 rd_json_real (review->accuracy), "mistakes",
                                                 review->counts[RD_GRADE_MISTAKE], "blunders",
                                                 review->counts[RD_GRADE_BLUNDER]));
      rd_text_table_take (table, g_strdup_printf ("%" G_GINT64_FORMAT, id));
      rd_text_table_take (table, rd_display_percent (review->accuracy));
      rd_text_table_take (table, rd_display_number (review->counts[RD_GRADE_MISTAKE]));
      rd_text_table_take (table, rd_display_number (review->counts[RD_GRADE_BLUNDER]));
    }

  if (cli->json)
    return rd_cli_print_json (g_steal_pointer (&results), error);

  if (ids->len > 0)
    rd_text_table_append_to (table, cli->output);
  else
    g_string_append_printf (cli->output, "%s\n", _ ("No finished game lacks a review."));
  return TRUE;
}

gboolean
rd_cli_review (RdCli *cli, GError **error)
{
  g_autoptr (RdReview) review = NULL;
  gboolean all = FALSE;
  gint64 id;
  const GOptionEntry entries[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Review every finished game that has no review"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, entries, 0, 1, error))
    return FALSE;
  if (all == (cli->arguments[0] != NULL))
    return rd_cli_fail_usage (error, _ ("Give either a game’s ID or --all"));
  if (all)
    return review_all (cli, error);

  if (!rd_cli_parse_id (cli->arguments[0], &id, error) ||
      (review = review_game (cli, id, &(Progress){ .n_games = 1 }, error)) == NULL)
    return FALSE;
  if (cli->json)
    return rd_cli_print_json (review_to_json (review), error);

  append_review (cli->output, review);
  return TRUE;
}
