#include "config.h"

#include "ui/pages/play/rd-play-actions.h"

#include "core/rd-lines.h"

static void
seek (RdPlayer *player, guint moves)
{
  if (rd_player_take_control (player))
    rd_game_seek (rd_player_get_game (player), moves);
}

/* The nearest mark on one side of the current position, or else that end of the line. */
static guint
find_mark (RdGame *game, gboolean forwards)
{
  g_autoptr (GArray) landmarks = rd_history_list_landmarks (rd_game_get_history (game));
  guint current = rd_game_get_position (game)->moves;
  guint found = forwards ? G_MAXUINT : 0;

  for (guint i = 0; i < landmarks->len; i++)
    {
      guint moves = g_array_index (landmarks, RdLandmark, i).moves;

      if (forwards && moves > current)
        return moves;
      if (!forwards && moves < current)
        found = moves;
    }

  return found;
}

static void
activate_move (GSimpleAction *action, GVariant *nick, gpointer player)
{
  RdDirection direction;

  if (rd_direction_from_nick (g_variant_get_string (nick, NULL), &direction))
    rd_player_move (player, direction);
}

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  if (rd_player_take_control (player))
    rd_game_undo (rd_player_get_game (player));
}

static void
activate_redo (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  if (rd_player_take_control (player))
    rd_game_redo (rd_player_get_game (player));
}

static void
activate_seek (GSimpleAction *action, GVariant *moves, gpointer player)
{
  seek (player, g_variant_get_uint32 (moves));
}

static void
activate_go_to_node (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  guint node = g_variant_get_uint32 (parameter);

  if (rd_player_take_control (player) &&
      node <= rd_history_get_n_moves (rd_game_get_history (rd_player_get_game (player))))
    rd_game_go_to (rd_player_get_game (player), node);
}

static void
activate_go_to_opening (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  seek (player, 0);
}

static void
activate_go_to_latest (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  seek (player, G_MAXUINT);
}

static void
activate_previous_mark (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  seek (player, find_mark (rd_player_get_game (player), FALSE));
}

static void
activate_next_mark (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  seek (player, find_mark (rd_player_get_game (player), TRUE));
}

static void
activate_practice (GSimpleAction *action, GVariant *parameter, gpointer player)
{
  rd_player_start_practice (player);
}

static void
enable (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

static void
update_enabled (RdPlayer *player, GActionMap *map)
{
  RdGame *game = rd_player_get_game (player);
  gboolean may_look = !rd_player_is_purist (player);
  gboolean backwards = may_look && rd_game_can_undo (game);
  gboolean forwards = may_look && rd_game_can_redo (game);

  enable (map, "undo", backwards);
  enable (map, "go-to-opening", backwards);
  enable (map, "previous-mark", backwards);
  enable (map, "redo", forwards);
  enable (map, "go-to-latest", forwards);
  enable (map, "next-mark", forwards);
  enable (map, "seek", may_look);
  enable (map, "go-to-node", may_look);
  enable (map, "practice", !rd_game_is_over (game));
}

void
rd_play_actions_add (GActionMap *map, RdPlayer *player)
{
  static const GActionEntry entries[] = {
    { "move", activate_move, "s" },
    { "undo", activate_undo },
    { "redo", activate_redo },
    { "seek", activate_seek, "u" },
    { "go-to-node", activate_go_to_node, "u" },
    { "go-to-opening", activate_go_to_opening },
    { "go-to-latest", activate_go_to_latest },
    { "previous-mark", activate_previous_mark },
    { "next-mark", activate_next_mark },
    { "practice", activate_practice },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), player);
  g_signal_connect_object (player, "changed", G_CALLBACK (update_enabled), map, G_CONNECT_DEFAULT);
}
