#include "config.h"

#include "ui/model/rd-history-actions.h"

#include "core/rd-lines.h"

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
activate_move (GSimpleAction *action, GVariant *nick, gpointer controller)
{
  RdDirection direction;

  if (rd_direction_from_nick (g_variant_get_string (nick, NULL), &direction))
    rd_game_controller_move (controller, direction);
}

static void
activate_undo (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  if (rd_game_controller_take_control (controller))
    rd_game_undo (rd_game_controller_get_game (controller));
}

static void
activate_redo (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  if (rd_game_controller_take_control (controller))
    rd_game_redo (rd_game_controller_get_game (controller));
}

static void
activate_seek (GSimpleAction *action, GVariant *moves, gpointer controller)
{
  rd_game_controller_seek (controller, g_variant_get_uint32 (moves));
}

static void
activate_go_to_node (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  guint node = g_variant_get_uint32 (parameter);

  if (rd_game_controller_take_control (controller) &&
      node <= rd_history_get_n_moves (rd_game_get_history (rd_game_controller_get_game (controller))))
    rd_game_go_to (rd_game_controller_get_game (controller), node);
}

static void
activate_go_to_opening (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  rd_game_controller_seek (controller, 0);
}

static void
activate_go_to_latest (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  rd_game_controller_seek (controller, G_MAXUINT);
}

static void
activate_previous_mark (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  rd_game_controller_seek (controller, find_mark (rd_game_controller_get_game (controller), FALSE));
}

static void
activate_next_mark (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  rd_game_controller_seek (controller, find_mark (rd_game_controller_get_game (controller), TRUE));
}

void
rd_history_actions_add (GActionMap *map, RdGameController *controller)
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
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), controller);
  rd_action_enable_when (map, "undo", controller, "can-undo");
  rd_action_enable_when (map, "go-to-opening", controller, "can-undo");
  rd_action_enable_when (map, "previous-mark", controller, "can-undo");
  rd_action_enable_when (map, "redo", controller, "can-redo");
  rd_action_enable_when (map, "go-to-latest", controller, "can-redo");
  rd_action_enable_when (map, "next-mark", controller, "can-redo");
  rd_action_enable_when (map, "seek", controller, "!purist");
  rd_action_enable_when (map, "go-to-node", controller, "!purist");
}

void
rd_action_enable_when (GActionMap *map, const char *name, RdGameController *controller, const char *property)
{
  gboolean is_inverted = property[0] == '!';

  g_object_bind_property (controller, property + is_inverted, g_action_map_lookup_action (map, name),
                          "enabled", G_BINDING_SYNC_CREATE | (is_inverted ? G_BINDING_INVERT_BOOLEAN : 0));
}

void
rd_action_set_enabled (gpointer map, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), is_enabled);
}
