#include "config.h"

#include "formats/rd-board-layouts.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"

#define REGEX_FLAGS (G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_LF)
#define RULE_LINE "^(?=.*(--|[+=]|:-|-:))[-+=|: \\t]++$"

static guint
count (const char *text, char wanted)
{
  guint n = 0;

  for (const char *p = text; *p != '\0'; p++)
    n += *p == wanted;

  return n;
}

static gboolean
is_blank_row (const char *row)
{
  return row[strspn (row, "| \t")] == '\0';
}

static void
append_row (GString *rows, const char *line, const char *separator)
{
  g_auto (GStrv) cells = g_strsplit (line, separator, 0);

  for (guint i = 0; cells[i] != NULL; i++)
    g_string_append_printf (rows, "%s ", *g_strstrip (cells[i]) != '\0' ? cells[i] : "0");

  g_string_append_c (rows, '\n');
}

/* JSON's and Python's lists, and NumPy's and MATLAB's arrays. */
static char *
lists_to_rows (const char *text, GError **error)
{
  g_autofree char *lists = rd_text_replace (
      g_strdup (text), "\\A\\s*[a-z_.]+\\(|(,\\s*dtype=[a-z0-9_.]+)?\\)\\s*\\z|[;,]\\s*\\z", "");
  g_autofree char *frame = NULL;

  /* A list may be wrapped over lines, and may end in a comma. */
  lists = rd_text_replace (lists, "\\s+", " ");
  lists = rd_text_replace (lists, ", ?]", "]");
  frame = rd_text_replace (g_strdup (lists), "\\[[^][]+]", "r");
  frame = rd_text_replace (frame, " |(?<=r) ?,", "");
  if (!rd_text_matches (frame, "^(r+|\\[r+])$"))
    {
      g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID,
                           _ ("The board’s brackets do not hold a list of rows: it may be cut off"));
      return NULL;
    }

  return rd_text_replace (rd_text_replace (g_steal_pointer (&lists), "] ?,? ?\\[", "/"), "[][]", "");
}

/* Markdown needs a heading, so a blank row above the only rule may be one, or may be empty cells. */
static gboolean
judge_heading (GPtrArray *rows, GError **error)
{
  guint n_columns = count (rows->pdata[0], '|') + 1;

  if (rows->len == n_columns + 1)
    g_ptr_array_remove_index (rows, 0);

  return rows->len == n_columns ||
         rd_fail (
             error, RD_ERROR_INVALID,
             _ ("The table’s blank first row may be a heading or empty cells: remove it, or write 0 in it"));
}

static char *
table_to_rows (const char *text, GError **error)
{
  g_autofree char *trimmed = rd_text_replace (g_strdup (text), "^\\s+|[ \\t]+$", "");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (trimmed), "\n", 0);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GRegex) rule = g_regex_new (RULE_LINE, REGEX_FLAGS, G_REGEX_MATCH_DEFAULT, NULL);
  gboolean has_sides = TRUE;
  gboolean has_heading = FALSE;
  guint n_rules = 0;
  guint n_in_band = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    if (g_regex_match (rule, lines[i], G_REGEX_MATCH_DEFAULT, NULL))
      has_heading = ++n_rules == 1 && i == 1;
    else
      has_sides &= lines[i][0] == '|' && strlen (lines[i]) > 1 && g_str_has_suffix (lines[i], "|");

  for (guint i = 0; lines[i] != NULL; i++)
    {
      char *row = lines[i] + has_sides;

      if (g_regex_match (rule, lines[i], G_REGEX_MATCH_DEFAULT, NULL))
        {
          n_in_band = 0;
          continue;
        }

      row[strlen (row) - has_sides] = '\0';

      /* With a rule under every row, blank lines only make the cells taller. */
      if (n_rules > 3 && n_in_band++ > 0 && (is_blank_row (row) || is_blank_row (rows->pdata[rows->len - 1])))
        rows->pdata[rows->len - 1] = is_blank_row (row) ? rows->pdata[rows->len - 1] : row;
      else
        g_ptr_array_add (rows, row);
    }

  if (has_heading && is_blank_row (rows->pdata[0]) && !judge_heading (rows, error))
    return NULL;

  for (guint i = 0; i < rows->len; i++)
    append_row (plain, rows->pdata[i], "|");

  return g_string_free (g_steal_pointer (&plain), FALSE);
}

/* Returns NULL if the tabs are only spacing. A program that prints 0 for an empty cell often ends each row
 * with a tab, which a spreadsheet would mean as a column. */
static char *
spreadsheet_to_rows (const char *text)
{
  g_autofree char *plain =
      rd_text_replace (g_strdup (text), "(?<![0-9,.])([0-9]{1,3})[,.]([0-9]{3})(?![0-9,.])", "\\1\\2");
  g_auto (GStrv) lines = g_strsplit (plain, "\n", 0);
  g_autoptr (GString) rows = g_string_new (NULL);
  gboolean has_blank_row = FALSE;
  guint n_columns = 0;
  guint n_rows = 0;

  if (strpbrk (plain, "/,;") != NULL || rd_text_matches (plain, "\\S +\\S"))
    return NULL;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      if (lines[i][strspn (lines[i], " ")] == '\0')
        continue;
      if (n_rows++ > 0 && count (lines[i], '\t') + 1 != n_columns)
        return NULL;

      n_columns = count (lines[i], '\t') + 1;
      has_blank_row |= lines[i][strspn (lines[i], " \t")] == '\0';
      append_row (rows, lines[i], "\t");
    }

  if (n_rows != n_columns && !has_blank_row && rd_text_matches (plain, "(?<!\\S)[-0._](?!\\S)"))
    return NULL;

  return g_string_free (g_steal_pointer (&rows), FALSE);
}

char *
rd_board_layout_to_rows (const char *text, GError **error)
{
  char *rows = NULL;

  if (strpbrk (text, "[]") != NULL)
    return lists_to_rows (text, error);
  if (strchr (text, '|') != NULL)
    return table_to_rows (text, error);
  if (strchr (text, '\t') != NULL)
    rows = spreadsheet_to_rows (text);

  return rows != NULL ? rows : rd_text_replace (g_strdup (text), RULE_LINE, "");
}

char *
rd_text_replace (char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, REGEX_FLAGS, G_REGEX_MATCH_DEFAULT, NULL);
  char *replaced = g_regex_replace (regex, text, -1, 0, replacement, G_REGEX_MATCH_DEFAULT, NULL);

  /* Matching gives up on text that takes too long, which is no board. */
  if (replaced == NULL)
    return text;

  g_free (text);
  return replaced;
}

gboolean
rd_text_matches (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, REGEX_FLAGS, G_REGEX_MATCH_DEFAULT);
}
