/* Fills a data folder with games played over the last two months, for measuring and for screenshots:
 *
 *   make-games ~/scratch/redouble 10000
 *   XDG_DATA_HOME=~/scratch redouble --games
 */

#include "config.h"

#include <stdlib.h>

#include "core/rd-kinship.h"
#include "core/rd-random.h"
#include "formats/rd-game-file.h"
#include "library/rd-import.h"

#define PERIOD (60 * G_TIME_SPAN_DAY)
/* Only the newest games are played well, since that takes many times as long. */
#define N_CAREFUL_GAMES 50
#define RANDOM_SEED 1

typedef struct
{
  const char *name;
  RdRules rules;
  guint max_moves;
} Plan;

/* The newest games, newest first. */
static const Plan plans[] = {
  { "Going for 4096", { 4, 4, RD_VARIANT_CLASSIC }, 1300 },
  { "Long run", { 5, 5, RD_VARIANT_CLASSIC }, 4000 },
  { NULL, { 2, 4, RD_VARIANT_CASCADE }, 30 },
  { "Café break", { 3, 3, RD_VARIANT_CLASSIC }, RD_MAX_MOVES },
};

/* Tiles count for more the nearer they are to the start of a snake through the board. */
static double
rate_board (const RdBoard *board)
{
  double rating = 0;

  for (guint row = 0; row < board->rows; row++)
    for (guint step = 0; step < board->columns; step++)
      {
        guint column = row % 2 == 0 ? step : board->columns - 1 - step;

        rating = rating * 1.5 + (double) rd_exponent_to_value (board->cells[row * board->columns + column]);
      }

  return rating;
}

/* Looks ahead at the very tiles that will appear, up to move @horizon. */
static double
search (RdGame *game, const RdBoard *board, guint move, guint horizon, RdDirection *best_direction)
{
  RdVariant variant = rd_game_get_rules (game).variant;
  double best = -1;

  if (move > horizon)
    return rate_board (board);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdDirection next;
      RdSlide slide;
      RdTile tile;
      double rating;

      if (!rd_board_slide (board, variant, direction, &slide))
        continue;

      tile = rd_random_tile (rd_game_get_record (game)->seed, move, &slide.board, variant);
      slide.board.cells[tile.cell] = tile.exponent;
      rating = search (game, &slide.board, move + 1, horizon, &next) + 1;
      if (rating > best)
        {
          best = rating;
          *best_direction = direction;
        }
    }

  return best;
}

static RdGame *
copy_with_date (RdGame *game, gint64 date, GError **error)
{
  RdPosition opening = rd_history_get_position (rd_game_get_history (game), RD_OPENING);
  RdHistory *history = rd_history_new (&opening.board, 0, rd_game_get_rules (game).variant, error);
  RdRecord record = *rd_game_get_record (game);

  if (history == NULL)
    return NULL;

  rd_history_catch_up (history, rd_game_get_history (game));
  record.created = record.last_played = date;
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    record.peaks[table].date = date;

  return rd_game_new_from_record (history, &record, rd_game_get_name (game), error);
}

/* @age is 0 for the newest game. */
static RdGame *
play_game (guint age, gint64 date, GError **error)
{
  Plan plan = age < G_N_ELEMENTS (plans) ? plans[age] : (Plan){ NULL, RD_RULES_DEFAULT, RD_MAX_MOVES };
  guint lookahead = age < N_CAREFUL_GAMES && age % 4 != 3 ? 1 : 0;
  g_autoptr (RdGame) game = rd_game_new (&(RdSetup){ .rules = plan.rules, .name = plan.name }, error);

  if (game == NULL)
    return NULL;

  for (guint move = 1; move <= plan.max_moves && !rd_game_is_over (game); move++)
    {
      RdDirection direction = RD_DIRECTION_LEFT;

      search (game, &rd_game_get_position (game)->board, move, move + lookahead, &direction);
      if (!rd_game_move (game, direction, g_random_int_range (300, 1500), RD_MOVER_PERSON, error))
        return NULL;
    }

  return copy_with_date (game, date, error);
}

static GBytes *
play_games (guint n_games, GError **error)
{
  g_autoptr (RdGameFile) file = rd_game_file_new ();
  gint64 now = g_get_real_time ();

  for (guint age = n_games; age-- > 0;)
    {
      g_autoptr (RdGame) game = play_game (age, now - PERIOD / n_games * age, error);

      if (game == NULL)
        return NULL;
      rd_game_file_add_game (file, game);
    }

  return rd_game_file_free_to_bytes (g_steal_pointer (&file));
}

static void
imported_cb (GObject *library, GAsyncResult *result, gpointer report)
{
  *(RdImportReport **) report = rd_library_import_finish (RD_LIBRARY (library), result);
}

/* An import keeps the games' dates, and needs no commit for each move. */
static gboolean
import_games (const char *folder, GBytes *games, GError **error)
{
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (games);
  g_autoptr (RdImportReport) report = NULL;

  rd_library_import_stream_async (library, stream, NULL, &(RdImportOptions){ 0 }, NULL, imported_cb, &report);
  while (report == NULL)
    g_main_context_iteration (NULL, TRUE);

  if (report->failures->len > 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_ptr_array_index (report->failures, 0));

  return report->failures->len == 0;
}

int
main (int argc, char **argv)
{
  g_autoptr (GBytes) games = NULL;
  g_autoptr (GError) error = NULL;
  guint64 n_games;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXUINT, &n_games, NULL))
    {
      g_printerr ("Usage: make-games FOLDER COUNT\n");
      return 2;
    }

  /* The same games every time, so that figures and screenshots repeat. */
  g_random_set_seed (RANDOM_SEED);
  games = play_games (n_games, &error);
  if (games == NULL || !import_games (argv[1], games, &error))
    {
      g_printerr ("make-games: %s\n", error->message);
      return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}
