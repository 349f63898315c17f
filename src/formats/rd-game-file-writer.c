#include "formats/rd-game-file.h"

#include <jansson.h>

#include "core/rd-notation.h"
#include "core/rd-packing.h"
#include "core/rd-text.h"
#include "formats/rd-training-lines.h"

#define add_members(object, ...) json_object_update_new ((object), json_pack (__VA_ARGS__))

struct _RdGameFile
{
  GString *text;
  int version;
  guint n_games;
  guint n_entries;
  RdTraining *training;
};

/* Takes @object, and puts it at @position, or at the end for -1. Control characters are escaped, as exports
 * go to terminals too. */
static void
insert_line (RdGameFile *self, gssize position, json_t *object)
{
  g_autofree char *json = json_dumps (object, JSON_COMPACT);
  g_autofree char *escaped = rd_text_escape_json (json);
  g_autofree char *line = g_strconcat (escaped, "\n", NULL);

  json_decref (object);
  g_string_insert (self->text, position, line);
}

static json_t *
new_figure (gint64 value)
{
  return value != RD_UNKNOWN ? json_integer (value) : json_null ();
}

static json_t *
begin_line (const char *type, const RdUuid *uuid, RdRules rules)
{
  return json_pack ("{ss ss si si ss}", "type", type, "uuid", uuid->text, "rows", rules.rows, "columns",
                    rules.columns, "variant", rd_variant_get_nick (rules.variant));
}

static void
set_challenge (RdGameFile *self, json_t *line, RdChallenge challenge)
{
  g_autofree char *day = challenge.mode == RD_MODE_DAILY ? rd_day_to_string (challenge.day) : NULL;

  if (challenge.mode == RD_MODE_NORMAL)
    return;

  /* A reader of version 1 would take a time for a score. */
  self->version = 2;
  add_members (line, "{ss ss* so*}", "mode", rd_mode_get_nick (challenge.mode), "day", day, "target_exponent",
               day == NULL ? json_integer (challenge.target_exponent) : NULL);
}

static void
set_line_names (RdGameFile *self, json_t *line, RdGame *game)
{
  g_autoptr (GArray) nodes = rd_game_list_named_lines (game);
  json_t *names;

  if (nodes->len == 0)
    return;

  /* A reader of version 1 would drop them without a word. */
  self->version = 2;
  names = json_array ();
  for (guint i = 0; i < nodes->len; i++)
    {
      guint node = g_array_index (nodes, guint, i);

      json_array_append_new (names,
                             json_pack ("{si ss}", "node", node, "name", rd_game_get_line_name (game, node)));
    }
  json_object_set_new (line, "line_names", names);
}

static void
set_history (json_t *line, const RdHistory *history)
{
  RdPosition opening = rd_history_get_position (history, RD_OPENING);
  g_autofree char *board = rd_board_to_string (&opening.board);
  g_autofree char *checksum =
      g_strdup_printf ("%016" G_GINT64_MODIFIER "x", rd_history_get_checksum (history));
  g_autoptr (GByteArray) tree = g_byte_array_new ();
  g_autoptr (GByteArray) redo = g_byte_array_new ();
  g_autofree char *tree_text = NULL;
  g_autofree char *redo_text = NULL;
  guint n_forks;
  const guint *forks = rd_history_get_forks (history, &n_forks);

  rd_history_pack (history, 1, rd_history_get_n_moves (history), tree);
  for (guint i = 0; i < n_forks; i++)
    rd_varint_append (redo, rd_history_get_redo_child (history, forks[i]));

  tree_text = g_base64_encode (tree->data, tree->len);
  redo_text = g_base64_encode (redo->data, redo->len);
  add_members (line, "{ss sI si ss ss ss}", "opening", board, "opening_score", (json_int_t) opening.score,
               "current", rd_history_get_current (history), "checksum", checksum, "redo", redo_text, "tree",
               tree_text);
}

RdGameFile *
rd_game_file_new (void)
{
  RdGameFile *self = g_new0 (RdGameFile, 1);

  self->text = g_string_new (NULL);
  self->training = rd_training_new ();
  self->version = 1;
  return self;
}

void
rd_game_file_free (RdGameFile *self)
{
  g_string_free (self->text, TRUE);
  rd_training_free (self->training);
  g_free (self);
}

void
rd_game_file_add_game (RdGameFile *self, RdGame *game)
{
  const RdRecord *record = rd_game_get_record (game);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, record->seed);
  json_t *line = begin_line ("game", &record->uuid, rd_game_get_rules (game));
  json_t *entries = json_array ();

  add_members (line, "{ss? ss ss so*}", "name", rd_game_get_name (game), "seed", seed, "standing",
               rd_standing_get_nick (record->standing), "foreign", record->is_foreign ? json_true () : NULL);
  set_challenge (self, line, record->challenge);
  add_members (line, "{ss* sI sI so}", "attempt",
               record->challenge.mode == RD_MODE_SPRINT ? rd_attempt_get_nick (record->attempt) : NULL,
               "created_us", (json_int_t) record->created, "last_played_us", (json_int_t) record->last_played,
               "entries", entries);

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      const RdPeak *peak = &record->peaks[table];

      if (peak->node != RD_OPENING)
        json_array_append_new (entries, json_pack ("{ss si sI sb}", "table", rd_table_get_nick (table),
                                                   "node", peak->node, "date_us", (json_int_t) peak->date,
                                                   "finished", peak->finished));
    }

  set_line_names (self, line, game);
  set_history (line, rd_game_get_history (game));
  insert_line (self, -1, line);
  self->n_games++;
}

void
rd_game_file_add_entry (RdGameFile *self, const RdEntry *entry)
{
  json_t *line = begin_line ("entry", &entry->uuid, entry->rules);
  json_t *splits = json_array ();
  guint first = rd_mode_get_first_split_exponent (entry->challenge.mode);

  set_challenge (self, line, entry->challenge);
  add_members (line, "{ss sI so so so so sb}", "table", rd_table_get_nick (entry->table), "score",
               (json_int_t) entry->score, "top_exponent", new_figure (entry->top_exponent), "moves",
               new_figure (entry->moves), "play_ms", new_figure (entry->play_ms), "date_us",
               new_figure (entry->date), "finished", entry->finished);
  if (entry->lower_result.score != 0)
    add_members (line, "{sI so}", "result_score", (json_int_t) entry->lower_result.score,
                 "result_top_exponent", new_figure (entry->lower_result.top_exponent));

  for (guint i = 0; i < RD_N_SPLITS; i++)
    if (entry->splits[i].moves > 0)
      json_array_append_new (splits,
                             json_pack ("{si si sI}", "exponent", first + i, "moves", entry->splits[i].moves,
                                        "play_ms", (json_int_t) entry->splits[i].play_ms));
  json_object_set_new (line, "splits", splits);

  insert_line (self, -1, line);
  self->n_entries++;
}

void
rd_game_file_take_training (RdGameFile *self, RdTraining *training)
{
  rd_training_free (self->training);
  self->training = training;
}

void
rd_game_file_add_all (RdGameFile *self, const RdGameFile *other)
{
  g_string_append_len (self->text, other->text->str, other->text->len);
  self->version = MAX (self->version, other->version);
  self->n_games += other->n_games;
  self->n_entries += other->n_entries;
}

static json_t *
new_header (int version, guint n_games, guint n_entries)
{
  return json_pack ("{ss si si si}", "format", RD_GAME_FILE_FORMAT, "version", version, "games", n_games,
                    "entries", n_entries);
}

/* Release 1.0 refuses a line of an unknown type, but takes each of these for an empty file that was joined
 * on. */
static void
append_training (RdGameFile *self, json_t *first_header)
{
  guint n_records = rd_training_count (self->training);

  if (n_records > 0)
    add_members (first_header, "{si}", "training", n_records);
  for (guint i = 0; i < n_records; i++)
    {
      json_t *line = new_header (self->version, 0, 0);

      json_object_set_new (line, "record", rd_training_write_record (self->training, i));
      insert_line (self, -1, line);
    }
}

GBytes *
rd_game_file_free_to_bytes (RdGameFile *self)
{
  json_t *header = new_header (self->version, self->n_games, self->n_entries);
  GBytes *bytes;

  append_training (self, header);
  insert_line (self, 0, header);
  bytes = g_string_free_to_bytes (self->text);
  rd_training_free (self->training);
  g_free (self);
  return bytes;
}
