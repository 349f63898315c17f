#pragma once

#include "core/rd-game.h"
#include "core/rd-notation.h"

G_BEGIN_DECLS

/* Any board, an empty one and one of a single row too. */
RdBoard board_from (const char *text);

#define assert_board(board, text)                                                                            \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autofree char *actual_board = rd_board_to_string (board);                                              \
    g_assert_cmpstr (actual_board, ==, text);                                                                \
  }                                                                                                          \
  G_STMT_END

void assert_same_position (const RdPosition *a, const RdPosition *b);
/* Every move, redo choice, date and entry. */
void assert_same_game (RdGame *a, RdGame *b);

/* A game with a known seed that counts as unassisted, from @board or else from its random opening. */
RdGame *game_from (RdRules rules, guint64 seed, const char *board);

/* Makes a possible move of a person's, chosen by @random. Returns FALSE if the game is over. */
gboolean move_at_random (RdGame *game, GRand *random);
/* Moves, undoes, redoes and jumps. */
void wander (RdGame *game, GRand *random, guint n_steps);

/* A new folder, which is removed with all that it holds when the variable goes out of scope. */
typedef char ScratchFolder;
ScratchFolder *scratch_folder_new (void);
void scratch_folder_free (ScratchFolder *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScratchFolder, scratch_folder_free)

G_END_DECLS
