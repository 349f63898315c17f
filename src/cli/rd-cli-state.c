#include "config.h"

#include "cli/rd-cli-state.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-output.h"
#include "library/rd-display.h"

#define MIN_CELL_WIDTH 4

static guint64
get_top_tile (const RdPosition *position)
{
  return rd_exponent_to_value (rd_board_get_top_exponent (&position->board));
}

static json_t *
line_end_to_json (const RdPosition *end)
{
  return json_pack ("{sI sI si sb}", "score", (json_int_t) end->score, "top_tile",
                    (json_int_t) get_top_tile (end), "moves", end->moves, "over",
                    rd_board_is_over (&end->board));
}

static json_t *
legal_moves_to_json (const RdBoard *board)
{
  json_t *legal = json_array ();

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (board, direction))
      json_array_append_new (legal, json_string (rd_direction_get_nick (direction)));

  return legal;
}

static void
add_mode (json_t *state, const RdSummary *summary)
{
  RdChallenge challenge = summary->challenge;
  gboolean is_sprint = challenge.mode == RD_MODE_SPRINT;
  g_autofree char *day = challenge.mode == RD_MODE_DAILY ? rd_day_to_string (challenge.day) : NULL;

  json_object_set_new (state, "mode", json_string (rd_mode_get_nick (challenge.mode)));
  json_object_set_new (state, "day", day != NULL ? json_string (day) : json_null ());
  json_object_set_new (state, "target",
                       is_sprint ? json_integer (1 << challenge.target_exponent) : json_null ());
  json_object_set_new (state, "attempt",
                       is_sprint ? json_string (rd_attempt_get_nick (summary->attempt)) : json_null ());
}

/* "4 × 4 · Classic · Sprint to 512" */
static char *
describe_rules (const RdSummary *summary)
{
  g_autofree char *rules = rd_display_rules (summary->rules);
  g_autofree char *challenge = rd_challenge_describe (summary->challenge);

  return g_strjoin (" · ", rules, challenge, NULL);
}

static void
append_board_text (GString *text, const RdPosition *position)
{
  const RdBoard *board = &position->board;
  int width = MAX (MIN_CELL_WIDTH, g_snprintf (NULL, 0, "%" G_GUINT64_FORMAT, get_top_tile (position))) + 2;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    {
      if (board->cells[cell] == 0)
        g_string_append_printf (text, "%*s", width, ".");
      else
        g_string_append_printf (text, "%*" G_GUINT64_FORMAT, width,
                                rd_exponent_to_value (board->cells[cell]));

      if ((cell + 1) % board->columns == 0)
        g_string_append_c (text, '\n');
    }
}

static void
append_state_text (GString *text, const RdSummary *summary)
{
  g_autofree char *number = rd_display_game_name (summary->id, NULL);
  g_autofree char *rules = describe_rules (summary);
  g_autofree char *score = rd_display_number (summary->current.score);
  g_autofree char *moves = rd_display_number (summary->current.moves);
  g_autofree char *length = rd_display_number (summary->end.moves);
  g_autofree char *time = summary->challenge.mode == RD_MODE_SPRINT
                              ? rd_display_time (summary->current.play_ms)
                              : rd_display_duration (summary->current.play_ms);

  g_string_append (text, number);
  if (summary->name != NULL)
    {
      g_autofree char *name = rd_display_game_name (summary->id, summary->name);

      g_string_append_printf (text, " · %s", name);
    }
  g_string_append_printf (text, " · %s · %s\n\n", rules, rd_standing_get_title (summary->standing));

  append_board_text (text, &summary->current);
  g_string_append_c (text, '\n');
  /* Translators: as in "Score 1,204 · Move 12 of 130 · Time 2:08". */
  g_string_append_printf (text, _ ("Score %s · Move %s of %s · Time %s"), score, moves, length, time);
  if (summary->attempt != RD_ATTEMPT_OPEN)
    g_string_append_printf (
        text, " · %s", summary->attempt == RD_ATTEMPT_REACHED ? _ ("Target reached") : _ ("Attempt ended"));
  if (rd_board_is_over (&summary->current.board))
    g_string_append_printf (text, " · %s", _ ("Game over"));
  g_string_append_c (text, '\n');
}

static void
append_list_text (GString *text, const GArray *summaries)
{
  g_autoptr (RdTextTable) table =
      rd_text_table_new ("rlrrrllll", _ ("ID"), _ ("Rules"), _ ("Score"), _ ("Top tile"), _ ("Moves"),
                         _ ("State"), _ ("Standing"), _ ("Last played"), _ ("Name"), NULL);

  for (guint i = 0; i < summaries->len; i++)
    {
      const RdSummary *summary = &g_array_index (summaries, RdSummary, i);

      rd_text_table_take (table, g_strdup_printf ("%" G_GINT64_FORMAT, summary->id));
      rd_text_table_take (table, describe_rules (summary));
      rd_text_table_take (table, rd_display_number (summary->end.score));
      rd_text_table_take (table, g_strdup_printf ("%" G_GUINT64_FORMAT, get_top_tile (&summary->end)));
      rd_text_table_take (table, rd_display_number (summary->end.moves));
      rd_text_table_add (table, rd_board_is_over (&summary->end.board) ? _ ("Finished") : _ ("In progress"));
      rd_text_table_add (table, rd_standing_get_title (summary->standing));
      rd_text_table_take (table, rd_display_day (summary->last_played));
      rd_text_table_take (table, rd_display_game_name (summary->id, summary->name));
    }

  rd_text_table_append_to (table, text);
}

json_t *
rd_state_to_json (const RdSummary *summary)
{
  const RdPosition *position = &summary->current;
  json_t *state = json_object ();

  json_object_set_new (state, "id", json_integer (summary->id));
  json_object_set_new (state, "name", summary->name != NULL ? json_string (summary->name) : json_null ());
  json_object_set_new (state, "rows", json_integer (summary->rules.rows));
  json_object_set_new (state, "columns", json_integer (summary->rules.columns));
  json_object_set_new (state, "variant", json_string (rd_variant_get_nick (summary->rules.variant)));
  json_object_set_new (state, "board", rd_json_board (&position->board));
  json_object_set_new (state, "score", json_integer ((json_int_t) position->score));
  json_object_set_new (state, "moves", json_integer (position->moves));
  json_object_set_new (state, "total_moves", json_integer (summary->total_moves));
  json_object_set_new (state, "over", json_boolean (rd_board_is_over (&position->board)));
  json_object_set_new (state, "can_undo", json_boolean (position->moves > 0));
  json_object_set_new (state, "can_redo", json_boolean (position->moves < summary->end.moves));
  json_object_set_new (state, "standing", json_string (rd_standing_get_nick (summary->standing)));
  json_object_set_new (state, "play_ms", json_integer (position->play_ms));
  json_object_set_new (state, "last_played", rd_json_date (summary->last_played));
  json_object_set_new (state, "line_end", line_end_to_json (&summary->end));
  json_object_set_new (state, "legal", legal_moves_to_json (&position->board));
  add_mode (state, summary);
  return state;
}

gboolean
rd_state_print (RdCli *cli, const RdSummary *summary, GError **error)
{
  g_autoptr (GString) output = g_string_new (NULL);

  if (cli->json)
    return rd_cli_print_json (rd_state_to_json (summary), error);

  append_state_text (output, summary);
  return rd_cli_write (output->str, error);
}

gboolean
rd_state_print_list (RdCli *cli, GArray *summaries, GError **error)
{
  if (cli->json)
    return rd_cli_print_json_array (summaries, (RdToJsonFunc) rd_state_to_json, error);

  if (summaries->len == 0)
    g_string_append_printf (cli->output, "%s\n", _ ("No games"));
  else
    append_list_text (cli->output, summaries);

  return TRUE;
}
