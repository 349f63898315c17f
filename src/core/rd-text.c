#include "config.h"

#include "core/rd-text.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"

#define EXCERPT_LENGTH 40

gboolean
rd_text_is_control (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *
rd_text_escape (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *escaped = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (rd_text_is_control (c))
        g_string_append_printf (escaped, c <= 0xff ? "\\x%02x" : "\\u%04x", c);
      else
        g_string_append_unichar (escaped, c);
    }

  return g_string_free (escaped, FALSE);
}

char *
rd_text_escape_json (const char *json)
{
  GString *escaped = g_string_new (NULL);
  const char *start = json;

  for (const char *p = json; *p != '\0'; p = g_utf8_next_char (p))
    if ((guchar) *p > '~' && rd_text_is_control (g_utf8_get_char (p)))
      {
        g_string_append_len (escaped, start, p - start);
        g_string_append_printf (escaped, "\\u%04x", g_utf8_get_char (p));
        start = g_utf8_next_char (p);
      }

  return g_string_free (g_string_append (escaped, start), FALSE);
}

char *
rd_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *start = NULL;
  g_autofree char *escaped = NULL;

  if (g_utf8_strlen (valid, -1) <= EXCERPT_LENGTH)
    return rd_text_escape (valid);

  start = g_utf8_substring (valid, 0, EXCERPT_LENGTH);
  escaped = rd_text_escape (start);
  return g_strconcat (escaped, "…", NULL);
}

gboolean
rd_name_check (const char *name, GError **error)
{
  gboolean is_text = g_utf8_validate (name, -1, NULL);
  g_autofree char *shown = NULL;

  if (is_text && g_utf8_strlen (name, -1) <= RD_MAX_NAME_LENGTH)
    return TRUE;

  shown = rd_text_excerpt (name);
  if (!is_text)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The name “%s” is not valid UTF-8 text"), shown);
  return rd_fail (error, RD_ERROR_LIMIT, _ ("The name “%s” is longer than 200 characters"), shown);
}

gboolean
rd_name_is_blank (const char *name)
{
  return name == NULL || name[strspn (name, " \t\r\n")] == '\0';
}
