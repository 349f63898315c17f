#include "config.h"

#include "formats/rd-game-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "core/rd-packing.h"
#include "core/rd-random.h"
#include "formats/rd-format.h"
#include "formats/rd-json.h"
#include "formats/rd-training-lines.h"

static gint64
get_int_or_unknown (RdJson *json, json_t *object, const char *key, gint64 maximum)
{
  return rd_json_find (object, key) != NULL ? rd_json_get_int (json, object, key, 0, maximum) : RD_UNKNOWN;
}

static RdRules
get_rules (RdJson *json, json_t *object)
{
  RdRules rules = RD_RULES_DEFAULT;

  rules.rows = rd_json_get_int (json, object, "rows", RD_MIN_SIDE, RD_MAX_SIDE);
  rules.columns = rd_json_get_int (json, object, "columns", RD_MIN_SIDE, RD_MAX_SIDE);
  rules.variant = rd_json_get_enum (json, object, "variant", rd_variant_get_nick, RD_N_VARIANTS);
  return rules;
}

static RdChallenge
get_challenge (RdJson *json, json_t *object)
{
  RdChallenge challenge = { 0 };

  if (rd_json_find (object, "mode") != NULL)
    challenge.mode = rd_json_get_enum (json, object, "mode", rd_mode_get_nick, RD_N_MODES);
  if (challenge.mode == RD_MODE_DAILY &&
      !rd_day_parse (rd_json_get_string (json, object, "day"), &challenge.day, NULL))
    rd_json_refuse (json, "day");
  if (challenge.mode == RD_MODE_SPRINT)
    challenge.target_exponent =
        rd_json_get_int (json, object, "target_exponent", RD_MIN_TARGET_EXPONENT, RD_MAX_TARGET_EXPONENT);

  return challenge;
}

static RdRecord
get_record (RdJson *json, json_t *object)
{
  RdRecord record = { .uuid = rd_json_get_uuid (json, object, "uuid") };
  json_t *entries = rd_json_get (json, object, "entries", JSON_ARRAY);

  if (!rd_seed_parse (rd_json_get_string (json, object, "seed"), &record.seed, NULL))
    rd_json_refuse (json, "seed");

  record.standing = rd_json_get_enum (json, object, "standing", rd_standing_get_nick, RD_N_STANDINGS);
  record.is_foreign =
      rd_json_find (object, "foreign") != NULL && rd_json_get_boolean (json, object, "foreign");
  record.challenge = get_challenge (json, object);
  if (record.challenge.mode == RD_MODE_SPRINT)
    record.attempt = rd_json_get_enum (json, object, "attempt", rd_attempt_get_nick, RD_N_ATTEMPT_STATES);
  record.created = rd_json_get_int (json, object, "created_us", 0, RD_MAX_DATE);
  record.last_played = rd_json_get_int (json, object, "last_played_us", 0, RD_MAX_DATE);
  for (guint i = 0; i < json_array_size (entries); i++)
    {
      json_t *entry = rd_json_get_at (json, entries, i, "entries", JSON_OBJECT);
      RdPeak *peak = &record.peaks[rd_json_get_enum (json, entry, "table", rd_table_get_nick, RD_N_TABLES)];

      peak->node = rd_json_get_int (json, entry, "node", 1, RD_MAX_MOVES);
      peak->date = rd_json_get_int (json, entry, "date_us", 0, RD_MAX_DATE);
      peak->finished = rd_json_get_boolean (json, entry, "finished");
    }

  return record;
}

static GArray *
get_redo_choices (RdJson *json, json_t *object)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (guint));
  gsize length;
  g_autofree guint8 *bytes = g_base64_decode (rd_json_get_string (json, object, "redo"), &length);

  for (const guint8 *cursor = bytes; cursor < bytes + length;)
    {
      guint64 node;

      if (choices->len == RD_MAX_MOVES || !rd_varint_read (&cursor, bytes + length, RD_MAX_MOVES, &node))
        {
          rd_json_refuse (json, "redo");
          break;
        }
      g_array_append_vals (choices, &(guint){ node }, 1);
    }

  return choices;
}

static RdHistory *
read_history (RdJson *json, json_t *object, GError **error)
{
  RdRules rules = get_rules (json, object);
  const char *opening = rd_json_get_string (json, object, "opening");
  gint64 score = rd_json_get_int (json, object, "opening_score", 0, G_MAXINT64);
  guint current = rd_json_get_int (json, object, "current", 0, RD_MAX_MOVES);
  guint64 checksum = g_ascii_strtoull (rd_json_get_string (json, object, "checksum"), NULL, 16);
  g_autoptr (GArray) choices = get_redo_choices (json, object);
  gsize length;
  g_autofree guint8 *tree = g_base64_decode (rd_json_get_string (json, object, "tree"), &length);
  g_autoptr (RdHistory) history = NULL;
  RdBoard board;

  if (!rd_json_check (json, error) || !rd_board_parse (opening, &board, error) ||
      (history = rd_history_new (&board, score, rules.variant, error)) == NULL ||
      !rd_history_unpack (history, tree, length, error) ||
      !rd_history_restore (history, (const guint *) choices->data, choices->len, current, error))
    return NULL;

  if (rd_history_get_checksum (history) != checksum ||
      !rd_rules_equal (rules, rd_history_get_rules (history)))
    {
      g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID,
                           _ ("The game is damaged: it does not match its checksum"));
      return NULL;
    }

  return g_steal_pointer (&history);
}

static gboolean
read_line_names (RdJson *json, json_t *object, RdGame *game, GError **error)
{
  json_t *names = rd_json_find (object, "line_names") != NULL
                      ? rd_json_get (json, object, "line_names", JSON_ARRAY)
                      : NULL;

  for (guint i = 0; i < json_array_size (names); i++)
    {
      json_t *item = rd_json_get_at (json, names, i, "line_names", JSON_OBJECT);
      guint node = rd_json_get_int (json, item, "node", 0, RD_MAX_MOVES);
      const char *name = rd_json_get_string (json, item, "name");

      if (!rd_json_check (json, error) || !rd_game_set_line_name (game, node, name, error))
        return FALSE;
    }

  return rd_json_check (json, error);
}

static gboolean
read_game (RdJson *json, json_t *object, RdContents *contents, GError **error)
{
  RdRecord record = get_record (json, object);
  const char *name = rd_json_find (object, "name") != NULL ? rd_json_get_string (json, object, "name") : NULL;
  RdHistory *history = read_history (json, object, error);
  g_autoptr (RdGame) game = history != NULL ? rd_game_new_from_record (history, &record, name, error) : NULL;

  return game != NULL && read_line_names (json, object, game, error) &&
         rd_contents_add_game (contents, g_steal_pointer (&game));
}

static gboolean
read_entry (RdJson *json, json_t *object, RdContents *contents, GError **error)
{
  RdEntry entry = { .uuid = rd_json_get_uuid (json, object, "uuid"),
                    .challenge = get_challenge (json, object) };
  guint first = rd_mode_get_first_split_exponent (entry.challenge.mode);
  json_t *splits = rd_json_get (json, object, "splits", JSON_ARRAY);

  entry.rules = get_rules (json, object);
  entry.table = rd_json_get_enum (json, object, "table", rd_table_get_nick, RD_N_TABLES);
  entry.score = rd_json_get_int (json, object, "score", 1, G_MAXINT64);
  entry.top_exponent = get_int_or_unknown (json, object, "top_exponent", RD_MAX_EXPONENT);
  entry.moves = get_int_or_unknown (json, object, "moves", RD_MAX_MOVES);
  entry.play_ms = get_int_or_unknown (json, object, "play_ms", G_MAXINT64);
  entry.date = get_int_or_unknown (json, object, "date_us", RD_MAX_DATE);
  entry.finished = rd_json_get_boolean (json, object, "finished");
  if (rd_json_find (object, "result_score") != NULL)
    entry.lower_result =
        (RdResult){ rd_json_get_int (json, object, "result_score", 1, G_MAXINT64),
                    (int) get_int_or_unknown (json, object, "result_top_exponent", RD_MAX_EXPONENT) };

  for (guint i = 0; i < json_array_size (splits); i++)
    {
      json_t *member = rd_json_get_at (json, splits, i, "splits", JSON_OBJECT);
      guint exponent = rd_json_get_int (json, member, "exponent", first, first + RD_N_SPLITS - 1);
      RdSplit *split = &entry.splits[exponent - first];

      split->moves = rd_json_get_int (json, member, "moves", 1, RD_MAX_MOVES);
      split->play_ms = rd_json_get_int (json, member, "play_ms", 0, G_MAXINT64);
    }

  g_array_append_val (contents->entries, entry);
  return rd_json_check (json, error) && rd_entry_check (&entry, error);
}

/* Adds the lines that it promises to @n_promised. */
static gboolean
read_header (RdJson *json, json_t *header, guint64 *n_promised, GError **error)
{
  int version;

  if (g_ascii_strcasecmp (rd_json_get_string (json, header, "format"), RD_GAME_FILE_FORMAT) != 0)
    rd_json_refuse (json, "format");

  version = rd_json_get_int (json, header, "version", 1, G_MAXINT);
  if (version > RD_GAME_FILE_VERSION)
    return rd_fail (
        error, RD_ERROR_NEWER,
        _ ("This file is from a newer release of Redouble (format version %d): update Redouble to import it"),
        version);

  *n_promised += rd_json_get_int (json, header, "games", 0, G_MAXUINT);
  *n_promised += rd_json_get_int (json, header, "entries", 0, G_MAXUINT);
  return rd_json_check (json, error);
}

/* A header may promise records of training, or carry one. @n_owed counts those still to come. */
static gboolean
read_training (RdJson *json, json_t *header, RdContents *contents, gint64 *n_owed, GError **error)
{
  if (rd_json_find (header, "training") != NULL)
    *n_owed += rd_json_get_int (json, header, "training", 0, G_MAXUINT);
  if (rd_json_find (header, "record") == NULL)
    return rd_json_check (json, error);

  --*n_owed;
  return rd_training_read_record (contents->training, json, rd_json_get (json, header, "record", JSON_OBJECT),
                                  error);
}

static gboolean
read_line (RdJson *json, json_t *object, RdContents *contents, GError **error)
{
  const char *type = rd_json_get_string (json, object, "type");

  if (g_str_equal (type, "game"))
    return read_game (json, object, contents, error);
  if (g_str_equal (type, "entry"))
    return read_entry (json, object, contents, error);

  rd_json_refuse (json, "type");
  return rd_json_check (json, error);
}

static gboolean
matches (const char *head)
{
  return rd_json_head_has_key (head, "format") && strcasestr (head, "\"" RD_GAME_FILE_FORMAT "\"") != NULL;
}

static gboolean
read_file (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (RdJson) json = { source };
  guint64 n_promised = 0;
  guint64 n_read = 0;
  gint64 n_records_owed = 0;
  json_t *object;

  /* Files that were joined end to end have a header after each one's last line. */
  while ((object = rd_json_read_object (&json)) != NULL)
    {
      gboolean is_read;

      if (n_read < n_promised)
        {
          is_read = read_line (&json, object, contents, error);
          n_read++;
        }
      else if (rd_json_find (object, "format") != NULL)
        is_read = read_header (&json, object, &n_promised, error) &&
                  read_training (&json, object, contents, &n_records_owed, error);
      else
        is_read = rd_fail (error, RD_ERROR_INVALID, _ ("The file has more lines than its header says"));

      if (!is_read)
        return rd_fail_at_line (error, json.line);
    }

  if (!rd_json_check (&json, error))
    return rd_fail_at_line (error, json.line);
  if (n_read < n_promised || n_records_owed > 0)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The file is cut off after line %u"), json.line);

  return TRUE;
}

const RdFormat rd_format_game_file = { RD_GAME_FILE_FORMAT, matches, read_file, .is_read_by_lines = TRUE };
