/* GNOME 2048's scores/gridN: a line "SCORE UNIX_SECONDS NAME" for each finished game. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "formats/rd-format.h"

#define MAX_SCORES 1000000
#define MAX_LINE_BYTES 4096
/* In 2001, before there was a 2048. Anything less is the start of a longer number. */
#define MIN_SECONDS 1000000000

typedef struct
{
  guint64 score;
  guint64 seconds;
  const char *player;
} Score;

static gboolean
parse_line (const char *line, Score *score)
{
  char *rest;

  if (!g_ascii_isdigit (*line))
    return FALSE;

  score->score = g_ascii_strtoull (line, &rest, 10);
  if (*rest == '#')
    rest += strcspn (rest, " \t");

  rest += strspn (rest, " \t");
  if (!g_ascii_isdigit (*rest))
    return FALSE;

  score->seconds = g_ascii_strtoull (rest, &rest, 10);
  score->player = rest + strspn (rest, " \t");
  return *rest == '\0' || score->player != rest;
}

static gboolean
could_be_cell (guint64 value)
{
  return (value & (value - 1)) == 0;
}

/* The lines do not tell the size, and a guess would put scores in the wrong table. */
static gboolean
find_size (const char *file_name, RdRules *rules, GError **error)
{
  g_autoptr (GRegex) sizes = g_regex_new ("(?<![0-9])([2-9])x\\1(?![0-9])|grid[ _-]?[2-9](?!x?[0-9])",
                                          G_REGEX_CASELESS | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean is_ambiguous = FALSE;
  int side = 0;

  for (g_regex_match (sizes, file_name != NULL ? file_name : "", G_REGEX_MATCH_DEFAULT, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *words = g_match_info_fetch (match, 0);
      int named = g_ascii_digit_value (words[strlen (words) - 1]);

      is_ambiguous |= side != 0 && side != named;
      side = named;
    }

  if (side == 0 || is_ambiguous)
    return rd_fail (
        error, RD_ERROR_INVALID,
        _ ("This is a GNOME 2048 score table, and only its file name can tell the board’s size: name it grid3, grid4 or grid5"));

  *rules = (RdRules){ side, side, RD_VARIANT_TWOS_ONLY };
  return TRUE;
}

static gboolean
add_line (const char *line, RdRules rules, GHashTable *seen, RdContents *contents, GError **error)
{
  g_autofree char *player = NULL;
  g_autofree char *identity = NULL;
  Score score;
  RdEntry entry;

  if (!parse_line (line, &score) || score.score > RD_MAX_OPENING_SCORE ||
      score.seconds > RD_MAX_DATE / G_USEC_PER_SEC || (score.seconds < MIN_SECONDS && *score.player == '\0'))
    {
      g_autofree char *shown = rd_text_excerpt (line);

      return rd_fail (error, RD_ERROR_INVALID, _ ("“%s” is not a score, a date and a name"), shown);
    }

  player = g_utf8_casefold (score.player, -1);
  identity = g_strdup_printf ("gnome-2048 %u %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %s", rules.rows,
                              score.score, score.seconds, player);
  entry = rd_entry_foreign (rules, score.score, score.seconds * G_USEC_PER_SEC, identity);

  /* GNOME sometimes writes a line twice. */
  if (score.score == 0 || !g_hash_table_add (seen, g_strdup (entry.uuid.text)))
    return TRUE;
  if (g_hash_table_size (seen) > MAX_SCORES)
    return rd_fail (error, RD_ERROR_LIMIT, _ ("A score table can hold at most 1,000,000 scores"));

  return rd_contents_add_entry (contents, &entry, error);
}

static gboolean
matches (const char *head)
{
  g_autofree char *line = g_strndup (head, strcspn (head, "\n"));
  gboolean has_name;
  Score score;

  if (!parse_line (line, &score))
    return FALSE;

  /* A row of a position also starts with two numbers. */
  has_name = g_unichar_isalpha (g_utf8_get_char (score.player));
  if (score.seconds >= MIN_SECONDS)
    return has_name || !could_be_cell (score.seconds);
  return has_name && !could_be_cell (score.score);
}

static gboolean
read_scores (RdSource *source, RdContents *contents, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) line = g_string_new (NULL);
  RdRules rules;

  if (!find_size (rd_source_get_options (source)->file_name, &rules, error))
    return FALSE;

  while (rd_source_skip_space (source))
    {
      guint number = rd_source_get_line (source);

      /* What is dropped is the end of a very long name, which is not kept anyway. */
      g_string_truncate (line, 0);
      for (gunichar c = rd_source_next (source); c != '\n' && c != RD_SOURCE_END; c = rd_source_next (source))
        if (line->len < MAX_LINE_BYTES)
          g_string_append_unichar (line, c);

      if (!add_line (g_strchomp (line->str), rules, seen, contents, error))
        return rd_fail_at_line (error, number);
    }

  return TRUE;
}

const RdFormat rd_format_gnome_scores = { "gnome-scores", RD_SIZE_LIMIT_WHOLE, matches, read_scores };
