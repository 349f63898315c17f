#include "config.h"

#include "core/rd-text.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"

/* Whether @c would move a terminal's cursor, or reorder the text around it. */
static gboolean
is_control (gunichar c)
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

      if (is_control (c))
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

  /* In UTF-8, every such control starts with one of these bytes. */
  for (const char *p = json; (p = strpbrk (p, "\x7f\xc2\xe2")) != NULL; p++)
    if (is_control (g_utf8_get_char (p)))
      {
        g_string_append_printf (escaped, "%.*s\\u%04x", (int) (p - json), json, g_utf8_get_char (p));
        json = g_utf8_next_char (p);
      }

  return g_string_free (g_string_append (escaped, json), FALSE);
}

RdExcerpt
rd_text_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = g_utf8_strlen (valid, -1);
  g_autofree char *start = g_utf8_substring (valid, 0, MIN (length, RD_EXCERPT_LENGTH));
  g_autofree char *escaped = rd_text_escape (start);
  RdExcerpt excerpt;

  g_snprintf (excerpt.text, sizeof excerpt.text, "%s%s", escaped, length > RD_EXCERPT_LENGTH ? "…" : "");
  return excerpt;
}

gboolean
rd_nick_parse (const char *text, RdNickFunc get_nick, guint n_values, guint *value)
{
  for (guint each = 0; each < n_values; each++)
    if (g_ascii_strcasecmp (text, get_nick (each)) == 0)
      {
        *value = each;
        return TRUE;
      }

  return FALSE;
}

gboolean
rd_name_check (const char *name, GError **error)
{
  if (!g_utf8_validate (name, -1, NULL))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The name “%s” is not valid UTF-8 text"),
                    rd_text_excerpt (name).text);

  return g_utf8_strlen (name, -1) <= RD_MAX_NAME_LENGTH ||
         rd_fail (error, RD_ERROR_LIMIT, _ ("The name “%s” is longer than 200 characters"),
                  rd_text_excerpt (name).text);
}

gboolean
rd_name_is_blank (const char *name)
{
  return name == NULL || name[strspn (name, " \t\r\n")] == '\0';
}
