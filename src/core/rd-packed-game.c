#include "core/rd-packed-game.h"

#include <string.h>

#include "core/rd-packing.h"

struct _RdPackedGame
{
  RdRecord record;
  guint64 opening_score;
  guint current;
  guint n_choices;
  guint n_named_lines;
  guint n_move_bytes;
  RdRules rules;
  /* The redo choices are followed by the opening's cells, the packed moves, the name, and each named line's
   * start node and name. */
  guint choices[];
};

RdPackedGame *
rd_game_pack (RdGame *game)
{
  const RdHistory *history = rd_game_get_history (game);
  const char *name = rd_game_get_name (game) != NULL ? rd_game_get_name (game) : "";
  RdPosition opening = rd_history_get_position (history, RD_OPENING);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint n_forks;
  const guint *forks = rd_history_get_forks (history, &n_forks);
  g_autoptr (GArray) named = rd_game_list_named_lines (game);
  RdPackedGame *self;
  guint n_move_bytes;

  g_byte_array_append (bytes, opening.board.cells, rd_board_get_n_cells (&opening.board));
  rd_history_pack (history, 1, rd_history_get_n_moves (history), bytes);
  n_move_bytes = bytes->len - rd_board_get_n_cells (&opening.board);
  g_byte_array_append (bytes, (const guint8 *) name, strlen (name) + 1);
  for (guint i = 0; i < named->len; i++)
    {
      guint node = g_array_index (named, guint, i);
      const char *line_name = rd_game_get_line_name (game, node);

      g_byte_array_append (bytes, (const guint8 *) &node, sizeof node);
      g_byte_array_append (bytes, (const guint8 *) line_name, strlen (line_name) + 1);
    }

  self = g_malloc (sizeof *self + n_forks * sizeof (guint) + bytes->len);
  *self = (RdPackedGame){ *rd_game_get_record (game),
                          opening.score,
                          rd_history_get_current (history),
                          n_forks,
                          named->len,
                          n_move_bytes,
                          rd_game_get_rules (game) };
  for (guint i = 0; i < n_forks; i++)
    self->choices[i] = rd_history_get_redo_child (history, forks[i]);
  memcpy (&self->choices[n_forks], bytes->data, bytes->len);
  return self;
}

const RdRecord *
rd_packed_game_get_record (const RdPackedGame *self)
{
  return &self->record;
}

RdGame *
rd_packed_game_unpack (const RdPackedGame *self)
{
  RdBoard opening = rd_board_empty (self->rules.rows, self->rules.columns);
  const guint8 *cells = (const guint8 *) &self->choices[self->n_choices];
  const guint8 *moves = cells + rd_board_get_n_cells (&opening);
  const char *name = (const char *) moves + self->n_move_bytes;
  RdHistory *history;
  RdGame *game;

  /* No step can fail, since the game passed the same checks before it was packed. */
  memcpy (opening.cells, cells, rd_board_get_n_cells (&opening));
  history = rd_history_new (&opening, self->opening_score, self->rules.variant, NULL);
  rd_history_unpack (history, moves, self->n_move_bytes, NULL);
  rd_history_restore (history, self->choices, self->n_choices, self->current, NULL);
  game = rd_game_new_from_record (history, &self->record, name, NULL);
  for (guint i = 0; i < self->n_named_lines; i++)
    {
      guint node;

      name += strlen (name) + 1;
      memcpy (&node, name, sizeof node);
      name += sizeof node;
      rd_game_set_line_name (game, node, name, NULL);
    }

  return game;
}
