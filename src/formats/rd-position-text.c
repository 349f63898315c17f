/* A position: rows of face values, or 2048verse's code of one character a cell, alone or in a link. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "core/rd-text.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"

#define CODE_CHARACTERS G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z
#define LINK_MARK "/p/"

static const RdRules code_sizes[] = { { 4, 4 }, { 3, 4 }, { 3, 3 }, { 2, 4 } };

/* Without the quotes of a shell, a spreadsheet or a chat, and with plain spaces. */
static char *
tidy (const char *text)
{
  GString *tidied = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c != '"' && c != '\'' && c != '`')
        g_string_append_unichar (tidied, c >= 0x80 && g_unichar_isspace (c) ? ' ' : g_unichar_tolower (c));
    }

  g_strstrip (tidied->str);

  /* Semicolons split rows if nothing else does, and otherwise cells, as in a European spreadsheet. */
  g_strdelimit (tidied->str, ";", strpbrk (tidied->str, "/\n") != NULL ? ',' : '/');
  return g_string_free (tidied, FALSE);
}

static const RdRules *
find_code_size (gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (code_sizes); i++)
    if (length == (gsize) code_sizes[i].rows * code_sizes[i].columns)
      return &code_sizes[i];

  return NULL;
}

static const char *
find_code (const char *text)
{
  const char *mark = strstr (text, LINK_MARK);
  gsize length = strspn (text, CODE_CHARACTERS);

  if (mark != NULL && strpbrk (text, " \t\n") == NULL)
    return mark + strlen (LINK_MARK);
  if (text[length] == '\0' && (g_ascii_isdigit (*text) || find_code_size (length) != NULL))
    return text;

  return NULL;
}

static gboolean
parse_code (const char *code, RdBoard *board, GError **error)
{
  gsize length = strspn (code, CODE_CHARACTERS);
  const RdRules *size = find_code_size (length);

  if (size == NULL)
    {
      g_autofree char *shown = rd_text_excerpt (code);

      return rd_fail (error, RD_ERROR_INVALID,
                      _ ("“%s” is not a position: a code has 8, 9, 12 or 16 characters"), shown);
    }

  *board = rd_board_empty (size->rows, size->columns);
  for (gsize cell = 0; cell < length; cell++)
    board->cells[cell] = g_ascii_isdigit (code[cell]) ? code[cell] - '0' : code[cell] - 'a' + 10;

  return TRUE;
}

static gboolean
matches (const char *head)
{
  g_autofree char *text = tidy (head);

  return g_ascii_isdigit (*text) || *text == '.' || *text == ',' || find_code (text) != NULL;
}

static gboolean
read_position (RdSource *source, RdContents *contents, GError **error)
{
  g_autofree char *raw = rd_source_read_short_text (source, error);
  g_autofree char *text = NULL;
  const char *code;
  RdBoard board;

  if (raw == NULL)
    return FALSE;

  text = tidy (raw);
  code = find_code (text);
  return (code != NULL ? parse_code (code, &board, error) : rd_board_parse (text, &board, error)) &&
         rd_contents_add_position (contents, &board, 0, RD_VARIANT_CLASSIC, error);
}

const RdFormat rd_format_position_text = { "position", RD_SIZE_LIMIT_WHOLE, matches, read_position };
