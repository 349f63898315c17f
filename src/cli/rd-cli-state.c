#include "config.h"

#include "cli/rd-cli-state.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-output.h"
#include "library/rd-display.h"

#define MIN_CELL_WIDTH 4

static guint64
get_top_tile (const RdPosition *position)
{
  return rd_exponent_to_value (rd_board_get_top_exponent (&position->board));
}

static void
append_board_json (GString *json, const RdBoard *board)
{
  g_string_append_c (json, '[');
  for (guint row = 0; row < board->rows; row++)
    {
      g_string_append_c (rd_json_element (json), '[');
      for (guint column = 0; column < board->columns; column++)
        rd_json_append_int (rd_json_element (json),
                            (gint64) rd_exponent_to_value (board->cells[row * board->columns + column]));
      g_string_append_c (json, ']');
    }
  g_string_append_c (json, ']');
}

static void
append_line_end_json (GString *json, const RdPosition *end)
{
  g_string_append_c (json, '{');
  rd_json_append_int (rd_json_member (json, "score"), (gint64) end->score);
  rd_json_append_int (rd_json_member (json, "top_tile"), (gint64) get_top_tile (end));
  rd_json_append_int (rd_json_member (json, "moves"), end->moves);
  rd_json_append_boolean (rd_json_member (json, "over"), rd_board_is_over (&end->board));
  g_string_append_c (json, '}');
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
  g_autofree char *rules = rd_display_rules (summary->rules);
  g_autofree char *score = rd_display_number (summary->current.score);
  g_autofree char *moves = rd_display_number (summary->current.moves);
  g_autofree char *length = rd_display_number (summary->end.moves);
  g_autofree char *time = rd_display_duration (summary->current.play_ms);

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
  if (rd_board_is_over (&summary->current.board))
    g_string_append_printf (text, " · %s", _ ("Game over"));
  g_string_append_c (text, '\n');
}

static void
append_list_text (GString *text, const GArray *summaries)
{
  const char *headings[] = { _ ("ID"),    _ ("Rules"),    _ ("Score"),       _ ("Top tile"), _ ("Moves"),
                             _ ("State"), _ ("Standing"), _ ("Last played"), _ ("Name") };
  g_autoptr (RdTextTable) table = rd_text_table_new ("rlrrrllll");

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    rd_text_table_add (table, headings[i]);

  for (guint i = 0; i < summaries->len; i++)
    {
      const RdSummary *summary = &g_array_index (summaries, RdSummary, i);

      rd_text_table_take (table, g_strdup_printf ("%" G_GINT64_FORMAT, summary->id));
      rd_text_table_take (table, rd_display_rules (summary->rules));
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

void
rd_state_begin_json (GString *json, const RdSummary *summary)
{
  const RdPosition *position = &summary->current;

  g_string_append_c (json, '{');
  rd_json_append_int (rd_json_member (json, "id"), summary->id);
  rd_json_append_string (rd_json_member (json, "name"), summary->name);
  rd_json_append_int (rd_json_member (json, "rows"), summary->rules.rows);
  rd_json_append_int (rd_json_member (json, "columns"), summary->rules.columns);
  rd_json_append_string (rd_json_member (json, "variant"), rd_variant_get_nick (summary->rules.variant));
  append_board_json (rd_json_member (json, "board"), &position->board);
  rd_json_append_int (rd_json_member (json, "score"), (gint64) position->score);
  rd_json_append_int (rd_json_member (json, "moves"), position->moves);
  rd_json_append_int (rd_json_member (json, "total_moves"), summary->total_moves);
  rd_json_append_boolean (rd_json_member (json, "over"), rd_board_is_over (&position->board));
  rd_json_append_boolean (rd_json_member (json, "can_undo"), position->moves > 0);
  rd_json_append_boolean (rd_json_member (json, "can_redo"), position->moves < summary->end.moves);
  rd_json_append_string (rd_json_member (json, "standing"), rd_standing_get_nick (summary->standing));
  rd_json_append_int (rd_json_member (json, "play_ms"), position->play_ms);
  rd_json_append_date (rd_json_member (json, "last_played"), summary->last_played);
  append_line_end_json (rd_json_member (json, "line_end"), &summary->end);
}

gboolean
rd_state_print (RdCli *cli, const RdSummary *summary, GError **error)
{
  g_autoptr (GString) output = g_string_new (NULL);

  if (cli->json)
    {
      rd_state_begin_json (output, summary);
      g_string_append (output, "}\n");
    }
  else
    append_state_text (output, summary);

  return rd_cli_write (output->str, error);
}

gboolean
rd_state_print_list (RdCli *cli, const GArray *summaries, GError **error)
{
  g_autoptr (GString) output = g_string_new (NULL);

  if (cli->json)
    {
      g_string_append_c (output, '[');
      for (guint i = 0; i < summaries->len; i++)
        {
          rd_state_begin_json (rd_json_element (output), &g_array_index (summaries, RdSummary, i));
          g_string_append_c (output, '}');
        }
      g_string_append (output, "]\n");
    }
  else if (summaries->len == 0)
    g_string_append_printf (output, "%s\n", _ ("No games"));
  else
    append_list_text (output, summaries);

  return rd_cli_write (output->str, error);
}
