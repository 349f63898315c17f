#include "cli/rd-cli-json.h"

#include <time.h>

#include "core/rd-text.h"

#define MAX_DIGITS 20

void
rd_json_append_int (GString *json, gint64 number)
{
  char digits[MAX_DIGITS];
  char *end = digits + MAX_DIGITS;
  char *first = end;
  guint64 rest = number < 0 ? -(guint64) number : (guint64) number;

  do
    *--first = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);

  if (number < 0)
    g_string_append_c (json, '-');
  while (first < end)
    g_string_append_c (json, *first++);
}

void
rd_json_append_figure (GString *json, gint64 number)
{
  if (number < 0)
    g_string_append (json, "null");
  else
    rd_json_append_int (json, number);
}

void
rd_json_append_boolean (GString *json, gboolean value)
{
  g_string_append (json, value ? "true" : "false");
}

void
rd_json_append_string (GString *json, const char *text)
{
  if (text == NULL)
    {
      g_string_append (json, "null");
      return;
    }

  g_string_append_c (json, '"');
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '"' || c == '\\')
        g_string_append_printf (json, "\\%c", *p);
      else if (rd_text_is_control (c))
        g_string_append_printf (json, "\\u%04x", c);
      else
        g_string_append_len (json, p, g_utf8_next_char (p) - p);
    }
  g_string_append_c (json, '"');
}

void
rd_json_append_date (GString *json, gint64 date)
{
  time_t seconds = date / G_USEC_PER_SEC;
  char text[sizeof "\"9999-12-31T23:59:59Z\""];
  struct tm parts;

  if (date >= 0 && gmtime_r (&seconds, &parts) != NULL &&
      strftime (text, sizeof text, "\"%FT%TZ\"", &parts) > 0)
    g_string_append (json, text);
  else
    g_string_append (json, "null");
}

GString *
rd_json_element (GString *json)
{
  char last = json->str[json->len - 1];

  return last == '{' || last == '[' ? json : g_string_append_c (json, ',');
}

GString *
rd_json_member (GString *json, const char *key)
{
  g_string_append_c (rd_json_element (json), '"');
  g_string_append (json, key);
  g_string_append_c (json, '"');
  return g_string_append_c (json, ':');
}
