/* GNOME 2048's scores/gridN: a line "SCORE UNIX_SECONDS NAME" for each finished game. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "formats/rd-format.h"

#define MAX_SCORES 1000000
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

  rules->rows = rules->columns = side;
  return TRUE;
}

/* The line in the form that identifies its score, or NULL if it cannot be read. */
static char *
normalize_line (const char *line)
{
  g_autofree char *player = NULL;
  Score score;

  if (!parse_line (line, &score) || score.score > RD_MAX_OPENING_SCORE ||
      score.seconds > RD_MAX_DATE / G_USEC_PER_SEC || (score.seconds < MIN_SECONDS && *score.player == '\0'))
    return NULL;

  player =
      g_str_is_ascii (score.player) ? g_ascii_strdown (score.player, -1) : g_utf8_casefold (score.player, -1);
  return g_strdup_printf ("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %s", score.score, score.seconds,
                          player);
}

static void
add_entry (const char *normal, RdRules rules, GArray *entries)
{
  /* Stored entries hold this identity, in which twos-only goes unnamed. */
  g_autofree char *identity = g_strdup_printf (
      "gnome-2048%s %u %s", rules.variant != RD_VARIANT_TWOS_ONLY ? rd_variant_get_nick (rules.variant) : "",
      rules.rows, normal);
  Score score = { 0 };
  RdEntry entry;

  parse_line (normal, &score);
  entry = rd_entry_foreign (rules, score.score, score.seconds * G_USEC_PER_SEC, identity);
  g_array_append_val (entries, entry);
}

static gboolean
is_score_line (const char *line, gboolean is_first)
{
  gboolean has_name;
  Score score;

  if (!parse_line (line, &score))
    return FALSE;

  /* A row of a position also starts with two numbers. */
  has_name = g_unichar_isalpha (g_utf8_get_char (score.player));
  if (score.seconds >= MIN_SECONDS)
    return has_name || !could_be_cell (score.seconds);
  return is_first && has_name && !could_be_cell (score.score);
}

/* The first line may be one of the bad ones. */
static gboolean
matches (const char *head)
{
  g_auto (GStrv) lines = g_strsplit (head, "\n", 0);

  for (guint i = 0; lines[i] != NULL; i++)
    if (is_score_line (g_strchug (lines[i]), i == 0))
      return TRUE;

  return FALSE;
}

static void
note_skipped (RdContents *contents, guint n_skipped, guint number, const char *shown)
{
  g_ptr_array_add (
      contents->notes,
      g_strdup_printf (
          /* Translators: the last two are the number and the text of the first such line. */
          ngettext ("Skipped %u line that is not a score, a date and a name: line %u, “%s”",
                    "Skipped %u lines that are not a score, a date and a name, from line %u on: “%s”",
                    n_skipped),
          n_skipped, number, shown));
}

static gboolean
read_scores (RdSource *source, RdContents *contents, GError **error)
{
  /* An entry is large, so lines stand for them until all are counted. */
  g_autoptr (GPtrArray) scores = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *first_skipped = NULL;
  RdRules rules = { .variant = rd_contents_get_variant (contents, RD_VARIANT_TWOS_ONLY) };
  guint first_skipped_number = 0;
  guint n_skipped = 0;

  if (!find_size (contents->options->file_name, &rules, error))
    return FALSE;

  while (rd_source_skip_space (source))
    {
      const char *rest = rd_source_get_rest (source);
      gsize length = strcspn (rest, "\n");
      g_autofree char *line = g_strchomp (g_strndup (rest, length));
      g_autofree char *normal = normalize_line (line);

      if (normal == NULL && n_skipped++ == 0)
        {
          first_skipped = g_strdup (rd_text_excerpt (line).text);
          first_skipped_number = source->line;
        }
      rd_source_skip (source, length);

      /* GNOME sometimes writes a line twice. */
      if (normal != NULL && *normal != '0' && !g_hash_table_contains (seen, normal))
        {
          g_hash_table_add (seen, normal);
          g_ptr_array_add (scores, g_steal_pointer (&normal));
        }
      if (scores->len > MAX_SCORES)
        return rd_fail (error, RD_ERROR_LIMIT, _ ("A score table can hold at most 1,000,000 scores"));
    }

  for (guint i = 0; i < scores->len; i++)
    add_entry (scores->pdata[i], rules, contents->entries);

  if (n_skipped > 0)
    note_skipped (contents, n_skipped, first_skipped_number, first_skipped);
  return TRUE;
}

const RdFormat rd_format_gnome_scores = { "gnome-scores", matches, read_scores };
