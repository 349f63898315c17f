#include "config.h"

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"

#define MAX_DEPTH 32
/* A parsed value takes about a hundred bytes, so this bounds the memory of one object. */
#define MAX_VALUES 100000

struct _RdJson
{
  RdSource *source;
  JsonParser *parser;
  GError *error;
  guint line;

  char *streamed_opening; /* "key":[ */
  RdJsonElementFunc element_func;
  gpointer user_data;
};

/* The grammar is checked here as the text is copied, because JSON-GLib 1.6 accepts more than JSON,
 * recurses without a limit, and aborts on half of a surrogate pair. */
typedef struct
{
  RdJson *json;
  GString *text;
  guint n_values;
} Copy;

static gboolean copy_value (Copy *copy, guint depth);
static JsonObject *read_object (RdJson *self, guint depth);

static gboolean
refuse_character (RdJson *self, gunichar c)
{
  if (c == RD_SOURCE_END)
    return rd_fail (&self->error, RD_ERROR_INVALID, _ ("The JSON is cut off"));

  self->line = rd_source_get_line (self->source);
  return rd_fail (&self->error, RD_ERROR_INVALID, _ ("This is not valid JSON"));
}

static gunichar
peek_visible (RdJson *self)
{
  rd_source_skip_space (self->source);
  return rd_source_peek (self->source);
}

static gboolean
take_if (RdJson *self, gunichar wanted)
{
  return peek_visible (self) == wanted && rd_source_next (self->source) == wanted;
}

static gboolean
expect (RdJson *self, gunichar wanted)
{
  return take_if (self, wanted) || refuse_character (self, rd_source_peek (self->source));
}

static gboolean
copy_expected (Copy *copy, char wanted)
{
  g_string_append_c (copy->text, wanted);
  return expect (copy->json, wanted);
}

/* Sets @unit to the UTF-16 unit of a \u escape, and leaves it alone for the others. */
static gboolean
copy_escape (Copy *copy, guint *unit)
{
  gunichar c = rd_source_next (copy->json->source);

  if (c == RD_SOURCE_END || c >= 0x80 || strchr ("\"\\/bfnrtu", c) == NULL)
    return refuse_character (copy->json, c);

  g_string_append_c (copy->text, c);
  if (c != 'u')
    return TRUE;

  for (guint i = 0; i < 4; i++)
    {
      c = rd_source_next (copy->json->source);
      if (c >= 0x80 || !g_ascii_isxdigit (c))
        return refuse_character (copy->json, c);

      g_string_append_c (copy->text, c);
      *unit = *unit << 4 | g_ascii_xdigit_value (c);
    }

  return *unit != 0 || refuse_character (copy->json, c);
}

static gboolean
copy_string (Copy *copy)
{
  gboolean needs_low_surrogate = FALSE;
  gunichar c;

  if (!copy_expected (copy, '"'))
    return FALSE;

  do
    {
      guint unit = 0;

      c = rd_source_next (copy->json->source);
      if (c == RD_SOURCE_END || c == '\n')
        return refuse_character (copy->json, peek_visible (copy->json));

      if (c < 0x80)
        g_string_append_c (copy->text, c);
      else
        g_string_append_unichar (copy->text, c);

      if (c == '\\' && !copy_escape (copy, &unit))
        return FALSE;
      if (needs_low_surrogate != (unit >= 0xdc00 && unit <= 0xdfff))
        return refuse_character (copy->json, c);
      needs_low_surrogate = unit >= 0xd800 && unit <= 0xdbff;
    }
  while (c != '"');

  return TRUE;
}

static const char *
skip_digits (const char *text)
{
  return text != NULL && g_ascii_isdigit (*text) ? text + strspn (text, "0123456789") : NULL;
}

static gboolean
is_number (const char *word)
{
  word += *word == '-';
  word = *word == '0' ? word + 1 : skip_digits (word);
  if (word != NULL && *word == '.')
    word = skip_digits (word + 1);
  if (word != NULL && *word == 'e')
    word = skip_digits (word + 1 + (word[1] == '+' || word[1] == '-'));

  return word != NULL && *word == '\0';
}

static gboolean
copy_word (Copy *copy)
{
  RdSource *source = copy->json->source;
  char word[64] = "";
  gsize length = 0;
  gunichar c;

  while ((c = rd_source_peek (source)) < 0x80 && (g_ascii_isalnum (c) || c == '-' || c == '+' || c == '.') &&
         length < sizeof word - 1)
    word[length++] = g_ascii_tolower (rd_source_next (source));

  if (!is_number (word) && !g_str_equal (word, "null") && !g_str_equal (word, "true") &&
      !g_str_equal (word, "false"))
    return refuse_character (copy->json, c);

  /* JSON-GLib would wrap an integer that is too long for 64 bits, and it misreads "1e5". */
  if (is_number (word) && (strchr (word, 'e') != NULL || length > 18))
    g_ascii_formatd (word, sizeof word, "%.17e", CLAMP (g_ascii_strtod (word, NULL), -1e99, 1e99));

  g_string_append (copy->text, word);
  return TRUE;
}

static gboolean
stream_elements (RdJson *self, guint depth)
{
  do
    {
      JsonObject *element = read_object (self, depth);

      if (element != NULL)
        self->element_func (self, element, self->user_data);
    }
  while (self->error == NULL && take_if (self, ','));

  return self->error == NULL;
}

static gboolean
is_at_streamed_array (Copy *copy)
{
  const char *opening = copy->json->streamed_opening;

  return opening != NULL && copy->text->len >= strlen (opening) &&
         g_ascii_strcasecmp (copy->text->str + copy->text->len - strlen (opening), opening) == 0;
}

static gboolean
copy_container (Copy *copy, char opening, char closing, guint depth)
{
  if (depth > MAX_DEPTH)
    return rd_fail (&copy->json->error, RD_ERROR_LIMIT, _ ("The JSON is nested deeper than the limit of 32"));

  copy_expected (copy, opening);
  if (peek_visible (copy->json) == (gunichar) closing)
    return copy_expected (copy, closing);
  if (depth == 2 && is_at_streamed_array (copy))
    return stream_elements (copy->json, depth) && copy_expected (copy, closing);

  do
    if ((opening == '{' && (!copy_string (copy) || !copy_expected (copy, ':'))) || !copy_value (copy, depth))
      return FALSE;
  while (peek_visible (copy->json) == ',' && copy_expected (copy, ','));

  return copy_expected (copy, closing);
}

static gboolean
copy_value (Copy *copy, guint depth)
{
  if (++copy->n_values > MAX_VALUES)
    return rd_fail (&copy->json->error, RD_ERROR_LIMIT,
                    _ ("A JSON object holds more than the limit of 100,000 values"));

  switch (peek_visible (copy->json))
    {
    case '{':
      return copy_container (copy, '{', '}', depth + 1);
    case '[':
      return copy_container (copy, '[', ']', depth + 1);
    case '"':
      return copy_string (copy);
    default:
      return copy_word (copy);
    }
}

static JsonNode *
read_value (RdJson *self, guint depth)
{
  g_autoptr (GString) text = g_string_sized_new (1024);

  if (!copy_value (&(Copy){ .json = self, .text = text }, depth))
    return NULL;

  if (!json_parser_load_from_data (self->parser, text->str, text->len, NULL))
    {
      refuse_character (self, text->str[0]);
      return NULL;
    }

  return json_parser_get_root (self->parser);
}

static JsonObject *
read_object (RdJson *self, guint depth)
{
  JsonNode *node = read_value (self, depth);

  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    return json_node_get_object (node);

  if (self->error == NULL)
    g_set_error_literal (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("A JSON object was expected"));
  return NULL;
}

static JsonNode *
find_member (JsonObject *object, const char *key)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  if (object == NULL)
    return NULL;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &name, &node))
    if (g_ascii_strcasecmp (name, key) == 0)
      return node;

  return NULL;
}

static JsonNode *
find_element (JsonArray *array, guint index)
{
  return index < rd_json_get_length (array) ? json_array_get_element (array, index) : NULL;
}

static gboolean
has_type (RdJson *self, JsonNode *node, const char *key, GType type)
{
  if (self->error == NULL && node == NULL)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("“%s” is missing"), key);
  else if (self->error == NULL && json_node_get_value_type (node) != type)
    rd_json_refuse (self, key);

  return self->error == NULL;
}

static gint64
to_int (RdJson *self, JsonNode *node, const char *key, gint64 minimum, gint64 maximum)
{
  gint64 number;

  /* Some tools rewrite 1120 as 1120.0. */
  if (node != NULL && json_node_get_value_type (node) == G_TYPE_DOUBLE)
    {
      double real = json_node_get_double (node);

      number = (gint64) CLAMP (real, -0x1p62, 0x1p62);
      if ((double) number != real)
        rd_json_refuse (self, key);
    }
  else
    number = has_type (self, node, key, G_TYPE_INT64) ? json_node_get_int (node) : minimum;

  if (number < minimum || number > maximum)
    rd_json_refuse (self, key);

  return self->error == NULL ? number : minimum;
}

static JsonObject *
to_object (RdJson *self, JsonNode *node, const char *key)
{
  return has_type (self, node, key, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
}

static JsonArray *
to_array (RdJson *self, JsonNode *node, const char *key)
{
  return has_type (self, node, key, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;
}

gboolean
rd_json_head_has_key (const char *head, const char *key)
{
  gsize length = strlen (key);

  if (*head != '{')
    return FALSE;

  for (const char *p = strchr (head, '"'); p != NULL; p = strchr (p + 1, '"'))
    if (g_ascii_strncasecmp (p + 1, key, length) == 0 && p[length + 1] == '"' &&
        p[length + 2 + strspn (p + length + 2, " \t\n")] == ':')
      return TRUE;

  return FALSE;
}

char *
rd_json_unquote (const char *quoted, GError **error)
{
  gsize length = strlen (quoted);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (quoted, length, NULL);
  const RdReadOptions options = { 0 };
  g_autoptr (RdSource) source = rd_source_new (stream, &options);
  g_autoptr (RdJson) json = rd_json_new (source);
  JsonNode *string;

  if (length < 2 || quoted[length - 1] != quoted[0])
    {
      g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The quoted JSON is cut off"));
      return NULL;
    }

  g_free (rd_source_read_head (source, NULL));
  string =
      quoted[0] == '"' && rd_source_survey (source, RD_SIZE_LIMIT_WHOLE, NULL) ? read_value (json, 0) : NULL;
  if (string != NULL && !rd_source_skip_space (source))
    return json_node_dup_string (string);

  return g_strndup (quoted + 1, length - 2);
}

RdJson *
rd_json_new (RdSource *source)
{
  RdJson *self = g_new0 (RdJson, 1);

  self->source = source;
  self->parser = json_parser_new ();
  return self;
}

void
rd_json_free (RdJson *self)
{
  g_clear_object (&self->parser);
  g_clear_error (&self->error);
  g_free (self->streamed_opening);
  g_free (self);
}

void
rd_json_stream_member (RdJson *self, const char *key, RdJsonElementFunc func, gpointer user_data)
{
  g_free (self->streamed_opening);
  self->streamed_opening = g_strdup_printf ("\"%s\":[", key);
  self->element_func = func;
  self->user_data = user_data;
}

JsonObject *
rd_json_read_object (RdJson *self)
{
  if (self->error != NULL || !rd_source_skip_space (self->source))
    return NULL;

  self->line = rd_source_get_line (self->source);
  return read_object (self, 0);
}

guint
rd_json_get_line (RdJson *self)
{
  return self->line;
}

gboolean
rd_json_has (JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node);
}

gint64
rd_json_get_int (RdJson *self, JsonObject *object, const char *key, gint64 minimum, gint64 maximum)
{
  return to_int (self, find_member (object, key), key, minimum, maximum);
}

gboolean
rd_json_get_boolean (RdJson *self, JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key);

  return has_type (self, node, key, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
}

const char *
rd_json_get_string (RdJson *self, JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key);

  return has_type (self, node, key, G_TYPE_STRING) ? json_node_get_string (node) : "";
}

JsonObject *
rd_json_get_object (RdJson *self, JsonObject *object, const char *key)
{
  return to_object (self, find_member (object, key), key);
}

JsonArray *
rd_json_get_array (RdJson *self, JsonObject *object, const char *key)
{
  return to_array (self, find_member (object, key), key);
}

guint
rd_json_get_length (JsonArray *array)
{
  return array != NULL ? json_array_get_length (array) : 0;
}

gint64
rd_json_get_int_at (RdJson *self, JsonArray *array, guint index, const char *key, gint64 maximum)
{
  return to_int (self, find_element (array, index), key, 0, maximum);
}

JsonObject *
rd_json_get_object_at (RdJson *self, JsonArray *array, guint index, const char *key)
{
  return to_object (self, find_element (array, index), key);
}

JsonArray *
rd_json_get_array_at (RdJson *self, JsonArray *array, guint index, const char *key)
{
  return to_array (self, find_element (array, index), key);
}

void
rd_json_refuse (RdJson *self, const char *key)
{
  if (self->error == NULL)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("“%s” has a value that is not possible"), key);
}

gboolean
rd_json_check (RdJson *self, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}
