#include "config.h"

#include "core/rd-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

#define ROW_SEPARATORS "/\r\n"
#define CELL_SEPARATORS " \t,"

/* Moves @cursor past the next cell of its row. Returns that cell's length, or 0 at the row's end. */
static gsize
next_cell (const char **cursor)
{
  gsize length;

  *cursor += strspn (*cursor, CELL_SEPARATORS);
  length = strcspn (*cursor, CELL_SEPARATORS ROW_SEPARATORS);
  *cursor += length;
  return length;
}

/* Skipping a spreadsheet's blank cell would shift the tiles after it. */
static gboolean
has_blank_cell (const char *text)
{
  return strpbrk (text, ",\t") != NULL &&
         g_regex_match_simple ("(^|[,/\\r\\n]) *,|, *($|[/\\r\\n])|[0-9.]\\t\\t+[0-9.]", text, G_REGEX_RAW,
                               G_REGEX_MATCH_DEFAULT);
}

/* Finds the size without copying anything, since the text may be a large file that is no board at all. */
static gboolean
measure (const char *text, RdBoard *board, GError **error)
{
  guint rows = 0;
  guint columns = 0;

  for (const char *cursor = text; *cursor != '\0'; cursor += strspn (cursor, ROW_SEPARATORS))
    {
      guint n_cells = 0;

      while (next_cell (&cursor) > 0)
        n_cells++;
      if (n_cells == 0)
        continue;

      if (++rows == 1)
        columns = n_cells;
      else if (n_cells != columns)
        return rd_fail (error, RD_ERROR_INVALID,
                        ngettext ("Row %u of the board has %u cell, but row 1 has %u",
                                  "Row %u of the board has %u cells, but row 1 has %u", n_cells),
                        rows, n_cells, columns);
    }

  if (rows == 0)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The board is empty"));
  if (!rd_size_check (rows, columns, error))
    return FALSE;

  *board = rd_board_empty (rows, columns);
  return TRUE;
}

static gboolean
refuse_large_tile (guint row, guint column, GError **error)
{
  return rd_fail (error, RD_ERROR_LIMIT, _ ("The tile in row %u, column %u is larger than the limit of 2^40"),
                  row + 1, column + 1);
}

gboolean
rd_board_parse_cell (RdBoard *board, guint row, guint column, const char *text, GError **error)
{
  gboolean is_number = *text != '\0' && text[strspn (text, "0123456789")] == '\0';
  guint64 value = is_number ? g_ascii_strtoull (text, NULL, 10) : 0;
  guint exponent = 0;

  if (value > rd_exponent_to_value (RD_MAX_SET_EXPONENT))
    return refuse_large_tile (row, column, error);

  while (rd_exponent_to_value (exponent) < value)
    exponent++;

  if (rd_exponent_to_value (exponent) != value || (!is_number && !g_str_equal (text, ".")))
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("“%s” in row %u, column %u is not a tile: use 0 for empty, or 2, 4, 8 and so on"),
                    rd_text_excerpt (text).text, row + 1, column + 1);

  board->cells[row * board->columns + column] = exponent;
  return TRUE;
}

gboolean
rd_board_parse (const char *text, RdBoard *board, GError **error)
{
  const char *cursor = text;
  RdBoard parsed;

  if (has_blank_cell (text))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The board has a blank cell: write 0 for an empty one"));
  if (!measure (text, &parsed, error))
    return FALSE;

  for (guint cell = 0; cell < rd_board_get_n_cells (&parsed); cell++)
    {
      g_autofree char *word = NULL;
      gsize length;

      cursor += strspn (cursor, CELL_SEPARATORS ROW_SEPARATORS);
      length = next_cell (&cursor);
      word = g_strndup (cursor - length, length);
      if (!rd_board_parse_cell (&parsed, cell / parsed.columns, cell % parsed.columns, word, error))
        return FALSE;
    }

  if (!rd_board_check (&parsed, error))
    return FALSE;

  *board = parsed;
  return TRUE;
}

gboolean
rd_board_check (const RdBoard *board, GError **error)
{
  if (!rd_size_check (board->rows, board->columns, error))
    return FALSE;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] > RD_MAX_SET_EXPONENT)
      return refuse_large_tile (cell / board->columns, cell % board->columns, error);

  if (rd_board_get_top_exponent (board) == 0)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The board has no tiles"));

  return TRUE;
}

char *
rd_tile_to_string (guint exponent)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));
}

char *
rd_board_to_string (const RdBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    {
      if (cell > 0)
        g_string_append_c (text, cell % board->columns == 0 ? '/' : ' ');
      g_string_append_printf (text, "%" G_GUINT64_FORMAT, rd_exponent_to_value (board->cells[cell]));
    }

  return g_string_free (text, FALSE);
}
