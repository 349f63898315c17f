#include "config.h"

#include <glib/gi18n.h>

#include "cli/rd-cli-json.h"
#include "cli/rd-cli-options.h"
#include "cli/rd-cli-output.h"
#include "library/rd-display.h"

#define UNKNOWN_TEXT "—"

static gint64
get_top_tile (const RdEntry *entry)
{
  return entry->top_exponent == RD_UNKNOWN ? RD_UNKNOWN : (gint64) rd_exponent_to_value (entry->top_exponent);
}

static gint64
get_game (const RdEntry *entry)
{
  return entry->game_id == 0 ? RD_UNKNOWN : entry->game_id;
}

static json_t *
entry_to_json (gconstpointer element)
{
  const RdEntry *entry = element;

  return json_pack ("{sI sI so so so so so}", "id", (json_int_t) entry->id, "score",
                    (json_int_t) entry->score, "top_tile", rd_json_figure (get_top_tile (entry)), "moves",
                    rd_json_figure (entry->moves), "play_ms", rd_json_figure (entry->play_ms), "date",
                    rd_json_date (entry->date), "game", rd_json_figure (get_game (entry)));
}

static char *
display_plain (gint64 number)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, number);
}

static char *
display_count (gint64 count)
{
  return rd_display_number (count);
}

static void
add_figure (RdTextTable *table, gint64 figure, char *(*display) (gint64))
{
  rd_text_table_take (table, figure == RD_UNKNOWN ? g_strdup (UNKNOWN_TEXT) : display (figure));
}

static void
append_text (GString *text, const GArray *entries, RdRules rules, RdChallenge challenge, gboolean all)
{
  g_autoptr (RdTextTable) table =
      rd_text_table_new ("rrrrrlrr", _ ("Rank"), _ ("Score"), _ ("Top tile"), _ ("Moves"), _ ("Time"),
                         _ ("Date"), _ ("Game"), _ ("Entry"), NULL);
  g_autofree char *rules_text = rd_display_rules (rules);
  g_autofree char *sprint = rd_challenge_describe (challenge);
  g_autofree char *title = g_strjoin (" · ", rules_text, sprint, NULL);

  g_string_append_printf (text, "%s · %s\n\n", title, all ? _ ("All") : _ ("Unassisted"));
  if (entries->len == 0)
    {
      g_string_append_printf (text, "%s\n",
                              all ? _ ("No scores") : _ ("No scores. Add --all for assisted games too."));
      return;
    }

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      add_figure (table, i + 1, display_plain);
      add_figure (table, (gint64) entry->score, display_count);
      add_figure (table, get_top_tile (entry), display_plain);
      add_figure (table, entry->moves, display_count);
      add_figure (table, entry->play_ms, sprint != NULL ? rd_display_time : rd_display_duration);
      add_figure (table, entry->date, rd_display_day);
      add_figure (table, get_game (entry), display_plain);
      add_figure (table, entry->id, display_plain);
    }

  rd_text_table_append_to (table, text);
}

gboolean
rd_cli_scores (RdCli *cli, GError **error)
{
  g_autoptr (GArray) entries = NULL;
  g_autofree char *to_remove = NULL;
  g_autofree char *target = NULL;
  gboolean all = FALSE;
  RdChallenge challenge;
  gint64 id;
  const GOptionEntry options[] = {
    RD_SIZE_OPTION (cli),
    RD_VARIANT_OPTION (cli),
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Show the table that ranks assisted games too"), NULL },
    { "sprint", 0, 0, RD_OPTION_TEXT, &target, N_ ("Show the times of the sprints to a tile"), "TILE" },
    { "remove", 0, 0, RD_OPTION_TEXT, &to_remove, N_ ("Remove an entry whose game is gone"), "ENTRY" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (cli, options, 0, 0, error))
    return FALSE;
  if (!rd_challenge_parse (FALSE, NULL, target, &challenge, error) ||
      !rd_challenge_check (challenge, cli->rules, error))
    return rd_cli_blame_usage (error);
  if (to_remove != NULL)
    return rd_cli_parse_id (to_remove, &id, error) && rd_library_remove_entry (cli->library, id, error);

  entries = rd_library_list_times (cli->library, cli->rules, challenge.target_exponent,
                                   all ? RD_TABLE_ALL : RD_TABLE_UNASSISTED, error);
  if (entries == NULL)
    return FALSE;

  if (cli->json)
    return rd_cli_print_json_array (entries, entry_to_json, error);

  append_text (cli->output, entries, cli->rules, challenge, all);
  return TRUE;
}
