#include "library/rd-follow.h"

#include "core/rd-kinship.h"
#include "core/rd-random.h"

#define BUSY_INTERVAL_MS 50
#define IDLE_INTERVAL_MS 200
/* A long game is slow to read, and must not take more than a tenth of the window's time. */
#define REST_PER_WORK 9

static gboolean
is_up_to_date (RdGame *game, const RdSummary *stored)
{
  const RdPosition *position = rd_game_get_position (game);

  return stored->total_moves == rd_history_get_n_moves (rd_game_get_history (game)) &&
         stored->current.moves == position->moves &&
         rd_board_equal (&stored->current.board, &position->board);
}

/* One move from the position on show is made as a move, so that it is animated. The seed gives its tile. */
static void
catch_up (RdGame *game, RdGame *stored)
{
  const RdHistory *history = rd_game_get_history (game);
  const RdHistory *latest = rd_game_get_history (stored);
  guint node = rd_history_get_current (latest);

  if (node == rd_history_get_n_moves (history) + 1 &&
      rd_history_get_move (latest, node).parent == rd_history_get_current (history))
    {
      RdMove move = rd_history_get_move (latest, node);
      RdStep step = rd_history_get_step (latest, node);
      RdTile tile = rd_random_tile (rd_game_get_record (game)->seed, rd_history_get_depth (latest, node),
                                    &step.slide.board, rd_game_get_rules (game).variant);

      if (rd_board_equal (&step.before, &rd_game_get_position (game)->board) && tile.cell == move.tile.cell &&
          tile.exponent == move.tile.exponent)
        rd_game_move (game, move.direction, move.duration_ms, RD_MOVER_SCRIPT, NULL);
    }

  if (rd_history_compare (history, latest) == RD_KINSHIP_EXTENDED)
    rd_game_extend (game, stored);
  else if (rd_history_compare (history, latest) == RD_KINSHIP_CONTAINS)
    rd_game_go_to (game, node);
}

guint
rd_library_follow (RdLibrary *self, RdOpenGame *picture)
{
  RdGame *game = rd_open_game_get_game (picture);
  gint64 id = rd_open_game_get_id (picture);
  gint64 start = g_get_monotonic_time ();
  g_auto (RdSummary) summary = { 0 };
  g_autoptr (RdGame) stored = NULL;

  g_return_val_if_fail (!rd_open_game_check_writable (picture, NULL), IDLE_INTERVAL_MS);

  /* A game that cannot be read just stays as it was shown. Playing it says why. */
  if (!rd_library_get_summary (self, id, &summary, NULL) || is_up_to_date (game, &summary))
    return IDLE_INTERVAL_MS;
  if ((stored = rd_library_read_game (self, id, NULL)) != NULL)
    catch_up (game, stored);

  return MAX (BUSY_INTERVAL_MS, (g_get_monotonic_time () - start) * REST_PER_WORK / G_TIME_SPAN_MILLISECOND);
}
