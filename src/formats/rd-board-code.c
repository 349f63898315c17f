#include "config.h"

#include "formats/rd-board-code.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-notation.h"
#include "core/rd-text.h"

static const char digits[] = G_CSET_DIGITS G_CSET_a_2_z;

static const RdRules sizes[] = { { 4, 4 }, { 3, 4 }, { 3, 3 }, { 2, 4 } };

static const RdRules *
find_size (gsize n_cells)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (n_cells == (gsize) sizes[i].rows * sizes[i].columns)
      return &sizes[i];

  return NULL;
}

static const char *
find_in_link (const char *text)
{
  static const char *const marks[] = { "?board=", "&board=", "/p/" };

  for (gsize i = 0; strpbrk (text, " \t\n") == NULL && i < G_N_ELEMENTS (marks); i++)
    if (strstr (text, marks[i]) != NULL)
      return strstr (text, marks[i]) + strlen (marks[i]);

  return NULL;
}

/* The last cell to be filled can be a 4, and each of the others doubles that. */
static gboolean
could_be_made (const RdBoard *board)
{
  return rd_board_get_top_exponent (board) <= rd_board_get_n_cells (board) + 1;
}

gboolean
rd_text_has_board_code (const char *text)
{
  gsize length = strspn (text, digits);

  return find_in_link (text) != NULL ||
         (text[length] == '\0' && (g_ascii_isdigit (*text) || find_size (length) != NULL));
}

gboolean
rd_board_parse_code (const char *text, RdBoard *board, GError **error)
{
  const char *linked = find_in_link (text);
  const char *start = linked != NULL ? linked : text;
  const char *code =
      g_str_has_prefix (start, "0x") && find_size (strspn (start, digits)) == NULL ? start + 2 : start;
  const RdRules *size = find_size (strspn (code, digits));

  if (size == NULL)
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("“%s” is not a position: a code has 8, 9, 12 or 16 characters"),
                    rd_text_excerpt (start).text);

  *board = rd_board_empty (size->rows, size->columns);
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    board->cells[cell] = strchr (digits, code[cell]) - digits;

  /* Any word is a code otherwise. A link is surely meant as one, and may fill spare cells with large tiles.
   */
  if (linked == NULL && !could_be_made (board))
    return rd_fail (
        error, RD_ERROR_INVALID,
        _ ("“%s” is not a position: as a code, it holds a tile that a %ux%u board could never make"),
        rd_text_excerpt (start).text, board->rows, board->columns);

  return rd_board_check (board, error);
}

char *
rd_board_to_code (const RdBoard *board, GError **error)
{
  guint n_cells = rd_board_get_n_cells (board);
  const RdRules *size = find_size (n_cells);
  char *code;

  if (size == NULL || size->rows != board->rows)
    {
      g_set_error (error, RD_ERROR, RD_ERROR_INVALID,
                   _ ("A %ux%u board has no code: only 4x4, 3x4, 3x3 and 2x4 do"), board->rows,
                   board->columns);
      return NULL;
    }
  if (!could_be_made (board))
    {
      g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID,
                           _ ("This position has no code: it holds a tile that its board could never make"));
      return NULL;
    }

  code = g_malloc0 (n_cells + 1);
  for (guint cell = 0; cell < n_cells; cell++)
    code[cell] = digits[board->cells[cell]];

  return code;
}
