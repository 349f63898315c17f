#include "config.h"

#include "ui/app/rd-launch.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-random.h"
#include "core/rd-text.h"

static gboolean
parse_game_id (const char *text, gint64 *id, GError **error)
{
  if (!g_ascii_string_to_signed (text, 10, 1, G_MAXINT64, id, NULL))
    return rd_fail (error, RD_ERROR_INVALID, _ ("“%s” is not a game’s number"), rd_text_excerpt (text).text);

  return TRUE;
}

static gboolean
parse_setup (RdSetup *setup, const char *size, const char *variant, const char *seed, GError **error)
{
  setup->has_seed = seed != NULL;

  return (size == NULL || rd_rules_parse_size (&setup->rules, size, error)) &&
         (variant == NULL || rd_variant_parse (variant, &setup->rules.variant, error)) &&
         (seed == NULL || rd_seed_parse (seed, &setup->seed, error));
}

gboolean
rd_launch_parse (RdLaunch *self, char **arguments, RdRules rules, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autofree char *size = NULL;
  g_autofree char *variant = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *game = NULL;
  g_autofree char *date = NULL;
  g_autofree char *target = NULL;
  gboolean is_daily = FALSE;
  gboolean wants_train = FALSE;
  gboolean wants_games = FALSE;
  gboolean wants_scores = FALSE;
  /* Values are taken as file names, which are plain bytes, so that a wrong one is named in any locale. */
  const GOptionEntry entries[] = {
    { "new", 0, 0, G_OPTION_ARG_NONE, &self->wants_new_game, N_ ("Start a new game") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &size, N_ ("Start a game of this size, from 2x2 to 9x9"),
      N_ ("ROWSxCOLUMNS") },
    { "variant", 0, 0, G_OPTION_ARG_FILENAME, &variant,
      /* Translators: keep the four names in English. */
      N_ ("Start a game of classic, even-odds, twos-only or cascade"), N_ ("NAME") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_ ("Start a game whose tiles follow from this number"),
      "N" },
    { "daily", 0, 0, G_OPTION_ARG_NONE, &is_daily, N_ ("Play today’s daily challenge") },
    { "date", 0, 0, G_OPTION_ARG_FILENAME, &date, N_ ("With --daily, play another day’s"), "YYYY-MM-DD" },
    { "sprint", 0, 0, G_OPTION_ARG_FILENAME, &target, N_ ("Race the clock to a tile, such as 512"),
      N_ ("TILE") },
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &game, N_ ("Resume a saved game"), N_ ("ID") },
    { "train", 0, 0, G_OPTION_ARG_NONE, &wants_train, N_ ("Open on the Train page") },
    { "games", 0, 0, G_OPTION_ARG_NONE, &wants_games, N_ ("Open on the Games page") },
    { "scores", 0, 0, G_OPTION_ARG_NONE, &wants_scores, N_ ("Open on the Scores page") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->wants_version, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  *self = (RdLaunch){ .setup.rules = rules };
  g_option_context_set_summary (
      context,
      _ ("Play 2048 and never lose a move. With no option, the last game goes on. Files are imported."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &rest, error))
    return FALSE;

  self->wants_new_game |= size != NULL || variant != NULL || seed != NULL || is_daily || target != NULL;
  if (is_daily)
    self->setup.rules = RD_RULES_DEFAULT;
  if (self->wants_new_game && game != NULL)
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("--game cannot be used with an option that starts a new game"));
  if (wants_games && wants_scores)
    return rd_fail (error, RD_ERROR_INVALID, _ ("--games cannot be used with --scores"));
  if (wants_train && (wants_games || wants_scores))
    return rd_fail (error, RD_ERROR_INVALID, _ ("--train cannot be used with --games or --scores"));

  if (wants_train)
    self->page = "train";
  else if (wants_games || wants_scores)
    self->page = wants_games ? "games" : "scores";
  else if (self->wants_new_game || game != NULL)
    self->page = "play";

  return parse_setup (&self->setup, size, variant, seed, error) &&
         rd_challenge_parse (is_daily, date, target, &self->setup.challenge, error) &&
         rd_setup_check (&self->setup, error) &&
         (game == NULL || parse_game_id (game, &self->game_id, error));
}
