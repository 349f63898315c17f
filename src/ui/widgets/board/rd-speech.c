#include "config.h"

#include "ui/widgets/board/rd-speech.h"

#include <glib/gi18n.h>

#include "ui/widgets/board/rd-motion.h"

/* Without separators, which would be heard as the commas of a list. */
static char *
spell_number (guint64 number)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, number);
}

static void
append_tile (GString *list, guint exponent)
{
  g_autofree char *value = spell_number (rd_exponent_to_value (exponent));

  if (list->len > 0)
    /* Translators: this goes between the tiles in a list that a screen reader says. */
    g_string_append (list, C_ ("list of tiles", ", "));
  /* Translators: a screen reader says this of a cell with no tile. */
  g_string_append (list, exponent == 0 ? C_ ("cell", "empty") : value);
}

static char *
describe_move (const RdStep *step, const char *score)
{
  g_autoptr (GString) merged = g_string_new (NULL);
  g_autofree char *value = spell_number (rd_exponent_to_value (step->tile.exponent));
  guint row = step->tile.cell / step->before.columns + 1U;
  guint column = step->tile.cell % step->before.columns + 1U;
  guint8 arrivals[RD_MAX_CELLS];

  rd_step_count_arrivals (step, arrivals);
  for (guint cell = 0; cell < rd_board_get_n_cells (&step->before); cell++)
    if (arrivals[cell] > 1)
      append_tile (merged, step->slide.board.cells[cell]);

  if (merged->len == 0)
    /* Translators: said after every move, so keep it short. %s is the tile that appeared, 2 or 4. */
    return g_strdup_printf (_ ("New %s at row %u, column %u."), value, row, column);

  /* Translators: said after every merge, so keep it short. The first %s lists the tiles that were made, as
   * in “8, 4”, and the second is the tile that appeared. */
  return g_strdup_printf (_ ("Merged %s. New %s at row %u, column %u. Score %s."), merged->str, value, row,
                          column, score);
}

char *
rd_speech_cell (const RdBoard *board, guint cell)
{
  g_autoptr (GString) tile = g_string_new (NULL);

  append_tile (tile, board->cells[cell]);
  /* Translators: a screen reader says this of a cell. %s is a number, or “empty”. */
  return g_strdup_printf (_ ("Row %u, column %u: %s"), cell / board->columns + 1, cell % board->columns + 1,
                          tile->str);
}

char *
rd_speech_row (const RdBoard *board, guint row)
{
  g_autoptr (GString) tiles = g_string_new (NULL);

  for (guint column = 0; column < board->columns; column++)
    append_tile (tiles, board->cells[row * board->columns + column]);
  /* Translators: a screen reader says this of a row. %s lists its tiles, as in “2, empty, 4, 8”. */
  return g_strdup_printf (_ ("Row %u: %s."), row + 1, tiles->str);
}

char *
rd_speech_board (const RdBoard *board)
{
  g_auto (GStrv) rows = g_new0 (char *, board->rows + 1);

  for (guint row = 0; row < board->rows; row++)
    rows[row] = rd_speech_row (board, row);
  return g_strjoinv (" ", rows);
}

char *
rd_speech_change (const RdChange *change, const RdPosition *position)
{
  g_autofree char *score = spell_number (position->score);

  if (change->kind == RD_CHANGE_UNDO)
    /* Translators: a screen reader says this after Undo. */
    return g_strdup_printf (_ ("Back to move %u. Score %s."), position->moves, score);
  if (change->kind == RD_CHANGE_JUMP)
    /* Translators: a screen reader says this after a jump along the timeline. */
    return g_strdup_printf (_ ("At move %u. Score %s."), position->moves, score);
  return describe_move (&change->step, score);
}

char *
rd_speech_opened (const RdPosition *position)
{
  const RdBoard *board = &position->board;
  GString *text;

  if (position->moves > 0)
    return rd_speech_change (&(RdChange){ .kind = RD_CHANGE_JUMP }, position);

  /* Translators: a screen reader says this, and then where the first tiles are. */
  text = g_string_new (_ ("New game."));
  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] != 0)
      {
        g_autofree char *tile = rd_speech_cell (board, cell);

        g_string_append_printf (text, " %s.", tile);
      }
  return g_string_free (text, FALSE);
}

const char *
rd_speech_blocked (RdDirection direction)
{
  static const char *const texts[RD_N_DIRECTIONS] = {
    [RD_DIRECTION_LEFT] = N_ ("Cannot move left."),
    [RD_DIRECTION_RIGHT] = N_ ("Cannot move right."),
    [RD_DIRECTION_UP] = N_ ("Cannot move up."),
    [RD_DIRECTION_DOWN] = N_ ("Cannot move down."),
  };

  return _ (texts[direction]);
}
