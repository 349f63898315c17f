#include "formats/rd-game-file.h"

#include "core/rd-notation.h"
#include "core/rd-packing.h"

struct _RdGameFile
{
  GString *text;
  guint n_games;
  guint n_entries;
};

const char *const rd_game_file_tables[RD_N_TABLES] = { "unassisted", "all" };

static void
append_key (GString *text, const char *key)
{
  g_string_append_printf (text, "%s\"%s\":", text->str[text->len - 1] == '{' ? "" : ",", key);
}

/* Every control character is escaped, which JsonGenerator does not do, as exports go to terminals too. */
static void
append_string (GString *text, const char *key, const char *value)
{
  append_key (text, key);
  if (value == NULL)
    {
      g_string_append (text, "null");
      return;
    }

  g_string_append_c (text, '"');
  for (const char *p = value; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '"' || c == '\\')
        g_string_append_printf (text, "\\%c", c);
      else if (g_unichar_iscntrl (c) || c == 0x2028 || c == 0x2029)
        g_string_append_printf (text, "\\u%04x", c);
      else
        g_string_append_unichar (text, c);
    }
  g_string_append_c (text, '"');
}

static void
append_int (GString *text, const char *key, gint64 value)
{
  append_key (text, key);
  if (value == RD_UNKNOWN)
    g_string_append (text, "null");
  else
    g_string_append_printf (text, "%" G_GINT64_FORMAT, value);
}

static void
append_boolean (GString *text, const char *key, gboolean value)
{
  append_key (text, key);
  g_string_append (text, value ? "true" : "false");
}

static void
append_bytes (GString *text, const char *key, const GByteArray *bytes)
{
  g_autofree char *encoded = g_base64_encode (bytes->data, bytes->len);

  append_key (text, key);
  g_string_append_c (text, '"');
  g_string_append (text, encoded);
  g_string_append_c (text, '"');
}

static void
begin_line (GString *text, const char *type, const RdUuid *uuid, RdRules rules)
{
  g_string_append_c (text, '{');
  append_string (text, "type", type);
  append_string (text, "uuid", uuid->text);
  append_int (text, "rows", rules.rows);
  append_int (text, "columns", rules.columns);
  append_string (text, "variant", rd_variant_get_nick (rules.variant));
}

static void
begin_element (GString *text)
{
  g_string_append (text, text->str[text->len - 1] == '[' ? "{" : ",{");
}

static void
append_history (GString *text, const RdHistory *history)
{
  RdPosition opening = rd_history_get_position (history, RD_OPENING);
  g_autofree char *board = rd_board_to_string (&opening.board);
  g_autofree char *checksum =
      g_strdup_printf ("%016" G_GINT64_MODIFIER "x", rd_history_get_checksum (history));
  g_autoptr (GByteArray) tree = g_byte_array_new ();
  g_autoptr (GByteArray) redo = g_byte_array_new ();
  guint n_forks;
  const guint *forks = rd_history_get_forks (history, &n_forks);

  rd_history_pack (history, 1, rd_history_get_n_moves (history), tree);
  for (guint i = 0; i < n_forks; i++)
    rd_varint_append (redo, rd_history_get_redo_child (history, forks[i]));

  append_string (text, "opening", board);
  append_int (text, "opening_score", opening.score);
  append_int (text, "current", rd_history_get_current (history));
  append_string (text, "checksum", checksum);
  append_bytes (text, "redo", redo);
  append_bytes (text, "tree", tree);
}

RdGameFile *
rd_game_file_new (void)
{
  RdGameFile *self = g_new0 (RdGameFile, 1);

  self->text = g_string_new (NULL);
  return self;
}

void
rd_game_file_free (RdGameFile *self)
{
  g_string_free (self->text, TRUE);
  g_free (self);
}

void
rd_game_file_add_game (RdGameFile *self, RdGame *game)
{
  const RdRecord *record = rd_game_get_record (game);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, record->seed);
  GString *text = self->text;

  begin_line (text, "game", &record->uuid, rd_game_get_rules (game));
  append_string (text, "name", rd_game_get_name (game));
  append_string (text, "seed", seed);
  append_string (text, "standing", rd_standing_get_nick (record->standing));
  append_int (text, "created_us", record->created);
  append_int (text, "last_played_us", record->last_played);

  g_string_append (text, ",\"entries\":[");
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      const RdPeak *peak = &record->peaks[table];

      if (peak->node == RD_OPENING)
        continue;

      begin_element (text);
      append_string (text, "table", rd_game_file_tables[table]);
      append_int (text, "node", peak->node);
      append_int (text, "date_us", peak->date);
      append_boolean (text, "finished", peak->finished);
      g_string_append_c (text, '}');
    }
  g_string_append_c (text, ']');

  append_history (text, rd_game_get_history (game));
  g_string_append (text, "}\n");
  self->n_games++;
}

void
rd_game_file_add_entry (RdGameFile *self, const RdEntry *entry)
{
  GString *text = self->text;

  begin_line (text, "entry", &entry->uuid, entry->rules);
  append_string (text, "table", rd_game_file_tables[entry->table]);
  append_int (text, "score", entry->score);
  append_int (text, "top_exponent", entry->top_exponent);
  append_int (text, "moves", entry->moves);
  append_int (text, "play_ms", entry->play_ms);
  append_int (text, "date_us", entry->date);
  append_boolean (text, "finished", entry->finished);

  g_string_append (text, ",\"splits\":[");
  for (guint i = 0; i < RD_N_SPLITS; i++)
    {
      if (entry->splits[i].moves == 0)
        continue;

      begin_element (text);
      append_int (text, "exponent", RD_FIRST_SPLIT_EXPONENT + i);
      append_int (text, "moves", entry->splits[i].moves);
      append_int (text, "play_ms", entry->splits[i].play_ms);
      g_string_append_c (text, '}');
    }

  g_string_append (text, "]}\n");
  self->n_entries++;
}

void
rd_game_file_add_all (RdGameFile *self, const RdGameFile *other)
{
  g_string_append_len (self->text, other->text->str, other->text->len);
  self->n_games += other->n_games;
  self->n_entries += other->n_entries;
}

GBytes *
rd_game_file_free_to_bytes (RdGameFile *self)
{
  g_autofree char *header =
      g_strdup_printf ("{\"format\":\"%s\",\"version\":%d,\"games\":%u,\"entries\":%u}\n",
                       RD_GAME_FILE_FORMAT, RD_GAME_FILE_VERSION, self->n_games, self->n_entries);
  GBytes *bytes = g_string_free_to_bytes (g_string_prepend (self->text, header));

  g_free (self);
  return bytes;
}
