#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "coach/review/rd-explain.h"
#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "core/rd-text.h"
#include "library/rd-drills.h"

static json_t *
drill_to_json (gconstpointer element)
{
  const RdDrill *drill = element;

  return json_pack ("{sI so ss ss? so si so}", "id", (json_int_t) drill->id, "board",
                    rd_json_board (&drill->exercise.board), "variant",
                    rd_variant_get_nick (drill->exercise.variant), "cause",
                    rd_cause_get_nick (rd_exercise_get_cause (&drill->exercise)), "game",
                    drill->game_id != 0 ? json_integer (drill->game_id) : json_null (), "move", drill->move,
                    "due", rd_json_date (drill->due));
}

static char *
display_time (gint64 date)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (date / G_USEC_PER_SEC);

  return time != NULL ? g_date_time_format (time, "%F %R") : g_strdup ("—");
}

/* The cause is left out, as it would give the answer away. */
static void
append_drills (GString *text, const GArray *drills, gint64 now)
{
  g_autoptr (RdTextTable) table =
      rd_text_table_new ("rrrll", _ ("Drill"), _ ("Game"), _ ("Move"), _ ("Due"), _ ("Board"), NULL);

  for (guint i = 0; i < drills->len; i++)
    {
      const RdDrill *drill = &g_array_index (drills, RdDrill, i);

      rd_text_table_take (table, g_strdup_printf ("%" G_GINT64_FORMAT, drill->id));
      rd_text_table_take (table, drill->game_id != 0 ? g_strdup_printf ("%" G_GINT64_FORMAT, drill->game_id)
                                                     : g_strdup ("—"));
      rd_text_table_take (table, g_strdup_printf ("%u", drill->move));
      rd_text_table_take (table, drill->due <= now ? g_strdup (_ ("now")) : display_time (drill->due));
      rd_text_table_take (table, rd_board_to_string (&drill->exercise.board));
    }

  rd_text_table_append_to (table, text);
}

static gboolean
append_absence (GString *text, RdLibrary *library, gint64 now, GError **error)
{
  g_autofree char *next = NULL;
  RdDrillCounts counts;

  if (!rd_library_count_drills (library, now, &counts, error))
    return FALSE;

  next = display_time (counts.next_due);
  if (counts.n_drills == 0)
    g_string_append (text, _ ("No drills yet. They come from reviews of your games."));
  else
    /* Translators: %s is a date and a time. */
    g_string_append_printf (text, _ ("No drill is due. The next is on %s."), next);
  g_string_append_c (text, '\n');
  return TRUE;
}

gboolean
rd_cli_drills (RdCli *cli, GError **error)
{
  g_autoptr (GArray) drills = NULL;
  gint64 now = g_get_real_time ();
  gboolean wants_all = FALSE;
  const GOptionEntry options[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &wants_all, N_ ("List those that are not due too"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, options, 0, 0, error) ||
      (drills = rd_library_list_drills (cli->library, now, wants_all, G_MAXUINT, error)) == NULL)
    return FALSE;

  if (cli->json)
    return rd_cli_print_json_array (drills, drill_to_json, error);

  if (drills->len == 0)
    return append_absence (cli->output, cli->library, now, error);

  append_drills (cli->output, drills, now);
  return TRUE;
}

static gboolean
print_verdict (RdCli *cli, const RdExercise *exercise, const RdVerdict *verdict, gint64 due, GError **error)
{
  g_autofree char *reason = rd_exercise_explain (exercise, verdict);
  g_autofree char *time = display_time (due);
  /* Translators: %s is a date and a time. */
  g_autofree char *next = g_strdup_printf (_ ("This drill comes back on %s."), time);
  g_autofree char *text = g_strdup_printf (
      "%s %s\n%s\n", verdict->is_right ? _ ("Correct.") : _ ("Not this time."), reason, next);

  if (cli->json)
    return rd_cli_print_json (json_pack ("{sb ss so}", "correct", verdict->is_right, "best",
                                         rd_direction_get_nick (exercise->best), "due", rd_json_date (due)),
                              error);
  return rd_cli_write (text, error);
}

gboolean
rd_cli_answer (RdCli *cli, GError **error)
{
  RdDirection direction;
  RdVerdict verdict;
  RdExerciseAnswer answer;
  RdDrill drill;
  gint64 id;

  if (!rd_cli_parse (cli, NULL, 2, 2, error) || !rd_cli_parse_id (cli->arguments[0], &id, error))
    return FALSE;

  if (!rd_direction_from_nick (cli->arguments[1], &direction))
    /* Translators: keep the four words in English. */
    return rd_cli_fail_usage (error, _ ("“%s” is not a direction: use left, right, up or down"),
                              rd_text_excerpt (cli->arguments[1]).text);
  if (!rd_library_get_drill (cli->library, id, &drill, error))
    return FALSE;
  if (!rd_board_can_slide (&drill.exercise.board, direction))
    /* Translators: %s is a direction. */
    return rd_fail (error, RD_ERROR_INVALID, _ ("%s moves nothing on this board, so it is no answer"),
                    rd_explain_direction (direction));

  verdict = rd_exercise_judge (&drill.exercise, direction);
  return rd_library_answer (cli->library, &drill.exercise, FALSE, verdict.is_right, g_get_real_time (),
                            &answer, error) &&
         print_verdict (cli, &drill.exercise, &verdict, answer.due, error);
}
