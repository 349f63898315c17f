#include "config.h"

#include "formats/rd-board-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "formats/rd-board-code.h"
#include "formats/rd-board-layouts.h"
#include "formats/rd-json.h"

#define SEPARATORS " \t\n,/"
#define WHOLE_CELL(pattern) "(?<![^" SEPARATORS "])(" pattern ")(?![^" SEPARATORS "])"
/* The lines that `redouble-cli show` prints around a board, in any language. */
#define CAPTION_LINE "^(?=.* · )(?!([-0-9._ \\t/,|]|·)*$).*$"

static gboolean
is_one_of (gunichar c, const char *characters)
{
  return g_utf8_strchr (characters, -1, c) != NULL;
}

/* Without the quotes of a shell, a spreadsheet or a chat, and with plain spaces, line ends and rules. */
static char *
tidy (const char *text)
{
  g_autofree char *valid = rd_text_replace (rd_text_replace (g_utf8_make_valid (text, -1), "\r\n?", "\n"),
                                            "^```[a-z]*$|" CAPTION_LINE, "");
  GString *tidied = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (is_one_of (c, "│┃║┆┊╎"))
        g_string_append_c (tidied, '|');
      else if (c >= 0x2500 && c <= 0x257f)
        g_string_append_c (tidied, '+');
      else if (is_one_of (c, "·–—−"))
        g_string_append_c (tidied, '-');
      else if (!is_one_of (c, "\"'`“”‘’\ufeff"))
        g_string_append_unichar (tidied, c >= 0x80 && g_unichar_isspace (c) ? ' ' : g_unichar_tolower (c));
    }

  return g_string_free (tidied, FALSE);
}

/* The "board" of one of our own states, as nested lists. */
static char *
take_from_state (const char *text, GError **error)
{
  g_autoptr (json_t) state = json_loads (text, 0, NULL);
  json_t *board = rd_json_find (state, "board");

  if (json_is_array (board))
    return json_dumps (board, JSON_COMPACT);

  g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID,
                       state != NULL ? _ ("This JSON has no “board”") : _ ("This is not valid JSON"));
  return NULL;
}

static GStrv
split_cells (const char *rows)
{
  g_autofree char *spaced = rd_text_replace (g_strdup (rows), "[" SEPARATORS "]+", " ");

  return g_strsplit (g_strstrip (spaced), " ", 0);
}

/* One row is no board, but 9 or 16 values make a square one. */
static char *
fold_flat_list (const char *row, GError **error)
{
  g_auto (GStrv) cells = split_cells (row);
  guint n_cells = g_strv_length (cells);
  guint side = n_cells == 9 ? 3 : 4;
  GString *rows;

  if (n_cells != side * side)
    {
      g_set_error (error, RD_ERROR, RD_ERROR_INVALID,
                   _ ("The size 1x%u is not possible: split the rows with “/”, or give 9 or 16 values"),
                   n_cells);
      return NULL;
    }

  rows = g_string_new (NULL);
  for (guint cell = 0; cell < n_cells; cell++)
    g_string_append_printf (rows, "%s%c", cells[cell], (cell + 1) % side == 0 ? '/' : ' ');

  return g_string_free (rows, FALSE);
}

static gboolean
parse_rows (const char *text, RdBoard *board, gboolean *is_fixed, GError **error)
{
  g_autofree char *rows = rd_board_layout_to_rows (text, error);
  g_auto (GStrv) cells = NULL;

  if (rows == NULL)
    return FALSE;

  /* Semicolons split rows if nothing else does, and otherwise cells, as in a European spreadsheet. */
  g_strstrip (rows);
  g_strdelimit (rows, ";", strpbrk (rows, "/\n") != NULL ? ',' : '/');
  rows = rd_text_replace (rows, WHOLE_CELL ("-|_+|null|none|nil"), "0");
  rows = rd_text_replace (rows, WHOLE_CELL ("([0-9]+)\\.0?"), "\\2");

  if (*rows != '\0' && strpbrk (rows, "/\n") == NULL && !rd_text_matches (rows, "(^|,) *(,|$)|\\t\\t"))
    {
      g_autofree char *row = g_steal_pointer (&rows);

      if ((rows = fold_flat_list (row, error)) == NULL)
        return FALSE;
    }

  if (is_fixed == NULL)
    return rd_board_parse (rows, board, error);

  cells = split_cells (rows);
  rows = rd_text_replace (rows, WHOLE_CELL ("x"), "2");
  if (!rd_board_parse (rows, board, error))
    return FALSE;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if ((is_fixed[cell] = g_str_equal (cells[cell], "x")))
      board->cells[cell] = 0;

  return TRUE;
}

static gboolean
is_missing_web_game (const char *word)
{
  return g_str_equal (word, "undefined") || g_str_equal (word, "null");
}

gboolean
rd_board_parse_endgame (const char *text, RdBoard *board, gboolean is_fixed[RD_MAX_CELLS], GError **error)
{
  const char *start = text + strspn (text, " \t\r\n");
  g_autofree char *lists = NULL;
  g_autofree char *tidied = NULL;
  g_autofree char *word = NULL;

  if (is_fixed != NULL)
    memset (is_fixed, 0, RD_MAX_CELLS * sizeof *is_fixed);
  if (*start == '{' && (lists = take_from_state (start, error)) == NULL)
    return FALSE;

  tidied = tidy (lists != NULL ? lists : text);
  word = g_strstrip (g_strdup (tidied));
  if (is_missing_web_game (word))
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("“%s” is what the web game gives once it is lost: it keeps no lost game"), word);

  return rd_text_has_board_code (word) ? rd_board_parse_code (word, board, error)
                                       : parse_rows (tidied, board, is_fixed, error);
}

gboolean
rd_board_parse_text (const char *text, RdBoard *board, GError **error)
{
  g_return_val_if_fail (text != NULL && board != NULL, FALSE);

  return rd_board_parse_endgame (text, board, NULL, error);
}

gboolean
rd_text_resembles_board (const char *text)
{
  g_autofree char *tidied = g_strstrip (tidy (text));

  if (*text == '{')
    return rd_json_head_has_key (text, "board");

  return rd_text_matches (tidied,
                          "\\A([a-z_.]+\\()?[][\\s]*([-0-9.,;_|+=]|(null|none|nil)\\b|\\S*\\t[0-9])") ||
         is_missing_web_game (tidied) || rd_text_has_board_code (tidied);
}
