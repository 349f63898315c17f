/* GNOME 2048's "saved": a line with the size, the rows, and usually a score. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "formats/rd-board-layouts.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"

typedef struct
{
  guint number;
  GStrv words;
  guint n_words;
} Line;

static void
line_clear (gpointer data)
{
  g_strfreev (((Line *) data)->words);
}

/* The lines that are not blank. */
static GArray *
split_lines (const char *text, guint first_number)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_auto (GStrv) texts = g_strsplit (text, "\n", 0);

  g_array_set_clear_func (lines, line_clear);
  for (guint i = 0; texts[i] != NULL; i++)
    {
      Line line = { .number = first_number + i };

      if (*g_strstrip (texts[i]) == '\0')
        continue;

      line.words = g_strsplit_set (texts[i], " \t", 0);
      for (GStrv word = line.words; *word != NULL; word++)
        if (**word != '\0')
          line.words[line.n_words++] = *word;
        else
          g_free (*word);
      line.words[line.n_words] = NULL;
      g_array_append_val (lines, line);
    }

  return lines;
}

static gboolean
parse_size (GArray *lines, guint64 *rows, guint64 *columns)
{
  const Line *first = (const Line *) lines->data;

  return lines->len > 0 && first->n_words == 2 &&
         g_ascii_string_to_unsigned (first->words[0], 10, 1, 99, rows, NULL) &&
         g_ascii_string_to_unsigned (first->words[1], 10, 1, 99, columns, NULL);
}

static gboolean
check_shape (GArray *lines, guint rows, guint columns, GError **error)
{
  for (guint i = 1; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      if (i <= rows ? line->n_words != columns : i > rows + 1 || line->n_words != 1)
        {
          g_set_error (error, RD_ERROR, RD_ERROR_INVALID,
                       _ ("This does not fit the size %ux%u on the first line of the GNOME 2048 save"), rows,
                       columns);
          return rd_fail_at_line (error, line->number);
        }
    }

  if (lines->len > rows)
    return TRUE;

  g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The GNOME 2048 save is cut off"));
  return rd_fail_at_line (error, g_array_index (lines, Line, lines->len - 1).number + 1);
}

static gboolean
is_tile (guint64 value)
{
  return value >= 2 && (value & (value - 1)) == 0;
}

static gboolean
matches (const char *head)
{
  g_autoptr (GArray) lines = split_lines (head, 1);
  guint64 rows;
  guint64 columns;

  if (!parse_size (lines, &rows, &columns))
    return FALSE;

  /* A spreadsheet's first row may hold two tiles and blank cells. GNOME writes its empty cells out. */
  if (rd_text_matches (head, "\\A[0-9]+\\t+[0-9]+\\t*$"))
    return check_shape (lines, rows, columns, NULL) &&
           (rd_text_matches (head, "\\b[01]\\b") || !rd_text_matches (head, "\\t(\\t|$)"));

  /* Of the texts with another shape, only what could be a position of two columns is left to that format. */
  return check_shape (lines, rows, columns, NULL) || lines->len == 1 ||
         g_array_index (lines, Line, 1).n_words != 2 || (columns == 2 && !is_tile (rows));
}

static gboolean
read_save (RdSource *source, RdContents *contents, GError **error)
{
  g_autoptr (GArray) lines = NULL;
  guint64 rows = 0;
  guint64 columns = 0;
  guint64 score = 0;
  RdBoard board;

  if (!rd_source_check_short (source, error))
    return FALSE;

  lines = split_lines (rd_source_get_rest (source), source->line);
  parse_size (lines, &rows, &columns);
  if (rows == 1 || columns == 1)
    return rd_fail (
        error, RD_ERROR_INVALID,
        _ ("This GNOME 2048 board is %ux%u, and boards with one row or one column cannot be played here"),
        (guint) rows, (guint) columns);
  if (!rd_size_check (rows, columns, error) || !check_shape (lines, rows, columns, error))
    return FALSE;

  board = rd_board_empty (rows, columns);
  for (guint cell = 0; cell < rows * columns; cell++)
    {
      const Line *line = &g_array_index (lines, Line, 1 + cell / columns);
      const char *word = line->words[cell % columns];

      /* GNOME's version 50 reads a 1 as empty. */
      if (!g_str_equal (word, "1") &&
          !rd_board_parse_cell (&board, cell / columns, cell % columns, word, error))
        return rd_fail_at_line (error, line->number);

      /* GNOME ignores its own score line too, and shows what the tiles took to make from twos. */
      if (board.cells[cell] > 0)
        score += (board.cells[cell] - 1) * rd_exponent_to_value (board.cells[cell]);
    }

  return rd_contents_add_position (contents, &board, score,
                                   rd_contents_get_variant (contents, RD_VARIANT_TWOS_ONLY), error);
}

const RdFormat rd_format_gnome_save = { "gnome-save", matches, read_save };
