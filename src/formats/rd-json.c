#include "config.h"

#include "formats/rd-json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"

/* A parsed value takes a few hundred bytes at most, so this bounds the memory of one object. */
#define MAX_VALUES 100000

/* The text from the cursor on, as Jansson takes it in. */
typedef struct
{
  RdJson *json;
  gsize n_given;
  guint n_values;
} Input;

/* Rewrites, from @start on, what people's files hold and JSON forbids: NULL and TRUE, the odd spaces of a web
 * page, and a raw tab in a note. Release 1.0 read all of these, and Jansson has no flag for them. */
static void
mend (GString *text, gsize start)
{
  g_autofree char *rest = g_strdup (text->str + start);
  gboolean is_in_string = FALSE;

  g_string_truncate (text, start);
  for (const char *p = rest; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!is_in_string && c != '\n')
        g_string_append_unichar (text, rd_source_is_space (c) ? ' ' : g_unichar_tolower (c));
      else if (c == '\\' && (p[1] == '\\' || p[1] == '"'))
        g_string_append_len (text, p++, 2);
      else if (c < ' ' && c != '\n')
        g_string_append_printf (text, "\\u%04x", c);
      else
        g_string_append_unichar (text, c);

      is_in_string ^= c == '"';
    }
}

/* It stops after each closing brace, so that nothing past the object is counted. */
static size_t
give_text (void *buffer, size_t size, void *data)
{
  Input *input = data;
  RdSource *source = input->json->source;
  const char *text;
  const char *brace;

  if (rd_source_get_rest (source)[input->n_given] == '\0' && rd_source_read_lines (source) &&
      input->json->needs_mending)
    mend (source->text, input->n_given);

  text = rd_source_get_rest (source) + input->n_given;
  size = strnlen (text, size);
  if ((brace = memchr (text, '}', size)) != NULL)
    size = brace + 1 - text;
  for (gsize i = 0; i < size; i++)
    input->n_values += text[i] == ',' || text[i] == '{' || text[i] == '[';

  memcpy (buffer, text, size);
  input->n_given += size;
  return input->n_values <= MAX_VALUES ? size : 0;
}

static json_t *
parse (RdJson *self, size_t flags, json_error_t *cause)
{
  Input input = { self };
  json_t *value = json_load_callback (give_text, &input, JSON_DISABLE_EOF_CHECK | flags, cause);

  if (value == NULL && input.n_values > MAX_VALUES)
    g_set_error (&self->error, RD_ERROR, RD_ERROR_LIMIT,
                 _ ("A JSON object holds more than the limit of 100,000 values"));

  return value;
}

static gboolean
has_failed_with (RdJson *self, json_t *value, const json_error_t *cause, enum json_error_code code)
{
  return value == NULL && self->error == NULL && json_error_code (cause) == code;
}

static json_t *
read_object (RdJson *self)
{
  RdSource *source = self->source;
  json_error_t cause;
  g_autoptr (json_t) value = parse (self, 0, &cause);
  gboolean ends_in_brace;
  guint line;

  if (has_failed_with (self, value, &cause, json_error_invalid_syntax))
    {
      self->needs_mending = TRUE;
      mend (source->text, source->cursor);
      value = parse (self, 0, &cause);
    }
  /* Too large a number is refused by its key, if it is needed at all. */
  if (has_failed_with (self, value, &cause, json_error_numeric_overflow))
    value = parse (self, JSON_DECODE_INT_AS_REAL, &cause);
  if (self->error != NULL)
    return NULL;

  ends_in_brace = cause.position > 0 && rd_source_get_rest (source)[cause.position - 1] == '}';
  rd_source_skip (source, cause.position);
  if (json_is_object (value))
    return g_steal_pointer (&value);

  line = source->line;
  if (value != NULL)
    g_set_error_literal (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("A JSON object was expected"));
  else if (json_error_code (&cause) == json_error_premature_end_of_input ||
           (!ends_in_brace && !rd_source_skip_space (source)))
    g_set_error_literal (&self->error, RD_ERROR, RD_ERROR_INVALID, _ ("The JSON is cut off"));
  else
    {
      self->line = line;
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
  g_autoptr (GString) mended = g_string_new (quoted);
  g_autoptr (json_t) string = NULL;
  GString *inner;

  mend (mended, 0);
  string = json_loads (mended->str, JSON_DECODE_ANY, NULL);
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

void
rd_json_clear (RdJson *self)
{
  g_clear_pointer (&self->object, json_decref);
  g_clear_error (&self->error);
}

json_t *
rd_json_read_object (RdJson *self)
{
  g_clear_pointer (&self->object, json_decref);
  if (self->error == NULL && rd_source_skip_space (self->source))
    {
      self->line = self->source->line;
      self->object = read_object (self);
    }

  return self->object;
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

guint
rd_json_get_enum (RdJson *self, json_t *object, const char *key, RdNickFunc get_nick, guint n_values)
{
  guint value = 0;

  if (!rd_nick_parse (rd_json_get_string (self, object, key), get_nick, n_values, &value))
    rd_json_refuse (self, key);

  return value;
}

RdUuid
rd_json_get_uuid (RdJson *self, json_t *object, const char *key)
{
  RdUuid uuid = { "" };

  if (!rd_uuid_parse (rd_json_get_string (self, object, key), &uuid))
    rd_json_refuse (self, key);

  return uuid;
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
