#include "core/rd-packed-game.h"

#include <string.h>

#include "core/rd-packing.h"

struct _RdPackedGame
{
  RdRecord record;
  guint64 opening_score;
  guint current;
  guint n_choices;
  guint n_move_bytes;
  RdRules rules;
  /* The redo choices are followed by the opening's cells, the packed moves and the name. */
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
  RdPackedGame *self;
  guint n_move_bytes;

  g_byte_array_append (bytes, opening.board.cells, rd_board_get_n_cells (&opening.board));
  rd_history_pack (history, 1, rd_history_get_n_moves (history), bytes);
  n_move_bytes = bytes->len - rd_board_get_n_cells (&opening.board);
  g_byte_array_append (bytes, (const guint8 *) name, strlen (name) + 1);

  self = g_malloc (sizeof *self + n_forks * sizeof (guint) + bytes->len);
  *self = (RdPackedGame){
    *rd_game_get_record (game), opening.score, rd_history_get_current (history), n_forks, n_move_bytes,
    rd_game_get_rules (game)
  };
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
  RdHistory *history;

  /* No step can fail, since the game passed the same checks before it was packed. */
  memcpy (opening.cells, cells, rd_board_get_n_cells (&opening));
  history = rd_history_new (&opening, self->opening_score, self->rules.variant, NULL);
  rd_history_unpack (history, moves, self->n_move_bytes, NULL);
  rd_history_restore (history, self->choices, self->n_choices, self->current, NULL);
  return rd_game_new_from_record (history, &self->record, (const char *) moves + self->n_move_bytes, NULL);
}
