#include "config.h"

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

#define MAX_DEPTH 32
/* A parsed value takes a few hundred bytes at most, so this bounds the memory of one object. */
#define MAX_VALUES 100000
#define MAX_CHARACTER_BYTES sizeof "\\u0000"

struct _RdJson
{
  RdSource *source;
  json_t *object;
  GError *error;
  guint line;

  const char *streamed_key;
  RdJsonElementFunc element_func;
  gpointer user_data;
};

/* Gives Jansson one object's text and no more, and holds it to the limits, which Jansson cannot. */
typedef struct
{
  RdJson *json;
  guint depth;
  guint n_values;
  gboolean is_in_string;
  gboolean is_escaped;
  gboolean is_cut_off;
  gsize key_length;
  char key[32]; /* the start of the last string */
} Feed;

static json_t *read_object (RdJson *self, guint depth);

static void
stream_elements (RdJson *self, guint depth)
{
  if (!rd_source_skip_space (self->source) || rd_source_peek (self->source) == ']')
    return;

  do
    {
      g_autoptr (json_t) element = read_object (self, depth);

      if (element != NULL)
        self->element_func (self, element, self->user_data);
      rd_source_skip_space (self->source);
    }
  while (self->error == NULL && rd_source_peek (self->source) == ',' && rd_source_next (self->source) == ',');

  if (rd_source_peek (self->source) == '{')
    rd_json_refuse (self, self->streamed_key);
}

static int
feed_string (Feed *feed, gunichar c, char *bytes)
{
  /* GLib spells a byte that is no letter of Windows-1252 as \81, which is to stay text. */
  gboolean is_spelled_byte = feed->is_escaped && (c == '8' || c == '9');

  feed->is_in_string = c != '"' || feed->is_escaped;
  feed->is_escaped = c == '\\' && !feed->is_escaped;
  if (feed->is_in_string && feed->key_length < sizeof feed->key - 1)
    feed->key[feed->key_length++] = (char) (c < 0x80 ? c : '?');
  feed->key[feed->key_length] = '\0';

  if (is_spelled_byte)
    return g_snprintf (bytes, MAX_CHARACTER_BYTES, "\\%c", (char) c);
  /* Some programs leave a tab in a note unescaped. */
  if (c < ' ' && c != '\n')
    return g_snprintf (bytes, MAX_CHARACTER_BYTES, "\\u%04x", c);

  return g_unichar_to_utf8 (c, bytes);
}

static int
feed_structure (Feed *feed, gunichar c, char *bytes)
{
  RdJson *json = feed->json;

  feed->depth += (c == '{' || c == '[') - (c == '}' || c == ']');
  feed->n_values += c == '{' || c == '[' || c == ',';
  feed->is_in_string = c == '"';
  if (feed->is_in_string)
    feed->key_length = 0;

  if (feed->depth > MAX_DEPTH)
    g_set_error (&json->error, RD_ERROR, RD_ERROR_LIMIT,
                 _ ("The JSON is nested deeper than the limit of 32"));
  else if (feed->n_values > MAX_VALUES)
    g_set_error (&json->error, RD_ERROR, RD_ERROR_LIMIT,
                 _ ("A JSON object holds more than the limit of 100,000 values"));
  else if (c == '[' && feed->depth == 2 && json->streamed_key != NULL &&
           g_ascii_strcasecmp (feed->key, json->streamed_key) == 0)
    stream_elements (json, feed->depth);

  /* This lets NULL and TRUE pass, and the odd spaces of a web page. */
  *bytes = (char) (rd_source_is_space (c) ? ' ' : c < 0x80 ? g_ascii_tolower ((char) c) : '?');
  return 1;
}

static size_t
feed_character (void *buffer, size_t size, void *data)
{
  Feed *feed = data;
  RdSource *source = feed->json->source;
  gunichar c = feed->json->error == NULL ? rd_source_next (source) : RD_SOURCE_END;

  feed->is_cut_off =
      c == RD_SOURCE_END || (c == '\n' && feed->is_in_string && !rd_source_skip_space (source));
  if (feed->is_cut_off)
    return 0;

  return feed->is_in_string ? feed_string (feed, c, buffer) : feed_structure (feed, c, buffer);
}

static json_t *
read_object (RdJson *self, guint depth)
{
  Feed feed = { .json = self, .depth = depth };
  json_error_t cause;
  g_autoptr (json_t) value = json_load_callback (feed_character, &feed, JSON_DISABLE_EOF_CHECK, &cause);

  if (self->error != NULL)
    return NULL;
  if (json_is_object (value))
    return g_steal_pointer (&value);

  if (value != NULL)
    g_set_error_literal (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("A JSON object was expected"));
  else if (feed.is_cut_off)
    g_set_error_literal (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("The JSON is cut off"));
  else if (json_error_code (&cause) == json_error_numeric_overflow)
    {
      g_autofree char *shown = rd_text_escape (feed.key);

      rd_json_refuse (self, shown);
    }
  else
    {
      self->line = rd_source_get_line (self->source);
      g_set_error_literal (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("This is not valid JSON"));
    }

  return NULL;
}

static json_t *
find_member (json_t *object, const char *key)
{
  json_t *value = json_object_get (object, key);

  for (void *each = json_object_iter (object); value == NULL && each != NULL;
       each = json_object_iter_next (object, each))
    if (g_ascii_strcasecmp (json_object_iter_key (each), key) == 0)
      value = json_object_iter_value (each);

  return value;
}

/* Returns @value, or NULL after any failure. */
static json_t *
require (RdJson *self, json_t *value, const char *key, gboolean is_right)
{
  if (self->error == NULL && value == NULL)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("“%s” is missing"), key);
  else if (!is_right)
    rd_json_refuse (self, key);

  return self->error == NULL ? value : NULL;
}

static gint64
to_int (RdJson *self, json_t *value, const char *key, gint64 minimum, gint64 maximum)
{
  /* Some tools rewrite 1120 as 1120.0. */
  double real = json_real_value (value);
  gint64 number = json_is_real (value) ? (gint64) CLAMP (real, -0x1p62, 0x1p62) : json_integer_value (value);
  gboolean is_whole = json_is_integer (value) || (json_is_real (value) && (double) number == real);

  return require (self, value, key, is_whole && number >= minimum && number <= maximum) != NULL ? number
                                                                                                : minimum;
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
  g_autoptr (json_t) string = json_loads (quoted, JSON_DECODE_ANY, NULL);
  GString *inner;

  if (json_is_string (string))
    return g_strdup (json_string_value (string));
  if (length < 2 || quoted[length - 1] != quoted[0])
    {
      g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The quoted JSON is cut off"));
      return NULL;
    }

  /* A console doubles the backslashes, which shows in JSON within JSON. */
  inner = g_string_new_len (quoted + 1, (gssize) length - 2);
  if (strstr (inner->str, "\"{\\\\\"") != NULL)
    g_string_replace (inner, "\\\\", "\\", 0);

  return g_string_free (inner, FALSE);
}

RdJson *
rd_json_new (RdSource *source)
{
  RdJson *self = g_new0 (RdJson, 1);

  self->source = source;
  return self;
}

void
rd_json_free (RdJson *self)
{
  json_decref (self->object);
  g_clear_error (&self->error);
  g_free (self);
}

void
rd_json_stream_member (RdJson *self, const char *key, RdJsonElementFunc func, gpointer user_data)
{
  self->streamed_key = key;
  self->element_func = func;
  self->user_data = user_data;
}

json_t *
rd_json_read_object (RdJson *self)
{
  g_clear_pointer (&self->object, json_decref);
  if (self->error == NULL && rd_source_skip_space (self->source))
    {
      self->line = rd_source_get_line (self->source);
      self->object = read_object (self, 0);
    }

  return self->object;
}

guint
rd_json_get_line (RdJson *self)
{
  return self->line;
}

json_t *
rd_json_find (json_t *object, const char *key)
{
  json_t *value = find_member (object, key);

  return json_is_null (value) ? NULL : value;
}

gint64
rd_json_get_int (RdJson *self, json_t *object, const char *key, gint64 minimum, gint64 maximum)
{
  return to_int (self, find_member (object, key), key, minimum, maximum);
}

gboolean
rd_json_get_boolean (RdJson *self, json_t *object, const char *key)
{
  json_t *value = find_member (object, key);

  return require (self, value, key, json_is_boolean (value)) == json_true ();
}

const char *
rd_json_get_string (RdJson *self, json_t *object, const char *key)
{
  json_t *value = rd_json_get (self, object, key, JSON_STRING);

  return value != NULL ? json_string_value (value) : "";
}

json_t *
rd_json_get (RdJson *self, json_t *object, const char *key, json_type type)
{
  json_t *value = find_member (object, key);

  return require (self, value, key, value != NULL && json_typeof (value) == type);
}

gint64
rd_json_get_int_at (RdJson *self, json_t *array, guint index, const char *key, gint64 maximum)
{
  return to_int (self, json_array_get (array, index), key, 0, maximum);
}

json_t *
rd_json_get_at (RdJson *self, json_t *array, guint index, const char *key, json_type type)
{
  json_t *value = json_array_get (array, index);

  return require (self, value, key, value != NULL && json_typeof (value) == type);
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
