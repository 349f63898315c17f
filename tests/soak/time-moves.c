/* Usage: time-moves SECONDS
 * Plays as the window does, at the pace of a held key, and prints as JSON how long each move took to save. */

#include <stdlib.h>

#include "store/trial.h"

#define KEY_REPEAT_MS 30

typedef struct
{
  RdLibrary *library;
  RdOpenGame *open_game;
  GString *times;
  guint n_unsaved;
} Player;

static gboolean
on_key (gpointer data)
{
  Player *player = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (player->times->len);
  gint64 start = g_get_monotonic_time ();

  trial_step (rd_open_game_get_game (player->open_game), rand);
  g_string_append_printf (player->times, ", %" G_GINT64_FORMAT, g_get_monotonic_time () - start);
  player->n_unsaved += rd_library_get_problem (player->library) != NULL;
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (RdLibrary) library = rd_library_new (NULL, RD_LIBRARY_INTERACTIVE);
  g_autoptr (RdOpenGame) open_game = trial_start (library, 9, 1);
  g_autoptr (GString) times = g_string_new (NULL);
  Player player = { library, open_game, times };
  guint64 seconds;
  gint64 deadline;

  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 1, 3600, &seconds, NULL))
    return EXIT_FAILURE;

  deadline = g_get_monotonic_time () + (gint64) seconds * G_TIME_SPAN_SECOND;
  g_timeout_add (KEY_REPEAT_MS, on_key, &player);
  while (g_get_monotonic_time () < deadline)
    g_main_context_iteration (NULL, TRUE);

  g_print ("{\"under_notice\": %u, \"microseconds\": [%s]}\n", player.n_unsaved, times->str + 1);
  return EXIT_SUCCESS;
}
