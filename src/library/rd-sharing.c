#include "library/rd-sharing.h"

#include "formats/rd-board-code.h"
#include "formats/rd-verse.h"
#include "library/rd-library-private.h"
#include "store/rd-games.h"

char *
rd_game_share (RdGame *game, RdShareFormat format, GError **error)
{
  g_return_val_if_fail (RD_IS_GAME (game), NULL);

  return format == RD_SHARE_VERSE ? rd_game_to_verse_replay (game, error)
                                  : rd_board_to_code (&rd_game_get_position (game)->board, error);
}

RdGame *
rd_library_read_game (RdLibrary *self, gint64 id, GError **error)
{
  g_auto (RdAttempt) attempt = { 0 };
  RdGame *game = NULL;
  RdSaved saved;

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  while (rd_database_try (rd_library_get_database (self), &attempt, error))
    game = rd_store_load_game (attempt.connection, id, &saved, &attempt.error);

  return game;
}
