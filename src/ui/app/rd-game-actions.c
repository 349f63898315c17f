#include "config.h"

#include "ui/app/rd-game-actions.h"

#include "ui/dialogs/editor/rd-editor.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"

/* The game played last that is not @id and can be opened, or else a new one. */
static RdOpenGame *
open_other_game (RdLibrary *library, gint64 id, GError **error)
{
  g_autoptr (GArray) games = rd_library_list_games (library, NULL);

  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      gint64 other = g_array_index (games, RdSummary, i).id;
      RdOpenGame *open_game = other != id ? rd_library_open_game (library, other, NULL) : NULL;

      if (open_game != NULL)
        return open_game;
    }

  return rd_library_start_game (library, &(RdSetup){ .rules = rd_settings_get_rules () }, error);
}

/* Makes @open_game current, or says why there is none. */
static gboolean
switch_to (RdWindow *window, RdOpenGame *open_game, const GError *error)
{
  if (open_game == NULL)
    rd_toast_show_text (GTK_WIDGET (window), error->message);
  else
    rd_library_set_current (rd_window_get_library (window), open_game);

  return open_game != NULL;
}

static void
start_and_show (RdWindow *window, const RdSetup *setup)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = rd_library_start_game (rd_window_get_library (window), setup, &error);

  if (switch_to (window, open_game, error))
    rd_window_show_page (window, "play");
}

static void
activate_new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  start_and_show (window, &(RdSetup){ .rules = rd_settings_get_rules () });
}

static void
activate_edit_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RdGame *game = rd_open_game_get_game (rd_library_get_current (rd_window_get_library (window)));
  GtkWindow *editor =
      rd_editor_new (window, &rd_game_get_position (game)->board, rd_game_get_rules (game).variant);

  g_signal_connect_object (editor, "start", G_CALLBACK (start_and_show), window, G_CONNECT_SWAPPED);
  gtk_window_present (editor);
}

static gboolean
open_game (RdWindow *window, gint64 id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = rd_library_open_game (rd_window_get_library (window), id, &error);

  if (!switch_to (window, open_game, error))
    return FALSE;

  rd_window_show_page (window, "play");
  return TRUE;
}

static void
activate_open_game (GSimpleAction *action, GVariant *id, gpointer window)
{
  open_game (window, g_variant_get_int64 (id));
}

static void
activate_open_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gint64 id;
  guint node;

  g_variant_get (parameter, "(xu)", &id, &node);
  if (open_game (window, id))
    g_action_group_activate_action (window, "go-to-node", g_variant_new_uint32 (node));
}

static void
activate_close_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RdLibrary *library = rd_window_get_library (window);
  gint64 id = g_variant_get_int64 (parameter);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdOpenGame) open_game = NULL;

  if (rd_open_game_get_id (rd_library_get_current (library)) != id)
    return;

  open_game = open_other_game (library, id, &error);
  switch_to (window, open_game, error);
}

void
rd_game_actions_add (RdWindow *window)
{
  static const GActionEntry entries[] = {
    { "new-game", activate_new_game },          { "edit-position", activate_edit_position },
    { "open-game", activate_open_game, "x" },   { "open-position", activate_open_position, "(xu)" },
    { "close-game", activate_close_game, "x" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
